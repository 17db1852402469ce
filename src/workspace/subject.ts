import { DEFAULT_SUBJECT, fillSubject, wantsProposal } from "../contract/subject.js";
import { textHash } from "../contract/ticket.js";
import type { TicketSpec } from "../contract/ticket-spec.js";
import { readCommit } from "../git/commit.js";
import { commitsOfTicket, type OwnCommit, subjectHash } from "../state/store/trailers.js";
import { safeSubject } from "./message.js";
import type { Workspace } from "./workspace.js";

const FOLLOW_UP = "Follow up: ";

export interface Subject {
  text: string;
  /** `title` stands in for a proposal that the agent did not make. */
  from: "template" | "person" | "title";
}

/** The subject for the ticket's finished work. `proposed` is null if no agent of this run has proposed one. */
export async function subjectOf(workspace: Workspace, proposed: string | null): Promise<Subject> {
  const { ticket, subject: template } = workspace.spec;
  const { id, title } = ticket;
  const isWanted = wantsProposal(template);
  // A pull request's title has been through the template already, or is a person's.
  if (ticket.github?.pull && !(isWanted && proposed))
    return { text: template === DEFAULT_SUBJECT ? FOLLOW_UP + title : title, from: "template" };

  const earlier = workspace.subjectBeforeRebuild;
  if (earlier && (earlier.from === "person" || !proposed)) return earlier;
  const commits = ticket.github?.pull ? [] : await earlierCommits(workspace);
  const last = commits.find(({ trailers }) => trailers.kind === "checked");
  if (last && isPersons(workspace, last)) return { text: last.subject, from: "person" };
  // Feedback is about the work, and not about what it is called.
  const isKept = isWanted && (!proposed || ticket.steered === "continue");
  if (last && isKept && last.subject !== safeSubject(title, workspace.runtime.secrets))
    return { text: last.subject, from: "template" };
  const proposal =
    proposed ?? commits.map(({ trailers }) => trailers.kind === "checkpoint" && trailers.proposed).find(Boolean);
  const text = fillSubject(template, { id, title, proposed: proposal || title });
  return { text, from: isWanted && !proposal ? "title" : "template" };
}

/** For the pull request of work that is checked and saved. */
export async function subjectOfTip(workspace: Workspace): Promise<string> {
  const { repo, spec, start } = workspace;
  if (!spec.ticket.github?.pull) return (await subjectOf(workspace, null)).text;
  return (await readCommit(repo.git, start)).message.split("\n", 1).join();
}

/** For the pull request of unfinished work. */
export function provisionalSubject({ subject, ticket: { id, title } }: TicketSpec): string {
  return fillSubject(subject, { id, title, proposed: title });
}

/** The commits for the ticket as it reads now, newest first, apart from follow-ups, which are about details. */
async function earlierCommits({ repo, spec, start, fork }: Workspace): Promise<OwnCommit[]> {
  const commits = start === fork ? [] : await commitsOfTicket(repo.git, [`${fork}..${start}`], spec.ticket.id);
  return commits.filter(({ subject, trailers }) => {
    if (trailers.textHash !== textHash(spec.ticket)) return false;
    // Under a template, only its lack of an origin shows it.
    const isFollowUp =
      trailers.kind === "checked" && trailers.subject ? !trailers.origin : subject.startsWith(FOLLOW_UP);
    return !isFollowUp;
  });
}

function isPersons({ spec, runtime }: Workspace, { subject, trailers }: OwnCommit): boolean {
  const written = trailers.kind === "checked" && trailers.subject;
  return written ? written !== subjectHash(subject) : subject !== safeSubject(spec.ticket.title, runtime.secrets);
}
