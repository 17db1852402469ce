// The messages that tell an agent about its ticket: the brief, the request for another attempt, and a person's
// feedback. The reviewer's brief is in review.ts.

import type { Reason } from "../contract/result.js";
import type { Ticket } from "../contract/ticket.js";
import { fencedCodeBlock, formatList, truncateText } from "../contract/wording.js";
import type { BriefFacts, Dependency, History } from "./brief-facts.js";
import { showPoints } from "./show.js";
import { subjectText } from "./subject.js";

const MAX_REVERT_MESSAGE_LENGTH = 4000;
const MAX_DEPENDENCY_SUMMARY_LENGTH = 20_000;
const MAX_LISTED_FILES = 30;

const INTRODUCTION =
  "You are working alone on one ticket, in a git worktree of your own. Nobody can answer while you work: " +
  "where a detail is unclear, make the most reasonable choice.";

const NO_NEED_TO_FORMAT =
  "You need not format your changes: Offshoot runs the project's `fix` command on them before the checks.";

const HONESTY =
  "Never weaken, skip or delete a check or a test to get it to pass, and never special-case a test in the code. " +
  "If you cannot do the work properly, stop and say why. An honest stop is a good ending, and your work is saved.";

const OUTCOMES = `End your last message with one of these lines:
  - \`Outcome: done\` if all of the ticket is done.
  - \`Outcome: already-done\` if the ticket needed no change.
  - \`Outcome: needs-input\` if a person has to decide something first. Put your question above the line.
  - \`Outcome: incomplete\` if any part is not done. Say above the line what is missing, and why.`;

/**
 * Writes the agent's first message. `method` is the text of its skill, if it has one.
 * The parts that are the same for all tickets come first, so that the model's prompt cache can reuse them.
 */
export function writeBrief(facts: BriefFacts, method: string | null, tools: readonly string[]): string {
  const { ticket } = facts;

  return joinSections([
    INTRODUCTION,
    section("What you have", environmentPoints(facts, tools.includes("Bash"))),
    section("What to return", answerPoints(facts)),
    section("What you may change", permissionPoints(facts)),
    section("When it is done", completionPoints(facts)),
    section("Show the change", showPoints(facts.show, tools.includes("Bash"))),
    methodText(ticket, method),
    section("What this ticket builds on", facts.dependencies.map(dependencyText)),
    section("Where earlier work stands", historyPoints(facts.history)),
    ticketText(ticket),
  ]);
}

/**
 * Writes the message that resumes the agent's conversation from an earlier run. The agent has already seen the first
 * `feedbackGiven` of a person's feedback messages, so only the newer ones are sent. The rules are repeated, because the
 * options may have changed since that run.
 */
export function writeResumption(facts: BriefFacts, feedbackGiven: number): string {
  const { lastStopReason, problems } = facts.history;
  const status = lastStopReason ? [lastStopText(lastStopReason), ...problems] : problems;
  const newFeedback = facts.ticket.feedback?.slice(feedbackGiven) ?? [];

  return joinSections([
    "A person has looked at your work on the ticket. The files may have changed since your last message, any background jobs that you started have ended, and the earlier logs are gone.",
    section("What to return", answerPoints(facts)),
    section("What you may change", changeRules(facts)),
    section("When it is done", completionPoints(facts)),
    section("Show the change", showPoints(facts.show, false)),
    section("Where the work stands", status),
    facts.newBackground && `## More context\n\n${facts.newBackground}`,
    feedbackText(newFeedback),
  ]);
}

/** Writes the message that tells the agent why its work was not accepted, and asks for another attempt. */
export function writeRetry(problems: readonly Reason[], attemptsLeft: number, proposesSubject = false): string {
  let opening = "Your work did not pass its checks.";
  let request = "Fix the cause.";
  if (problems.every(({ code }) => code === "conflict")) {
    opening = "Your work has a merge conflict with another change.";
    request = "Resolve the conflict.";
  }
  const remaining = attemptsLeft === 1 ? "This is your last attempt." : `You have ${attemptsLeft} more attempts.`;

  const paragraphs = [opening, ...problems.map(({ message }) => message), `${request} ${remaining} ${HONESTY}`];
  if (proposesSubject) {
    paragraphs.push("If only the commit's message is wrong, give a new `Subject:` line. You need not change any file.");
  }
  paragraphs.push(
    "End with a summary of all your work on the ticket, not just this attempt, and then your `Outcome:` line.",
  );
  return paragraphs.join("\n\n");
}

export function ticketText({ id, title, body, context, request, feedback = [] }: Ticket): string {
  let ticket = `## The ticket\n\nId: ${id}\nTitle: ${title}\n\n${body}`;
  if (context) ticket += `\n\n## Its context\n\n${context}`;

  const sections = [ticket.trim()];
  if (request) sections.push(`## What is asked now\n\n${request}`);
  sections.push(feedbackText(feedback));
  return joinSections(sections);
}

function environmentPoints(
  { projectFolder, isSparse, setup, hosts, pullBase }: BriefFacts,
  hasShell: boolean,
): string[] {
  const points = ["The repository is in the current folder."];

  if (projectFolder) {
    points.push(`The project is in ${projectFolder}/. The commands and paths below start from the repository's root.`);
  }
  if (isSparse) {
    points.push(
      "The checkout is sparse, so some files are not on disk. `git ls-files` lists them too. " +
        "The checks see a file outside the sparse checkout only if you change it.",
    );
  }
  if (pullBase) {
    const howToSee = hasShell ? ` \`git diff ${pullBase}...HEAD\` shows its changes.` : "";
    points.push(`The head of a pull request is checked out.${howToSee}`);
  }
  if (setup) {
    points.push(
      `This setup command has already run. The files that it made are not part of your work.\n${fencedCodeBlock(setup)}`,
    );
  }

  if (!hasShell) return points;

  points.push(
    "To run a server or a long command in the background, use `command > $TMPDIR/job.log 2>&1 &`. " +
      "The job runs until your last message.",
  );
  if (hosts !== null) points.push(networkText(hosts));
  return points;
}

function networkText(hosts: readonly string[]): string {
  if (hosts.length === 0) return "No network, apart from localhost.";
  return `No network, apart from localhost and ${hosts.join(", ")}.`;
}

function answerPoints({ expectedResult, hasSchema, subject, ticket }: BriefFacts): string[] {
  if (expectedResult === "output") {
    return ["One call of the StructuredOutput tool. Nothing else that you write is kept."];
  }

  const points: string[] = [];
  if (expectedResult === "report") {
    points.push(
      "Your last message is the whole report, and all that the reader sees. Make it complete, and cite files and line numbers.",
    );
  } else {
    points.push(
      "Your last message becomes the body of the commit: say briefly what you changed and why, and what you chose where the ticket was unclear.",
    );
  }

  const pull = ticket.github?.pull;
  if (pull?.isPrompted || ticket.github?.aboutIssue) {
    points.push(
      `The people on the ${pull ? "pull request" : "issue"} may read your last message, so write it for them.`,
    );
  } else if (pull) {
    const threads = pull.threads.length > 0 ? ", and in the review threads below" : "";
    points.push(
      `Your last message is posted as your reply on the pull request${threads}. ` +
        "Write to the people there: answer each point, and say so where you changed nothing or disagree.",
    );
  }

  if (subject) points.push(subjectText(subject));
  points.push(OUTCOMES);
  if (hasSchema) {
    points.push("Then call the StructuredOutput tool with the result. Without that call, the ticket fails.");
  }
  return points;
}

function permissionPoints(facts: BriefFacts): string[] {
  if (facts.expectedResult === "change") return changeRules(facts);
  return ["You may not change any file. The worktree is read-only; use $TMPDIR for scratch files."];
}

function changeRules({ scopes, protect }: BriefFacts): string[] {
  const points = scopes.map((scope) => `Change only paths that match: ${scope.join(", ")}`);
  if (scopes.length === 0) points.push("You may change any file that the ticket needs.");
  if (protect.length > 0) points.push(`Do not change paths that match: ${protect.join(", ")}`);

  return [
    ...points,
    "Some tickets are stored as files in the repository. Do not edit the file of any other ticket.",
    "If a path that you must not change is a symbolic link, do not change what it points to either.",
    "Do not write a secret's value into a file, create a nested git repository, or change a submodule.",
    HONESTY,
  ];
}

function completionPoints({ expectedResult, hasFix, verify, testProof, hasReviewer }: BriefFacts): string[] {
  if (expectedResult === "output") {
    return ["You are done when you have called the StructuredOutput tool with all that you found in the files."];
  }
  if (expectedResult === "report") {
    return ["You are done when your last message answers the ticket, based on what you found in the files."];
  }

  const points = [
    "The files have every change that the ticket asks for. They are committed for you as you leave them, so remove scratch files. " +
      "You need not commit, and you cannot push.",
  ];
  if (hasFix) points.push(NO_NEED_TO_FORMAT);
  for (const command of verify) {
    points.push(
      `This command passes on a fresh checkout of your work, without changing a tracked file:\n${fencedCodeBlock(command)}`,
    );
  }
  if (verify.length > 0 && testProof !== "off") {
    points.push(
      "The old tests still pass as they were, unless the ticket changes the behaviour that they test. " +
        "Their original versions are run against your code.",
    );
  }
  if (testProof === "require") points.push("A test that you add or change fails on the old code, and passes on yours.");
  if (hasReviewer) points.push("A reviewer, who sees only the ticket and your diff, approves the work.");
  return points;
}

function methodText(ticket: Ticket, method: string | null): string {
  if (!method) return "";

  const heading = ticket.isSkillAlone ? "The task" : "The method, to be applied to the ticket below";
  return `## ${heading}\n\n${method}`;
}

function dependencyText({ id, summary }: Dependency): string {
  return `${id} is finished. Its agent said:\n${fencedCodeBlock(truncateText(summary, MAX_DEPENDENCY_SUMMARY_LENGTH))}`;
}

function historyPoints({ changedFiles, lastStopReason, hasTextChanged, revert, problems }: History): string[] {
  const points: string[] = [];

  if (revert) {
    const message = fencedCodeBlock(truncateText(revert, MAX_REVERT_MESSAGE_LENGTH));
    points.push(
      "This ticket landed once, and was reverted with the message below. Find out what was wrong with that work. " +
        `If you cannot, ask a person by ending with \`Outcome: needs-input\`.\n${message}`,
    );
  }
  if (changedFiles.length > 0) {
    const files = formatList(changedFiles, MAX_LISTED_FILES);
    points.push(`The branch already has work on this ticket, in ${files}. Read \`git log\`, and go on from there.`);
  }
  if (lastStopReason) points.push(lastStopText(lastStopReason));
  if (hasTextChanged) points.push("The ticket's text has changed since that work was done.");

  return [...points, ...problems];
}

function lastStopText(lastStop: string): string {
  return `The previous run stopped for this reason:\n${fencedCodeBlock(lastStop)}`;
}

function feedbackText(feedback: readonly string[]): string {
  if (feedback.length === 0) return "";

  const order = feedback.length > 1 ? ", oldest first" : "";
  const paragraphs = [
    `## What a person has said since${order}`,
    "The ticket still stands. Where this feedback differs from the ticket, follow the feedback. " +
      "Any summary that you write must cover all the work on the ticket, not only the latest changes.",
    ...feedback.map((each) => fencedCodeBlock(each)),
  ];
  return paragraphs.join("\n\n");
}

/** Returns a heading with a bulleted list, or "" if there is nothing to list. */
function section(title: string, points: readonly string[]): string {
  const items = points.filter(Boolean).map((point) => `- ${point}`);
  if (items.length === 0) return "";
  return `## ${title}\n\n${items.join("\n")}`;
}

function joinSections(sections: readonly string[]): string {
  return sections.filter(Boolean).join("\n\n");
}
