# Generated from src/contract/options/options.ts by npm run bundle.
name: Offshoot
description: Gives each ticket its own git worktree and its own sandboxed claude process, and delivers checked work.
branding:
  icon: git-branch
  color: green
inputs:
  command:
    description: "What to do: run, plan, audit, sweep or stats."
    default: run
  anthropic-api-key:
    description: An Anthropic API key. It stays outside the sandbox.
  claude-code-oauth-token:
    description: A token from `claude setup-token`, in place of a key.
  github-token:
    description: The token that fetches, pushes and calls GitHub's API. The agent never sees it.
    default: ${{ github.token }}
  github-app-id:
    description: A GitHub App's id or client id. Offshoot then makes and renews its own token, in place of `github-token`.
  github-app-private-key:
    description: That App's private key. It stays outside the sandbox.
  trigger-label:
    description: The label that starts work on an issue, if no input names a task.
    default: offshoot
  trigger-phrase:
    description: The words that start work when they begin a line of a comment or review, if no input names a task.
    default: /offshoot
  allowed-bots:
    description: The bots that may start work, and whose comments and reviews the agent reads. One login a line.
  repo:
    description: "The repository to work on, or a folder of it that has its own .offshoot.yml. Default: ."
  base:
    description: "The branch that work starts from and is merged into. Default: the checked-out branch."
  tickets:
    description: "The tickets: Markdown files or folders, Taskmaster, beads, OpenSpec, spec-kit or Kiro files, or issues and pull requests (#12 or a URL). One a line."
  prompt:
    description: The task, as text.
  prompt-file:
    description: A file that holds the task; - is standard input.
  id:
    description: "A fixed id for a prompt, so that a rerun continues its work, or a name for an audit. Default: a new id each run."
  label:
    description: Work on the open issues that have this label. With several, an issue needs them all. One a line.
  only:
    description: "Work only on these tickets: ids, separated by commas. One a line."
  skill:
    description: The name or path of a skill in .claude/skills or .claude/commands. The agent follows it for each ticket or prompt. Given alone, it is the task.
  args:
    description: "The skill's arguments. Default: the ticket's id."
  about:
    description: "What a prompt or a skill is about: an issue or a pull request (#12 or a URL), none, or in the Action its event. In the Action, the default is event."
  fresh:
    description: Start the ticket again from the base, and set its earlier work aside.
  deliver:
    description: "What you get. report: the agent's answer, with no changes. commit: a commit on the ticket's branch. pr: a pull request. merge: a commit on the base, which needs `verify`. In the Action, the default is pr."
  push:
    description: "Push the ticket's branch, or the base with `deliver: merge`. With `sweep`, also delete merged remote branches. Default: on in the Action and with `deliver: pr`."
  draft:
    description: Open every pull request as a draft.
  stack:
    description: "With `deliver: pr`: start a ticket on top of its dependency's open pull request, without waiting for the merge."
  auto-merge:
    description: "With `deliver: pr`: have GitHub merge a finished pull request once its rules are met."
  sign:
    description: "Sign commits, or fail. Default: sign if git's commit.gpgsign or a branch rule asks for it."
  comment:
    description: "Comment on the issue or pull request, reply in its threads, and label an issue that needs a person. Default: true"
  keep:
    description: Keep the worktree, even after its work has landed.
  subject:
    description: "The commit's subject and the pull request's title. May use {title}, {id} and {proposed}, a subject written by the agent. Default: {title}"
  sign-off:
    description: Add Signed-off-by to each commit.
  pr-labels:
    description: Labels for a new pull request. One a line.
  pr-reviewers:
    description: "The reviewers to request for a finished pull request: a login or org/team. One a line."
  repairs:
    description: "How many more times Offshoot may try by itself: at a backlog's ticket that failed, or at a pull request's failing CI or conflict. Default: 2"
  max-open:
    description: "A backlog opens no pull request while this many of Offshoot's are open. 0 means no limit. Default: 0"
  status:
    description: More ticket statuses that count as ready to run, such as In Progress. One a line.
  mark:
    description: The status that the delivered commit writes into the ticket's file, such as Done.
  branch-prefix:
    description: "What a ticket's branch name starts with. Default: offshoot/"
  setup:
    description: A shell command that prepares the worktree before the agent starts, such as npm ci.
  setup-inputs:
    description: "Rerun `setup` when these files change, as well as any that it was seen to use. Default: common lock files and manifests. One a line."
  fix:
    description: A shell command that formats or generates files, such as npm run format, or none. It runs after the agent and before the checks. What it would also change on the base is left out.
  verify:
    description: "The shell command that work must pass, such as npm test, or none. Default, in the sandbox: the one that `init` detects, if it passes on the base."
  cache:
    description: Build folders, in the checkout or under ~, to reuse from running `verify` on the base, so that only changes are rebuilt. One a line.
  tests:
    description: More files to treat as tests, besides the usual names. !pattern excludes files. One a line.
  test-command:
    description: "The command that `test-proof` and `hunk-proof` run. {files} becomes the test files to run. Default: `verify` without its lint, format and type checks."
  test-proof:
    description: "How to check changed tests. guard: refuse work that weakens them. require: also demand a test that fails on the old code. warn: only warn. off: no check. In a run, a ticket's `test_proof` overrides this. Default: guard"
  hunk-proof:
    description: "How long to spend on finding changed lines that no test needs, by running `test-command` without each hunk. 0 is off. Default: 0"
  show:
    description: Have the agent write a script that shows the change. Offshoot runs it before and after the change, for the reviewer.
  reviewer:
    description: "A second agent that must approve the work: default, or a role in .claude/agents. none turns it off, even after a rejection."
  attempts:
    description: "How many attempts the agent gets to pass the checks. Default: 3"
  scope:
    description: "The only paths that the agent may change. Default: all. One a line."
  protect:
    description: More paths that the agent may not change. !pattern unprotects a path, even a built-in one. One a line.
  allow-hosts:
    description: "Hosts that the sandbox may reach: example.com, *.example.com, localhost:5432, or * for all. One a line."
  agent:
    description: "The agent's role: general-purpose, Explore or Plan (both read-only), or one in .claude/agents."
  model:
    description: "The model, by alias or id. Default: claude's."
  effort:
    description: "How hard the model thinks: low, medium, high, xhigh or max. Default: claude's."
  tools:
    description: "The tools that the agent may use. One a line. Default: Read, Glob, Grep, Edit, Write, Bash, Skill"
  delegate:
    description: Let the agent start subagents, one level deep.
  delegation-nudge:
    description: "With `delegate`: remind the agent once to use a subagent, when it has read a lot. Default: true"
  mcp-config:
    description: "MCP servers to start in the sandbox: JSON like .mcp.json, or a file that holds it."
  memory:
    description: "Keep the agents' notes on the project for later runs. Default: true"
  output-schema:
    description: A JSON Schema, or a file that holds one. The agent must return output that fits it.
  concurrency:
    description: "How many agents work at once. 0 means the maximum, which is 64. Default: 4"
  timeout:
    description: "The time limit for a ticket: setup, every attempt and the checks. 0 means no limit. Default: 60m"
  idle-timeout:
    description: "Stop an agent that is silent for this long. 0 means no limit. Default: 15m"
  max-turns:
    description: "The maximum number of model calls for a ticket. 0 means no limit. Default: 0"
  max-cost:
    description: "Stop a ticket once it has cost this many dollars. 0 means no limit. Default: 10"
  max-run-cost:
    description: "Stop a run, or one matrix job, once it has cost this many dollars. 0 means no limit. Default: 100"
  max-memory:
    description: "The memory that one ticket's processes may use together, such as 4GB. Linux only. 0 means no limit. Default: 0"
  limit-wait:
    description: "How long to wait for the model's usage limit to reset, on top of `timeout`. 0 means do not wait. Default: 0"
  isolation:
    description: "sandbox: confine the agent with bubblewrap. none: run it unconfined. Default: sandbox"
  permission-mode:
    description: "claude's permission mode. Default: bypassPermissions in the sandbox, else acceptEdits."
  allow-read:
    description: More files or folders that the sandbox may read, and that .worktreeinclude may copy. One a line.
  env:
    description: Environment variables for `setup`, the agent, `fix` and `verify`. Any that looks like a credential is treated as a secret. One a line.
  secrets:
    description: Variables to pass like `env`, whose values are masked in output and may not be committed. One a line.
  claude-version:
    description: "The version of claude to install. Default: 2.1.358"
  claude-path:
    description: A claude program to run, instead of installing one.
  state-dir:
    description: "Where run records and scratch files go. Default: $XDG_STATE_HOME/offshoot. In the Action: under the runner's temp folder."
  cache-dir:
    description: "Where the results of `setup` and `cache` are kept between runs, or none. Default: ~/.cache/offshoot/results on the command line, and none in the Action."
  memory-dir:
    description: "Where the agents' notes on the project are kept. Default: in `state-dir`."
  report-dir:
    description: "Where result.json, events.jsonl, logs and bundles go. Default: a new folder in `state-dir`."
  shards:
    description: "For `plan`: split the tickets among at most this many matrix jobs."
  paths:
    description: "The files to audit, with one agent for each glob. Default: all text files, split by size. One a line."
  since:
    description: Audit only the files that have changed since a ref, or a time such as 7d. For `stats`, how far to look back; its default is 30d.
  sarif:
    description: "Where to write the findings as SARIF. Default: findings.sarif in the report folder."
  file-issues:
    description: Open an issue for each new finding, and close those that are fixed.
  max-issues:
    description: "The most issues that one audit may open. Default: 10"
  disclose-publicly:
    description: Show security findings in issues and the Action's log, even in a public repository.
  fail-on:
    description: "Exit with 1 if a finding is at least this severe: critical, high, medium or low."
outputs:
  conclusion:
    description: "How the step ended: success, unchanged or failure."
  summary:
    description: "The agent's last message. It is untrusted text: pass it to a script through env."
  output:
    description: "The agent's JSON output, if output-schema is set. From audit: the findings, and how many are withheld. From stats: its figures."
  branch:
    description: "The branch that has the work: the ticket's, or the base once it has landed."
  commit:
    description: The delivered commit, or a checkpoint if the ticket did not finish.
  pull-request-url:
    description: The pull request's URL.
  pull-request-number:
    description: The pull request's number.
  cost-usd:
    description: What the model calls cost at list prices; empty if that is not known.
  result-file:
    description: The path of result.json.
  report-dir:
    description: The folder to upload, with the result, events and any bundles. Empty if an audit withholds security findings.
  findings:
    description: "From audit: the number of findings, without dismissed ones."
  sarif-file:
    description: "From audit: the SARIF file. Empty if any files were not audited, as an upload would close their alerts."
  matrix:
    description: "From plan: a job matrix, for fromJSON. Give each job matrix.only as its `only` input."
  has-work:
    description: "From plan: true if the matrix has any job."
runs:
  using: node24
  main: dist/action/index.js
  post: dist/action/index.js
  post-if: always()
