// What people have said on the pull request of a ticket that was read from an issue or a file.

import { messageOf } from "../../contract/errors.js";
import { hasNewComment } from "../../contract/text/text-version.js";
import type { Ticket } from "../../contract/ticket.js";
import type { GitHub } from "../../github/client.js";
import { GitHubError } from "../../github/errors.js";
import { ownPullOf } from "../../state/decide/pull.js";
import type { Discussion } from "../../tickets/github/review.js";
import type { Job } from "../context.js";

const INTRODUCTIONS = {
  open: "has the work so far. People have said the following there. Take it into account.",
  closed: "was closed without being merged. People said the following there. Do not repeat what they turned down.",
  merged: "was merged earlier. People have said the following there.",
};

/** Reads a pull request's discussion once in a run, so that the stop record notes just what the agent was given. */
export function readDiscussion(github: GitHub, number: number): Promise<Discussion> {
  return github.cached(`discussion of ${number}`, async () => {
    // This module is loaded only now, since it brings in a Markdown parser that most tickets do not need.
    const { readDiscussionOfPull } = await import("../../tickets/github/review.js");
    return readDiscussionOfPull(github, number);
  });
}

/** Quotes the discussion on the ticket's own pull request for its agent. The text is empty if there is none. */
export async function readOwnDiscussion(job: Job): Promise<Pick<Discussion, "text" | "long">> {
  const none = { text: "", long: [] };
  const { stores, policy } = job.decisionInputs;
  const pull = ownPullOf({ kind: "run", isAsked: true, fresh: false }, job.state, policy);
  if (!pull || stores.pull.from !== "branch") return none;

  try {
    const { text, long } = await readDiscussion(stores.pull.github, pull.number);
    if (!text) return none;

    return { text: `This ticket's pull request #${pull.number} ${INTRODUCTIONS[pull.status]}\n\n${text}`, long };
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    job.reporter.warn(`The agent is not given what people said on #${pull.number}. ${messageOf(error)}`);
    return none;
  }
}

/** Notes the comment that another round answers, if no `/offshoot` comment asked for that round. */
export async function withLatestComment({ ticket, state, decisionInputs }: Job): Promise<Ticket> {
  const { pull } = state;
  const source = decisionInputs.stores.pull;
  if (ticket.asked?.feedback || pull?.status !== "open" || source.from !== "branch") return ticket;

  const earlier = pull.notes?.textVersion?.comments;
  const isNewOnIssue = earlier !== undefined && hasNewComment(earlier, ticket.textVersion?.comments ?? []);
  let feedback = isNewOnIssue ? ticket.asked?.comment : undefined;

  // `readOwnDiscussion` warns if the discussion cannot be read.
  if (!feedback) feedback = (await readDiscussion(source.github, pull.number).catch(() => null))?.latest;
  if (!feedback) return ticket;
  return { ...ticket, asked: { ...ticket.asked, feedback } };
}
