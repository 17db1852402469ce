// Removes the stop records and the labels that say that a ticket needs a person, once that ticket is finished or gone.

import { join } from "node:path";
import { messageOf } from "../../contract/errors.js";
import { refusalFrom } from "../../git/remote/remote.js";
import { fileEntryAt } from "../../git/trees.js";
import type { GitHub } from "../../github/client.js";
import { GitHubError, isStatus } from "../../github/errors.js";
import { findIssue, labelledIssues, removeIssueLabel } from "../../github/issues.js";
import { NEEDS_PERSON_LABEL } from "../../state/github/needs-person-label.js";
import { type Landed, landedIn } from "../../state/read/landed.js";
import { claimUnlessDryRun } from "../../state/store/claims.js";
import type { StopRecord } from "../../state/store/stop-record.js";
import { allStopRecords, stopRef, writeStopRef } from "../../state/store/stop-refs.js";
import { entryAt } from "../../system/files.js";
import { createWarner } from "../caller.js";
import type { Sweep } from "./context.js";

/** Deletes the records that no run will need, and returns their refs. With `push`, they must have been fetched. */
export async function sweepStopRecords(sweep: Sweep): Promise<string[]> {
  const { repo, options, caller, dryRun, base, remoteBase } = sweep;
  const records = await allStopRecords(repo.git);
  if (records.length === 0) return [];

  const landed = await landedIn(repo.git, (remoteBase ?? base).commit);
  const removed: string[] = [];
  for (const record of records) {
    const { branch } = record;
    await using claim = await claimUnlessDryRun(repo, branch, dryRun);
    if (!claim) continue;
    if (!(await isTicketOver(sweep, record, landed))) continue;

    if (!dryRun) {
      const answer = await writeStopRef(repo, branch, null, { push: options.push }).catch(refusalFrom);
      if (answer.kind === "refused") {
        createWarner(caller)(`${stopRef(branch)} stays on the remote: ${answer.cause}`);
        continue;
      }
    }
    removed.push(stopRef(branch));
  }
  return removed;
}

/** Whether the ticket has landed, its issue is closed, or its file has been deleted. */
async function isTicketOver(sweep: Sweep, record: StopRecord, landed: Landed): Promise<boolean> {
  const { repo, github, base, remoteBase } = sweep;
  const { ticket, origin, issue, file } = record;

  const landing = landed.find(ticket, origin);
  if (landing && landing.reopened >= record.reopened) return true;
  if (issue !== undefined && github) return isClosed(github, issue);
  if (file === undefined) return false;

  if (await entryAt(join(repo.path, file))) return false;
  const inBase = await fileEntryAt(repo.git, (remoteBase ?? base).commit, file);
  return !inBase;
}

/** An issue that the token cannot read counts as open, so its record stays. */
async function isClosed(github: GitHub, number: number): Promise<boolean> {
  try {
    const issue = await findIssue(github, number);
    return issue?.state === "closed";
  } catch (error) {
    if (error instanceof GitHubError) return false;
    throw error;
  }
}

/** Takes the label off closed issues, which no backlog reads any more. */
export async function sweepLabels({ github, options, caller, dryRun }: Sweep): Promise<void> {
  if (!github || !options.push || !options.comment || dryRun) return;

  // A workflow that only deletes merged branches needs no permission for issues.
  const issues = await labelledIssues(github, [NEEDS_PERSON_LABEL], "closed").catch((error: unknown) => {
    if (!isStatus(error, 403, 404)) warnOfLabel(error);
    return [];
  });
  for (const { number } of issues) await removeIssueLabel(github, number, NEEDS_PERSON_LABEL).catch(warnOfLabel);

  function warnOfLabel(error: unknown): void {
    createWarner(caller)(`The label ${NEEDS_PERSON_LABEL} could not be taken off closed issues. ${messageOf(error)}`);
  }
}
