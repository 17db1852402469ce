name: Offshoot, labelled issues

# Each night from Monday to Friday, this works on the open issues that have the label offshoot-nightly.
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
      contents: write # to push branches and repairs, and to delete merged branches
      issues: write # to comment, and to set the label offshoot:needs-person
      pull-requests: write # to open pull requests, and to comment on them
      checks: read # these three show a repair what fails
      statuses: read
      actions: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/offshoot@v1
        with:
          command: sweep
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
          # With a GitHub App, CI on the pull request starts at once. Without one it waits for approval.
          github-app-id: ${{ vars.OFFSHOOT_APP_ID }}
          github-app-private-key: ${{ secrets.OFFSHOOT_APP_PRIVATE_KEY }}
          label: offshoot-nightly
          max-open: 10 # no new pull request while this many of Offshoot's are open
      - if: always() && steps.offshoot.outputs.report-dir
        uses: actions/upload-artifact@v6
        with:
          name: offshoot-report
          path: ${{ steps.offshoot.outputs.report-dir }}
      # Adds the figures of the last 30 days to the job's summary. It calls no model.
      - if: ${{ !cancelled() }}
        uses: OWNER/offshoot@v1
        with:
          command: stats
