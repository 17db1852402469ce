import type { Ticket } from "../contract/ticket.js";
import { clipped, fenced, listed } from "../contract/wording.js";

export interface BriefFacts {
  ticket: Ticket;
  isReadOnly: boolean;
  scopes: ReadonlyArray<readonly string[]>;
  protect: readonly string[];
  setup: string | undefined;
  verify: readonly string[];
  /** The hosts that it can reach; null for all. */
  hosts: readonly string[] | null;
  wantsOutput: boolean;
  /** The base's commit, if the ticket is about a pull request. */
  pullBase: string | null;
  dependencies: readonly Dependency[];
  /** What earlier runs left on the branch, and anything else that it should know before it starts. */
  history: History;
}

/** A ticket that this one depends on, and what its agent said. */
export interface Dependency {
  id: string;
  summary: string;
}

export interface History {
  changedFiles: readonly string[];
  /** Why the last try stopped. */
  lastStop: string | null;
  hasTextChanged: boolean;
  problems: readonly string[];
}

/** The complete task. What is the same for all tickets comes first, where the model's prompt cache can hold it. */
export function writeBrief(facts: BriefFacts, method: string | null): string {
  const { ticket, isReadOnly } = facts;
  const sections = [
    "You are working alone on one ticket, in a git worktree of your own. Nobody can answer questions: " +
      "where the ticket is unclear, make the most reasonable choice and say so at the end.",
    section("What you have", inputs(facts)),
    section("What to return", answer(facts)),
    section(
      "What you may change",
      isReadOnly ? ["Nothing. The worktree is read-only; use $TMPDIR for scratch files."] : bounds(facts),
    ),
    section(
      "When it is done",
      isReadOnly ? ["When your last message answers the ticket, from what you found in the files."] : done(facts),
    ),
    method && `## ${ticket.isSkillAlone ? "The task" : "The method, to be applied to the ticket below"}\n\n${method}`,
    section("What it builds on", facts.dependencies.map(dependencyText)),
    section("Where earlier work stands", history(facts.history)),
    `## The ticket\n\nId: ${ticket.id}\nTitle: ${ticket.title}\n\n${ticket.body}`.trim(),
    ticket.request && `## What is asked now\n\n${ticket.request}`,
  ];
  return sections.filter(Boolean).join("\n\n");
}

export function writeRetry(problems: readonly string[], triesLeft: number): string {
  const tries = triesLeft === 1 ? "This is your last try." : `You have ${triesLeft} more tries.`;
  return [
    "Your work did not pass its checks.",
    ...problems,
    `Fix the cause; do not weaken or skip a check. ${tries} End with a summary of all your work on the ticket, not just this fix.`,
  ].join("\n\n");
}

function section(title: string, points: readonly (string | false | null | undefined)[]): string {
  const items = points.filter(Boolean).map((point) => `- ${point}`);
  return items.length > 0 ? `## ${title}\n\n${items.join("\n")}` : "";
}

function inputs({ setup, hosts, pullBase }: BriefFacts): (string | false | null | undefined)[] {
  return [
    "The repository, in the current folder.",
    pullBase && `The head of a pull request is checked out. \`git diff ${pullBase}...HEAD\` shows its changes.`,
    setup &&
      `The result of this setup command, which has already run. Files that it made are not delivered.\n${fenced(setup)}`,
    "Jobs: start a server or a long command with `command > $TMPDIR/job.log 2>&1 &`. It runs until your last message.",
    hosts !== null && `No network, apart from localhost${hosts.length > 0 ? ` and ${hosts.join(", ")}` : ""}.`,
  ];
}

function answer({ isReadOnly, wantsOutput }: BriefFacts): (string | false)[] {
  return [
    isReadOnly
      ? "Your last message is the whole report, and all that the reader sees. Make it complete, with files and lines."
      : "Your last message becomes the body of the commit: say briefly what you changed and why, and what you could not do.",
    wantsOutput && "Then call the StructuredOutput tool with the result. Without that, the ticket fails.",
  ];
}

function bounds({ scopes, protect }: BriefFacts): (string | false)[] {
  return [
    ...(scopes.length > 0
      ? scopes.map((scope) => `Only paths that match: ${scope.join(", ")}`)
      : ["Any file that the ticket needs."]),
    protect.length > 0 && `Never paths that match: ${protect.join(", ")}`,
    "Do not edit another ticket's file or the target of a link at such a path, write a secret's value into a file, make a nested git repository, or change a submodule.",
  ];
}

function done({ verify }: BriefFacts): string[] {
  return [
    "The ticket is done in the files. They are committed for you as you leave them, so remove scratch files; you need not commit, and cannot push.",
    ...verify.map(
      (command) =>
        `This command passes on a fresh checkout of your work, without changing a tracked file:\n${fenced(command)}`,
    ),
    "If the ticket needs no change, or cannot be done, change nothing and say why.",
  ];
}

function history({ changedFiles, lastStop, hasTextChanged, problems }: History): (string | false | null)[] {
  return [
    changedFiles.length > 0 &&
      `The branch already has work on this ticket, in ${listed(changedFiles, 30)}. Read git log, and go on from there.`,
    hasTextChanged && "The ticket's text has changed since that work was done.",
    lastStop && `The last try stopped, and noted this:\n${fenced(lastStop)}`,
    ...problems,
  ];
}

const dependencyText = ({ id, summary }: Dependency): string =>
  `${id} is finished. Its agent said:\n${fenced(clipped(summary, 20_000))}`;
