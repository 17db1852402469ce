// Works out what a ticket waits for, from its pull request, its issue and its stop record.

import { join } from "node:path";
import type { ListedTicket } from "../../contract/command-results.js";
import { type PullRequest, STATUS_OF_REASON } from "../../contract/result.js";
import { formatList, shellQuote } from "../../contract/wording.js";
import { findRepairLimit, isLeftToPerson } from "../../state/github/repairs.js";
import type { PullFacts, TicketFacts } from "../../state/overview/facts.js";
import { ticketCommand, viewCommand } from "./next-command.js";

export interface RowContext {
  repoFlag: string;
  repoPath: string;
  repairs: number;
}

type Wait = Pick<ListedTicket, "state" | "waitsFor">;

/** In these states, this clone has a command at work or files that GitHub knows nothing about. */
const ONLY_KNOWN_HERE = ["running", "in-shell", "killed", "edited"];

const ANSWERED: Wait = { state: "answered", waitsFor: "the next run: a person has answered" };

/** Builds the row of a ticket that has no worktree or branch in this clone. Returns null if it waits for nothing. */
export function rowOfRemoteTicket(facts: TicketFacts, context: RowContext): ListedTicket | null {
  const { id, title, branch, pull, issue } = facts;
  const hasEnded = pull ? pull.status !== "open" : issue?.isClosed;
  if (hasEnded) return null;

  const wait = pull ? waitOfOpenPull(pull, facts, context) : waitOfStop(facts, context);
  if (!wait) return null;

  return {
    id,
    title,
    ...wait,
    next: nextStep(facts, context),
    branch,
    url: urlOf(facts),
    worktreePath: null,
    pullRequest: pullRequestOf(pull),
    updatedAt: pull?.committedAt ?? null,
    costUsd: pull?.own?.costUsd ?? null,
    diffSize: null,
  };
}

/** Corrects the row of a ticket in this clone by what GitHub says. */
export function correctedRow(local: ListedTicket, facts: TicketFacts, context: RowContext): ListedTicket {
  const { pull, issue } = facts;
  const row = { ...local, url: local.url ?? issue?.url ?? null };
  if (pull?.status === "open") Object.assign(row, { url: pull.url, pullRequest: pullRequestOf(pull) });
  if (ONLY_KNOWN_HERE.includes(row.state) || row.state === "merged") return row;

  if (isAnsweredElsewhere(row, facts)) return { ...row, ...ANSWERED, next: nextStep(facts, context) };

  const discard = ticketCommand("discard", row.id, context.repoFlag);
  if (!pull || !hasLocalWork(pull, local)) {
    if (!issue?.isClosed || row.state === "done") return row;
    return { ...row, state: "done", waitsFor: `nothing: its issue #${issue.number} is closed`, next: discard };
  }

  const linked = { ...row, url: pull.url, pullRequest: pullRequestOf(pull) };
  if (pull.status === "merged") {
    const next = `offshoot sweep${context.repoFlag}`;
    return { ...linked, state: "merged", waitsFor: `\`sweep\`: #${pull.number} is merged`, next };
  }
  if (pull.status === "closed") {
    const waitsFor = `nothing: #${pull.number} was closed without being merged`;
    return { ...linked, state: "declined", waitsFor, next: discard };
  }

  // If the ticket stopped here, at the pull request's head, this clone knows best how to go on with it.
  const hasStoppedHere = row.state !== "checked" && pull.localTip === "same";
  if (hasStoppedHere && !pull.closedBelow && !issue?.isClosed) return linked;
  return { ...linked, ...waitOfOpenPull(pull, facts, context), next: nextStep(facts, context) };
}

/** Whether the ticket still stands here where it stopped, and a person has since answered on GitHub or in its file. */
function isAnsweredElsewhere({ state }: ListedTicket, { isAnswered, stop, pull }: TicketFacts): boolean {
  return isAnswered && state === stop?.last?.code && !pull?.closedBelow;
}

/** Whether the pull request has all the work of the ticket's branch in this clone. */
function hasLocalWork(pull: PullFacts, { state, pullRequest }: ListedTicket): boolean {
  if (pull.localTip !== "other") return true;

  // The head of a pull request that has ended may not be in this clone, so it cannot always be compared.
  return pull.status !== "open" && state === "checked" && pullRequest?.number === pull.number;
}

function waitOfOpenPull(pull: PullFacts, facts: TicketFacts, context: RowContext): Wait {
  const { number, own, head, closedBelow, unfinished } = pull;
  const { issue, stop } = facts;
  if (issue?.isClosed) {
    return { state: "done", waitsFor: `nothing: its issue #${issue.number} is closed, though #${number} is open` };
  }
  if (closedBelow) return forPerson(`#${number} is stacked on #${closedBelow}, which was closed without being merged`);

  const stopped = waitOfRecord(facts, context);
  if (stopped && (unfinished || issue?.needsPerson || stop?.last?.kind === "question")) return stopped;
  if (unfinished?.code === "needs-input") return forAnswer(unfinished.detail);

  const isGivenUp = own !== null && isLeftToPerson(own, head);
  const problem = problemOf(pull);
  if (!problem) {
    if (isGivenUp) return forPerson(`Offshoot could not repair #${number}`);
    return { state: "checked", waitsFor: `the review and merge of #${number}` };
  }

  const hasRepairLeft = unfinished !== null || (own !== null && !findRepairLimit(own, head, context.repairs));
  if (isGivenUp || !hasRepairLeft || issue?.needsPerson) return forPerson(problem.cause);
  return { state: problem.state, waitsFor: `a repair: ${problem.cause}` };
}

function problemOf(pull: PullFacts): { state: string; cause: string } | null {
  const { number, unfinished, hasConflict, baseBranch, failingChecks } = pull;
  if (unfinished) return { state: stateOfCheckpoint(unfinished.code), cause: unfinished.detail };
  if (hasConflict) return { state: "conflict", cause: `#${number} conflicts with ${baseBranch}` };
  if (failingChecks.length > 0) return { state: "ci-failed", cause: `#${number} fails ${formatList(failingChecks)}` };
  return null;
}

/** A checkpoint may have a code that is no reason to stop, such as that of a merge of the base. */
function stateOfCheckpoint(code: string): string {
  return Object.hasOwn(STATUS_OF_REASON, code) || code === "killed" ? code : "incomplete";
}

function waitOfStop(facts: TicketFacts, context: RowContext): Wait | null {
  const wait = waitOfRecord(facts, context);
  if (wait || !facts.issue?.needsPerson) return wait;
  return forPerson("the comments on its issue say why");
}

function waitOfRecord({ stop, issue, isAnswered }: TicketFacts, { repairs }: RowContext): Wait | null {
  if (!stop?.last) return null;
  if (isAnswered) return ANSWERED;

  const { kind, code, detail } = stop.last;
  if (kind === "question") return forAnswer(detail);
  if (kind === "unchanged") return { state: code, waitsFor: `you: the agent found nothing to change: ${detail}` };

  const hasRunLeft = kind === "failure" && stop.failedRuns <= repairs && !issue?.needsPerson;
  return { state: code, waitsFor: `${hasRunLeft ? "a repair" : "you"}: ${detail}` };
}

function forAnswer(question: string): Wait {
  return { state: "needs-input", waitsFor: `your answer: ${question}` };
}

function forPerson(cause: string): Wait {
  return { state: "needs-person", waitsFor: `you: ${cause}` };
}

function nextStep({ pull, issue, stop }: TicketFacts, { repoPath }: RowContext): string | null {
  if (pull?.failingChecks.length) return `gh pr checks ${shellQuote(pull.url)}`;
  if (pull) return viewCommand(pull);
  if (issue) return `gh issue view --web ${shellQuote(issue.url)}`;
  if (stop?.issue !== undefined) return `gh issue view --web ${stop.issue}`;

  // A backlog goes on with a file's ticket when its text has changed.
  if (stop?.file) return `\${EDITOR:-vi} ${shellQuote(join(repoPath, stop.file))}`;
  return null;
}

function urlOf({ pull, issue, fileUrl }: TicketFacts): string | null {
  return pull?.url ?? issue?.url ?? fileUrl;
}

function pullRequestOf(pull: PullFacts | null): PullRequest | null {
  return pull && { number: pull.number, url: pull.url, draft: pull.draft };
}
