name: Offshoot

on:
  issues:
    types: [labeled]

permissions: {}

jobs:
  work:
    if: github.event.label.name == 'offshoot'
    concurrency: offshoot-${{ github.event.issue.number }}
    runs-on: ubuntu-latest
    # The federation rule has to match the subject repo:OWNER@OWNER_ID/REPO@REPO_ID:environment:offshoot.
    # In a repository from before 15 July 2026, that is usually repo:OWNER/REPO:environment:offshoot.
    environment: { name: offshoot, deployment: false }
    permissions:
      id-token: write # to sign in with no key
      contents: write # to push the ticket's branch
      issues: write # to comment
      pull-requests: write # to open the pull request
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: offshoot
        uses: OWNER/offshoot@v1
        # These are identifiers, not secrets.
        env:
          ANTHROPIC_FEDERATION_RULE_ID: ${{ vars.ANTHROPIC_FEDERATION_RULE_ID }}
          ANTHROPIC_ORGANIZATION_ID: ${{ vars.ANTHROPIC_ORGANIZATION_ID }}
          ANTHROPIC_SERVICE_ACCOUNT_ID: ${{ vars.ANTHROPIC_SERVICE_ACCOUNT_ID }}
      # Work that could not be pushed is a bundle in this folder.
      - if: always() && steps.offshoot.outputs.report-dir
        uses: actions/upload-artifact@v6
        with:
          name: offshoot-report
          path: ${{ steps.offshoot.outputs.report-dir }}
