// When somebody asks for changes on a pull request that Offshoot opened, the agent gets the task and the rules, such as
// `scope` and `verify`, of the ticket that the pull request was made for. This file reads that ticket again.

import { UsageError, type Warn } from "../../contract/errors.js";
import type { Ticket } from "../../contract/ticket.js";
import { fencedCodeBlock } from "../../contract/wording.js";
import { fetchBranch } from "../../git/remote/remote.js";
import type { Repo } from "../../git/repository.js";
import { fileAt } from "../../git/trees.js";
import type { GitHub } from "../../github/client.js";
import { findIssue, isOwnIssue } from "../../github/issues.js";
import { visibleText } from "../../github/markdown.js";
import { isTrustedUser, mayWrite } from "../../github/people.js";
import type { Comment, Issue, Pull } from "../../github/schemas.js";
import { CUT_INSTRUCTIONS } from "../../state/github/instructions.js";
import type { OwnPullNotes } from "../../state/github/pull-state.js";
import { shutdown } from "../../system/shutdown.js";
import { decodeText } from "../../system/text-file.js";
import { readTicketFromText } from "../ticket-in.js";
import { attachmentsIn } from "./attachments.js";
import { commentDigest } from "./comment-hashes.js";
import { quoteComments, sourceTexts, TrustedComments, withHeading } from "./discussion.js";
import { digestOf, issueText, titleOf } from "./issue.js";
import { fitDiscussion } from "./long-discussion.js";

type IssueNotes = NonNullable<OwnPullNotes["issue"]>;

/**
 * Reads the task, the scope and the checks of the ticket that a pull request was made for. If the ticket is a file, the
 * version on `branch` is used.
 */
export async function readOriginalTicket(
  { github, repo }: { github: GitHub; repo: Repo },
  pull: Pull,
  notes: OwnPullNotes,
  branch: string,
  warn: Warn,
): Promise<Partial<Ticket> | null> {
  const { ticket: id, file, format: sharedFile, issue } = notes;
  if (!file) return readOriginalIssue(github, issue, warn);

  const text = await fetchFileText(repo, branch, file);
  if (text !== null) {
    const ticket = await readTicketFromText(text, file, { id, sharedFile });
    if (ticket && "problem" in ticket) throw new UsageError(ticket.problem);
    if (ticket) return { ...taskAndRulesOf(ticket), sharedFile };
  }

  const origin = sharedFile ? `${id} in ${file}` : file;
  throw new UsageError(
    `${pull.html_url} came from ${origin}, which ${branch} no longer has. Restore the ticket on ${branch}.`,
  );
}

/** Picks the parts of a ticket that more work on its pull request has to keep to. */
export function taskAndRulesOf(ticket: Ticket): Partial<Ticket> {
  const { body, scope, protect, verify, testProof, model, skill, agent, sharedFile, attachments, longDiscussions } =
    ticket;
  const rules = { scope, protect, verify, testProof, model, skill, agent, sharedFile };
  const asked = ticket.asked ?? { title: ticket.title, text: body };
  return { body, asked, ...rules, attachments, longDiscussions };
}

async function fetchFileText(repo: Repo, branch: string, file: string): Promise<string | null> {
  const commit = await fetchBranch(repo, branch, shutdown);
  if (!commit) return null;

  const bytes = await fileAt(repo.git, commit, file);
  if (!bytes) return null;
  return decodeText(bytes, file);
}

/** Adds what the work was started with, besides a file or an issue, to the ticket that a pull request was made for. */
export function withInstructions(
  original: Partial<Ticket> | null,
  { instructions }: OwnPullNotes,
  warn: Warn,
): Partial<Ticket> | null {
  if (!instructions) return original;

  const { prompt, skill, args, agent, feedback = [], isCut } = instructions;
  if (isCut) warn(CUT_INSTRUCTIONS);

  const sections = [
    original?.body || prompt,
    skill && withHeading("The skill that this work was started with", `${skill} ${args ?? ""}`.trim()),
    withHeading(
      "What a person said about the work earlier",
      feedback.map((each) => fencedCodeBlock(each)).join("\n\n"),
    ),
    isCut && "The instructions that this work was started with were longer. Only the part above was kept.",
  ];
  const body = sections.filter(Boolean).join("\n\n");

  let asked = original?.asked;
  if (!original?.body && prompt) asked = { title: "", text: prompt };
  else if (!original?.body && skill) asked = { title: `Run the skill ${skill} ${args ?? ""}`.trim() };
  return { ...original, body, asked, startedWith: { skill, args, agent } };
}

/** Reads the issue's description and comments, without whatever nobody with write access has approved. */
async function readOriginalIssue(
  github: GitHub,
  approved: OwnPullNotes["issue"],
  warn: Warn,
): Promise<Partial<Ticket> | null> {
  if (!approved) return null;
  const issue = await findIssue(github, approved.number);
  if (!issue) return null;

  // If the issue was transferred to another repository, `issue.number` is its number there, and would name a different
  // issue here. So its comments and images are requested under its old number, which GitHub redirects.
  const { number } = approved;
  const isApproved = await isDescriptionApproved(github, issue, approved, warn);
  const description = issueText({ ...issue, number, body: isApproved ? issue.body : "" });
  const comments = await readApprovedComments(github, issue, approved, warn);

  const { text, shownCount, long } = fitDiscussion(quoteComments(comments), { number, isPull: false });
  const shown = long.length > 0 ? comments.slice(-shownCount) : comments;

  const sections = [visibleText(description.body), withHeading("Comments", text)];
  const texts = [description, ...sourceTexts("comment", number, shown.toReversed())];
  return {
    body: sections.filter(Boolean).join("\n\n"),
    asked: isApproved ? { title: titleOf(issue), text: visibleText(issue.body) } : undefined,
    attachments: attachmentsIn(github, texts),
    longDiscussions: long,
  };
}

async function isDescriptionApproved(github: GitHub, issue: Issue, approved: IssueNotes, warn: Warn): Promise<boolean> {
  if (digestOf(issue) === approved.digest) return true;

  if (!(await isOwnIssue(github, issue))) {
    warn(
      `#${approved.number} was transferred to ${issue.html_url} and edited, so the agent is not shown the issue's text.`,
    );
    return false;
  }
  if (await mayWrite(github, issue.user)) return true;

  warn(
    `${issue.html_url} was edited after it was approved, so the agent is not shown the issue's text. To approve the new text, trigger Offshoot on the issue again.`,
  );
  return false;
}

/** An author without write access is heard only in the comments that the work had, and only if they are unedited. */
async function readApprovedComments(
  github: GitHub,
  issue: Issue,
  { number, authorComments = [] }: IssueNotes,
  warn: Warn,
): Promise<Comment[]> {
  if (issue.comments === 0) return [];

  const { comments } = await new TrustedComments(github, issue.user, undefined).commentsOn({ number, isPull: false });
  const approved: Comment[] = [];
  for (const comment of comments) {
    if (authorComments.includes(commentDigest(comment))) approved.push(comment);
    else if (await isTrustedUser(github, comment.user)) approved.push(comment);
  }

  if (approved.length < comments.length) {
    warn(
      `${issue.user.login} has no write access, so the agent is not shown ${comments.length - approved.length} of their comments on ${issue.html_url}, which this work is not known to have had. To approve them, trigger Offshoot on the issue again.`,
    );
  }
  return approved;
}
