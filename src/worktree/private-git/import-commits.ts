import { readFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { UsageError } from "../../contract/errors.js";
import { type Git, terminated } from "../../git/git.js";
import { isAncestor } from "../../git/history/history.js";
import { importLfsObjects } from "../../git/lfs.js";
import { commitAt, moveRef, shortName } from "../../git/refs/refs.js";
import { gitIn, type Repo } from "../../git/repository.js";
import { INSIDE, type Sandbox } from "../../sandbox/sandbox.js";
import { keepSideWork, setAside } from "../../state/store/kept-work.js";
import { grantAccessToTree } from "../../system/access.js";
import { entryAt, isPlainPath, namesIn } from "../../system/files.js";
import { shareStores } from "./git-folder.js";
import { leasesIn, releaseLease } from "./lease.js";
import { type PrivateGitPart, pointAt, privateGitDir, readPrivateGitRecord } from "./private-git.js";
import { confinedGit, gitSandboxSpec, importObjects } from "./transfer.js";

// The agent's git folder may be rigged to make git hang.
const PATIENCE_MS = 60_000;

/** Takes the agent's commits out of its private git folder, which then goes. Gives what the user should know. */
export async function importCommits(repo: Repo, sandbox: Sandbox, lease: string): Promise<string[]> {
  await grantAccessToTree(lease);
  const record = await readPrivateGitRecord(lease);
  if (record && !record.isRedirected && !sandbox.isolates) {
    throw new UsageError(
      `A sandboxed run was killed in ${record.parts[0]?.checkout.path}. Recover its work with the sandbox on.`,
    );
  }
  const warnings: string[] = [];
  for (const [index, part] of (record?.parts ?? []).entries()) {
    const { path, gitDir, commonDir } = part.checkout;
    const isThere = Boolean(await entryAt(path));
    if (record?.isRedirected && isThere) await pointAt(path, gitDir);
    const own = privateGitDir(lease, index);
    // A git folder that the agent emptied has nothing left to take.
    if (!(await entryAt(join(own.source, "HEAD"))) || !(await entryAt(gitDir))) continue;
    const keepsCommits = Boolean(record?.keepsCommits) || index > 0;
    if (!keepsCommits && !(await hasOwnObjects(own.source))) continue;

    const stores = await shareStores(commonDir, sandbox.remapsPaths, String(index), join(lease, "empty"));
    const home = join(lease, "home");
    // None of the checkout's files is needed, and the agent may have moved a submodule's folder.
    const spec = gitSandboxSpec({ source: home, target: INSIDE.worktree }, own, stores.mounts, home);
    const inside = confinedGit(sandbox, spec).with({
      // The agent's own list of stores may be gone, or be for another kind of isolation.
      env: { GIT_ALTERNATE_OBJECT_DIRECTORIES: stores.paths.map((store) => JSON.stringify(store)).join(delimiter) },
    });
    const outside = gitIn(repo, { path: isThere && (await isPlainPath(path)) ? path : home, gitDir });
    const found = await findCommits(inside, own.source, part, keepsCommits);
    const wanted = [...found.others, found.head, found.tip, found.staged].flatMap((id) => id ?? []);
    if (keepsCommits || found.others.length > 0) {
      await importObjects(inside, outside, { wanted, known: part.known }, lease);
      await importLfsObjects(own.source, commonDir);
    }
    warnings.push(...(await saveCommits(outside, part, found, keepsCommits)));
  }
  await releaseLease(lease);
  return warnings;
}

/** Imports the commits from the private gits that killed processes left. */
export async function importAbandonedCommits(repo: Repo, sandbox: Sandbox, path: string): Promise<string[]> {
  const warnings: string[] = [];
  for (const lease of (await leasesIn(repo, path)).abandoned)
    warnings.push(...(await importCommits(repo, sandbox, lease)));
  return warnings;
}

/** Without an object of its own, the agent has made no commit and no stash. */
export async function hasOwnObjects(gitDir: string): Promise<boolean> {
  const store = join(gitDir, "objects");
  return !(await isPlainPath(store)) || (await namesIn(store)).some((name) => name !== "info");
}

interface Found {
  head: string | null;
  /** The tip of the branch that the agent was given. */
  tip: string | null;
  /** The agent's index, as a tree. */
  staged: string | null;
  /** Stashes and other refs with commits that HEAD does not have. */
  others: string[];
}

async function findCommits(git: Git, gitDir: string, part: PrivateGitPart, withIndex: boolean): Promise<Found> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const idFrom = async (args: string[]): Promise<string | null> =>
    /^[\da-f]{40,64}$/m.exec((await git.attempt(args, { signal })).stdout.toString())?.[0] ?? null;
  const [refs, head, staged] = await Promise.all([
    git.lines(["for-each-ref", "--format=%(refname) %(objectname) %(objecttype)"], { signal }),
    idFrom(["rev-parse", "--quiet", "--verify", "HEAD^{commit}"]),
    withIndex ? idFrom(["write-tree"]) : null,
  ]);
  const tips = new Map(refs.map((line) => line.split(" ", 2) as [string, string]));
  const stashes = tips.has("refs/stash")
    ? await git.lines(["rev-list", "--walk-reflogs", "refs/stash"], { signal })
    : [];
  const commits = refs.filter((line) => line.endsWith(" commit")).map((line) => line.split(" ")[1] ?? "");
  const settled = new Set([...part.known, ...(head ? [head] : [])]);
  const candidates = [...new Set([...commits, ...stashes, ...(await autostashes(gitDir))])].filter(
    (id) => !settled.has(id),
  );

  const input = terminated([...candidates, ...[...settled].map((id) => `^${id}`)], "\n");
  const unmerged = new Set(candidates.length > 0 ? await git.lines(["rev-list", "--stdin"], { input, signal }) : []);
  const tip = part.ref ? (tips.get(part.ref) ?? null) : head;
  return { head, tip, staged, others: candidates.filter((id) => unmerged.has(id)) };
}

/** A paused rebase or merge keeps the edits that it set aside in a file, under no ref. */
async function autostashes(gitDir: string): Promise<string[]> {
  const ids: string[] = [];
  for (const name of ["rebase-merge/autostash", "rebase-apply/autostash", "MERGE_AUTOSTASH"]) {
    const path = join(gitDir, name);
    const entry = await entryAt(path);
    if (!entry?.isFile() || entry.size > 100 || !(await isPlainPath(path))) continue;
    ids.push(...((await readFile(path, "utf8")).match(/^[\da-f]{40,64}/) ?? []));
  }
  return ids;
}

async function saveCommits(git: Git, part: PrivateGitPart, found: Found, keepsCommits: boolean): Promise<string[]> {
  const { ref, start } = part;
  const name = ref ? shortName(ref) : "detached";
  const warnings: string[] = [];
  const aside = new Set(found.others);
  if (keepsCommits) {
    // An agent that branched off and went on committing means those commits too.
    const follows = found.head && (!found.tip || (await isAncestor(git, found.tip, found.head)));
    const next = follows ? found.head : found.tip;
    if (found.head && !follows && !(next && (await isAncestor(git, found.head, next)))) aside.add(found.head);
    if (next) aside.delete(next);
    if (next && next !== start) {
      if (start && !(await isAncestor(git, start, next))) {
        warnings.push(`The agent rewrote ${name}. Its earlier tip is kept at ${await setAside(git, name, start)}.`);
      }
      // A kill just after the move leaves the branch there already.
      const isThere = (await moveRef(git, ref ?? "HEAD", start, next)) || (await commitAt(git, ref ?? "HEAD")) === next;
      if (!isThere) aside.add(next);
    }
    const isCurrent = (await commitAt(git, "HEAD")) === (next ?? start);
    const staged = found.staged ?? (next === start ? null : next);
    if (staged && isCurrent && (await git.ask(["diff-index", "--cached", "--quiet", staged, "--"])) === null) {
      await git.run(["read-tree", "-i", "--reset", staged]);
    }
  }
  for (const commit of aside) {
    warnings.push(
      `The agent left commits that are not on ${name}. They are kept at ${await keepSideWork(git, name, commit)}.`,
    );
  }
  return warnings;
}
