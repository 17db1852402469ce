// Runs on different machines share a lock on the base, so that only one of them merges at a time. That lock is a lease:
// it expires unless its holder renews it. It is stored on the remote as a ref, whose commit names the holder.
// The ref is not a branch, so pushing it starts no CI.

import { randomUUID } from "node:crypto";
import { livenessOf, ownIdentity } from "../../system/identity.js";
import { commitTree } from "../commit.js";
import type { Repo } from "../repository.js";
import { ACCEPTED, fetchCommit, type PushAnswer, pushRefs, remoteRefs } from "./remote.js";

const LEASE_PREFIX = "refs/offshoot/lease";
const FORMAT_VERSION = 1;

/** The lock that lets one run at a time merge into the base expires after this long, unless its holder renews it. */
export const LEASE_MS = 60_000;

export interface Lease {
  ref: string;
  commit: string;
  /** Identifies the lock's holder. The value stays the same across renewals, until the lock is released. */
  holderId: string;
  /** True if the expiry time that the holder wrote has passed, or if the holder ran on this machine and has died. */
  hasExpired: boolean;
}

export function leaseRef(branch: string): string {
  return `${LEASE_PREFIX}/${branch}`;
}

/**
 * Creates the id under which this process holds the lock for merging into the base. The id starts with the process's
 * identity, so that others on this machine can tell if the holder has died.
 */
export function newLeaseHolderId(): string {
  return `${ownIdentity()} ${randomUUID()}`;
}

interface LeasePush {
  ref: string;
  holderId: string;
  /** The commit that the remote's ref must still point to. An empty string means that the ref must not exist. */
  replacing: string;
  lastsMs?: number;
}

/**
 * Takes or renews the lock for merging into the base, by pushing a commit that names the holder and an expiry time. A
 * negative `lastsMs` makes the lock expire at once.
 */
export async function pushLease(
  repo: Repo,
  { ref, holderId, replacing, lastsMs = LEASE_MS }: LeasePush,
  signal: AbortSignal,
): Promise<{ commit: string; answer: PushAnswer }> {
  const commit = await createLeaseCommit(repo, holderId, lastsMs);
  const answer = await pushRefs(repo, [{ ref, to: commit, replacing }], signal);
  return { commit, answer };
}

/** Releases the lock for merging into the base, by deleting its ref on the remote if that still points to `commit`. */
export function deleteLease(repo: Repo, ref: string, commit: string, signal: AbortSignal): Promise<PushAnswer> {
  return pushRefs(repo, [{ ref, to: null, replacing: commit }], signal);
}

async function createLeaseCommit(repo: Repo, holderId: string, lastsMs: number): Promise<string> {
  const lines = [
    "Lease on the base",
    "",
    `Offshoot-Turn: ${holderId}`,
    `Offshoot-Expires: ${new Date(Date.now() + lastsMs).toISOString()}`,
    `Offshoot-Format: ${FORMAT_VERSION}`,
  ];

  const emptyTree = await repo.git.run(["mktree"], { input: "" });
  return commitTree(repo, emptyTree, [], `${lines.join("\n")}\n`);
}

/**
 * Reads the remote's locks for merging into a base, of which each base branch has at most one. By default it reads them
 * all, and `pattern` can name one ref.
 */
export async function readLeases(repo: Repo, signal: AbortSignal, pattern = `${LEASE_PREFIX}/*`): Promise<Lease[]> {
  const leases: Lease[] = [];

  for (const [ref, commit] of await remoteRefs(repo, pattern, signal)) {
    // The fetch may fail if the lock was renewed or released since it was listed. The lock then counts as still held.
    const message = await fetchCommitMessage(repo, commit, signal).catch(() => "");

    const holderId = readTrailer(message, "Offshoot-Turn");
    const [holderProcess = ""] = holderId.split(" ");
    const isHolderDead = livenessOf(holderProcess) === "dead";
    const isOverdue = Date.parse(readTrailer(message, "Offshoot-Expires")) < Date.now();
    leases.push({ ref, commit, holderId, hasExpired: isHolderDead || isOverdue });
  }
  return leases;
}

async function fetchCommitMessage(repo: Repo, commit: string, signal: AbortSignal): Promise<string> {
  await fetchCommit(repo, commit, signal);
  return repo.git.run(["log", "-1", "--format=%B", commit, "--"]);
}

function readTrailer(message: string, name: string): string {
  const trailer = new RegExp(`^${name}: (.+)$`, "m");
  return trailer.exec(message)?.[1] ?? "";
}

/**
 * Deletes the expired locks for merging into a base, which killed jobs left on the remote. Returns, for each ref,
 * whether the remote accepted the deletion.
 */
export async function deleteExpiredLeases(
  repo: Repo,
  signal: AbortSignal,
  dryRun = false,
): Promise<Map<string, PushAnswer>> {
  const answers = new Map<string, PushAnswer>();

  for (const { ref, commit, hasExpired } of await readLeases(repo, signal)) {
    if (!hasExpired) continue;

    if (dryRun) {
      answers.set(ref, ACCEPTED);
    } else {
      answers.set(ref, await deleteLease(repo, ref, commit, signal));
    }
  }
  return answers;
}
