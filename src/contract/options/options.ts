import type * as z from "zod";
import { LIMITS } from "../limits.js";
import { DEFAULT_SUBJECT } from "../subject.js";
import type { KINDS } from "./values.js";

export const PINNED_CLAUDE = "2.1.358";

/** As the value of `verify` or `reviewer`, it asks for no such check. */
export const NONE = "none";

export type Group =
  "Task" | "Delivery" | "Team" | "Tracker" | "Checks" | "Agent" | "Limits" | "Machine" | "Output" | "Audit";

/** A cloned repository must not reach the user's machine, so `.offshoot.yml` sets only these groups. */
export const FILE_GROUPS: readonly Group[] = ["Team", "Tracker", "Checks", "Agent", "Limits"];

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
const text = { takes: "text", kind: "text" } as const;
const command = { takes: "command", kind: "text" } as const;
const time = { takes: "time", kind: "timeSpan" } as const;
const count = { takes: "count", kind: "count" } as const;
const dollars = { takes: "dollars", kind: "money" } as const;

function inGroup<const Specs extends Record<string, Omit<OptionSpec, "group">>>(group: Group, specs: Specs): Specs {
  for (const spec of Object.values(specs)) Object.assign(spec, { group });
  return specs;
}

const TASK_OPTIONS = inGroup("Task", {
  repo: { ...path, default: ".", help: "The repository to work on, or a folder of it that has its own .offshoot.yml." },
  base: {
    takes: "ref",
    kind: "text",
    help: "The branch that work starts from and is merged into. Default: the checked-out branch.",
  },
  tickets: {
    ...path,
    list: "lines",
    help: "Markdown files, folders of them, the files of Taskmaster, beads, spec-kit or Kiro, or issues and pull requests, as #12 or a URL.",
  },
  prompt: { ...text, help: "The task, as text." },
  promptFile: { ...path, help: "A file that holds the task; - is standard input." },
  id: {
    takes: "id",
    kind: "text",
    help: "A stable id for a prompt, so that a rerun continues on its branch; or an audit's name. Default: a new one each run.",
  },
  label: {
    takes: "name",
    kind: "line",
    list: "phrases",
    help: "Work on the open issues that have this label. With several, an issue needs them all.",
  },
  only: { takes: "ids", kind: "text", list: "lines", help: "Work only on these tickets: ids, separated by commas." },
  skill: {
    takes: "name",
    kind: "line",
    help: "A skill in .claude/skills, or the path of one. On its own, the skill is the task. With tickets or a prompt, it says how to do them.",
  },
  args: { ...text, help: "The skill's arguments. Default: the ticket's id." },
  fresh: { ...flag, help: "Start again from the base. Earlier work is kept on a ref." },
});

const DELIVERY_OPTIONS = inGroup("Delivery", {
  deliver: {
    takes: "how",
    kind: "delivery",
    default: "commit",
    help: "report: a read-only worktree, and the summary is the result. commit: one commit on the ticket's branch. pr: that, and a pull request. merge: one commit on the base, through a merge queue.",
  },
  push: {
    ...flag,
    help: "Push to the remote: the ticket's branch, or the base with `deliver: merge`. With `sweep`, also sweep the remote. On by default in the Action, and with `deliver: pr`.",
  },
  draft: { ...flag, help: "Open every pull request as a draft." },
  stack: {
    ...flag,
    help: "With `deliver: pr`: a dependent ticket builds on its dependency's pull request, and does not wait for the merge.",
  },
  autoMerge: { ...flag, help: "With `deliver: pr`: have GitHub merge a finished pull request once its rules are met." },
  sign: {
    kind: "onOff",
    help: "Sign commits, and fail if that cannot be done. Default: as git's commit.gpgsign or a branch rule says.",
  },
  keep: { ...flag, help: "Keep the worktree, even when it is clean and merged." },
});

const TEAM_OPTIONS = inGroup("Team", {
  subject: {
    takes: "template",
    kind: "subject",
    default: DEFAULT_SUBJECT,
    help: "The commit's subject and the pull request's title, from {title}, {id} and {proposed}, which the agent writes in the project's style.",
  },
  signOff: { ...flag, help: "Add Signed-off-by to each commit." },
  prLabels: { takes: "name", kind: "line", list: "phrases", help: "Labels for a new pull request." },
  prReviewers: {
    takes: "login",
    kind: "reviewer",
    list: "words",
    help: "Who is asked to review a pull request once it is ready. A team is org/team.",
  },
  repairs: {
    ...count,
    default: "2",
    help: "The most rounds that red CI or a conflict starts on one pull request, unasked.",
  },
});

const TRACKER_OPTIONS = inGroup("Tracker", {
  status: {
    takes: "word",
    kind: "text",
    list: "phrases",
    help: "More statuses that count as ready, such as In Progress.",
  },
  mark: {
    takes: "status",
    kind: "line",
    help: "The status to give a ticket's file in the delivered commit, such as Done.",
  },
  branchPrefix: {
    takes: "prefix",
    kind: "text",
    default: "offshoot/",
    help: "What a ticket's branch name starts with.",
  },
});

const CHECK_OPTIONS = inGroup("Checks", {
  setup: { ...command, help: "A shell command that prepares the worktree before the agent starts, such as npm ci." },
  setupInputs: {
    ...globs,
    help: "Files whose change has `setup` run again, besides those that it is seen to use. Default: the lock files and manifests of common package managers.",
  },
  verify: {
    ...command,
    help: "A shell command that must pass on the work before it is delivered, such as npm test, or none. Default: in the sandbox, what `init` would write, if that passes on the base.",
  },
  cache: {
    takes: "folder",
    kind: "cacheFolder",
    list: "lines",
    help: "Folders of the checkout, or under ~, that start as `verify` left them on the base, so that only what changed is built again.",
  },
  tests: {
    ...globs,
    help: "Files that are tests, beyond the usual ones of the usual languages. !pattern lifts one.",
  },
  testCommand: {
    ...command,
    help: "What the test proof runs. {files} stands for the test files in question. Default: `verify`, without its commands that only lint, format or check types.",
  },
  testProof: {
    takes: "level",
    kind: "testProof",
    default: "guard",
    help: "For work that touches a test. guard: send weakened tests back to the agent, and never land them. require: also demand a test that fails on the old code. warn: only warn of them. off: do not look. In a run, a ticket's `test_proof` comes first.",
  },
  reviewer: {
    takes: "role",
    kind: "line",
    help: "A second agent that must approve checked work: default, or a role in .claude/agents. none also lifts an earlier rejection.",
  },
  attempts: {
    takes: "count",
    kind: "positiveCount",
    default: "3",
    help: "How many tries the agent has to pass the checks.",
  },
  scope: { ...globs, help: "The only paths that the agent may change. Default: all." },
  protect: {
    ...globs,
    help: "Paths that the agent may not change, beyond the built-in ones. !pattern lifts a protection.",
  },
  allowHosts: {
    takes: "host",
    kind: "hostRule",
    list: "words",
    help: "What the sandbox may reach: example.com, *.example.com, a service at localhost:5432, or * for everything.",
  },
});

const AGENT_OPTIONS = inGroup("Agent", {
  agent: {
    takes: "role",
    kind: "line",
    help: "general-purpose; Explore or Plan, which are read-only and report; or a role in .claude/agents.",
  },
  model: { takes: "name", kind: "text", help: "The model, by alias or id. Default: claude's." },
  effort: {
    takes: "level",
    kind: "effort",
    help: "How hard the model thinks: low, medium, high, xhigh or max. Default: claude's.",
  },
  tools: {
    takes: "name",
    kind: "tool",
    list: "words",
    default: "Read, Glob, Grep, Edit, Write, Bash, Skill",
    help: "The agent's tools.",
  },
  delegate: { ...flag, help: "Let the agent start subagents, one level deep." },
  delegationNudge: {
    ...flag,
    default: "true",
    help: "With `delegate`: suggest a subagent, once, when the agent has read a lot.",
  },
  mcpConfig: {
    takes: "config",
    kind: "text",
    help: "MCP servers to start in the sandbox: JSON like .mcp.json, or a file that holds it.",
  },
  memory: { ...flag, default: "true", help: "Keep notes on the project from one run to the next." },
  outputSchema: {
    takes: "schema",
    kind: "text",
    help: "A JSON Schema, or a file that holds one. The agent must return output that fits it.",
  },
});

const LIMIT_OPTIONS = inGroup("Limits", {
  concurrency: {
    takes: "count",
    kind: "concurrency",
    default: "4",
    help: `How many agents work at once. 0 means the maximum, which is ${LIMITS.concurrency}.`,
  },
  timeout: {
    ...time,
    default: "60m",
    help: "The time limit for a ticket: setup, every attempt and the checks. 0 means no limit.",
  },
  idleTimeout: { ...time, default: "15m", help: "The longest that the agent may be silent. 0 means no limit." },
  maxTurns: { ...count, default: "0", help: "The maximum number of model calls for a ticket. 0 means no limit." },
  maxCost: { ...dollars, default: "10", help: "The spending on a ticket at which model calls stop. 0 means no limit." },
  maxRunCost: {
    ...dollars,
    default: "100",
    help: "The spending on a whole run, or one job of a matrix, at which model calls stop. 0 means no limit.",
  },
  maxMemory: {
    takes: "size",
    kind: "memorySize",
    default: "0",
    help: "The memory that one ticket's processes may use together, such as 4GB. Linux only. 0 means no limit.",
  },
  limitWait: {
    ...time,
    default: "0",
    help: "How long to wait for a spent usage limit to reset. The wait does not count against `timeout`. 0 means not at all.",
  },
});

const MACHINE_OPTIONS = inGroup("Machine", {
  isolation: {
    takes: "kind",
    kind: "isolation",
    default: "sandbox",
    help: "sandbox: confine with bubblewrap. none: do not confine.",
  },
  permissionMode: {
    takes: "mode",
    kind: "permissionMode",
    help: "claude's permission mode. Default: bypassPermissions in the sandbox, else acceptEdits.",
  },
  allowRead: {
    ...path,
    list: "lines",
    help: "More files or folders that the sandbox may read, and that .worktreeinclude may copy.",
  },
  env: {
    ...variables,
    help: "Variables to pass to `setup`, the agent and `verify`. One that looks like a credential is a secret.",
  },
  secrets: { ...variables, help: "Like `env`, and their values are masked in all output and refused in a diff." },
  claudeVersion: {
    takes: "version",
    kind: "exactVersion",
    default: PINNED_CLAUDE,
    help: "The version of claude to install.",
  },
  claudePath: { ...path, help: "A claude to run in place of the installed one." },
  stateDir: { ...path, help: "Where run records and scratch files go. Default: $XDG_STATE_HOME/offshoot." },
  cacheDir: { ...path, help: "Where the results of `setup` and `cache` are kept between runs. Default: nowhere." },
  memoryDir: { ...path, help: "Where this project's notes are kept. Default: under the state folder." },
});

const OUTPUT_OPTIONS = inGroup("Output", {
  json: { ...flag, help: "Print the result as JSON, alone on standard output." },
  reportDir: {
    ...path,
    help: "Where result.json, events.jsonl, logs and bundles go. Default: a new folder under the state folder.",
  },
  background: {
    ...flag,
    help: "Print the run's id and return at once. Follow the run with `status`, `logs`, `wait` and `cancel`.",
  },
  shards: {
    takes: "count",
    kind: "shards",
    help: "For `plan`: split the work into at most this many jobs of a matrix.",
  },
});

const AUDIT_OPTIONS = inGroup("Audit", {
  paths: { ...globs, help: "Each glob gets one agent. Default: all text files, split by size." },
  since: {
    takes: "when",
    kind: "line",
    help: "Audit only the files that have changed since a ref, or a time such as 7d.",
  },
  sarif: { ...path, help: "Where the SARIF file goes. Default: findings.sarif in the report folder." },
  fileIssues: { ...flag, help: "Open an issue for each new finding, and close those that are fixed." },
  maxIssues: { ...count, default: "10", help: "The maximum number of issues to open in a run." },
  disclosePublicly: {
    ...flag,
    help: "Show security findings in issues and in the Action's log, though the repository is public.",
  },
  failOn: {
    takes: "severity",
    kind: "severity",
    help: "Exit with 1 for a finding of this severity or above: critical, high, medium or low.",
  },
});

/** Every option, once. Flags, Action inputs, variables, the settings file and the reference all come from here. */
const OPTIONS = {
  ...TASK_OPTIONS,
  ...DELIVERY_OPTIONS,
  ...TEAM_OPTIONS,
  ...TRACKER_OPTIONS,
  ...CHECK_OPTIONS,
  ...AGENT_OPTIONS,
  ...LIMIT_OPTIONS,
  ...MACHINE_OPTIONS,
  ...OUTPUT_OPTIONS,
  ...AUDIT_OPTIONS,
};

export type OptionKey = keyof typeof OPTIONS;

type ValueOf<Spec extends Pick<OptionSpec, "kind">> = Spec extends { list: string }
  ? z.output<(typeof KINDS)[Spec["kind"]]>[]
  : Spec extends { default: string }
    ? z.output<(typeof KINDS)[Spec["kind"]]>
    : z.output<(typeof KINDS)[Spec["kind"]]> | undefined;

export type Options = { readonly [Key in OptionKey]: ValueOf<(typeof OPTIONS)[Key]> };

export const OPTION_KEYS = Object.keys(OPTIONS) as OptionKey[];

/** The Action takes every option but these. */
export const COMMAND_LINE_ONLY: readonly OptionKey[] = ["json", "background"];

/** The `verify` that the user gave, if it is a command. */
export function verifyOf({ verify }: Pick<Options, "verify">): string | undefined {
  return verify === NONE ? undefined : verify;
}

export function specOf(key: OptionKey): OptionSpec {
  return OPTIONS[key] as OptionSpec;
}

/** `maxCost` as users write it: `max-cost`. */
export function optionName(key: OptionKey): string {
  return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export function variableOf(key: OptionKey): string {
  return `OFFSHOOT_${optionName(key).toUpperCase().replaceAll("-", "_")}`;
}
