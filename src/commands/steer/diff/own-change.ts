// Works out the two ends of a ticket's diff, for a branch or for work that has landed.

import { UsageError } from "../../../contract/errors.js";
import { normalizeTicketId } from "../../../contract/ticket.js";
import { type Base, baseName, findBase } from "../../../git/base.js";
import { commitAt, headRef } from "../../../git/refs/refs.js";
import { branchOfRef, trackingRef } from "../../../git/remote/remote.js";
import type { Repo } from "../../../git/repository.js";
import { ticketIdsIn } from "../../../state/read/commits.js";
import { type Landing, landedIn } from "../../../state/read/landed.js";
import { startOfBranch, startOfLanding } from "../../../state/read/own-change.js";
import type { Project } from "../../project.js";
import type { OpenTicket } from "../open-tickets.js";

/** Something to tell the user beside the diff. A warning says that the diff is not quite the ticket's change. */
export interface Remark {
  kind: "notice" | "warning";
  message: string;
}

export interface OwnChange {
  /** Each end is a commit or a tree. Null if the ticket has no work to compare. */
  range: { from: string; to: string } | null;
  remarks: Remark[];
}

/** A ticket as far as this clone knows it. One that never ran here has no `record` and nothing `saved`. */
export type KnownTicket = Pick<OpenTicket, "id" | "branch" | "record" | "saved">;

export interface FoundLanding extends Landing {
  base: Base;
}

/** Lists each copy, local and fetched, of the branches that the ticket may build on. */
export async function basesOf(
  { repo, options }: Project,
  ticket: KnownTicket,
  landedOn?: string | null,
): Promise<Base[]> {
  const spec = ticket.saved?.spec;
  const savedBase = spec?.base ?? ticket.record?.base;

  let names = [landedOn, options.base ?? "HEAD", trackingRef(repo, "HEAD")];
  if (savedBase) names = [savedBase.ref ?? savedBase.commit, spec?.stack?.root];

  const bases: Base[] = [];
  for (const name of names) {
    if (name) bases.push(...(await copiesOf(repo, name)));
  }

  // The user may have checked the ticket's own branch out.
  return bases.filter(({ ref }) => branchOfRef(repo, ref) !== ticket.branch);
}

async function copiesOf(repo: Repo, name: string): Promise<Base[]> {
  const base = await findBase(repo, name);
  const branch = branchOfRef(repo, base?.ref ?? name);
  if (!branch) return base ? [base] : [];

  const copies: Base[] = [];
  for (const ref of [headRef(branch), trackingRef(repo, branch)]) {
    const commit = await commitAt(repo.git, ref);
    if (commit) copies.push({ ref, commit });
  }
  return copies;
}

export async function forkOf(repo: Repo, ticket: KnownTicket, tip: string, bases: readonly Base[]): Promise<string> {
  const { id, record, saved } = ticket;
  const isForeign = Boolean(saved?.spec.target.foreignHead);
  const commits = bases.map(({ commit }) => commit);

  const fork = await startOfBranch(repo.git, { id, tip, bases: commits, createdAt: record?.base.commit, isForeign });
  if (!fork) throw missingHistoryError(id);
  return fork;
}

/** Finds the ticket's last landing, even if that was reverted. */
export async function findLanding({ git }: Repo, id: string, bases: readonly Base[]): Promise<FoundLanding | null> {
  let found: FoundLanding | null = null;
  for (const base of bases) {
    // A later copy of the base only counts if it has a landing that the earlier ones lack.
    const range: string = found ? `${found.base.commit}..${base.commit}` : base.commit;
    const landing = (await landedIn(git, range)).last(id);
    if (landing) found = { ...landing, base };
  }
  return found;
}

export async function landedChange({ git }: Repo, { id, commit, base, revertedBy }: FoundLanding): Promise<OwnChange> {
  const from = await startOfLanding(git, id, commit);
  if (!from) throw missingHistoryError(id);

  const reverted = revertedBy ? `, and was reverted by ${revertedBy.slice(0, 12)}` : "";
  const message = `${id} landed on ${baseName(base)} as ${commit.slice(0, 12)}${reverted}.`;
  const remarks: Remark[] = [{ kind: "notice", message }];

  const others = (await ticketIdsIn(git, `${from}..${commit}`)).filter((other) => other !== normalizeTicketId(id));
  if (others.length > 0) {
    remarks.push({ kind: "warning", message: `The diff also has what landed with it: ${others.join(", ")}.` });
  }
  return { range: { from, to: commit }, remarks };
}

function missingHistoryError(id: string): UsageError {
  return new UsageError(
    `This clone lacks the commit that ${id} started from. If the clone is shallow, run \`git fetch --unshallow\`.`,
  );
}
