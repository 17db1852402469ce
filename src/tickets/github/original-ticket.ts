// When somebody asks for changes on a pull request that Offshoot opened, the agent gets the task and the rules, such as
// `scope` and `verify`, of the ticket that the pull request was made for. This file reads that ticket again.

import { UsageError, type Warn } from "../../contract/errors.js";
import type { Ticket } from "../../contract/ticket.js";
import { fetchBranch } from "../../git/remote/remote.js";
import type { Repo } from "../../git/repository.js";
import { fileAt } from "../../git/trees.js";
import type { GitHub } from "../../github/client.js";
import { findIssue, isOwnIssue } from "../../github/issues.js";
import { visibleText } from "../../github/markdown.js";
import { mayWrite } from "../../github/people.js";
import type { Pull } from "../../github/schemas.js";
import type { OwnPullNotes } from "../../state/github/pull-state.js";
import { shutdown } from "../../system/shutdown.js";
import { decodeText } from "../../system/text-file.js";
import { readTicketFromText } from "../ticket-in.js";
import { attachmentsIn } from "./attachments.js";
import { digestOf, issueText } from "./issue.js";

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
  const { body, scope, protect, verify, testProof, model, skill, agent, sharedFile, attachments } = ticket;
  return { body, scope, protect, verify, testProof, model, skill, agent, sharedFile, attachments };
}

async function fetchFileText(repo: Repo, branch: string, file: string): Promise<string | null> {
  const commit = await fetchBranch(repo, branch, shutdown);
  if (!commit) return null;

  const bytes = await fileAt(repo.git, commit, file);
  if (!bytes) return null;
  return decodeText(bytes, file);
}

/** Returns null if there is no such issue, or if it has edits that nobody with write access has approved. */
async function readOriginalIssue(
  github: GitHub,
  approved: OwnPullNotes["issue"],
  warn: Warn,
): Promise<Partial<Ticket> | null> {
  if (!approved) return null;
  const issue = await findIssue(github, approved.number);
  if (!issue) return null;

  // If the issue was transferred to another repository, `issue.number` is its number there, and would name a different
  // issue here. So its images are requested under its old number, which GitHub redirects.
  const text = issueText({ ...issue, number: approved.number });
  const task = { body: visibleText(issue.body), attachments: attachmentsIn(github, [text]) };
  if (digestOf(issue) === approved.digest) return task;

  if (!(await isOwnIssue(github, issue))) {
    warn(
      `#${approved.number} was transferred to ${issue.html_url} and edited, so the agent is not shown the issue's text.`,
    );
    return null;
  }
  if (await mayWrite(github, issue.user)) return task;

  warn(
    `${issue.html_url} was edited after it was approved, so the agent is not shown the issue's text. To approve the new text, trigger Offshoot on the issue again.`,
  );
  return null;
}
