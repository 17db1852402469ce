// Gathers every ticket that may be waiting, from this clone, the remote and GitHub. It takes no lock and moves no ref.

import { join } from "node:path";
import { messageOf } from "../../contract/errors.js";
import { isAncestor } from "../../git/history/history.js";
import { commitAt } from "../../git/refs/refs.js";
import type { Repo } from "../../git/repository.js";
import type { GitHub } from "../../github/client.js";
import { connectIfPossible } from "../../github/connect.js";
import { withTimeLimits } from "../../github/time-limit.js";
import { entryAt } from "../../system/files.js";
import { landedIn } from "../read/landed.js";
import type { StopRecord } from "../store/stop-record.js";
import { allStopRecords } from "../store/stop-refs.js";
import { blankFacts, type LocalTicket, type OverviewSources, onlineSources, type TicketFacts } from "./facts.js";
import { readOnline } from "./online.js";

/** Returns one entry for each branch, in the order of their names. Every local ticket has one. */
export async function readOverview(local: readonly LocalTicket[], sources: OverviewSources): Promise<TicketFacts[]> {
  const { repo } = sources;
  const records = (await allStopRecords(repo.git)).filter(({ isCount }) => !isCount);
  const github = await connect(sources);

  let tickets = readOffline(local, records);
  if (github) tickets = await readOnline(local, records, onlineSources(sources, github));

  const open: TicketFacts[] = [];
  for (const ticket of await withoutEndedRecords(repo, tickets)) open.push(await withAnswerInFile(ticket, sources));
  return open.sort((a, b) => (a.branch < b.branch ? -1 : 1));
}

async function withAnswerInFile(ticket: TicketFacts, { repo, hasEditedFile }: OverviewSources): Promise<TicketFacts> {
  if (!ticket.stop?.last || ticket.isAnswered) return ticket;
  return { ...ticket, isAnswered: await hasEditedFile(repo.path, ticket.stop) };
}

async function connect({ repo, signal, warn }: OverviewSources): Promise<GitHub | null> {
  try {
    const github = await connectIfPossible(repo, signal);
    if (!github) return null;
    return await withTimeLimits(github, signal);
  } catch (error) {
    signal.throwIfAborted();
    warn(`This list shows only what this clone knows. ${messageOf(error)}`);
    return null;
  }
}

function readOffline(local: readonly LocalTicket[], records: readonly StopRecord[]): TicketFacts[] {
  const tickets = new Map<string, TicketFacts>();
  for (const stop of records) tickets.set(stop.branch, { ...blankFacts(stop.ticket, stop.branch), stop });
  for (const { id, branch, title } of local) {
    const stop = tickets.get(branch)?.stop ?? null;
    tickets.set(branch, { ...blankFacts(id, branch, title), stop });
  }
  return [...tickets.values()];
}

/** Drops the stop records of tickets that have landed or whose file is deleted. They exist until the next `sweep`. */
async function withoutEndedRecords(repo: Repo, tickets: TicketFacts[]): Promise<TicketFacts[]> {
  if (!tickets.some(({ stop }) => stop?.last)) return tickets;

  const head = await commitAt(repo.git, "HEAD");
  if (!head) return tickets;

  const landed = await landedIn(repo.git, head);
  const hasEnded = async (stop: StopRecord): Promise<boolean> => {
    const landing = landed.find(stop.ticket, stop.origin);
    if (landing && landing.reopened >= stop.reopened) return true;
    return isFileDeleted(repo, stop, head);
  };

  const result: TicketFacts[] = [];
  for (const ticket of tickets) {
    const { stop, pull } = ticket;
    const mayHaveEnded = stop?.last && pull?.status !== "open";
    const isEnded = mayHaveEnded ? await hasEnded(stop) : false;
    result.push(isEnded ? { ...ticket, stop: null } : ticket);
  }
  return result;
}

/** A checkout that is behind the record's base lacks the file only because it has not been pulled yet. */
async function isFileDeleted({ path, git }: Repo, { file, startedFrom }: StopRecord, head: string): Promise<boolean> {
  if (file === undefined) return false;
  if (await entryAt(join(path, file))) return false;

  const base = await commitAt(git, startedFrom.base);
  if (!base) return false;
  return isAncestor(git, base, head);
}
