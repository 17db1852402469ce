// From an id to all that a ticket's last run had.

import { readFile } from "node:fs/promises";
import { UsageError } from "../../contract/errors.js";
import { refuseContradictions } from "../../contract/options/contradictions.js";
import type { OptionKey } from "../../contract/options/options.js";
import { type Given, resolveOptions } from "../../contract/options/resolve.js";
import type { Settings } from "../../contract/options/settings-file.js";
import { isByHand } from "../../contract/request.js";
import { MASK } from "../../contract/secrets.js";
import { blankTicket, branchOf, idKey, type Ticket } from "../../contract/ticket.js";
import { listed } from "../../contract/wording.js";
import { branchNameOf } from "../../git/base.js";
import { openRepository, type Repo } from "../../git/repository.js";
import { isClaimed } from "../../state/store/claims.js";
import { allRecords } from "../../state/store/record.js";
import { ifPresent } from "../../system/files.js";
import { runsDirOf } from "../../system/state-folders.js";
import { decodeText } from "../../system/text-file.js";
import { ticketIn } from "../../tickets/ticket-in.js";
import { listCheckouts } from "../../worktree/registry.js";
import type { Caller } from "../caller.js";
import { type Project, projectOf } from "../project.js";
import { findTicket, lastOwnCommit, type OpenTicket } from "./open-tickets.js";
import { lastRunWith, progressOf } from "./past-runs.js";
import { layersOf, requireWithheld } from "./saved-options.js";

export interface SteerRequest {
  given: Given;
  /** The names of the flags on the command line. The rest of `given` is from variables. */
  typed: readonly string[];
  caller: Caller;
  readSettings(repo: Repo): Promise<Settings>;
}

export interface Reopened extends Project {
  found: OpenTicket;
  /** With the saved flags among those that were given. */
  caller: Caller;
}

/** In a ticket's own worktree, the settings file is the agent's copy, so the project is the checkout that the ticket came from. */
export async function openOwnProject({ given, caller, readSettings }: SteerRequest): Promise<Project> {
  let repo = await openRepository(resolveOptions(given).repo, caller.host);
  const ofTickets = (await allRecords(repo)).map(({ path }) => path);
  const outer =
    ofTickets.includes(repo.path) && (await listCheckouts(repo)).find(({ path }) => !ofTickets.includes(path));
  if (outer) repo = await openRepository(outer.path, caller.host);
  return projectOf(repo, given, await readSettings(repo));
}

/** Finds a ticket that is not running, and its options: flags, then saved flags, then the settings file, then its last settings. */
export async function reopen(
  id: string,
  request: SteerRequest,
  isNeeded: (key: OptionKey) => boolean,
): Promise<Reopened> {
  const project = await openOwnProject(request);
  const found = await findTicket(project, id);
  const { record, branch } = found;
  const spec = found.saved?.spec;
  if (await isClaimed(project.repo, branch)) throw await inUse(project, found);

  const saved = spec?.options;
  const repo = saved ? { ...project.repo, namedFolder: saved.folder } : project.repo;
  const base = spec?.base ?? record?.base;
  const baseName = spec?.stack?.root ?? (base && (base.ref ? branchNameOf(repo, base) : base.commit));
  const { flags, settings } = layersOf(saved, request.given, repo.host.userEnv);
  const file = await request.readSettings(repo);
  requireWithheld(saved, { ...file.given, ...flags }, isNeeded);
  const branchPrefix = branch.slice(0, branch.length - branchOf(found.id, "").length);
  const reopened = projectOf(repo, { base: baseName, ...flags, branchPrefix }, file, settings);
  refuseContradictions({ given: request.given, typed: request.typed, options: reopened.options });
  return { ...reopened, found, caller: { ...request.caller, given: flags } };
}

export async function inUse({ options, repo }: Project, { id }: OpenTicket): Promise<UsageError> {
  const run = await lastRunWith(runsDirOf(options, repo), id);
  if (Array.isArray(run) || run.state !== "running")
    return new UsageError(`${id} has a shell open, or another command is at work on it. Let that end first.`);
  return new UsageError(
    `${id} is running. Follow its run with \`offshoot logs --follow ${run.runId}\`, or stop that with \`offshoot cancel ${run.runId}\`.`,
  );
}

/** The ticket as its file has it now, or else as it was saved. Its dependencies let it start once, so they are left out. */
export async function ticketOf(reopened: Reopened): Promise<Ticket> {
  const saved = reopened.found.saved?.spec.ticket ?? (await ticketOfFirstRelease(reopened));
  const bytes = saved.file && (await ifPresent(readFile(saved.file)));
  const read = bytes && (await ticketIn(decodeText(bytes, saved.source), saved.source, saved));
  if (read && "problem" in read) throw new UsageError(read.problem);
  // A file of a spec folder is named after the folder, which its text does not know.
  const isSame = read && (saved.otherId !== undefined || idKey(read.id) === idKey(saved.id));
  const ticket = isSame ? { ...saved, ...wordsOf(read), textHash: undefined } : saved;
  if (ticket.verify.some((command) => command.includes(MASK)) && !isSame)
    throw new UsageError(`The \`verify\` of ${saved.id} held a secret, and was not saved. Restore ${saved.source}.`);
  const warnings = saved.file ? changesNotFollowed(saved, isSame ? read : null, reopened.found) : [];
  if (isSame) warnings.push(...read.warnings);
  return { ...ticket, dependsOn: [], warnings, status: "", skip: undefined, isNamed: true, hasLastingId: true };
}

function changesNotFollowed(saved: Ticket, read: Ticket | null, found: OpenTicket): string[] {
  if (!read)
    return [`${saved.source} no longer has this ticket, so its text and \`verify\` are those of its last run.`];
  // A round of `continue` or `check` saves neither.
  if (found.saved && isByHand(found.saved.request)) return [];
  const added = read.dependsOn.filter((id) => !saved.dependsOn.includes(id));
  return [
    ...(read.status === saved.status
      ? []
      : [`Its status is now ${read.status || "unset"}, which does not stop this command.`]),
    ...(added.length > 0 ? [`It now depends on ${listed(added)}, which this command does not wait for.`] : []),
  ];
}

function wordsOf(ticket: Ticket): Partial<Ticket> {
  const { title, body, context, scope, protect, verify, testProof, model, skill, agent } = ticket;
  return { title, body, context, scope, protect, verify, testProof, model, skill, agent };
}

/** Its run's events name its file, and its commits have the hash of its text. */
async function ticketOfFirstRelease(reopened: Reopened): Promise<Ticket> {
  const { repo, options, found } = reopened;
  const run = await lastRunWith(runsDirOf(options, repo), found.id);
  const origin = Array.isArray(run) ? undefined : (await progressOf(run)).tickets.get(found.id)?.origin;
  const textHash = origin?.textHash || (await lastOwnCommit(reopened, found))?.textHash || undefined;
  return { ...blankTicket(found.id, found.title, origin?.file), file: origin?.file, textHash };
}
