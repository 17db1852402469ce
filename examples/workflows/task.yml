name: Offshoot

on:
  workflow_dispatch:
    inputs:
      task:
        description: What should be done
        required: true

permissions: {}

jobs:
  task:
    runs-on: ubuntu-latest
    environment: { name: offshoot, deployment: false }
    permissions:
      contents: write # to push the ticket's branch
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: offshoot
        uses: OWNER/offshoot@v1
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          prompt: ${{ inputs.task }}
          deliver: commit
          setup: npm ci
          verify: npm test
      # Work that could not be pushed is a bundle in this folder.
      - if: always() && steps.offshoot.outputs.report-dir
        uses: actions/upload-artifact@v6
        with:
          name: offshoot-report
          path: ${{ steps.offshoot.outputs.report-dir }}
