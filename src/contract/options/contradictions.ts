// Refuses pairs of options in which one asks for something that the other rules out. A limit or a folder that
// merely goes unused, such as `max-issues` without `file-issues`, is not a contradiction.

import { UsageError } from "../errors.js";
import { type OptionKey, type Options, optionName } from "./options.js";
import type { GivenOptions } from "./resolve.js";

/** The options and flags that one command was started with. */
export interface Invocation {
  /**
   * The options from this command's flags, inputs and environment variables. Saved options and the settings file are
   * left out.
   */
  given: GivenOptions;
  /** The complete options that the command would run with. */
  options: Options;
  /**
   * The names of the flags or inputs that were given. Environment variables are left out, since they may be meant for
   * other commands.
   */
  flagNames: readonly string[];
  /**
   * The Action's `command` input. The command line needs none, since each of its commands refuses flags that it does
   * not take.
   */
  actionCommand?: string;
}

/**
 * A contradiction is two conditions that both hold, such as "`draft` is on" and "`deliver` is merge". This tests one of
 * them, and returns the option as the error should name it, or null if the condition does not hold.
 */
type Side = (invocation: Invocation) => string | null;

/**
 * Values that turn an option's feature off, such as `verify: none`. An option with such a value contradicts no other.
 */
const NO_OP_VALUES: GivenOptions = { fix: "none", verify: "none", reviewer: "none", deliver: "report" };

// biome-ignore format: one row a line
const CONTRADICTIONS: readonly [Side, Side, advice: string][] = [
  // What to work on
  [given("prompt"), given("promptFile"), "Each gives the task. Give only one."],
  [given("prompt", "promptFile"), given("tickets", "label"), "Give a prompt or tickets, and not both."],
  [given("id"), given("tickets", "label"), "`id` is only for a prompt. Put a ticket file's id in its front matter."],
  [about, given("tickets", "label"), "`about` is only for a prompt or a skill. Remove one of the two options."],
  [about, command("plan", "audit", "sweep", "stats"), "That input is only for `command: run`. Change the command, or remove the input."],
  [givenAs("about", "event"), commandLine, "Only the Action has an event. Name an issue or a pull request, as in `--about '#12'`."],

  // Delivery
  [given("draft", "stack", "autoMerge"), deliver("report", "commit", "merge"), "The first option applies only to pull requests. Turn that option off, or set `deliver: pr`."],
  [input("prLabels", "prReviewers"), deliver("report", "commit"), "Labels and reviewers need a pull request, and this run opens none. Set `deliver: pr`, or remove the first option."],
  [input("prLabels", "prReviewers"), mergeWithoutPush, "Labels and reviewers need a pull request, and this run opens none. Set `deliver: pr`, or remove the first option."],
  [given("autoMerge"), given("draft"), "GitHub does not merge a draft pull request. Turn one of the two options off."],
  [givenAs("deliver", "pr"), givenAs("push", false), "A pull request needs its branch to be pushed. Leave `push` on, or use `deliver: commit`."],
  [input("push", "sign", "signOff", "subject", "mark"), deliver("report"), "A report makes no commit. Remove one of the two options."],
  [input("fix", "verify", "testCommand", "hunkProof", "reviewer"), deliver("report"), "A report changes no files, so there is nothing to check. Remove one of the two options."],
  [givenAs("agent", "Explore", "Plan"), givenAs("deliver", "commit", "pr", "merge"), "That agent is read-only, so it can only deliver a report. Remove one of the two options."],
  [given("fileIssues"), givenAs("comment", false), "An audit opens issues and comments on them. Remove one of the two options."],

  // The checks
  [withoutVariables(givenAs("testProof", "guard", "require")), deliver("report"), "A report changes no tests, so there are none to check. Remove one of the two options."],
  [given("testCommand"), noProof, "`test-command` is used only by `test-proof` and `hunk-proof`. Remove one of the two options."],
  [given("testCommand"), givenAs("verify", "none"), "`verify: none` runs no tests. Remove one of the two options."],

  // The sandbox, and which claude runs
  [limitedHosts, noIsolation, "Only the sandbox can limit the network. Remove one of the two options."],
  [given("claudeVersion"), given("claudePath"), "Each says which claude to run. Give only one."],

  // Flags that only some commands take
  [typed("keep"), typed("force"), "One keeps the worktree, and the other removes it. Give only one."],
  [typed("timeout"), typed("timeoutMs", "timeout-ms"), "Each sets the time limit. Give only one."],

  // The Action's commands
  [input("since"), command("run", "plan", "sweep"), "That input is only for `command: audit` and `command: stats`. Change the command, or remove the input."],
  [input("paths", "sarif", "fileIssues", "disclosePublicly", "failOn"), command("run", "plan", "sweep", "stats"), "That input is only for `command: audit`. Change the command, or remove the input."],
  [input("shards"), command("run", "audit", "sweep", "stats"), "That input is only for `command: plan`. Change the command, or remove the input."],
  [input("tickets", "label", "only"), command("audit"), "An audit takes no tickets. Use `paths` to choose its files."],
  [input("deliver", "draft", "stack", "autoMerge", "prLabels", "prReviewers", "mark", "fix", "verify", "testCommand", "hunkProof", "reviewer"), command("audit"), "An audit only reads files, so it has no work to check or deliver. Remove the input."],
  [input("keep", "outputSchema"), command("audit"), "An audit returns only its findings, and keeps no worktree. Remove the input."],
  [input("tickets", "label", "only", "prompt", "promptFile", "skill", "keep"), command("sweep"), "A sweep runs no task: it removes every worktree that is clean and merged. Remove the input."],
  [input("tickets", "label", "only", "prompt", "promptFile", "skill", "keep"), command("stats"), "`stats` runs no task: it counts all of Offshoot's work in the repository. Remove the input."],
];

/** Throws a `UsageError` for the first pair of options that cannot both be followed. */
export function refuseContradictions(invocation: Invocation): void {
  for (const [firstSide, secondSide, advice] of CONTRADICTIONS) {
    const first = firstSide(invocation);
    const second = secondSide(invocation);
    if (first && second) throw new UsageError(`${first} cannot be used with ${second}. ${advice}`);
  }
}

/** Builds a condition that holds if one of these options was given, and is not false, empty or otherwise turned off. */
function given(...keys: OptionKey[]): Side {
  return (invocation) => {
    const key = keys.find((each) => asksForSomething(each, invocation.given));
    if (!key) return null;
    return `\`${optionName(key)}\``;
  };
}

function asksForSomething(key: OptionKey, options: GivenOptions): boolean {
  const value = options[key];
  if (Array.isArray(value)) return value.length > 0;
  return Boolean(value) && value !== NO_OP_VALUES[key];
}

/** Builds a condition that holds if this option was given with one of these values. */
function givenAs<Key extends OptionKey>(key: Key, ...values: Options[Key][]): Side {
  return (invocation) => {
    const value = values.find((each) => each === invocation.given[key]);
    if (value === undefined) return null;
    return `\`${optionName(key)}: ${value}\``;
  };
}

/**
 * Builds a condition that holds if one of these options was given as a flag or an Action input. An environment variable
 * does not count.
 */
function input(...keys: OptionKey[]): Side {
  return withoutVariables(given(...keys));
}

/**
 * Makes a condition ignore the options that came from environment variables. A variable is set for a whole shell or
 * job, so it is not an error when one command has no use for it.
 */
function withoutVariables(side: Side): Side {
  return (invocation) => {
    const typedEntries = Object.entries(invocation.given).filter(([key]) => invocation.flagNames.includes(key));
    return side({ ...invocation, given: Object.fromEntries(typedEntries) });
  };
}

/**
 * Builds a condition that holds if this flag is on the command line. It also works for a flag that is not a general
 * option, such as `--force`.
 */
function typed(name: string, flag = name): Side {
  return (invocation) => {
    if (!invocation.flagNames.includes(name)) return null;
    return `\`${flag}\``;
  };
}

/**
 * Builds a condition that holds if `deliver` has one of these values, whether it was given now, was saved by an earlier
 * run or is the default.
 */
function deliver(...values: Options["deliver"][]): Side {
  return ({ options }) => {
    if (!values.includes(options.deliver)) return null;
    return `\`deliver: ${options.deliver}\``;
  };
}

/** Builds a condition that holds if the Action's `command` input is one of these. */
function command(...names: string[]): Side {
  return ({ actionCommand = "" }) => {
    if (!names.includes(actionCommand)) return null;
    return `\`command: ${actionCommand}\``;
  };
}

/**
 * `deliver: merge` never opens a pull request without `push`. With `push` it opens one if the base turns out to be
 * protected.
 */
function mergeWithoutPush({ options }: Invocation): string | null {
  if (options.deliver === "merge" && !options.push) return "`deliver: merge` without `push`";
  return null;
}

/** The default of `about` asks for nothing. The Action has already left its own default out of `given`. */
function about(invocation: Invocation): string | null {
  const isDefault = invocation.actionCommand === undefined && invocation.given.about === "none";
  return isDefault ? null : input("about")(invocation);
}

function noProof(invocation: Invocation): string | null {
  if (invocation.options.hunkProof > 0) return null;
  return givenAs("testProof", "off")(invocation);
}

function commandLine({ actionCommand }: Invocation): string | null {
  return actionCommand === undefined ? "the command line" : null;
}

function limitedHosts(invocation: Invocation): string | null {
  const allowsAll = invocation.given.allowHosts?.some(({ kind }) => kind === "everything");
  if (allowsAll) return null;
  return given("allowHosts")(invocation);
}

function noIsolation({ options }: Invocation): string | null {
  if (options.isolation === "none") return "`isolation: none`";
  return null;
}
