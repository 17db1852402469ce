import { isContinue } from "../contract/request.js";
import { DEFAULT_SUBJECT, fillSubject, titleForTemplate, usesProposedSubject } from "../contract/subject.js";
import { textHash } from "../contract/ticket.js";
import type { TicketSpec } from "../contract/ticket-spec.js";
import { readCommit } from "../git/commit.js";
import { type Ending, hasEditedSubject, isFollowUp } from "../state/history.js";
import { FOLLOW_UP, type Subject, safeSubject } from "../state/store/message.js";
import type { TicketBranch } from "./branch.js";

/** Chooses the commit subject for finished work. `proposed` is the subject that this run's agent suggested, if any. */
export async function subjectOf(branch: TicketBranch, proposed: string | null): Promise<Subject> {
  const { ticket, subject: template } = branch.spec;
  const pull = ticket.github?.pull;
  const usesProposal = usesProposedSubject(template) && Boolean(proposed);

  if (pull && template === DEFAULT_SUBJECT) return { text: FOLLOW_UP + ticket.title, from: "template" };

  // A follow-up on Offshoot's own pull request takes its title, to which the template was applied when it was opened.
  if (pull?.isOwn && !pull.isPrompted && !usesProposal) return { text: ticket.title, from: "template" };

  const beforeRebuild = branch.subjectBeforeRebuild;
  if (beforeRebuild && (beforeRebuild.from === "person" || !proposed)) return beforeRebuild;
  if (pull) return newSubject(branch.spec, proposed);

  const endings = await endingsForCurrentText(branch);
  const reused = reusedSubject(branch, endings, proposed);
  if (reused) return reused;
  return newSubject(branch.spec, proposed ?? earlierProposal(endings));
}

/** Returns the subject of the last checked commit, if the next commit should have that subject too. */
function reusedSubject(branch: TicketBranch, endings: readonly Ending[], proposed: string | null): Subject | null {
  const { ticket, subject: template } = branch.spec;
  const lastChecked = endings.find((ending) => ending.kind === "checked");
  if (!lastChecked) return null;

  const titleAsSubject = safeSubject(ticket.title, branch.runtime.secrets);
  if (hasEditedSubject(lastChecked, titleAsSubject)) return { text: lastChecked.subject, from: "person" };
  if (!usesProposedSubject(template) || lastChecked.subject === titleAsSubject) return null;

  // A newly proposed subject replaces the old one, except under `offshoot continue`. There the agent only acts on
  // feedback, so its proposal would describe that detail and not the whole work.
  if (proposed && !isContinue(branch.saved.request)) return null;
  return { text: lastChecked.subject, from: "template" };
}

/** Finds the newest subject that an agent proposed for work which did not pass the checks. */
function earlierProposal(endings: readonly Ending[]): string | null {
  for (const ending of endings) {
    if (ending.kind === "unfinished" && ending.proposed) return ending.proposed;
  }
  return null;
}

function newSubject({ subject: template, ticket }: TicketSpec, proposed: string | null): Subject {
  const { id } = ticket;
  const title = ticket.github?.pull ? titleForTemplate(template, ticket) : ticket.title;
  const text = fillSubject(template, { id, title, proposed: proposed || title });
  const lacksProposal = usesProposedSubject(template) && !proposed;
  return { text, from: lacksProposal ? "title" : "template" };
}

/** Returns the subject for the pull request of work that has passed the checks and is on the branch. */
export async function subjectOfTip(branch: TicketBranch): Promise<string> {
  const { repo, spec, position } = branch;
  if (spec.ticket.github?.pull) {
    const { message } = await readCommit(repo.git, position.tip);
    const [firstLine = ""] = message.split("\n");
    return firstLine;
  }

  const subject = await subjectOf(branch, null);
  return subject.text;
}

/** Returns the subject for the pull request of unfinished work. */
export function provisionalSubject({ subject, ticket: { id, title } }: TicketSpec): string {
  return fillSubject(subject, { id, title, proposed: title });
}

/**
 * Lists how earlier runs on the ticket's current text ended, newest first. Follow-ups on a pull request are left out,
 * since their subjects describe details and not the whole work.
 */
async function endingsForCurrentText(branch: TicketBranch): Promise<Ending[]> {
  const { endings } = await branch.history();
  const currentHash = textHash(branch.spec.ticket);
  return endings.filter((ending) => ending.textHash === currentHash && !isFollowUp(ending));
}
