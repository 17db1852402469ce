name: Release

# Tags the version in package.json, and moves its major tag. Run it on main.
on: workflow_dispatch

permissions: {}

concurrency: release

jobs:
  check:
    if: github.ref == 'refs/heads/main'
    permissions:
      contents: read
    uses: ./.github/workflows/ci.yml

  release:
    needs: check
    runs-on: ubuntu-24.04
    permissions:
      contents: write # to make the tags and the release
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: scripts/release.sh
        env:
          GH_TOKEN: ${{ github.token }}
