import { UsageError } from "../../contract/errors.js";
import { branchOf, idKey } from "../../contract/ticket.js";
import { shellWord, suggestion } from "../../contract/wording.js";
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
import { lastRunWith, pastRuns, resultIn } from "./past-runs.js";

/** A ticket that has a worktree or a branch in this clone. */
export interface OpenTicket {
  id: string;
  title: string;
  branch: string;
  tip: string | null;
  record: WorktreeRecord | null;
  /** The first release saved none. */
  saved: SavedTicket | null;
}

const SEARCHED_COMMITS = 100;

export async function openTickets(project: Project): Promise<OpenTicket[]> {
  const { repo, options } = project;
  const records = new Map((await allRecords(repo)).map((each) => [each.branch, each]));
  const tips = await listRefs(repo.git, "refs/heads");
  const tickets: OpenTicket[] = [];
  for (const branch of [...new Set([...records.keys(), ...[...tips.keys()].map(shortName)])].sort()) {
    const [record = null, tip = null] = [records.get(branch), tips.get(headRef(branch))];
    const saved = await readSavedTicket(repo, branch, record);
    // A report has a branch only for as long as it runs, and no work.
    const isTickets = saved ? saved.spec.target.commits : branch.startsWith(options.branchPrefix);
    if (!isTickets) continue;
    const named = saved?.spec.ticket ?? (await nameOf(project, branch, tip));
    if (named) tickets.push({ id: named.id, title: named.title, branch, tip, record, saved });
  }
  return tickets;
}

/** By a run that had the ticket, or else by its commits. Null for a branch that is only named like a ticket's. */
async function nameOf(
  project: Project,
  branch: string,
  tip: string | null,
): Promise<{ id: string; title: string } | null> {
  const { repo, options } = project;
  const isNamedSo = (id: string): boolean => branchOf(id, options.branchPrefix) === branch;
  for await (const { tickets } of pastRuns(runsDirOf(options, repo))) {
    const found = tickets.find(({ id, startedAt }) => startedAt && isNamedSo(id));
    if (found) return found;
  }
  const commit = await lastOwnCommit(project, { branch, tip });
  return commit ? { id: commit.ticketId, title: titleIn(commit.subject) } : null;
}

export async function lastOwnCommit(
  { repo, options }: Project,
  { branch, tip }: Pick<OpenTicket, "branch" | "tip">,
): Promise<Ending | undefined> {
  const commits = tip ? await allEndings(repo.git, [`--max-count=${SEARCHED_COMMITS}`, tip]) : [];
  return commits.find(({ ticketId }) => branchOf(ticketId, options.branchPrefix) === branch);
}

export async function findTicket(project: Project, id: string): Promise<OpenTicket> {
  const { repo, options } = project;
  const all = await openTickets(project);
  const fits = all.filter((each) => idKey(each.id) === idKey(id));
  // The same id may have been run under two prefixes.
  const found = fits.find(({ branch }) => branch === branchOf(id, options.branchPrefix)) ?? fits[0];
  if (found) return found;

  const discarded = await readDiscarded(repo, branchOf(id, options.branchPrefix));
  if (discarded)
    throw new UsageError(
      `${id} was discarded. To bring it back: ${restoreCommand(discarded.saved.spec.branch, discarded.ref)}`,
    );
  const run = await lastRunWith(runsDirOf(options, repo), id);
  const last = Array.isArray(run) ? undefined : resultIn(run, id);
  if (last) {
    const how = last.landedOn ? `it landed on ${last.landedOn}` : `its last run ended as ${headline(last)}`;
    throw new UsageError(`${last.id} has no worktree or branch here: ${how}. Start new work with \`offshoot run\`.`);
  }
  const ids = all.map((each) => each.id);
  const hint = ids.length > 0 ? suggestion(id, ids) : "";
  throw new UsageError(`No ticket ${id} has a worktree or branch here.${hint} \`offshoot list\` shows those that do.`);
}

export function restoreCommand(branch: string, ref: string): string {
  return `git branch ${shellWord(branch)} ${shellWord(ref)}`;
}
