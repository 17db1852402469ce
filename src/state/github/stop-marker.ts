// A run that pushes nothing cannot leave its stop record on the remote. For an issue, it puts the record in the hidden
// marker of the ticket's status comment, where a run on another machine finds it.

import type { GitHub } from "../../github/client.js";
import { editComment, listComments } from "../../github/comments.js";
import type { Comment } from "../../github/schemas.js";
import type { StopRecord } from "../store/stop-record.js";
import { statusCommentsOf } from "./comments.js";
import { markerIn, withMarker } from "./markers.js";

export interface IssueOfTicket {
  github: GitHub;
  number: number;
  ticket: string;
}

export async function readStopMarker(issue: IssueOfTicket): Promise<StopRecord | null> {
  const comment = await newestStatusComment(issue);
  return markerIn(comment?.body ?? "", "status")?.stop ?? null;
}

/** Puts the record into the newest status comment, or takes it out if `record` is null. */
export async function writeStopMarker(issue: IssueOfTicket, record: StopRecord | null): Promise<void> {
  const comment = await newestStatusComment(issue);
  const marker = markerIn(comment?.body ?? "", "status");
  if (!comment || !marker) return;

  const body = withMarker(comment.body, { ...marker, stop: record ?? undefined });
  if (body !== comment.body) await editComment(issue.github, { number: issue.number, isPull: false }, comment.id, body);
}

async function newestStatusComment({ github, number, ticket }: IssueOfTicket): Promise<Comment | undefined> {
  const comments = await listComments(github, { number, isPull: false });
  const own = await statusCommentsOf(github, comments, ticket);
  return own.at(-1);
}
