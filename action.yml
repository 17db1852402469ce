# Generated from src/contract/options.ts by npm run bundle.
name: Offshoot
description: Gives each ticket its own git worktree and its own confined claude process, and delivers checked work.
branding:
  icon: git-branch
  color: green
inputs:
  command:
    description: run, plan, audit or sweep.
    default: run
  anthropic-api-key:
    description: An Anthropic API key. It stays outside the sandbox.
  claude-code-oauth-token:
    description: A token from `claude setup-token`, in place of a key.
  github-token:
    description: The token that fetches, pushes and calls GitHub's API. The agent never sees it.
    default: ${{ github.token }}
  trigger-label:
    description: "With no task input: the label that starts work on an issue."
    default: offshoot
  trigger-phrase:
    description: "With no task input: the words that start work, at the start of a line in a comment or review."
    default: /offshoot
  allowed-bots:
    description: The logins of the bots that may trigger work, and whose comments and reviews the agent is given. One a line.
  repo:
    description: "The repository to work on, or a folder of it that has its own .offshoot.yml. Default: ."
  base:
    description: "The branch that work starts from and is merged into. Default: the checked-out branch."
  tickets:
    description: "Markdown files, folders of them, the files of Taskmaster, beads, spec-kit or Kiro, or issues and pull requests, as #12 or a URL. One a line."
  prompt:
    description: The task, as text.
  prompt-file:
    description: A file that holds the task; - is standard input.
  id:
    description: "A stable id for a prompt, so that a rerun continues on its branch; or an audit's name. Default: a new one each run."
  label:
    description: Work on the open issues that have this label. With several, an issue needs them all. One a line.
  only:
    description: "Work only on these tickets: ids, separated by commas. One a line."
  skill:
    description: A skill in .claude/skills, or the path of one. On its own, the skill is the task. With tickets or a prompt, it says how to do them.
  args:
    description: "The skill's arguments. Default: the ticket's id."
  fresh:
    description: Start again from the base. Earlier work is kept on a ref.
  deliver:
    description: "report: a read-only worktree, and the summary is the result. commit: one commit on the ticket's branch. pr: that, and a pull request. merge: one commit on the base, through a merge queue. In the Action, the default is pr."
  push:
    description: "Push to the remote: the ticket's branch, or the base with `deliver: merge`. With `sweep`, also sweep the remote. On by default in the Action, and with `deliver: pr`."
  draft:
    description: Open every pull request as a draft.
  stack:
    description: "With `deliver: pr`: a dependent ticket builds on its dependency's pull request, and does not wait for the merge."
  auto-merge:
    description: "With `deliver: pr`: have GitHub merge a finished pull request once its rules are met."
  sign:
    description: "Sign commits, and fail if that cannot be done. Default: as git's commit.gpgsign or a branch rule says."
  keep:
    description: Keep the worktree, even when it is clean and merged.
  subject:
    description: "The commit's subject and the pull request's title, from {title}, {id} and {proposed}, which the agent writes in the project's style. Default: {title}"
  sign-off:
    description: Add Signed-off-by to each commit.
  pr-labels:
    description: Labels for a new pull request. One a line.
  pr-reviewers:
    description: Who is asked to review a pull request once it is ready. A team is org/team. One a line.
  repairs:
    description: "The most rounds that red CI or a conflict starts on one pull request, unasked. Default: 2"
  status:
    description: More statuses that count as ready, such as In Progress. One a line.
  mark:
    description: The status to give a ticket's file in the delivered commit, such as Done.
  branch-prefix:
    description: "What a ticket's branch name starts with. Default: offshoot/"
  setup:
    description: A shell command that prepares the worktree before the agent starts, such as npm ci.
  setup-inputs:
    description: "Files whose change has `setup` run again, besides those that it is seen to use. Default: the lock files and manifests of common package managers. One a line."
  verify:
    description: "A shell command that must pass on the work before it is delivered, such as npm test, or none. Default: in the sandbox, what `init` would write, if that passes on the base."
  cache:
    description: Folders of the checkout, or under ~, that start as `verify` left them on the base, so that only what changed is built again. One a line.
  tests:
    description: Files that are tests, beyond the usual ones of the usual languages. !pattern lifts one. One a line.
  test-command:
    description: "What the test proof runs. {files} stands for the test files in question. Default: `verify`, without its commands that only lint, format or check types."
  test-proof:
    description: "For work that touches a test. guard: send weakened tests back to the agent, and never land them. require: also demand a test that fails on the old code. warn: only warn of them. off: do not look. In a run, a ticket's `test_proof` comes first. Default: guard"
  reviewer:
    description: "A second agent that must approve checked work: default, or a role in .claude/agents. none also lifts an earlier rejection."
  attempts:
    description: "How many tries the agent has to pass the checks. Default: 3"
  scope:
    description: "The only paths that the agent may change. Default: all. One a line."
  protect:
    description: Paths that the agent may not change, beyond the built-in ones. !pattern lifts a protection. One a line.
  allow-hosts:
    description: "What the sandbox may reach: example.com, *.example.com, a service at localhost:5432, or * for everything. One a line."
  agent:
    description: general-purpose; Explore or Plan, which are read-only and report; or a role in .claude/agents.
  model:
    description: "The model, by alias or id. Default: claude's."
  effort:
    description: "How hard the model thinks: low, medium, high, xhigh or max. Default: claude's."
  tools:
    description: "The agent's tools. One a line. Default: Read, Glob, Grep, Edit, Write, Bash, Skill"
  delegate:
    description: Let the agent start subagents, one level deep.
  delegation-nudge:
    description: "With `delegate`: suggest a subagent, once, when the agent has read a lot. Default: true"
  mcp-config:
    description: "MCP servers to start in the sandbox: JSON like .mcp.json, or a file that holds it."
  memory:
    description: "Keep notes on the project from one run to the next. Default: true"
  output-schema:
    description: A JSON Schema, or a file that holds one. The agent must return output that fits it.
  concurrency:
    description: "How many agents work at once. 0 means the maximum, which is 64. Default: 4"
  timeout:
    description: "The time limit for a ticket: setup, every attempt and the checks. 0 means no limit. Default: 60m"
  idle-timeout:
    description: "The longest that the agent may be silent. 0 means no limit. Default: 15m"
  max-turns:
    description: "The maximum number of model calls for a ticket. 0 means no limit. Default: 0"
  max-cost:
    description: "The spending on a ticket at which model calls stop. 0 means no limit. Default: 10"
  max-run-cost:
    description: "The spending on a whole run, or one job of a matrix, at which model calls stop. 0 means no limit. Default: 100"
  max-memory:
    description: "The memory that one ticket's processes may use together, such as 4GB. Linux only. 0 means no limit. Default: 0"
  limit-wait:
    description: "How long to wait for a spent usage limit to reset. The wait does not count against `timeout`. 0 means not at all. Default: 0"
  isolation:
    description: "sandbox: confine with bubblewrap. none: do not confine. Default: sandbox"
  permission-mode:
    description: "claude's permission mode. Default: bypassPermissions in the sandbox, else acceptEdits."
  allow-read:
    description: More files or folders that the sandbox may read, and that .worktreeinclude may copy. One a line.
  env:
    description: Variables to pass to `setup`, the agent and `verify`. One that looks like a credential is a secret. One a line.
  secrets:
    description: Like `env`, and their values are masked in all output and refused in a diff. One a line.
  claude-version:
    description: "The version of claude to install. Default: 2.1.358"
  claude-path:
    description: A claude to run in place of the installed one.
  state-dir:
    description: "Where run records and scratch files go. Default: $XDG_STATE_HOME/offshoot. In the Action: under the runner's temp folder."
  cache-dir:
    description: "Where the results of `setup` and `cache` are kept between runs. Default: nowhere."
  memory-dir:
    description: "Where this project's notes are kept. Default: under the state folder."
  report-dir:
    description: "Where result.json, events.jsonl, logs and bundles go. Default: a new folder under the state folder."
  shards:
    description: "For `plan`: split the work into at most this many jobs of a matrix."
  paths:
    description: "Each glob gets one agent. Default: all text files, split by size. One a line."
  since:
    description: Audit only the files that have changed since a ref, or a time such as 7d.
  sarif:
    description: "Where the SARIF file goes. Default: findings.sarif in the report folder."
  file-issues:
    description: Open an issue for each new finding, and close those that are fixed.
  max-issues:
    description: "The maximum number of issues to open in a run. Default: 10"
  disclose-publicly:
    description: Show security findings in issues and in the Action's log, though the repository is public.
  fail-on:
    description: "Exit with 1 for a finding of this severity or above: critical, high, medium or low."
outputs:
  conclusion:
    description: success, unchanged or failure.
  summary:
    description: "The agent's last message. It is untrusted text: pass it to a script through env."
  output:
    description: The agent's output as JSON, with output-schema.
  branch:
    description: "The branch that has the work: the ticket's, or the base once it has landed."
  commit:
    description: "The commit with the work: checked on success, else a checkpoint."
  pull-request-url:
    description: The ticket's pull request.
  pull-request-number:
    description: Its number.
  cost-usd:
    description: What the model calls cost at list prices; empty if that is not known.
  result-file:
    description: The path of result.json.
  report-dir:
    description: The folder with the result, the events and any bundles. Upload it to keep them. Empty if an audit withholds security findings.
  findings:
    description: "From audit: how many findings stand."
  sarif-file:
    description: "From audit: the SARIF file. Empty with since, or if a share was not covered: an upload would close the other alerts."
  matrix:
    description: "From plan: a job matrix, for fromJSON. Each job passes matrix.only as the input only."
  has-work:
    description: "From plan: true if the matrix has any job."
runs:
  using: node24
  main: dist/action/index.js
  post: dist/action/index.js
  post-if: always()
