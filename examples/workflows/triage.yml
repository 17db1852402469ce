name: Offshoot triages issues

on:
  issues:
    types: [opened]

permissions: {}

jobs:
  triage:
    concurrency: offshoot-triage-${{ github.event.issue.number }}
    runs-on: ubuntu-latest
    environment: { name: offshoot, deployment: false }
    permissions:
      contents: read
      issues: write # for the last step; Offshoot only reads the issue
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
          # Anybody can open an issue, so the agent runs no commands and spends little.
          tools: |
            Read
            Glob
            Grep
          max-cost: 0.5
          prompt: Choose the labels that fit this issue.
          # These labels must exist. List none that starts work, such as offshoot.
          output-schema: |
            {
              "type": "object",
              "required": ["labels"],
              "properties": {
                "labels": {
                  "type": "array",
                  "minItems": 1,
                  "items": { "enum": ["bug", "documentation", "enhancement", "question"] }
                }
              }
            }
      - if: steps.offshoot.outputs.conclusion == 'success'
        env:
          GH_TOKEN: ${{ github.token }}
          ISSUE: ${{ github.event.issue.number }}
          LABELS: ${{ join(fromJSON(steps.offshoot.outputs.output || '{}').labels, ',') }}
        run: gh issue edit "$ISSUE" --add-label "$LABELS"
