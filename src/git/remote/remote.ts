import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { entryAt } from "../../system/files.js";
import { lock } from "../../system/lock.js";
import type { CaptureOptions } from "../../system/processes/process.js";
import { hardStop, shutdown } from "../../system/shutdown.js";
import { GitError } from "../git.js";
import { untilPruned } from "../refs/pins.js";
import { clashOf, commitAt, headRef, shortName } from "../refs/refs.js";
import { type Repo, recordsPath } from "../repository.js";
import { online } from "./online.js";
import { SSH_ADDRESS } from "./ssh.js";

export function trackingRef(repo: Repo, branch: string): string {
  return `refs/remotes/${repo.remote ?? "origin"}/${branch}`;
}

/** The branch that a local or remote-tracking ref stands for. */
export function branchOfRef(repo: Repo, ref: string | null): string | null {
  const prefix = [headRef(""), trackingRef(repo, "")].find((each) => ref?.startsWith(each));
  return ref && prefix ? ref.slice(prefix.length) : null;
}

const LONGEST_CALL_MS = 15 * 60_000;
const RETRY_AFTER_MS = 500;
const MOST_RACES = 8;
// A fetch takes no lock of Offshoot's, so it can meet another fetch, half a worktree or a branch that is being deleted.
const LOCAL_RACE = [
  /^(error|fatal): (cannot lock ref '|bad object |shallow file has changed )/m,
  /\(unable to update local ref\)$/m,
  /^(error|fatal|warning): .*\bworktrees\/[^/\s]+\/(HEAD|commondir|gitdir|index)\b/m,
  /^error: .* did not send all necessary objects$/m,
];

/** The limits on a call to the remote. Without a signal of its own, it ends when there is no more time to save work. */
export function callLimits(signal: AbortSignal = hardStop): CaptureOptions {
  return { signal, limitMs: LONGEST_CALL_MS };
}

function isMissingRef(error: unknown): boolean {
  return error instanceof GitError && /^fatal: couldn't find remote ref /m.test(error.stderr);
}

/** For a call that only reads the remote. It is tried once more, and more often if it lost a race in this clone. */
export async function retried<T>(call: (limits: CaptureOptions) => Promise<T>, signal = hardStop): Promise<T> {
  for (let failures = 0, races = 0; ; ) {
    try {
      return await call(callLimits(signal));
    } catch (error) {
      if (!(error instanceof GitError) || isMissingRef(error) || signal.aborted) throw error;
      const isRace = LOCAL_RACE.some((sign) => sign.test(error.stderr));
      if (isRace ? ++races > MOST_RACES : ++failures > 1) throw error;
      await sleep(isRace ? 25 * races * (1 + Math.random()) : RETRY_AFTER_MS);
    }
  }
}

export async function fetch(repo: Repo, flags: string[], refspecs: string[], signal?: AbortSignal): Promise<void> {
  const quietly = ["--quiet", "--no-tags", "--no-prune", "--no-recurse-submodules", "--no-write-fetch-head"];
  const args = ["fetch", ...quietly, ...flags, repo.remote ?? "origin", ...refspecs];
  await untilPruned(repo);
  await retried((limits) => online(repo).run(args, limits), signal);
}

/** Fetches one branch and gives its tip, or null if the remote has no such branch. `otherRefs` are patterns that come along. */
export async function fetchBranch(
  repo: Repo,
  branch: string,
  signal?: AbortSignal,
  otherRefs: readonly string[] = [],
): Promise<string | null> {
  const tracking = trackingRef(repo, branch);
  const refspecs = [`+${headRef(branch)}:${tracking}`, ...otherRefs.map((refs) => `+${refs}:${refs}`)];
  try {
    await fetch(repo, [], refspecs, signal);
    return await commitAt(repo.git, tracking);
  } catch (error) {
    if (!isMissingRef(error)) throw error;
    if (await commitAt(repo.git, tracking)) await repo.git.run(["update-ref", "-d", tracking]);
    return null;
  }
}

/** Fetches a commit that may be on no branch, such as the head of a fork's pull request. */
export async function fetchCommit(repo: Repo, commit: string, signal?: AbortSignal): Promise<void> {
  if (!(await commitAt(repo.git, commit))) await fetch(repo, [], [commit], signal);
}

export async function isShallow(repo: Repo): Promise<boolean> {
  return (await entryAt(join(repo.commonDir, "shallow"))) !== null;
}

/** Gives a shallow clone its whole history, and the tags. `--depth` is never used, since it cuts a full clone short. */
export async function deepen(repo: Repo, signal: AbortSignal = shutdown): Promise<void> {
  if (!repo.remote || !(await isShallow(repo))) return;
  await using _held = await lock(recordsPath(repo, "locks", "deepen"), signal);
  if (!(await isShallow(repo))) return;
  // Asking for HEAD alone leaves out the remote's other branches, and still completes all that the clone has.
  await fetch(repo, ["--unshallow"], ["HEAD"], signal).catch((error: unknown) => {
    // A remote's HEAD may name a branch that does not exist.
    if (!isMissingRef(error)) throw error;
    return fetch(repo, ["--unshallow"], [], signal);
  });
  // For `git describe`. Git fetches the other tags even if this clone has its own of some name.
  await fetch(repo, [], ["refs/tags/*:refs/tags/*"], signal).catch((error: unknown) => {
    if (!(error instanceof GitError && error.exitCode === 1)) throw error;
  });
}

/** Commit ids by ref name, as the remote has them now. */
export async function remoteRefs(repo: Repo, pattern: string, signal?: AbortSignal): Promise<Map<string, string>> {
  const args = ["ls-remote", "--refs", repo.remote ?? "origin", pattern];
  const lines = await retried((limits) => online(repo).lines(args, limits), signal);
  return new Map(lines.map((line) => line.split("\t").reverse() as [string, string]));
}

/** Why the remote could not take one of these branches, if its name clashes with another's there. */
export async function clashOnRemote(
  repo: Repo,
  branches: readonly string[],
  signal: AbortSignal,
): Promise<string | null> {
  const top = branches[0]?.includes("/") ? branches[0].split("/")[0] : "";
  const refs = branches.length > 0 ? [...(await remoteRefs(repo, headRef(`${top}*`), signal)).keys()] : [];
  for (const branch of branches) {
    const clash = clashOf(branch, refs);
    if (clash)
      return `The remote has a branch ${shortName(clash)}, so it cannot take ${branch}. Choose another \`branch-prefix\`, or rename that branch.`;
  }
  return null;
}

export interface RefUpdate {
  ref: string;
  /** Null deletes the ref. */
  to: string | null;
  /** Allows an update that is no fast-forward, if the remote's ref is still here. Empty: if there is none. */
  replacing?: string;
}

const PUSH_FLAGS = ["--quiet", "--no-verify", "--no-follow-tags", "--no-signed", "--recurse-submodules=no"];

/** Pushes all of the updates or none. Gives git's error, or null once the remote has taken them. */
export async function pushRefs(repo: Repo, updates: RefUpdate[], signal?: AbortSignal): Promise<string | null> {
  const flags = [...PUSH_FLAGS];
  if (updates.length > 1) flags.push("--atomic");
  for (const { ref, replacing } of updates)
    if (replacing !== undefined) flags.push(`--force-with-lease=${ref}:${replacing}`);
  const refspecs = updates.map(({ ref, to }) => `${to ?? ""}:${ref}`);
  const pushed = await online(repo).attempt(
    ["push", ...flags, repo.remote ?? "origin", ...refspecs],
    callLimits(signal),
  );
  if (pushed.code === 0) return null;
  return signal?.aborted ? "there was no time left" : pushed.stderr.replace(/^hint:.*\n?/gm, "").trim();
}

/** Asks for leave to push, and sends nothing, so the remote's rules and hooks have no say. Gives git's error, or null. */
export async function whyCannotPush(
  repo: Repo,
  branch: string,
  commit: string,
  signal: AbortSignal,
): Promise<string | null> {
  const args = ["push", "--dry-run", ...PUSH_FLAGS, repo.remote ?? "origin", `${commit}:${headRef(branch)}`];
  const { code, stderr } = await online(repo).attempt(args, callLimits(signal));
  return code === 0 ? null : stderr.trim();
}

export async function pushesOverSsh(repo: Repo): Promise<boolean> {
  return SSH_ADDRESS.test(await repo.git.run(["remote", "get-url", "--push", repo.remote ?? "origin"]));
}

/** Deletes a branch on the remote, if it is still at `tip`. Gives git's error, or null. */
export async function deleteRemoteBranch(
  repo: Repo,
  branch: string,
  tip: string,
  signal?: AbortSignal,
): Promise<string | null> {
  const error = await pushRefs(repo, [{ ref: headRef(branch), to: null, replacing: tip }], signal);
  if (error === null) await repo.git.run(["update-ref", "-d", trackingRef(repo, branch)]);
  return error;
}
