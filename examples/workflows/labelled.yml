name: Offshoot, labelled issues

on:
  schedule:
    - cron: "23 2 * * 1-5"
  workflow_dispatch:

permissions: {}

concurrency: offshoot-labelled

jobs:
  work:
    runs-on: ubuntu-latest
    environment: { name: offshoot, deployment: false }
    permissions:
      contents: write # to push branches, and to delete merged ones
      issues: write # to comment
      pull-requests: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/offshoot@v1
        with:
          command: sweep
      - id: offshoot
        uses: OWNER/offshoot@v1
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          label: offshoot-nightly
      - if: always() && steps.offshoot.outputs.report-dir
        uses: actions/upload-artifact@v6
        with:
          name: offshoot-report
          path: ${{ steps.offshoot.outputs.report-dir }}
