name: Offshoot backlog

on: workflow_dispatch

permissions: {}

concurrency: offshoot-backlog

jobs:
  plan:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    outputs:
      matrix: ${{ steps.plan.outputs.matrix }}
      has-work: ${{ steps.plan.outputs.has-work }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: plan
        uses: OWNER/offshoot@v1
        with:
          command: plan
          tickets: tickets
          deliver: merge
          shards: 3

  land:
    needs: plan
    # A ticket that cannot be read makes the plan red, and the others still run.
    if: ${{ !cancelled() && needs.plan.outputs.has-work == 'true' }}
    runs-on: ubuntu-latest
    environment: { name: offshoot, deployment: false }
    permissions:
      contents: write # to move the base
      pull-requests: write # a protected base gets a pull request instead
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(needs.plan.outputs.matrix) }}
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
          tickets: tickets
          only: ${{ matrix.only }}
          deliver: merge
      - if: always() && steps.offshoot.outputs.report-dir
        uses: actions/upload-artifact@v6
        with:
          name: offshoot-report-${{ strategy.job-index }}
          path: ${{ steps.offshoot.outputs.report-dir }}
