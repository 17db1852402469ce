name: Offshoot rates risk

on: pull_request

permissions: {}

concurrency:
  group: offshoot-risk-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  rate:
    runs-on: ubuntu-latest
    environment: { name: offshoot, deployment: false }
    permissions:
      contents: read
      pull-requests: read
    outputs:
      risk: ${{ fromJSON(steps.offshoot.outputs.output || '{}').risk }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: offshoot
        uses: OWNER/offshoot@v1
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          deliver: report
          comment: false
          max-cost: 1
          prompt: |
            Rate the risk that this pull request breaks something in production.
            It is high if it touches authentication, payments or stored data, and low only if no behaviour changes.
          output-schema: |
            {
              "type": "object",
              "required": ["reason", "risk"],
              "properties": { "reason": { "type": "string" }, "risk": { "enum": ["low", "medium", "high"] } }
            }

  slow-tests:
    needs: rate
    # Only a rating of low skips these. They also run if there is no rating, as for a fork or after a failure.
    if: ${{ !cancelled() && needs.rate.outputs.risk != 'low' }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: npm ci && npm run test:slow
