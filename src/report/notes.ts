// The notes that go with a ticket's row, in the results of a run with many tickets.

import type { TicketResult } from "../contract/result.js";
import { needsHumanReview } from "./evidence.js";
import { hasStopped, otherWarnings, outlineOfResult } from "./outline/outline.js";
import { messageWithLink, refusedHostsText, remainingWorktreeText } from "./results.js";
import { noteText, shownText } from "./terminal/outline.js";

/** The notes are in the order of an outline. A ticket that went as expected has none. */
export function notesOn(ticket: TicketResult, reportDir: string): string[] {
  const { reason, restore, refusedHosts, next } = ticket;
  const { done, attention } = outlineOfResult(ticket);
  const notes: string[] = [];

  // Where a next command is suggested, it has the link.
  if (reason && reason.code !== "done" && !hasStopped(ticket))
    notes.push(next ? reason.message : messageWithLink(ticket));

  notes.push(summaryNote(ticket, done.latest), ...attention.map(noteText), ...shownText(ticket.shown, reportDir));
  if (restore) notes.push(`To restore the ticket's work: ${restore}`);
  if (refusedHosts.length > 0) notes.push(`Refused hosts: ${refusedHostsText(ticket)}`);
  notes.push(...otherWarnings(ticket));

  const worktree = remainingWorktreeText(ticket);
  if (worktree) notes.push(`Worktree: ${worktree}`);
  if (next) notes.push(`Next: ${next}`);

  return notes.filter(Boolean);
}

/** To keep the results short, this returns "" unless the ticket made no commit or its changes to tests need review. */
function summaryNote({ commit, status, testChanges }: TicketResult, summary: string): string {
  // If there is no commit, the summary is the agent's report, or its explanation of why nothing had to change.
  if (!commit && (status === "succeeded" || status === "unchanged")) return summary;

  // A person who has to review changed tests should see the agent's explanation for them.
  if (commit && needsHumanReview(testChanges) && summary) return `The agent says: ${summary}`;

  return "";
}
