name: Offshoot updates the docs

on:
  pull_request:
    types: [opened, synchronize, ready_for_review]

permissions: {}

jobs:
  docs:
    if: github.event.pull_request.head.repo.full_name == github.repository && !github.event.pull_request.draft
    concurrency: offshoot-docs-${{ github.event.pull_request.number }}
    runs-on: ubuntu-latest
    environment: { name: offshoot, deployment: false }
    permissions:
      contents: write # to push the commit
      pull-requests: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: offshoot
        uses: OWNER/offshoot@v1
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          # With a GitHub App, CI on the new commit starts at once. Without one it waits for approval.
          github-app-id: ${{ vars.OFFSHOOT_APP_ID }}
          github-app-private-key: ${{ secrets.OFFSHOOT_APP_PRIVATE_KEY }}
          comment: false
          scope: |
            docs
            CHANGELOG.md
          # Your docs' linter, if you have one. The tests may be failing for reasons that are outside `scope`.
          verify: none
          subject: "docs: {title}"
          prompt: |
            Bring docs/ and CHANGELOG.md up to date with this pull request.
            If users will notice nothing, or both are up to date already, change nothing.
      # Work that could not be pushed is a bundle in this folder.
      - if: always() && steps.offshoot.outputs.report-dir
        uses: actions/upload-artifact@v6
        with:
          name: offshoot-report
          path: ${{ steps.offshoot.outputs.report-dir }}
