import { UsageError } from "../../contract/errors.js";
import { normalizeTicketId, ticketBranchName } from "../../contract/ticket.js";
import { shellQuote, typoSuggestion } from "../../contract/wording.js";
import { headRef, listRefs, shortName } from "../../git/refs/refs.js";
import { headline } from "../../report/results.js";
import type { Ending } from "../../state/history.js";
import { allEndings } from "../../state/read/commits.js";
import { readSavedTicket } from "../../state/read/local-state.js";
import { readDiscarded } from "../../state/store/discarded.js";
import { titleIn } from "../../state/store/message.js";
import { allRecords, type WorktreeRecord } from "../../state/store/record.js";
import type { SavedTicket } from "../../state/ticket-state.js";
import { runsDirOf } from "../../system/state-folders.js";
import type { Project } from "../project.js";
import { findLastRunOf, pastRuns, resultIn } from "./past-runs.js";

/** A ticket that has a worktree or a branch in this clone. */
export interface OpenTicket {
  id: string;
  title: string;
  branch: string;
  tip: string | null;
  record: WorktreeRecord | null;
  /**
   * The ticket's text and options, as its last run saved them. It is null if Offshoot's first release ran the ticket.
   */
  saved: SavedTicket | null;
}

const MAX_SEARCHED_COMMITS = 100;

/** Lists the tickets that have a worktree or a branch in this clone, in the order of their branches' names. */
export async function openTickets(project: Project): Promise<OpenTicket[]> {
  const { repo, options } = project;
  const records = await allRecords(repo);
  const recordsByBranch = new Map(records.map((record) => [record.branch, record]));
  const tips = await listRefs(repo.git, "refs/heads");

  const localBranches = [...tips.keys()].map(shortName);
  const branches = new Set([...recordsByBranch.keys(), ...localBranches]);

  const tickets: OpenTicket[] = [];
  for (const branch of [...branches].sort()) {
    const record = recordsByBranch.get(branch) ?? null;
    const tip = tips.get(headRef(branch)) ?? null;
    const saved = await readSavedTicket(repo, branch, record);

    if (saved) {
      // A ticket with `deliver: report` is left out, because it has a branch only while it runs, and no work on it.
      const { ticket, target } = saved.spec;
      if (target.commits) tickets.push({ id: ticket.id, title: ticket.title, branch, tip, record, saved });
    } else if (branch.startsWith(options.branchPrefix)) {
      const ticket = await identifyTicket(project, branch, tip);
      if (ticket) tickets.push({ id: ticket.id, title: ticket.title, branch, tip, record, saved });
    }
  }
  return tickets;
}

/**
 * Finds a branch's ticket in past runs, or else in its commits. Returns null if the branch is only named like a
 * ticket's.
 */
async function identifyTicket(
  project: Project,
  branch: string,
  tip: string | null,
): Promise<{ id: string; title: string } | null> {
  const { repo, options } = project;
  for await (const { tickets } of pastRuns(runsDirOf(options, repo))) {
    const found = tickets.find(
      ({ id, startedAt }) => startedAt && ticketBranchName(id, options.branchPrefix) === branch,
    );
    if (found) return found;
  }

  const commit = await lastOwnCommit(project, { branch, tip });
  if (!commit) return null;
  return { id: commit.ticketId, title: titleIn(commit.subject) };
}

/** Finds the newest commit that Offshoot made on a branch for that branch's own ticket. */
export async function lastOwnCommit(
  { repo, options }: Project,
  { branch, tip }: Pick<OpenTicket, "branch" | "tip">,
): Promise<Ending | undefined> {
  if (!tip) return undefined;

  const commits = await allEndings(repo.git, [`--max-count=${MAX_SEARCHED_COMMITS}`, tip]);
  return commits.find(({ ticketId }) => ticketBranchName(ticketId, options.branchPrefix) === branch);
}

/**
 * Finds the open ticket with this id. If there is none, it throws a `UsageError` that says what became of the ticket.
 */
export async function requireOpenTicket(project: Project, id: string): Promise<OpenTicket> {
  const tickets = await openTickets(project);
  const found = ticketWithId(project, id, tickets);
  if (found) return found;

  throw new UsageError(await explainMissingTicket(project, id, tickets));
}

export function ticketWithId({ options }: Project, id: string, tickets: readonly OpenTicket[]): OpenTicket | undefined {
  const matches = tickets.filter((ticket) => normalizeTicketId(ticket.id) === normalizeTicketId(id));

  // The same id may have been run with two values of `branch-prefix`. The branch with the current prefix is preferred.
  const expectedBranch = ticketBranchName(id, options.branchPrefix);
  return matches.find(({ branch }) => branch === expectedBranch) ?? matches[0];
}

/** Says what became of a ticket that is not among the open ones. */
export async function explainMissingTicket(
  { repo, options }: Project,
  id: string,
  open: readonly OpenTicket[],
): Promise<string> {
  const discarded = await readDiscarded(repo, ticketBranchName(id, options.branchPrefix));
  if (discarded) {
    return `${id} was discarded. To bring it back: ${restoreCommand(discarded.saved.spec.branch, discarded.ref)}`;
  }

  const last = await findLastRunOf(runsDirOf(options, repo), id);
  const result = last.kind === "found" ? resultIn(last.run, id) : undefined;
  if (result) {
    const why = result.landedOn ? `it landed on ${result.landedOn}` : `its last run ended as ${headline(result)}`;
    return `${result.id} has no worktree or branch here: ${why}. To start new work, name the ticket in \`offshoot run\`.`;
  }

  const openIds = open.map((ticket) => ticket.id);
  const didYouMean = openIds.length > 0 ? typoSuggestion(id, openIds) : "";
  return `No ticket ${id} has a worktree or branch here.${didYouMean} \`offshoot list\` shows those that do.`;
}

/** Writes the git command that restores a branch from the ref where its work was set aside. */
export function restoreCommand(branch: string, ref: string): string {
  return `git branch ${shellQuote(branch)} ${shellQuote(ref)}`;
}
