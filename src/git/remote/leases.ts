// A lease is a ref on the remote that is no branch, so that pushing it starts no CI. Its commit says who holds it.

import { randomUUID } from "node:crypto";
import { livenessOf, ownIdentity } from "../../system/identity.js";
import { commitTree } from "../commit.js";
import type { Repo } from "../repository.js";
import { fetchCommit, pushRefs, remoteRefs } from "./remote.js";

const LEASES = "refs/offshoot/lease";
const FORMAT = 1;

/** How long a lease lasts unless it is renewed. */
export const LEASE_MS = 60_000;

export interface Lease {
  ref: string;
  commit: string;
  /** The same from when it is taken until it is released. */
  turn: string;
  /** By its holder's clock, or because its holder ran on this machine and is dead. */
  hasExpired: boolean;
}

export function leaseRef(branch: string): string {
  return `${LEASES}/${branch}`;
}

export function newTurn(): string {
  return `${ownIdentity()} ${randomUUID()}`;
}

export interface LeasePush {
  ref: string;
  turn: string;
  /** What the remote must still have, which is empty for none. */
  replacing: string;
  lastsMs?: number;
}

/** Takes, renews or ends a lease. */
export async function pushLease(
  repo: Repo,
  { ref, turn, replacing, lastsMs = LEASE_MS }: LeasePush,
  signal: AbortSignal,
): Promise<{ commit: string; error: string | null }> {
  const commit = await leaseCommit(repo, turn, lastsMs);
  return { commit, error: await pushRefs(repo, [{ ref, to: commit, replacing }], signal) };
}

/** Gives git's error, or null. */
export function deleteLease(repo: Repo, ref: string, commit: string, signal: AbortSignal): Promise<string | null> {
  return pushRefs(repo, [{ ref, to: null, replacing: commit }], signal);
}

async function leaseCommit(repo: Repo, turn: string, lastsMs: number): Promise<string> {
  const message = [
    "Lease on the base",
    "",
    `Offshoot-Turn: ${turn}`,
    `Offshoot-Expires: ${new Date(Date.now() + lastsMs).toISOString()}`,
    `Offshoot-Format: ${FORMAT}`,
  ];
  return commitTree(repo, await repo.git.run(["mktree"], { input: "" }), [], `${message.join("\n")}\n`);
}

/** The leases that the remote has now: that one, or all. */
export async function readLeases(repo: Repo, signal: AbortSignal, pattern = `${LEASES}/*`): Promise<Lease[]> {
  const leases: Lease[] = [];
  for (const [ref, commit] of await remoteRefs(repo, pattern, signal)) {
    // It may have been renewed or released since it was listed, and then it counts as held.
    const message = await fetchCommit(repo, commit, signal)
      .then(() => repo.git.run(["log", "-1", "--format=%B", commit, "--"]))
      .catch(() => "");
    const field = (name: string): string => new RegExp(`^Offshoot-${name}: (.+)$`, "m").exec(message)?.[1] ?? "";
    const turn = field("Turn");
    const isDead = livenessOf(turn.split(" ")[0] ?? "") === "dead";
    leases.push({ ref, commit, turn, hasExpired: isDead || Date.parse(field("Expires")) < Date.now() });
  }
  return leases;
}

/** Deletes the leases that killed jobs have left. Gives each, with git's error or null. */
export async function deleteExpiredLeases(
  repo: Repo,
  signal: AbortSignal,
  dryRun = false,
): Promise<Map<string, string | null>> {
  const errors = new Map<string, string | null>();
  for (const { ref, commit, hasExpired } of await readLeases(repo, signal))
    if (hasExpired) errors.set(ref, dryRun ? null : await deleteLease(repo, ref, commit, signal));
  return errors;
}
