name: Offshoot fixes dependency updates

# Dependabot's own events get none of the Actions secrets, so this starts when CI has ended.
on: # zizmor: ignore[dangerous-triggers] It checks out the default branch, and a pull request's code runs only in the sandbox.
  workflow_run:
    workflows: [CI]
    types: [completed]
    branches: ["dependabot/**"]

permissions: {}

jobs:
  fix:
    # A job that runs out of time is "cancelled". Offshoot does nothing for a run that a person cancelled.
    if: >-
      contains(fromJSON('["failure", "cancelled"]'), github.event.workflow_run.conclusion) &&
      github.event.workflow_run.head_repository.full_name == github.repository
    concurrency: offshoot-fix-dependency-${{ github.event.workflow_run.head_branch }}
    runs-on: ubuntu-latest
    environment: { name: offshoot, deployment: false }
    permissions:
      contents: write # to push the fix
      pull-requests: write # to comment
      checks: read # these three show the agent what fails
      statuses: read
      actions: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: offshoot
        uses: OWNER/offshoot@v1
        with:
          anthropic-api-key: ${{ secrets.ANTHROPIC_API_KEY }}
          # With a GitHub App, CI on the new commit starts at once. Without one it waits for approval.
          github-app-id: ${{ vars.OFFSHOOT_APP_ID }}
          github-app-private-key: ${{ secrets.OFFSHOOT_APP_PRIVATE_KEY }}
          # This gives the agent the description, with release notes that the dependency's authors wrote.
          allowed-bots: dependabot[bot]
          # Otherwise the agent could make CI pass by undoing the update.
          protect: |
            **/package.json
            **/package-lock.json
          subject: "fix: {proposed}"
          prompt: |
            Adapt our code to the new version of the dependency, so that CI passes.
            If the update is not the cause, change nothing and say what is.
      # Work that could not be pushed is a bundle in this folder.
      - if: always() && steps.offshoot.outputs.report-dir
        uses: actions/upload-artifact@v6
        with:
          name: offshoot-report
          path: ${{ steps.offshoot.outputs.report-dir }}
