name: Offshoot

on:
  issues:
    types: [labeled]
  issue_comment:
    types: [created]
  pull_request_review:
    types: [submitted]
  pull_request_review_comment:
    types: [created]
  pull_request:
    types: [closed]

permissions: {}

jobs:
  work:
    # A new job cancels the one that waits in its group. A job that is skipped joins no group, so this keeps
    # Offshoot's own comments, and all other talk, from doing that.
    if: >-
      github.event.label.name == 'offshoot' && github.event_name == 'issues' ||
      github.event.review.state == 'changes_requested' ||
      contains(github.event.review.body, '/offshoot') ||
      contains(github.event.comment.body, '/offshoot') && !startsWith(github.event.comment.body, '<!-- offshoot')
    concurrency: offshoot-${{ github.event.issue.number || github.event.pull_request.number }}
    runs-on: ubuntu-latest
    environment: { name: offshoot, deployment: false }
    permissions:
      contents: write # to push the ticket's branch
      issues: write # to comment
      pull-requests: write # to open the pull request, and to answer reviews
      checks: read # these three show a follow-up what fails
      statuses: read
      actions: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # The results of setup and cache, and claude. An issue or a comment may not save them: the nightly run does.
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
          # With a GitHub App, CI on the pull request starts at once. Without one it waits for approval.
          github-app-id: ${{ vars.OFFSHOOT_APP_ID }}
          github-app-private-key: ${{ secrets.OFFSHOOT_APP_PRIVATE_KEY }}
      # Work that could not be pushed is a bundle in this folder.
      - if: always() && steps.offshoot.outputs.report-dir
        uses: actions/upload-artifact@v6
        with:
          name: offshoot-report
          path: ${{ steps.offshoot.outputs.report-dir }}

  sweep:
    if: >-
      github.event_name == 'pull_request' && github.event.pull_request.head.repo.full_name == github.repository &&
      startsWith(github.event.pull_request.head.ref, 'offshoot/')
    concurrency: offshoot-sweep
    runs-on: ubuntu-latest
    permissions:
      contents: write # to delete merged branches
      pull-requests: write # to retarget the pull requests that are stacked on them
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/offshoot@v1
        with:
          command: sweep
