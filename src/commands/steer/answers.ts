// Finds out for `offshoot list` whether a person has answered a ticket that stopped.

import { UsageError } from "../../contract/errors.js";
import { hasNewComment } from "../../contract/text/text-version.js";
import { normalizeTicketId, textHash } from "../../contract/ticket.js";
import type { GitHub } from "../../github/client.js";
import { readDiscussion } from "../../pipeline/people/discussion.js";
import type { StoppedTicket } from "../../state/overview/facts.js";
import type { StopRecord } from "../../state/store/stop-record.js";
import { readTicketsInFile } from "../../tickets/sources.js";

export async function hasAnswer(github: GitHub, { stop, issue, openPull }: StoppedTicket): Promise<boolean> {
  if (openPull !== null) {
    const { hashes } = await readDiscussion(github, openPull);
    if (hasNewComment(stop.pullComments, hashes)) return true;
  }
  if (!issue) return false;

  // This module is loaded only now, since it brings in a Markdown parser.
  const { hasApprovedNews } = await import("../../tickets/github/issue.js");
  return hasApprovedNews(github, issue, stop.textVersion);
}

/** Whether the ticket's file in this checkout has another text than the one that the ticket stopped with. */
export async function hasEditedFile(repoPath: string, { ticket: id, file, textVersion }: StopRecord): Promise<boolean> {
  if (file === undefined) return false;

  // A file that is missing or broken answers nothing, and the next run says what is wrong with it.
  const tickets = await readTicketsInFile(file, repoPath).catch((error: unknown) => {
    if (error instanceof UsageError) return [];
    throw error;
  });

  const ticket = tickets.find((each) => normalizeTicketId(each.id) === normalizeTicketId(id));
  if (!ticket || "problem" in ticket) return false;
  return textHash(ticket) !== textVersion.task;
}
