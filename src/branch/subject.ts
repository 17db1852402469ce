import { isContinue } from "../contract/request.js";
import { DEFAULT_SUBJECT, fillSubject, wantsProposal } from "../contract/subject.js";
import { textHash } from "../contract/ticket.js";
import type { TicketSpec } from "../contract/ticket-spec.js";
import { readCommit } from "../git/commit.js";
import { type Ending, hasEditedSubject, isFollowUp } from "../state/history.js";
import { FOLLOW_UP, type Subject, safeSubject } from "../state/store/message.js";
import type { TicketBranch } from "./branch.js";

/** The subject for the ticket's finished work. `proposed` is null if no agent of this run has proposed one. */
export async function subjectOf(branch: TicketBranch, proposed: string | null): Promise<Subject> {
  const { ticket, subject: template } = branch.spec;
  const { id, title } = ticket;
  const isWanted = wantsProposal(template);
  // A pull request's title has been through the template already, or is a person's.
  if (ticket.github?.pull && !(isWanted && proposed))
    return { text: template === DEFAULT_SUBJECT ? FOLLOW_UP + title : title, from: "template" };

  const earlier = branch.subjectBeforeRebuild;
  if (earlier && (earlier.from === "person" || !proposed)) return earlier;

  const endings = ticket.github?.pull ? [] : await endingsForThisText(branch);
  const last = endings.find((ending) => ending.kind === "checked");
  const usual = safeSubject(title, branch.runtime.secrets);
  if (last && hasEditedSubject(last, usual)) return { text: last.subject, from: "person" };

  // Feedback is about the work, and not about what it is called.
  const isKept = isWanted && (!proposed || isContinue(branch.saved.request));
  if (last && isKept && last.subject !== usual) return { text: last.subject, from: "template" };

  const proposal = proposed ?? endings.map((ending) => ending.kind === "unfinished" && ending.proposed).find(Boolean);
  const text = fillSubject(template, { id, title, proposed: proposal || title });
  return { text, from: isWanted && !proposal ? "title" : "template" };
}

/** For the pull request of work that is checked and saved. */
export async function subjectOfTip(branch: TicketBranch): Promise<string> {
  const { repo, spec, position } = branch;
  if (!spec.ticket.github?.pull) return (await subjectOf(branch, null)).text;
  return (await readCommit(repo.git, position.tip)).message.split("\n", 1).join();
}

/** For the pull request of unfinished work. */
export function provisionalSubject({ subject, ticket: { id, title } }: TicketSpec): string {
  return fillSubject(subject, { id, title, proposed: title });
}

/** Newest first, apart from follow-ups, which are about details. */
async function endingsForThisText(branch: TicketBranch): Promise<Ending[]> {
  const { endings } = await branch.history();
  return endings.filter((ending) => ending.textHash === textHash(branch.spec.ticket) && !isFollowUp(ending));
}
