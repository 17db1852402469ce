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
/** A fetch replaces this copy of the remote's records. In a clone, `ROOT` has only records that were not pushed. */
const FETCHED = "refs/offshoot/remote-stopped";
const SUBJECT = "Why a ticket stopped";

export const STOP_RECORDS_REFSPEC = `+${ROOT}/*:${FETCHED}/*`;

export function stopRef(branch: string): string {
  return `${ROOT}/${branch}`;
}

function fetchedRef(branch: string): string {
  return `${FETCHED}/${branch}`;
}

/** Updates this clone's copy of the remote's stop records. */
export function fetchStopRecords(repo: Repo, signal: AbortSignal): Promise<void> {
  return fetch(repo, ["--prune", "--no-prune-tags"], [STOP_RECORDS_REFSPEC], signal);
}

export async function readStopRef(git: Git, branch: string): Promise<StopRecord | null> {
  const { unpushed, fetched } = await commitsOfRecord(git, branch);
  const commit = unpushed ?? fetched;
  if (!commit) return null;
  return readRecordIn(git, commit);
}

export async function allStopRecords(git: Git): Promise<StopRecord[]> {
  const refs = await listRefs(git, ROOT, FETCHED);
  const isReplaced = (ref: string): boolean => ref.startsWith(FETCHED) && refs.has(ref.replace(FETCHED, ROOT));

  const commits = [...refs].filter(([ref]) => !isReplaced(ref)).map(([, commit]) => commit);
  return readRecordsIn(git, commits);
}

/** Reads the remote's stop records. Unlike `fetchStopRecords`, this changes no ref in this clone. */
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
  const { unpushed, fetched } = await commitsOfRecord(repo.git, branch);
  if (!record && !unpushed && !fetched) return ACCEPTED;

  const commit = record ? await commitRecord(repo, record) : null;
  await changeRefs(repo.git, { ref, to: commit }, { ref: fetchedRef(branch), to: null });
  if (!push) return ACCEPTED;

  const answer = await pushRecord(repo, ref, commit, fetched);
  if (answer.kind === "accepted")
    await changeRefs(repo.git, { ref, to: null }, { ref: fetchedRef(branch), to: commit });
  return answer;
}

async function pushRecord(
  repo: Repo,
  ref: string,
  commit: string | null,
  lastSeen: string | null,
): Promise<PushAnswer> {
  const answer = await pushRefs(repo, [{ ref, to: commit, replacing: lastSeen ?? "" }]);
  if (answer.kind === "accepted") return answer;

  // Another job may have changed the remote's record meanwhile. This run ended later, so its record replaces that one.
  const refs = await remoteRefs(repo, ref);
  const onRemote = refs.get(ref) ?? null;
  if (onRemote === commit) return ACCEPTED;
  if (onRemote === lastSeen) return answer;
  return pushRefs(repo, [{ ref, to: commit, replacing: onRemote ?? "" }]);
}

async function commitsOfRecord(git: Git, branch: string): Promise<Record<"unpushed" | "fetched", string | null>> {
  const refs = await listRefs(git, stopRef(branch), fetchedRef(branch));
  return { unpushed: refs.get(stopRef(branch)) ?? null, fetched: refs.get(fetchedRef(branch)) ?? null };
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
