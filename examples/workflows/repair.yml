name: Offshoot repairs

# Each run looks at all of Offshoot's open pull requests: it repairs red CI and conflicts, and updates stacks.
on: # zizmor: ignore[dangerous-triggers] It checks out the default branch, and a pull request's code runs only in the sandbox.
  workflow_run:
    # The name of each workflow that checks pull requests.
    workflows: [CI]
    types: [completed]
    branches: ["offshoot/**"]
  push:
    branches: [main]

permissions: {}

jobs:
  repair:
    # CI on a commit that GITHUB_TOKEN pushed waits for approval, so this is skipped until there is a GitHub App.
    if: >-
      vars.OFFSHOOT_APP_ID &&
      (github.event_name != 'workflow_run' || github.event.workflow_run.head_repository.full_name == github.repository)
    # A new job cancels the one that waits, and does its work too.
    concurrency: offshoot-repair
    runs-on: ubuntu-latest
    environment: { name: offshoot, deployment: false }
    permissions:
      contents: read # for the checkout; Offshoot has the App's token
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # The results of setup and cache, and claude. It only reads them, since most runs here repair nothing.
      - uses: actions/cache/restore@v5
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
          github-app-id: ${{ vars.OFFSHOOT_APP_ID }}
          github-app-private-key: ${{ secrets.OFFSHOOT_APP_PRIVATE_KEY }}
      # Work that could not be pushed is a bundle in this folder.
      - if: always() && steps.offshoot.outputs.report-dir
        uses: actions/upload-artifact@v6
        with:
          name: offshoot-report
          path: ${{ steps.offshoot.outputs.report-dir }}
