name: Offshoot drafts release notes

on:
  push:
    tags: ["v*"]

permissions: {}

jobs:
  notes:
    concurrency: offshoot-release-${{ github.ref_name }}
    runs-on: ubuntu-latest
    environment: { name: offshoot, deployment: false }
    permissions:
      contents: write # for the last step; Offshoot only reads
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: offshoot
        uses: OWNER/offshoot@v1
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          deliver: report
          prompt: |
            Write release notes in Markdown for the pushed commits.
            Put breaking changes first, and leave out what users will not notice.
          output-schema: |
            { "type": "object", "required": ["notes"], "properties": { "notes": { "type": "string" } } }
      # A draft, so that a person reads the notes before they are published.
      - if: steps.offshoot.outputs.conclusion == 'success'
        env:
          GH_TOKEN: ${{ github.token }}
          NOTES: ${{ fromJSON(steps.offshoot.outputs.output || '{}').notes }}
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes "$NOTES"
