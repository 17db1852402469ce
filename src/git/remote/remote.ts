import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../../contract/errors.js";
import { entryAt } from "../../system/files.js";
import { lock } from "../../system/lock.js";
import type { CaptureOptions } from "../../system/processes/process.js";
import { hardStop, shutdown } from "../../system/shutdown.js";
import { GitError } from "../git.js";
import { waitForPruningGc } from "../refs/pins.js";
import { commitAt, findConflictingRef, headRef, shortName } from "../refs/refs.js";
import { type Repo, recordsPath } from "../repository.js";
import { gitWithRemoteAccess } from "./online.js";
import { SSH_ADDRESS } from "./ssh.js";

const MAX_CALL_MS = 15 * 60_000;
const RETRY_DELAY_MS = 500;
const RACE_DELAY_MS = 25;
const MAX_RACES = 8;

// A fetch takes none of Offshoot's locks. So it can collide with another fetch, a worktree that is half created, or a
// branch that is being deleted. Git then prints one of these messages.
const LOCAL_RACE_MESSAGES = [
  /^(error|fatal): (cannot lock ref '|bad object |shallow file has changed )/m,
  /\(unable to update local ref\)$/m,
  /^(error|fatal|warning): .*\bworktrees\/[^/\s]+\/(HEAD|commondir|gitdir|index)\b/m,
  /^error: .* did not send all necessary objects$/m,
];

const FETCH_FLAGS = ["--quiet", "--no-tags", "--no-prune", "--no-recurse-submodules", "--no-write-fetch-head"];
const PUSH_FLAGS = ["--quiet", "--no-verify", "--no-follow-tags", "--no-signed", "--recurse-submodules=no"];
const HINT_LINES = /^hint:.*\n?/gm;

export function remoteName(repo: Repo): string {
  return repo.remote ?? "origin";
}

export function trackingRef(repo: Repo, branch: string): string {
  return `refs/remotes/${remoteName(repo)}/${branch}`;
}

/** Returns the branch name in a local or remote-tracking ref, or null for any other kind of ref. */
export function branchOfRef(repo: Repo, ref: string | null): string | null {
  for (const prefix of [headRef(""), trackingRef(repo, "")]) {
    if (ref?.startsWith(prefix)) return ref.slice(prefix.length);
  }
  return null;
}

/**
 * Returns the time limit and abort signal for a git command that contacts the remote. By default the command is also
 * stopped a few seconds after Offshoot is told to stop.
 */
export function remoteCallLimits(signal: AbortSignal = hardStop): CaptureOptions {
  return { signal, limitMs: MAX_CALL_MS };
}

/**
 * Runs a git command that only reads from the remote, and retries it once if it fails. A command that collided with
 * another git process in this clone is retried several times.
 */
export async function retryRemoteRead<T>(call: (limits: CaptureOptions) => Promise<T>, signal = hardStop): Promise<T> {
  const failures = { races: 0, others: 0 };

  while (true) {
    try {
      return await call(remoteCallLimits(signal));
    } catch (error) {
      if (!isRetryable(error) || signal.aborted) throw error;
      await waitBeforeRetry(error, failures);
    }
  }
}

/**
 * Counts a failed git command and waits before the next try. Collisions with other git processes are counted apart from
 * other failures, and the error is thrown once its count is too high.
 */
async function waitBeforeRetry(error: GitError, failures: { races: number; others: number }): Promise<void> {
  const isRace = LOCAL_RACE_MESSAGES.some((message) => message.test(error.stderr));
  if (isRace) {
    failures.races += 1;
    if (failures.races > MAX_RACES) throw error;
    await sleep(RACE_DELAY_MS * failures.races * (1 + Math.random()));
    return;
  }

  failures.others += 1;
  if (failures.others > 1) throw error;
  await sleep(RETRY_DELAY_MS);
}

function isRetryable(error: unknown): error is GitError {
  return error instanceof GitError && !isMissingRemoteRef(error);
}

function isMissingRemoteRef(error: unknown): boolean {
  return error instanceof GitError && /^fatal: couldn't find remote ref /m.test(error.stderr);
}

export async function fetch(repo: Repo, flags: string[], refspecs: string[], signal?: AbortSignal): Promise<void> {
  const args = ["fetch", ...FETCH_FLAGS, ...flags, remoteName(repo), ...refspecs];

  await waitForPruningGc(repo);
  await retryRemoteRead((limits) => gitWithRemoteAccess(repo).run(args, limits), signal);
}

/**
 * Fetches one branch and returns its latest commit, or null if the remote has no such branch. `otherRefs` are patterns
 * of more refs to fetch in the same call.
 */
export async function fetchBranch(
  repo: Repo,
  branch: string,
  signal?: AbortSignal,
  otherRefs: readonly string[] = [],
): Promise<string | null> {
  const tracking = trackingRef(repo, branch);
  const refspecs = [`+${headRef(branch)}:${tracking}`, ...otherRefs.map((pattern) => `+${pattern}:${pattern}`)];

  try {
    await fetch(repo, [], refspecs, signal);
    return await commitAt(repo.git, tracking);
  } catch (error) {
    if (!isMissingRemoteRef(error)) throw error;

    const outdatedTip = await commitAt(repo.git, tracking);
    if (outdatedTip) await repo.git.run(["update-ref", "-d", tracking]);
    return null;
  }
}

/** Fetches a commit, unless this clone has it. The commit need not be on a branch: it may be a fork's pull request. */
export async function fetchCommit(repo: Repo, commit: string, signal?: AbortSignal): Promise<void> {
  if (await commitAt(repo.git, commit)) return;
  await fetch(repo, [], [commit], signal);
}

/** Fetches, in one call, those of the commits that this clone lacks. No ref changes. */
export async function fetchCommits(repo: Repo, commits: readonly string[], signal: AbortSignal): Promise<void> {
  const missing: string[] = [];
  for (const commit of new Set(commits)) {
    if (!(await commitAt(repo.git, commit))) missing.push(commit);
  }
  if (missing.length > 0) await fetch(repo, ["--no-auto-gc"], missing, signal);
}

export async function isShallow(repo: Repo): Promise<boolean> {
  return (await entryAt(join(repo.commonDir, "shallow"))) !== null;
}

/**
 * Fetches the whole history and the tags into a shallow clone. Offshoot never fetches with `--depth`, because that
 * would make a full clone shallow.
 */
export async function unshallow(repo: Repo, signal: AbortSignal = shutdown): Promise<void> {
  if (!repo.remote) return;
  if (!(await isShallow(repo))) return;

  await using _lock = await lock(recordsPath(repo, "locks", "deepen"), signal);
  // Another process may have fetched the history while this one waited for the lock.
  if (!(await isShallow(repo))) return;

  await fetchFullHistory(repo, signal);
  await fetchTags(repo, signal);
}

async function fetchFullHistory(repo: Repo, signal: AbortSignal): Promise<void> {
  try {
    // Asking only for HEAD avoids downloading the remote's other branches. `--unshallow` still fetches the full history
    // of every commit that the clone already has.
    await fetch(repo, ["--unshallow"], ["HEAD"], signal);
  } catch (error) {
    // A remote's HEAD may point to a branch that does not exist. In that case git's default refs are fetched instead.
    if (!isMissingRemoteRef(error)) throw error;
    await fetch(repo, ["--unshallow"], [], signal);
  }
}

/** Fetches the remote's tags, which a project's scripts may need for `git describe`. */
async function fetchTags(repo: Repo, signal: AbortSignal): Promise<void> {
  try {
    await fetch(repo, [], ["refs/tags/*:refs/tags/*"], signal);
  } catch (error) {
    // Git exits with 1 if this clone has a different tag of the same name. It has still fetched all the other tags.
    const isTagConflict = error instanceof GitError && error.exitCode === 1;
    if (!isTagConflict) throw error;
  }
}

/** Asks the remote for the refs that match a pattern, and maps each ref's name to its commit id. */
export async function remoteRefs(repo: Repo, pattern: string, signal?: AbortSignal): Promise<Map<string, string>> {
  const args = ["ls-remote", "--refs", remoteName(repo), pattern];
  const lines = await retryRemoteRead((limits) => gitWithRemoteAccess(repo).lines(args, limits), signal);

  const refs = new Map<string, string>();
  for (const line of lines) {
    const [id = "", ref = ""] = line.split("\t");
    refs.set(ref, id);
  }
  return refs;
}

/**
 * Looks for a branch on the remote whose name prevents one of these from being pushed, as `a` prevents `a/b`.
 * Returns a message for the user, or null if there is no such conflict.
 */
export async function findRemoteNameConflict(
  repo: Repo,
  branches: readonly string[],
  signal: AbortSignal,
): Promise<string | null> {
  const [firstBranch] = branches;
  if (firstBranch === undefined) return null;

  // All of the branches start with the same `branch-prefix`, so one listing covers them all.
  const topFolder = firstBranch.includes("/") ? firstBranch.split("/")[0] : "";
  const listing = await remoteRefs(repo, headRef(`${topFolder}*`), signal);
  const refs = [...listing.keys()];

  for (const branch of branches) {
    const conflictingRef = findConflictingRef(branch, refs);
    if (conflictingRef) {
      return `The remote has a branch ${shortName(conflictingRef)}, so ${branch} cannot be pushed: git cannot use one name for both a branch and a folder of branches. Choose another \`branch-prefix\`, or rename the remote's branch.`;
    }
  }
  return null;
}

export interface RefUpdate {
  ref: string;
  /** The commit to push. Null deletes the ref. */
  to: string | null;
  /**
   * If this is set, the push is forced, but only while the remote's ref still points to this commit.
   * An empty string means that the ref must not exist.
   */
  replacing?: string;
}

export type PushAnswer = { kind: "accepted" } | { kind: "refused"; cause: string };

export const ACCEPTED: PushAnswer = { kind: "accepted" };

/** Turns an error that was thrown during a push into a "refused" answer, so that callers can handle both alike. */
export function refusalFrom(error: unknown): PushAnswer {
  return { kind: "refused", cause: messageOf(error) };
}

/** Pushes all of the updates, or none of them. */
export async function pushRefs(repo: Repo, updates: RefUpdate[], signal?: AbortSignal): Promise<PushAnswer> {
  const flags = [...PUSH_FLAGS];
  if (updates.length > 1) flags.push("--atomic");
  for (const { ref, replacing } of updates) {
    if (replacing !== undefined) flags.push(`--force-with-lease=${ref}:${replacing}`);
  }

  const refspecs = updates.map(({ ref, to }) => `${to ?? ""}:${ref}`);
  const args = ["push", ...flags, remoteName(repo), ...refspecs];
  const { code, stderr } = await gitWithRemoteAccess(repo).tryRun(args, remoteCallLimits(signal));

  if (code === 0) return ACCEPTED;
  if (signal?.aborted) return { kind: "refused", cause: "Offshoot had no time left to finish the push" };
  return { kind: "refused", cause: stderr.replace(HINT_LINES, "").trim() };
}

/**
 * Tests with a dry run whether the user may push. Nothing is sent, so the remote's branch rules and hooks are not
 * tested. Returns git's error message, or null if pushing is allowed.
 */
export async function findPushRefusal(
  repo: Repo,
  branch: string,
  commit: string,
  signal: AbortSignal,
): Promise<string | null> {
  const args = ["push", "--dry-run", ...PUSH_FLAGS, remoteName(repo), `${commit}:${headRef(branch)}`];
  const { code, stderr } = await gitWithRemoteAccess(repo).tryRun(args, remoteCallLimits(signal));
  if (code === 0) return null;
  return stderr.trim();
}

export async function pushesOverSsh(repo: Repo): Promise<boolean> {
  const pushUrl = await repo.git.run(["remote", "get-url", "--push", remoteName(repo)]);
  return SSH_ADDRESS.test(pushUrl);
}

/** Deletes a branch on the remote, if it still points to `tip`. */
export async function deleteRemoteBranch(
  repo: Repo,
  branch: string,
  tip: string,
  signal?: AbortSignal,
): Promise<PushAnswer> {
  const answer = await pushRefs(repo, [{ ref: headRef(branch), to: null, replacing: tip }], signal);
  if (answer.kind === "accepted") await repo.git.run(["update-ref", "-d", trackingRef(repo, branch)]);
  return answer;
}
