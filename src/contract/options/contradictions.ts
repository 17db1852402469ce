// Two options contradict each other when one asks for something that the other rules out. A limit or a folder that
// merely goes unused, such as `max-issues` without `file-issues`, asks for nothing.

import { UsageError } from "../errors.js";
import { type OptionKey, type Options, optionName } from "./options.js";
import type { Given } from "./resolve.js";

/** What one command was asked to do. */
export interface Invocation {
  /** Its own flags, inputs and variables: nothing that was saved, and nothing from the settings file. */
  given: Given;
  /** What it would run with. */
  options: Options;
  /** The names of its flags or inputs. A variable is not among them, since it may be set for other commands too. */
  typed: readonly string[];
  /** The Action's `command`. The command line refuses a flag that its command does not take as unknown. */
  actionCommand?: string;
}

/** One side of a contradiction. It gives the words for it if it holds. */
type Side = (invocation: Invocation) => string | null;

// biome-ignore format: one row a line
const CONTRADICTIONS: readonly [Side, Side, advice: string][] = [
  // The task
  [given("prompt"), given("promptFile"), "Give only one."],
  [given("prompt", "promptFile"), given("tickets", "label"), "Give a prompt or tickets, and not both."],
  [given("id"), given("tickets", "label"), "`id` is only for a prompt. Put a ticket file's id in its front matter."],

  // Delivery
  [given("draft", "stack", "autoMerge"), deliver("report", "commit", "merge"), "The first is for pull requests. Set `deliver: pr`, or turn it off."],
  [input("prLabels", "prReviewers"), deliver("report", "commit"), "No pull request is opened. Set `deliver: pr`, or remove the first."],
  [input("prLabels", "prReviewers"), mergeWithoutPush, "No pull request is opened. Set `deliver: pr`, or remove the first."],
  [given("autoMerge"), given("draft"), "GitHub does not merge a draft. Turn one of them off."],
  [givenAs("deliver", "pr"), givenAs("push", false), "`deliver: pr` has to push. Leave `push` on, or use `deliver: commit`."],
  [input("push", "sign", "signOff", "subject", "mark"), deliver("report"), "A report makes no commit. Remove one of them."],
  [input("verify", "testCommand", "reviewer"), deliver("report"), "A report has no work to check. Remove one of them."],
  [givenAs("agent", "Explore", "Plan"), givenAs("deliver", "commit", "pr", "merge"), "That agent only reports. Remove one of them."],

  // The checks
  [withoutVariables(givenAs("testProof", "guard", "require")), deliver("report"), "A report has no tests to prove. Remove one of them."],
  [given("testCommand"), givenAs("testProof", "off"), "Only the test proof runs `test-command`. Remove one of them."],
  [given("testCommand"), givenAs("verify", "none"), "`verify: none` runs no tests. Remove one of them."],

  // The machine
  [limitedHosts, noIsolation, "Only the sandbox can limit the network. Remove one of them."],
  [given("claudeVersion"), given("claudePath"), "Each says which claude to run. Give only one."],

  // The building blocks
  [typed("keep"), typed("force"), "One keeps the worktree, and the other removes it. Give only one."],
  [typed("timeout"), typed("timeoutMs", "timeout-ms"), "Each sets the time limit. Give only one."],

  // The Action's commands
  [input("paths", "since", "sarif", "fileIssues", "disclosePublicly", "failOn"), command("run", "plan", "sweep"), "The first is for `command: audit`. Set that, or remove the input."],
  [input("shards"), command("run", "audit", "sweep"), "The first is for `command: plan`. Set that, or remove the input."],
  [input("tickets", "label", "only"), command("audit"), "An audit takes no tickets. Use `paths` to choose its files."],
  [input("deliver", "draft", "stack", "autoMerge", "prLabels", "prReviewers", "mark", "verify", "testCommand", "reviewer"), command("audit"), "An audit changes nothing. Remove the input."],
  [input("keep", "outputSchema"), command("audit"), "An audit gives its findings, and keeps no worktree. Remove the input."],
  [input("tickets", "label", "only", "prompt", "promptFile", "skill", "keep"), command("sweep"), "A sweep runs no task, and removes all that is clean and merged. Remove the input."],
];

/** Throws a `UsageError` for the first pair that cannot both be followed. */
export function refuseContradictions(invocation: Invocation): void {
  for (const [oneSide, otherSide, advice] of CONTRADICTIONS) {
    const one = oneSide(invocation);
    const other = otherSide(invocation);
    if (one && other) throw new UsageError(`${one} cannot be used with ${other}. ${advice}`);
  }
}

/** The command has one of these options, and asks for something with it. */
function given(...keys: OptionKey[]): Side {
  return (invocation) => {
    const key = keys.find((each) => asksForSomething(each, invocation.given));
    return key ? `\`${optionName(key)}\`` : null;
  };
}

/** The command has this option, with one of these values. */
function givenAs<Key extends OptionKey>(key: Key, ...values: Options[Key][]): Side {
  return (invocation) => {
    const value = values.find((each) => each === invocation.given[key]);
    return value === undefined ? null : `\`${optionName(key)}: ${value}\``;
  };
}

/** Like `given`, without variables. */
function input(...keys: OptionKey[]): Side {
  return withoutVariables(given(...keys));
}

/** A variable is set for a whole shell or job. Where leaving it unused does no harm, it is like a line of the settings file. */
function withoutVariables(side: Side): Side {
  return (invocation) => {
    const ownEntries = Object.entries(invocation.given).filter(([key]) => invocation.typed.includes(key));
    return side({ ...invocation, given: Object.fromEntries(ownEntries) });
  };
}

/** For flags, some of which are no options. */
function typed(name: string, flag = name): Side {
  return (invocation) => (invocation.typed.includes(name) ? `\`${flag}\`` : null);
}

/** The way of delivery is one of these, whether it was given, was saved or is the default. */
function deliver(...ways: Options["deliver"][]): Side {
  return ({ options }) => (ways.includes(options.deliver) ? `\`deliver: ${options.deliver}\`` : null);
}

function command(...names: string[]): Side {
  return ({ actionCommand = "" }) => (names.includes(actionCommand) ? `\`command: ${actionCommand}\`` : null);
}

/** With `push`, a base that turns out to be protected gets a pull request. */
function mergeWithoutPush({ options }: Invocation): string | null {
  return options.deliver === "merge" && !options.push ? "`deliver: merge` without `push`" : null;
}

function limitedHosts(invocation: Invocation): string | null {
  const allowsAll = invocation.given.allowHosts?.some(({ kind }) => kind === "everything");
  return allowsAll ? null : given("allowHosts")(invocation);
}

function noIsolation({ options }: Invocation): string | null {
  return options.isolation === "none" ? "`isolation: none`" : null;
}

/** The values with which an option asks for nothing to be done. */
const NOTHING: Given = { verify: "none", reviewer: "none", deliver: "report" };

function asksForSomething(key: OptionKey, options: Given): boolean {
  const value = options[key];
  if (Array.isArray(value)) return value.length > 0;
  return Boolean(value) && value !== NOTHING[key];
}
