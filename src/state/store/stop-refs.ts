// Stores each stop record as the message of a commit that has no files, under `refs/offshoot/stopped/`. Such a ref is
// not a branch, so pushing it starts no CI.

import { changeRefs } from "../../git/batch/ref-changes.js";
import { commitTree, readCommit } from "../../git/commit.js";
import type { Git } from "../../git/git.js";
import { listRefs } from "../../git/refs/refs.js";
import { ACCEPTED, fetch, fetchCommits, type PushAnswer, pushRefs, remoteRefs } from "../../git/remote/remote.js";
import type { Repo } from "../../git/repository.js";
import { type StopRecord, stopRecordSchema } from "./stop-record.js";

const ROOT = "refs/offshoot/stopped";
const SUBJECT = "Why a ticket stopped";

export const STOP_RECORDS_REFSPEC = `+${ROOT}/*:${ROOT}/*`;

export function stopRef(branch: string): string {
  return `${ROOT}/${branch}`;
}

/** Makes this clone's stop records the same as the remote's. */
export function fetchStopRecords(repo: Repo, signal: AbortSignal): Promise<void> {
  return fetch(repo, ["--prune", "--no-prune-tags"], [STOP_RECORDS_REFSPEC], signal);
}

export async function readStopRef(git: Git, branch: string): Promise<StopRecord | null> {
  const commit = await commitOfRecord(git, branch);
  if (!commit) return null;
  return readRecordIn(git, commit);
}

export async function allStopRecords(git: Git): Promise<StopRecord[]> {
  const refs = await listRefs(git, ROOT);
  return readRecordsIn(git, [...refs.values()]);
}

/** Reads the remote's stop records. Unlike `fetchStopRecords`, this leaves this clone's own as they are. */
export async function remoteStopRecords(repo: Repo, signal: AbortSignal): Promise<StopRecord[]> {
  const refs = await remoteRefs(repo, `${ROOT}/*`, signal);
  const commits = [...refs.values()];

  await fetchCommits(repo, commits, signal);
  return readRecordsIn(repo.git, commits);
}

async function readRecordsIn(git: Git, commits: readonly string[]): Promise<StopRecord[]> {
  const records: StopRecord[] = [];
  for (const commit of commits) {
    const record = await readRecordIn(git, commit);
    if (record) records.push(record);
  }
  return records;
}

/** Saves a branch's record in this clone and, with `push`, on the remote. A record of null deletes it. */
export async function writeStopRef(
  repo: Repo,
  branch: string,
  record: StopRecord | null,
  { push }: { push: boolean },
): Promise<PushAnswer> {
  const ref = stopRef(branch);
  const lastSeen = await commitOfRecord(repo.git, branch);
  if (!record && !lastSeen) return ACCEPTED;

  const commit = record ? await commitRecord(repo, record) : null;
  await changeRefs(repo.git, { ref, to: commit });
  if (!push) return ACCEPTED;

  const answer = await pushRefs(repo, [{ ref, to: commit, replacing: lastSeen ?? "" }]);
  if (answer.kind === "accepted") return answer;

  // Another job may have changed the remote's record meanwhile. This run ended later, so its record replaces that one.
  const refs = await remoteRefs(repo, ref);
  const onRemote = refs.get(ref) ?? null;
  if (onRemote === commit) return ACCEPTED;
  if (onRemote === lastSeen) return answer;
  return pushRefs(repo, [{ ref, to: commit, replacing: onRemote ?? "" }]);
}

async function commitOfRecord(git: Git, branch: string): Promise<string | null> {
  const ref = stopRef(branch);
  const refs = await listRefs(git, ref);
  return refs.get(ref) ?? null;
}

async function commitRecord(repo: Repo, record: StopRecord): Promise<string> {
  const emptyTree = await repo.git.run(["mktree"], { input: "" });
  return commitTree(repo, emptyTree, [], `${SUBJECT}\n\n${JSON.stringify(record)}\n`);
}

/** Returns null for a commit that holds no record of this version. The ticket's next run then writes a new record. */
async function readRecordIn(git: Git, commit: string): Promise<StopRecord | null> {
  const { message } = await readCommit(git, commit);
  try {
    return stopRecordSchema.parse(JSON.parse(message.slice(SUBJECT.length)));
  } catch {
    return null;
  }
}
