name: Offshoot audits

on:
  schedule:
    - cron: "41 3 * * 1"
  workflow_dispatch:

permissions: {}

concurrency: offshoot-audit

jobs:
  audit:
    runs-on: ubuntu-latest
    environment: { name: offshoot, deployment: false }
    permissions:
      contents: read
      issues: write # to file and close findings
      pull-requests: read # to see whether a fix was merged or declined
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # The results of setup and cache, and claude.
      - uses: actions/cache@v5
        with:
          path: |
            ${{ runner.temp }}/offshoot-cache
            ${{ runner.tool_cache }}/claude-code
          key: offshoot-cache-${{ runner.arch }}-${{ github.sha }}-${{ github.job }}
          restore-keys: offshoot-cache-${{ runner.arch }}-
      - id: offshoot
        uses: OWNER/offshoot@v1
        with:
          command: audit
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          cache-dir: ${{ runner.temp }}/offshoot-cache
          skill: audit-docs
          file-issues: true
      - if: always() && steps.offshoot.outputs.report-dir
        uses: actions/upload-artifact@v6
        with:
          name: offshoot-audit
          path: ${{ steps.offshoot.outputs.report-dir }}

  # Each open finding becomes a pull request. Remove this job to look at the issues first.
  fix:
    needs: audit
    runs-on: ubuntu-latest
    environment: { name: offshoot, deployment: false }
    permissions:
      contents: write # to push the branches
      issues: write # to comment
      pull-requests: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # The results of setup and cache, and claude.
      - uses: actions/cache@v5
        with:
          path: |
            ${{ runner.temp }}/offshoot-cache
            ${{ runner.tool_cache }}/claude-code
          key: offshoot-cache-${{ runner.arch }}-${{ github.sha }}-${{ github.job }}
          restore-keys: offshoot-cache-${{ runner.arch }}-
      - id: offshoot
        uses: OWNER/offshoot@v1
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          cache-dir: ${{ runner.temp }}/offshoot-cache
          label: audit:audit-docs
      - if: always() && steps.offshoot.outputs.report-dir
        uses: actions/upload-artifact@v6
        with:
          name: offshoot-fixes
          path: ${{ steps.offshoot.outputs.report-dir }}
