import type * as z from "zod";
import { LIMITS } from "../limits.js";
import type { KINDS } from "./kinds.js";

export const PINNED_CLAUDE = "2.1.358";

export type Group = "Task" | "Delivery" | "Tracker" | "Checks" | "Agent" | "Limits" | "Machine" | "Output" | "Audit";

/** A cloned repository must not reach the user's machine, so `.offshoot.yml` sets only these groups. */
export const FILE_GROUPS: readonly Group[] = ["Tracker", "Checks", "Agent", "Limits"];

export interface OptionSpec {
  group: Group;
  /** What the flag takes, as help shows it. A switch takes nothing. */
  takes?: string;
  help: string;
  /** Named, not given, so that help can be shown without loading the schemas. */
  kind: keyof typeof KINDS;
  /** A list has one item a line. `phrases` may also be separated by commas, and `words` by commas or spaces. */
  list?: "lines" | "phrases" | "words";
  default?: string;
}

const flag = { kind: "onOff", default: "false" } as const;
const path = { takes: "path", kind: "text" } as const;
const globs = { takes: "glob", kind: "glob", list: "lines" } as const;
const variables = { takes: "name", kind: "variableName", list: "words" } as const;

/** Every option, once. Flags, Action inputs, variables, the settings file and the reference all come from here. */
export const OPTIONS = {
  repo: { group: "Task", ...path, default: ".", help: "The repository to work on." },
  base: {
    group: "Task",
    takes: "ref",
    kind: "text",
    help: "The branch that work starts from and is merged into. Default: the checked-out branch.",
  },
  tickets: {
    group: "Task",
    ...path,
    list: "lines",
    help: "Markdown files, folders of them, or issues and pull requests, as #12 or a URL.",
  },
  prompt: { group: "Task", takes: "text", kind: "text", help: "The task, as text." },
  promptFile: { group: "Task", ...path, help: "A file that holds the task; - is standard input." },
  id: {
    group: "Task",
    takes: "id",
    kind: "text",
    help: "A stable id for a prompt, so that a rerun continues on its branch; or an audit's name. Default: a new one each run.",
  },
  label: {
    group: "Task",
    takes: "name",
    kind: "line",
    list: "phrases",
    help: "Work on the open issues that have this label. With several, an issue needs them all.",
  },
  only: {
    group: "Task",
    takes: "ids",
    kind: "text",
    list: "lines",
    help: "Work only on these tickets: ids, separated by commas.",
  },
  skill: {
    group: "Task",
    takes: "name",
    kind: "line",
    help: "A skill in .claude/skills, or the path of one. On its own, the skill is the task. With tickets or a prompt, it says how to do them.",
  },
  args: { group: "Task", takes: "text", kind: "text", help: "The skill's arguments. Default: the ticket's id." },
  fresh: { group: "Task", ...flag, help: "Start again from the base. Earlier work is kept on a ref." },

  deliver: {
    group: "Delivery",
    takes: "how",
    kind: "delivery",
    default: "commit",
    help: "report: a read-only worktree, and the summary is the result. commit: one commit on the ticket's branch. pr: that, and a pull request. merge: one commit on the base, through a merge queue.",
  },
  push: {
    group: "Delivery",
    ...flag,
    help: "Push to the remote: the ticket's branch, or the base with `deliver: merge`. On by default in the Action, and with `deliver: pr`.",
  },
  draft: { group: "Delivery", ...flag, help: "Open every pull request as a draft." },
  keep: { group: "Delivery", ...flag, help: "Keep the worktree, even when it is clean and merged." },

  status: {
    group: "Tracker",
    takes: "word",
    kind: "text",
    list: "phrases",
    help: "More statuses that count as ready, such as In Progress.",
  },
  mark: {
    group: "Tracker",
    takes: "status",
    kind: "line",
    help: "The status to give a ticket's file in the delivered commit, such as Done.",
  },
  branchPrefix: {
    group: "Tracker",
    takes: "prefix",
    kind: "text",
    default: "offshoot/",
    help: "What a ticket's branch name starts with.",
  },

  setup: {
    group: "Checks",
    takes: "command",
    kind: "text",
    help: "A shell command that prepares the worktree before the agent starts, such as npm ci.",
  },
  setupInputs: {
    group: "Checks",
    ...globs,
    help: "The files that `setup` depends on. Default: the lock files and manifests of common package managers.",
  },
  verify: {
    group: "Checks",
    takes: "command",
    kind: "text",
    help: "A shell command that must pass on the work before it is delivered, such as npm test.",
  },
  attempts: {
    group: "Checks",
    takes: "count",
    kind: "positiveCount",
    default: "3",
    help: "How many tries the agent has to pass the checks.",
  },
  scope: { group: "Checks", ...globs, help: "The only paths that the agent may change. Default: all." },
  protect: {
    group: "Checks",
    ...globs,
    help: "Paths that the agent may not change, beyond the built-in ones. !pattern removes one.",
  },
  allowHosts: {
    group: "Checks",
    takes: "host",
    kind: "hostRule",
    list: "words",
    help: "What the sandbox may reach: example.com, *.example.com, a service at localhost:5432, or * for everything.",
  },

  agent: {
    group: "Agent",
    takes: "role",
    kind: "line",
    help: "general-purpose; Explore or Plan, which are read-only and report; or a role in .claude/agents.",
  },
  model: { group: "Agent", takes: "name", kind: "text", help: "The model, by alias or id. Default: claude's." },
  tools: {
    group: "Agent",
    takes: "name",
    kind: "tool",
    list: "words",
    default: "Read, Glob, Grep, Edit, Write, Bash, Skill",
    help: "The agent's tools.",
  },
  delegate: { group: "Agent", ...flag, help: "Let the agent start subagents, one level deep." },
  delegationNudge: {
    group: "Agent",
    ...flag,
    default: "true",
    help: "With `delegate`: suggest a subagent, once, when the agent has read a lot.",
  },
  mcpConfig: {
    group: "Agent",
    takes: "config",
    kind: "text",
    help: "MCP servers to start in the sandbox: JSON like .mcp.json, or a file that holds it.",
  },
  memory: { group: "Agent", ...flag, default: "true", help: "Keep notes on the project from one run to the next." },
  outputSchema: {
    group: "Agent",
    takes: "schema",
    kind: "text",
    help: "A JSON Schema, or a file that holds one. The agent must return output that fits it.",
  },

  concurrency: {
    group: "Limits",
    takes: "count",
    kind: "concurrency",
    default: "4",
    help: `How many agents work at once. 0 means the maximum, which is ${LIMITS.concurrency}.`,
  },
  timeout: {
    group: "Limits",
    takes: "time",
    kind: "timeSpan",
    default: "60m",
    help: "The time limit for a ticket: setup, every attempt and the checks. 0 means no limit.",
  },
  idleTimeout: {
    group: "Limits",
    takes: "time",
    kind: "timeSpan",
    default: "15m",
    help: "The longest that the agent may be silent. 0 means no limit.",
  },
  maxTurns: {
    group: "Limits",
    takes: "count",
    kind: "count",
    default: "0",
    help: "The maximum number of model calls for a ticket. 0 means no limit.",
  },
  maxCost: {
    group: "Limits",
    takes: "dollars",
    kind: "money",
    default: "10",
    help: "The spending on a ticket at which model calls stop. 0 means no limit.",
  },
  maxRunCost: {
    group: "Limits",
    takes: "dollars",
    kind: "money",
    default: "100",
    help: "The spending on a whole run, or one job of a matrix, at which model calls stop. 0 means no limit.",
  },

  isolation: {
    group: "Machine",
    takes: "kind",
    kind: "isolation",
    default: "sandbox",
    help: "sandbox: confine with bubblewrap. none: do not confine.",
  },
  permissionMode: {
    group: "Machine",
    takes: "mode",
    kind: "permissionMode",
    help: "claude's permission mode. Default: bypassPermissions in the sandbox, else acceptEdits.",
  },
  allowRead: { group: "Machine", ...path, list: "lines", help: "More files or folders that the sandbox may read." },
  env: { group: "Machine", ...variables, help: "Variables to pass to `setup`, the agent and `verify`." },
  secrets: {
    group: "Machine",
    ...variables,
    help: "Like `env`, and their values are masked in all output and refused in a diff.",
  },
  claudeVersion: {
    group: "Machine",
    takes: "version",
    kind: "exactVersion",
    default: PINNED_CLAUDE,
    help: "The version of claude to install.",
  },
  claudePath: { group: "Machine", ...path, help: "A claude to run in place of the installed one." },
  stateDir: {
    group: "Machine",
    ...path,
    help: "Where run records and scratch files go. Default: $XDG_STATE_HOME/offshoot.",
  },
  memoryDir: {
    group: "Machine",
    ...path,
    help: "Where this project's notes are kept. Default: under the state folder.",
  },

  json: { group: "Output", ...flag, help: "Print the result as JSON, alone on standard output." },
  reportDir: {
    group: "Output",
    ...path,
    help: "Where result.json, events.jsonl and bundles go. Default: a new folder under the state folder.",
  },
  background: {
    group: "Output",
    ...flag,
    help: "Print the run's id and return at once. Follow the run with `status`, `logs`, `wait` and `cancel`.",
  },
  shards: {
    group: "Output",
    takes: "count",
    kind: "shards",
    help: "For `plan`: split the work into at most this many jobs of a matrix.",
  },

  paths: { group: "Audit", ...globs, help: "Each glob gets one agent. Default: all text files, split by size." },
  since: {
    group: "Audit",
    takes: "when",
    kind: "line",
    help: "Audit only the files that have changed since a ref, or a time such as 7d.",
  },
  sarif: { group: "Audit", ...path, help: "Where the SARIF file goes. Default: findings.sarif in the report folder." },
  fileIssues: {
    group: "Audit",
    ...flag,
    help: "Open an issue for each new finding, and close those that are fixed.",
  },
  maxIssues: {
    group: "Audit",
    takes: "count",
    kind: "count",
    default: "10",
    help: "The maximum number of issues to open in a run.",
  },
  disclosePublicly: {
    group: "Audit",
    ...flag,
    help: "Show security findings in issues and in the Action's log, though the repository is public.",
  },
  failOn: {
    group: "Audit",
    takes: "severity",
    kind: "severity",
    help: "Exit with 1 for a finding of this severity or above: critical, high, medium or low.",
  },
} as const satisfies Record<string, OptionSpec>;

export type OptionKey = keyof typeof OPTIONS;

type ValueOf<Spec extends OptionSpec> = Spec extends { list: string }
  ? z.output<(typeof KINDS)[Spec["kind"]]>[]
  : Spec extends { default: string }
    ? z.output<(typeof KINDS)[Spec["kind"]]>
    : z.output<(typeof KINDS)[Spec["kind"]]> | undefined;

export type Options = { readonly [Key in OptionKey]: ValueOf<(typeof OPTIONS)[Key]> };

export const OPTION_KEYS = Object.keys(OPTIONS) as OptionKey[];

/** The Action takes every option but these. */
export const COMMAND_LINE_ONLY: readonly OptionKey[] = ["json", "background"];

export function specOf(key: OptionKey): OptionSpec {
  return OPTIONS[key];
}

/** `maxCost` as users write it: `max-cost`. */
export function optionName(key: OptionKey): string {
  return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function variableOf(key: OptionKey): string {
  return `OFFSHOOT_${optionName(key).toUpperCase().replaceAll("-", "_")}`;
}
