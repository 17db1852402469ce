import type * as z from "zod";
import { LIMITS } from "../limits.js";
import { DEFAULT_SUBJECT } from "../subject.js";
import type { OPTION_SCHEMAS } from "./values.js";

/** The version of claude that Offshoot installs by default, and is tested with. */
export const PINNED_CLAUDE_VERSION = "2.1.358";

/** Setting `fix`, `verify` or `reviewer` to this word turns that step off. */
export const NONE = "none";

export type OptionGroup =
  "Task" | "Delivery" | "Team" | "Tracker" | "Checks" | "Agent" | "Limits" | "Machine" | "Output" | "Audit";

/**
 * `.offshoot.yml` may set only these groups of options, so that a cloned repository gets no access to the user's
 * machine.
 */
export const SETTINGS_FILE_GROUPS: readonly OptionGroup[] = ["Team", "Tracker", "Checks", "Agent", "Limits"];

export interface OptionSpec {
  group: OptionGroup;
  /** The placeholder for the flag's value in `--help`, such as "path". An on/off flag has none. */
  takes?: string;
  help: string;
  /** The name of the schema that parses the value. Using a name lets `--help` print without loading the schemas. */
  kind: keyof typeof OPTION_SCHEMAS;
  /**
   * Set if the option is a list, and says what separates its items: line breaks for `lines`, also commas for `phrases`,
   * and also spaces for `words`.
   */
  list?: "lines" | "phrases" | "words";
  default?: string;
}

/** The value of `cache-dir` that turns it off. */
export const NO_CACHE_DIR = "none";

// Shorthands for the common kinds of option. An option below includes one with `...flag`, `...path` and so on.
const flag = { kind: "onOff", default: "false" } as const;
const path = { takes: "path", kind: "text" } as const;
const globs = { takes: "glob", kind: "glob", list: "lines" } as const;
const variables = { takes: "name", kind: "variableName", list: "words" } as const;
const text = { takes: "text", kind: "text" } as const;
const command = { takes: "command", kind: "text" } as const;
const time = { takes: "time", kind: "timeSpan" } as const;
const count = { takes: "count", kind: "count" } as const;
const dollars = { takes: "dollars", kind: "money" } as const;

function inGroup<const Specs extends Record<string, Omit<OptionSpec, "group">>>(
  group: OptionGroup,
  specs: Specs,
): Specs {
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
    help: "The tickets: Markdown files or folders, Taskmaster, beads, OpenSpec, spec-kit or Kiro files, or issues and pull requests (#12 or a URL).",
  },
  prompt: { ...text, help: "The task, as text." },
  promptFile: { ...path, help: "A file that holds the task; - is standard input." },
  id: {
    takes: "id",
    kind: "text",
    help: "A fixed id for a prompt, so that a rerun continues its work, or a name for an audit. Default: a new id each run.",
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
    help: "The name or path of a skill in .claude/skills or .claude/commands. The agent follows it for each ticket or prompt. Given alone, it is the task.",
  },
  args: { ...text, help: "The skill's arguments. Default: the ticket's id." },
  about: {
    takes: "what",
    kind: "about",
    default: "none",
    help: "What a prompt or a skill is about: an issue or a pull request (#12 or a URL), none, or in the Action its event.",
  },
  fresh: { ...flag, help: "Start the ticket again from the base, and set its earlier work aside." },
});

const DELIVERY_OPTIONS = inGroup("Delivery", {
  deliver: {
    takes: "how",
    kind: "delivery",
    default: "commit",
    help: "What you get. report: the agent's answer, with no changes. commit: a commit on the ticket's branch. pr: a pull request. merge: a commit on the base, which needs `verify`.",
  },
  push: {
    ...flag,
    help: "Push the ticket's branch, or the base with `deliver: merge`. With `sweep`, also delete merged remote branches. Default: on in the Action and with `deliver: pr`.",
  },
  draft: { ...flag, help: "Open every pull request as a draft." },
  stack: {
    ...flag,
    help: "With `deliver: pr`: start a ticket on top of its dependency's open pull request, without waiting for the merge.",
  },
  autoMerge: { ...flag, help: "With `deliver: pr`: have GitHub merge a finished pull request once its rules are met." },
  sign: {
    kind: "onOff",
    help: "Sign commits, or fail. Default: sign if git's commit.gpgsign or a branch rule asks for it.",
  },
  comment: {
    ...flag,
    default: "true",
    help: "Comment on the issue or pull request, reply in its threads, and label an issue that needs a person.",
  },
  keep: { ...flag, help: "Keep the worktree, even after its work has landed." },
});

const TEAM_OPTIONS = inGroup("Team", {
  subject: {
    takes: "template",
    kind: "subject",
    default: DEFAULT_SUBJECT,
    help: "The commit's subject and the pull request's title. May use {title}, {id} and {proposed}, a subject written by the agent.",
  },
  signOff: { ...flag, help: "Add Signed-off-by to each commit." },
  prLabels: { takes: "name", kind: "line", list: "phrases", help: "Labels for a new pull request." },
  prReviewers: {
    takes: "login",
    kind: "reviewer",
    list: "words",
    help: "The reviewers to request for a finished pull request: a login or org/team.",
  },
  repairs: {
    ...count,
    default: "2",
    help: "How many more times Offshoot may try by itself: at a backlog's ticket that failed, or at a pull request's failing CI or conflict.",
  },
  maxOpen: {
    ...count,
    default: "0",
    help: "A backlog opens no pull request while this many of Offshoot's are open. 0 means no limit.",
  },
});

const TRACKER_OPTIONS = inGroup("Tracker", {
  status: {
    takes: "word",
    kind: "text",
    list: "phrases",
    help: "More ticket statuses that count as ready to run, such as In Progress.",
  },
  mark: {
    takes: "status",
    kind: "line",
    help: "The status that the delivered commit writes into the ticket's file, such as Done.",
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
    help: "Rerun `setup` when these files change, as well as any that it was seen to use. Default: common lock files and manifests.",
  },
  fix: {
    ...command,
    help: "A shell command that formats or generates files, such as npm run format, or none. It runs after the agent and before the checks. What it would also change on the base is left out.",
  },
  verify: {
    ...command,
    help: "The shell command that work must pass, such as npm test, or none. Default, in the sandbox: the one that `init` detects, if it passes on the base.",
  },
  cache: {
    takes: "folder",
    kind: "cacheFolder",
    list: "lines",
    help: "Build folders, in the checkout or under ~, to reuse from running `verify` on the base, so that only changes are rebuilt.",
  },
  tests: {
    ...globs,
    help: "More files to treat as tests, besides the usual names. !pattern excludes files.",
  },
  testCommand: {
    ...command,
    help: "The command that `test-proof` and `hunk-proof` run. {files} becomes the test files to run. Default: `verify` without its lint, format and type checks.",
  },
  testProof: {
    takes: "level",
    kind: "testProof",
    default: "guard",
    help: "How to check changed tests. guard: refuse work that weakens them. require: also demand a test that fails on the old code. warn: only warn. off: no check. In a run, a ticket's `test_proof` overrides this.",
  },
  hunkProof: {
    ...time,
    default: "0",
    help: "How long to spend on finding changed lines that no test needs, by running `test-command` without each hunk. 0 is off.",
  },
  show: {
    ...flag,
    help: "Have the agent write a script that shows the change. Offshoot runs it before and after the change, for the reviewer.",
  },
  reviewer: {
    takes: "role",
    kind: "line",
    help: "A second agent that must approve the work: default, or a role in .claude/agents. none turns it off, even after a rejection.",
  },
  attempts: {
    takes: "count",
    kind: "positiveCount",
    default: "3",
    help: "How many attempts the agent gets to pass the checks.",
  },
  scope: { ...globs, help: "The only paths that the agent may change. Default: all." },
  protect: {
    ...globs,
    help: "More paths that the agent may not change. !pattern unprotects a path, even a built-in one.",
  },
  allowHosts: {
    takes: "host",
    kind: "hostRule",
    list: "words",
    help: "Hosts that the sandbox may reach: example.com, *.example.com, localhost:5432, or * for all.",
  },
});

const AGENT_OPTIONS = inGroup("Agent", {
  agent: {
    takes: "role",
    kind: "line",
    help: "The agent's role: general-purpose, Explore or Plan (both read-only), or one in .claude/agents.",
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
    help: "The tools that the agent may use.",
  },
  delegate: { ...flag, help: "Let the agent start subagents, one level deep." },
  delegationNudge: {
    ...flag,
    default: "true",
    help: "With `delegate`: remind the agent once to use a subagent, when it has read a lot.",
  },
  mcpConfig: {
    takes: "config",
    kind: "text",
    help: "MCP servers to start in the sandbox: JSON like .mcp.json, or a file that holds it.",
  },
  memory: { ...flag, default: "true", help: "Keep the agents' notes on the project for later runs." },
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
  idleTimeout: { ...time, default: "15m", help: "Stop an agent that is silent for this long. 0 means no limit." },
  maxTurns: { ...count, default: "0", help: "The maximum number of model calls for a ticket. 0 means no limit." },
  maxCost: { ...dollars, default: "10", help: "Stop a ticket once it has cost this many dollars. 0 means no limit." },
  maxRunCost: {
    ...dollars,
    default: "100",
    help: "Stop a run, or one matrix job, once it has cost this many dollars. 0 means no limit.",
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
    help: "How long to wait for the model's usage limit to reset, on top of `timeout`. 0 means do not wait.",
  },
});

const MACHINE_OPTIONS = inGroup("Machine", {
  isolation: {
    takes: "kind",
    kind: "isolation",
    default: "sandbox",
    help: "sandbox: confine the agent with bubblewrap. none: run it unconfined.",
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
    help: "Environment variables for `setup`, the agent, `fix` and `verify`. Any that looks like a credential is treated as a secret.",
  },
  secrets: {
    ...variables,
    help: "Variables to pass like `env`, whose values are masked in output and may not be committed.",
  },
  claudeVersion: {
    takes: "version",
    kind: "exactVersion",
    default: PINNED_CLAUDE_VERSION,
    help: "The version of claude to install.",
  },
  claudePath: { ...path, help: "A claude program to run, instead of installing one." },
  stateDir: { ...path, help: "Where run records and scratch files go. Default: $XDG_STATE_HOME/offshoot." },
  cacheDir: {
    ...path,
    help: "Where the results of `setup` and `cache` are kept between runs, or none. Default: ~/.cache/offshoot/results on the command line, and none in the Action.",
  },
  memoryDir: { ...path, help: "Where the agents' notes on the project are kept. Default: in `state-dir`." },
});

const OUTPUT_OPTIONS = inGroup("Output", {
  json: { ...flag, help: "Print the result as JSON, alone on standard output." },
  reportDir: {
    ...path,
    help: "Where result.json, events.jsonl, logs and bundles go. Default: a new folder in `state-dir`.",
  },
  background: {
    ...flag,
    help: "Print the run's id and return at once. Follow the run with `status`, `logs`, `wait` and `cancel`.",
  },
  shards: {
    takes: "count",
    kind: "shards",
    help: "For `plan`: split the tickets among at most this many matrix jobs.",
  },
});

const AUDIT_OPTIONS = inGroup("Audit", {
  paths: {
    ...globs,
    help: "The files to audit, with one agent for each glob. Default: all text files, split by size.",
  },
  since: {
    takes: "when",
    kind: "line",
    help: "Audit only the files that have changed since a ref, or a time such as 7d. For `stats`, how far to look back; its default is 30d.",
  },
  sarif: { ...path, help: "Where to write the findings as SARIF. Default: findings.sarif in the report folder." },
  fileIssues: { ...flag, help: "Open an issue for each new finding, and close those that are fixed." },
  maxIssues: { ...count, default: "10", help: "The most issues that one audit may open." },
  disclosePublicly: {
    ...flag,
    help: "Show security findings in issues and the Action's log, even in a public repository.",
  },
  failOn: {
    takes: "severity",
    kind: "severity",
    help: "Exit with 1 if a finding is at least this severe: critical, high, medium or low.",
  },
});

/**
 * The table of all options. Flags, Action inputs, environment variables, the settings file and the reference all come
 * from it.
 */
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

type Parsed<Spec extends Pick<OptionSpec, "kind">> = z.output<(typeof OPTION_SCHEMAS)[Spec["kind"]]>;

/** An option that is not a list is undefined when it was not given and has no default. */
type SingleValueOf<Spec extends Pick<OptionSpec, "kind">> = Spec extends { default: string }
  ? Parsed<Spec>
  : Parsed<Spec> | undefined;

type ValueOf<Spec extends Pick<OptionSpec, "kind">> = Spec extends { list: string }
  ? Parsed<Spec>[]
  : SingleValueOf<Spec>;

export type Options = { readonly [Key in OptionKey]: ValueOf<(typeof OPTIONS)[Key]> };

export const OPTION_KEYS = Object.keys(OPTIONS) as OptionKey[];

/** The Action takes every option but these. */
export const COMMAND_LINE_ONLY: readonly OptionKey[] = ["json", "background"];

/** Returns the user's `verify` command, or undefined if `verify` is not set or is `none`. */
export function verifyCommandOf({ verify }: Pick<Options, "verify">): string | undefined {
  return verify === NONE ? undefined : verify;
}

/** Returns the user's `fix` command, or undefined if `fix` is not set or is `none`. */
export function fixCommandOf({ fix }: Pick<Options, "fix">): string | undefined {
  return fix === NONE ? undefined : fix;
}

export function optionSpec(key: OptionKey): OptionSpec {
  return OPTIONS[key] as OptionSpec;
}

/** Returns an option's name as users write it: `max-cost` for `maxCost`. */
export function optionName(key: OptionKey): string {
  return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** Returns the environment variable that sets an option: `OFFSHOOT_MAX_COST` for `maxCost`. */
export function optionEnvName(key: OptionKey): string {
  return `OFFSHOOT_${optionName(key).toUpperCase().replaceAll("-", "_")}`;
}
