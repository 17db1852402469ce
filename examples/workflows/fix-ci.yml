name: Offshoot fixes red CI

# A person's pull request gets a commit. A branch that has none, such as main, gets a pull request.
on: # zizmor: ignore[dangerous-triggers] It checks out the default branch, and a pull request's code runs only in the sandbox.
  workflow_run:
    workflows: [CI]
    types: [completed]
    # repair.yml and fix-dependency.yml look after these.
    branches-ignore: ["offshoot/**", "dependabot/**"]

permissions: {}

jobs:
  fix:
    # A job that runs out of time is "cancelled". Offshoot does nothing for a run that a person cancelled.
    if: >-
      contains(fromJSON('["failure", "cancelled"]'), github.event.workflow_run.conclusion) &&
      github.event.workflow_run.head_repository.full_name == github.repository
    concurrency: offshoot-fix-ci-${{ github.event.workflow_run.head_branch }}
    runs-on: ubuntu-latest
    environment: { name: offshoot, deployment: false }
    permissions:
      contents: write # to push the fix
      pull-requests: write # to comment, and to open a pull request for a branch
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
          subject: "fix: {proposed}"
          prompt: |
            Make the failing CI jobs pass.
            Fix the cause with the smallest change, and keep to what the author meant.
            If the cause is not in this repository, change nothing and say what it is.
      # Work that could not be pushed is a bundle in this folder.
      - if: always() && steps.offshoot.outputs.report-dir
        uses: actions/upload-artifact@v6
        with:
          name: offshoot-report
          path: ${{ steps.offshoot.outputs.report-dir }}
