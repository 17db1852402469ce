// Describes the results of tickets. The terminal, comments on GitHub and job summaries all use these texts.

import type { PlanResult } from "../contract/command-results.js";
import { isLeftToPeople, type RunResult, type Status, type TicketResult } from "../contract/result.js";
import { formatCost, formatCount, formatDuration, formatList } from "../contract/wording.js";
import { type Fact, sizeText } from "./evidence.js";

const MAX_IDLE_ROWS = 10;
const MAX_BLOCKED_ROWS = 200;
const MAX_ROWS_WITHOUT_ROOM = 1;
const MAX_IDS_WITHOUT_ROOM = 5;
const FACT_HASH_LENGTH = 12;
export const SHORT_HASH_LENGTH = 8;

const STATUSES: Status[] = ["succeeded", "unchanged", "failed", "cancelled", "skipped"];
const PLAN_STATES = ["ready", "waiting", "skipped", "invalid"];

type Ending = Pick<TicketResult, "reason"> & Partial<Pick<TicketResult, "notVerified">> & { status: string };

/** Returns a ticket's status with its reason code, such as "failed (verify-failed)". */
export function headline({ status, reason, notVerified }: Ending): string {
  if (status === "succeeded" && notVerified) return "succeeded, not verified";
  if (reason && status !== "unchanged") return `${status} (${reason.code})`;
  return status;
}

/** Returns the labelled rows that say where a ticket's work is and what it took. A row with nothing to say is left out. */
export function factsOf(ticket: TicketResult): Fact[] {
  const facts = [...workFacts(ticket), ...agentFacts(ticket), ...nextStepFacts(ticket)];
  return facts.filter(([, value]) => value !== "");
}

function workFacts(ticket: TicketResult): Fact[] {
  const { status, branch, commit, pushed, landedOn, pullRequest, files, diffSize } = ticket;
  if (isLeftToPeople(ticket)) return [["See", pullRequest?.url ?? ""]];

  const facts: Fact[] = [];

  const pushedNote = pushed ? " (pushed)" : "";
  if (landedOn) facts.push(["Landed on", `${landedOn}${pushedNote}`]);
  else if (commit) facts.push(["Branch", `${branch}${pushedNote}`]);

  if (commit) {
    const label = status === "succeeded" ? "Commit" : "Saved as";
    facts.push([label, commit.slice(0, FACT_HASH_LENGTH)]);
  }
  if (pullRequest) {
    const draftNote = pullRequest.draft ? " (draft)" : "";
    facts.push(["Pull request", `${pullRequest.url}${draftNote}`]);
  }

  facts.push(["Files", formatList(files)]);
  if (diffSize) facts.push(["Diff", sizeText(diffSize)]);
  return facts;
}

function agentFacts(ticket: TicketResult): Fact[] {
  const facts: Fact[] = [];
  if (ticket.attempts > 0) facts.push(["Agent", effortText(ticket)]);
  facts.push(["Denied", formatList(ticket.deniedTools)]);
  if (ticket.refusedHosts.length > 0) facts.push(["Refused", refusedHostsText(ticket)]);
  return facts;
}

function nextStepFacts(ticket: TicketResult): Fact[] {
  const worktree = ticket.cleanup?.removed ? "removed" : remainingWorktreeText(ticket);
  return [
    ["Restore", ticket.restore ?? ""],
    ["Worktree", worktree],
    ["Next", ticket.next ?? ""],
  ];
}

/** Says why a ticket stopped. If it was skipped because of a pull request, the text has the link to that one. */
export function messageWithLink(ticket: Pick<TicketResult, "reason" | "pullRequest">): string {
  const message = ticket.reason?.message ?? "";
  const url = ticket.pullRequest?.url;
  if (!url || !isLeftToPeople(ticket) || message.includes(url)) return message;
  return `${message}\nSee ${url}`;
}

export function refusedHostsText({ refusedHosts }: TicketResult): string {
  return `${formatList(refusedHosts)} (add to \`allow-hosts\`)`;
}

/** Says where the ticket's worktree is and why it was not removed. Returns "" if there is no worktree. */
export function remainingWorktreeText({ cleanup, worktreePath }: TicketResult): string {
  if (!worktreePath || cleanup?.removed) return "";
  if (!cleanup) return `${worktreePath} (kept)`;
  return `${worktreePath} (${cleanup.code}). ${cleanup.reason}`;
}

/** Says in a few words where a ticket's work is now, such as "draft #12" or "main 1a2b3c4d". */
export function workLocation(ticket: TicketResult): string {
  const { landedOn, branch, commit, bundle, pullRequest } = ticket;
  if (isLeftToPeople(ticket)) return pullRequest ? `see #${pullRequest.number}` : "";
  if (pullRequest?.draft) return `draft #${pullRequest.number}`;
  if (pullRequest) return `#${pullRequest.number}`;
  if (commit) return `${landedOn ?? branch} ${commit.slice(0, SHORT_HASH_LENGTH)}`;
  if (bundle) return "in a bundle";
  return "";
}

export function effortText({ attempts, costUsd, durationMs }: TicketResult): string {
  return `${formatCount(attempts, "attempt")}, ${formatCost(costUsd)}, ${formatDuration(durationMs)}`;
}

/** Whether the run did more for a ticket than to find out that it must be skipped. */
export function tookEffort(ticket: TicketResult): boolean {
  if (isLeftToPeople(ticket)) return ticket.attempts > 0 || ticket.commands.length > 0;
  return ticket.startedAt !== null;
}

/** Returns a ticket's cells for the columns Attempts, Time and Cost. */
export function effortCells(ticket: TicketResult): string[] {
  const { attempts, durationMs, costUsd } = ticket;
  if (!tookEffort(ticket)) return ["", "", ""];
  return [String(attempts), formatDuration(durationMs), formatCost(costUsd)];
}

/**
 * Chooses the tickets to list in a table, and returns a note about those that are left out. In an old tracker, most
 * tickets are done or not ready, and listing them all would bury the few that matter. A ticket that a person has
 * declined, has taken or must answer is always listed.
 */
export function selectRows<T extends Pick<TicketResult, "id" | "reason">>(
  tickets: readonly T[],
): { shown: T[]; note: string } {
  const withCode = (code: string): T[] => tickets.filter(({ reason }) => reason?.code === code);
  const done = withCode("done");
  const notReady = withCode("not-ready");
  const excessBlocked = withCode("blocked").slice(MAX_BLOCKED_ROWS);

  let idle: T[] = [];
  const counts: string[] = [];
  if (done.length + notReady.length > MAX_IDLE_ROWS) {
    idle = [...done, ...notReady];
    counts.push(`${done.length} done, ${notReady.length} not ready`);
  }
  if (excessBlocked.length > 0) counts.push(`${excessBlocked.length} more that wait for other tickets`);

  const hidden = new Set([...idle, ...excessBlocked]);
  const notes = counts.length > 0 ? [`Not listed: ${counts.join(", ")}.`] : [];

  const withoutRoom = withCode("max-open");
  if (withoutRoom.length > MAX_ROWS_WITHOUT_ROOM) {
    for (const ticket of withoutRoom) hidden.add(ticket);
    notes.unshift(maxOpenText(withoutRoom));
  }

  const shown = tickets.filter((ticket) => !hidden.has(ticket));
  return { shown, note: notes.join("\n") };
}

/** Says in one line which tickets `max-open` has no room for. */
export function maxOpenText(tickets: readonly Pick<TicketResult, "id">[]): string {
  const ids = tickets.map(({ id }) => id);
  const list = formatList(ids, MAX_IDS_WITHOUT_ROOM);
  return `Skipped (max-open) until one of Offshoot's pull requests is merged or closed: ${list}.`;
}

/** Returns text such as "2 succeeded, 1 failed; $1.20; 5m". */
export function runTotals({ tickets, costUsd, durationMs }: RunResult): string {
  const counts: string[] = [];
  for (const status of STATUSES) {
    const count = tickets.filter((ticket) => ticket.status === status).length;
    if (count > 0) counts.push(`${count} ${status}`);
  }
  return `${counts.join(", ") || "No tickets"}; ${formatCost(costUsd)}; ${formatDuration(durationMs)}`;
}

export function planTotals(tickets: PlanResult["tickets"]): string {
  const counts = PLAN_STATES.map((state) => {
    const count = tickets.filter((ticket) => ticket.state === state).length;
    return `${count} ${state}`;
  });
  return `${counts.join(", ")}.`;
}
