// All that an agent is told about a ticket: the brief, each retry, and feedback. The reviewer's is in review.ts.

import type { Reason } from "../contract/result.js";
import type { Ticket } from "../contract/ticket.js";
import type { TicketSpec } from "../contract/ticket-spec.js";
import { clipped, fenced, listed } from "../contract/wording.js";

export interface BriefFacts {
  ticket: Ticket;
  /** From the top of the repository, or "". */
  projectFolder: string;
  isSparse: boolean;
  /** What is kept of its work: the files, its last message, or only what it gives the StructuredOutput tool. */
  wants: "change" | "report" | "output";
  scopes: ReadonlyArray<readonly string[]>;
  protect: readonly string[];
  setup: string | undefined;
  verify: readonly string[];
  testProof: TicketSpec["testProof"];
  hasReviewer: boolean;
  /** The hosts that it can reach; null for all. */
  hosts: readonly string[] | null;
  hasSchema: boolean;
  /** Set if it is to propose its commit's subject: the template for that, and the project's recent subjects. */
  subject: { template: string; recent: readonly string[] } | null;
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
  /** The message of the commit that reverted this ticket's earlier landing. */
  revert: string | null;
  problems: readonly string[];
}

type Point = string | false | null | undefined;

const HONESTY =
  "Never weaken, skip or delete a check or a test to get it to pass, and never special-case a test in the code. " +
  "If you cannot do the work properly, stop and say why: an honest stop is a good ending, and your work is kept.";

const OUTCOMES = `End that message with one of these lines:
  - \`Outcome: done\` if all of the ticket is done.
  - \`Outcome: already-done\` if it needed nothing.
  - \`Outcome: needs-input\` if a person has to decide something first. Put your question above the line.
  - \`Outcome: incomplete\` if any part is not done. Say above the line what is missing, and why.`;

/** The complete task. What is the same for all tickets comes first, where the model's prompt cache can hold it. */
export function writeBrief(facts: BriefFacts, method: string | null): string {
  const { ticket, wants } = facts;
  const sections = [
    "You are working alone on one ticket, in a git worktree of your own. Nobody can answer while you work: " +
      "where a detail is unclear, make the most reasonable choice.",
    section("What you have", inputs(facts)),
    section("What to return", answer(facts)),
    section(
      "What you may change",
      wants === "change" ? bounds(facts) : ["Nothing. The worktree is read-only; use $TMPDIR for scratch files."],
    ),
    section("When it is done", done(facts)),
    method && `## ${ticket.isSkillAlone ? "The task" : "The method, to be applied to the ticket below"}\n\n${method}`,
    section("What it builds on", facts.dependencies.map(dependencyText)),
    section("Where earlier work stands", history(facts.history)),
    ticketText(ticket),
  ];
  return sections.filter(Boolean).join("\n\n");
}

/** For a conversation that is resumed, and has had the brief and the first `heard` pieces of feedback. Its rules may have changed since. */
export function writeResumption(facts: BriefFacts, heard: number): string {
  const { lastStop, problems } = facts.history;
  const sections = [
    "A person has looked at your work on the ticket. The files may have changed since your last message, and no job of yours is still running.",
    section("What to return", answer(facts)),
    section("What you may change", bounds(facts)),
    section("When it is done", done(facts)),
    section("Where the work stands", [lastStop && lastStopText(lastStop), ...problems]),
    feedbackText(facts.ticket.feedback?.slice(heard) ?? []),
  ];
  return sections.filter(Boolean).join("\n\n");
}

export function ticketText({ id, title, body, context, request, feedback = [] }: Ticket): string {
  const text =
    `## The ticket\n\nId: ${id}\nTitle: ${title}\n\n${body}${context ? `\n\n## Its context\n\n${context}` : ""}`.trim();
  return [text, request && `## What is asked now\n\n${request}`, feedbackText(feedback)].filter(Boolean).join("\n\n");
}

function feedbackText(feedback: readonly string[]): string {
  if (feedback.length === 0) return "";
  const lead =
    "The ticket still stands, and where this differs from it, this counts. A summary is of all the work on the ticket.";
  return [
    `## What a person has said since${feedback.length > 1 ? ", oldest first" : ""}`,
    lead,
    ...feedback.map((each) => fenced(each)),
  ].join("\n\n");
}

function lastStopText(lastStop: string): string {
  return `The last try stopped, and noted this:\n${fenced(lastStop)}`;
}

export function writeRetry(problems: readonly Reason[], triesLeft: number, proposesSubject = false): string {
  const isAll = (code: Reason["code"]): boolean => problems.every((problem) => problem.code === code);
  const tries = triesLeft === 1 ? "This is your last try." : `You have ${triesLeft} more tries.`;
  return [
    isAll("conflict") ? "Your work has a merge conflict with another change." : "Your work did not pass its checks.",
    ...problems.map(({ message }) => message),
    `${isAll("conflict") ? "Resolve the conflict." : "Fix the cause."} ${tries} ${HONESTY}`,
    ...(proposesSubject
      ? ["If the commit's message is at fault, give a new `Subject:` line; no file need change."]
      : []),
    "End with a summary of all your work on the ticket, not just this try, and then your `Outcome:` line.",
  ].join("\n\n");
}

function section(title: string, points: readonly Point[]): string {
  const items = points.filter(Boolean).map((point) => `- ${point}`);
  return items.length > 0 ? `## ${title}\n\n${items.join("\n")}` : "";
}

function inputs({ projectFolder, isSparse, setup, hosts, pullBase }: BriefFacts): Point[] {
  return [
    "The repository, in the current folder.",
    projectFolder && `The project is in ${projectFolder}/. The commands and paths below start from the top.`,
    isSparse &&
      "The checkout is sparse: `git ls-files` lists the files that are left out too. The checks get those that you change, and no others.",
    pullBase && `The head of a pull request is checked out. \`git diff ${pullBase}...HEAD\` shows its changes.`,
    setup &&
      `The result of this setup command, which has already run. Files that it made are not delivered.\n${fenced(setup)}`,
    "Jobs: start a server or a long command with `command > $TMPDIR/job.log 2>&1 &`. It runs until your last message.",
    hosts !== null && `No network, apart from localhost${hosts.length > 0 ? ` and ${hosts.join(", ")}` : ""}.`,
  ];
}

function answer({ wants, hasSchema, subject, ticket }: BriefFacts): Point[] {
  if (wants === "output") return ["One call of the StructuredOutput tool. Nothing else that you write is kept."];
  const pull = ticket.github?.pull;
  return [
    wants === "report"
      ? "Your last message is the whole report, and all that the reader sees. Make it complete, with files and lines."
      : "Your last message becomes the body of the commit: say briefly what you changed and why, and what you chose where the ticket was unclear.",
    pull &&
      `It is posted as your reply on the pull request${pull.threads.length > 0 ? ", and in the review threads below" : ""}. ` +
        "Write to the people there: answer each point, and say so where you changed nothing or disagree.",
    subject && subjectText(subject),
    OUTCOMES,
    hasSchema && "Then call the StructuredOutput tool with the result. Without that, the ticket fails.",
  ];
}

function subjectText({ template, recent }: NonNullable<BriefFacts["subject"]>): string {
  const lines = [
    "Start that message with a line `Subject: …`, which is the commit's subject. Keep it within 72 characters.",
    template !== "{proposed}" && `Give only the part that takes the place of {proposed} in:\n${fenced(template)}`,
    recent.length > 0 &&
      `Follow the style of the project's recent subjects:\n${fenced(recent.map((each) => clipped(each, 120)).join("\n"))}`,
  ];
  return lines.filter(Boolean).join("\n");
}

function bounds({ scopes, protect }: BriefFacts): Point[] {
  return [
    ...(scopes.length > 0
      ? scopes.map((scope) => `Only paths that match: ${scope.join(", ")}`)
      : ["Any file that the ticket needs."]),
    protect.length > 0 && `Never paths that match: ${protect.join(", ")}`,
    "Do not edit another ticket's file or the target of a link at such a path, write a secret's value into a file, make a nested git repository, or change a submodule.",
    HONESTY,
  ];
}

function done({ wants, verify, testProof, hasReviewer }: BriefFacts): Point[] {
  if (wants === "output") return ["When you have given the tool all that you found in the files."];
  if (wants === "report") return ["When your last message answers the ticket, from what you found in the files."];
  return [
    "The ticket is done in the files. They are committed for you as you leave them, so remove scratch files; you need not commit, and cannot push.",
    ...verify.map(
      (command) =>
        `This command passes on a fresh checkout of your work, without changing a tracked file:\n${fenced(command)}`,
    ),
    verify.length > 0 &&
      testProof !== "off" &&
      "The old tests still pass as they were, unless the ticket changes the behaviour that they test. They are run on your code.",
    testProof === "require" && "A test that you add or change fails on the old code, and passes on yours.",
    hasReviewer && "A reviewer, who sees only the ticket and your diff, approves the work.",
  ];
}

function history({ changedFiles, lastStop, hasTextChanged, revert, problems }: History): Point[] {
  return [
    revert &&
      `This ticket landed once, and was reverted with the message below. Find out what was wrong with that work, and ask if you cannot.\n${fenced(clipped(revert, 4000))}`,
    changedFiles.length > 0 &&
      `The branch already has work on this ticket, in ${listed(changedFiles, 30)}. Read git log, and go on from there.`,
    lastStop && lastStopText(lastStop),
    hasTextChanged && "The ticket's text has changed since then.",
    ...problems,
  ];
}

const dependencyText = ({ id, summary }: Dependency): string =>
  `${id} is finished. Its agent said:\n${fenced(clipped(summary, 20_000))}`;
