// Finds out for `offshoot list` whether a person has answered a ticket that stopped.

import { hasNewComment } from "../../contract/text-version.js";
import type { GitHub } from "../../github/client.js";
import { readDiscussion } from "../../pipeline/people/discussion.js";
import type { StoppedTicket } from "../../state/overview/facts.js";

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
