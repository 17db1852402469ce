name: Offshoot, with memory

on:
  workflow_dispatch:
    inputs:
      task:
        description: What should be done
        required: true

permissions: {}

# A cache is saved whole, so runs side by side would each drop the other's notes.
concurrency: offshoot-memory

jobs:
  task:
    runs-on: ubuntu-latest
    environment: { name: offshoot, deployment: false }
    permissions:
      contents: write # to push the ticket's branch
      pull-requests: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # A cache cannot be overwritten: each run saves a new one, and starts from the newest.
      - uses: actions/cache@v5
        with:
          path: ${{ runner.temp }}/offshoot-memory
          key: offshoot-memory-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: offshoot-memory-
      - id: offshoot
        uses: OWNER/offshoot@v1
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          prompt: ${{ inputs.task }}
          memory-dir: ${{ runner.temp }}/offshoot-memory
      - if: always() && steps.offshoot.outputs.report-dir
        uses: actions/upload-artifact@v6
        with:
          name: offshoot-report
          path: ${{ steps.offshoot.outputs.report-dir }}
