import { createReadStream } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { type Git, terminated } from "../git/git.js";
import { importLfsObjects } from "../git/lfs.js";
import { treeOf } from "../git/refs.js";
import type { Checkout, Repo } from "../git/repository.js";
import { INSIDE, type Mount, type Sandbox, seenAt } from "../sandbox/sandbox.js";
import { entryAt } from "../system/files.js";
import { tempFolder } from "../system/scratch.js";
import { copyIndex, makeGitFolder, shareStores } from "./git-folder.js";
import { hasOwnObjects } from "./import-commits.js";
import { plainIndex } from "./plain-index.js";
import { confinedGit, gitSandboxSpec, importObjects } from "./transfer.js";

export interface SnapshotRequest {
  checkout: Checkout;
  /** The commit that the files were set to. */
  start: string;
  /** Untracked paths that are not work; "all" looks at tracked files alone. */
  leaveOut: readonly string[] | "all";
  /** The agent's private git folder, for the ignored files that it added on purpose. */
  agentGitDir?: string;
  /** Folders of the checkout that the agent had as overlays. */
  overlays?: readonly Mount[];
  /** Set if only this process has had the checkout's index. */
  hasPlainIndex?: boolean;
}

export interface Snapshot {
  /** The files as a tree, in the repository's own store. */
  tree: string;
  /** Folders with a `.git` of their own, which a tree cannot hold. */
  nestedRepositories: string[];
}

export interface TakenSnapshot extends Snapshot {
  /** Those of `leaveOut` that git does not ignore. */
  leftOut: string[];
}

/**
 * Records a checkout's files as they are. It stages in a git folder of its own, so nothing that an agent did to its
 * index or config can hide a file, and inside the sandbox, so nothing in the files can run outside.
 */
export async function snapshot(
  repo: Repo,
  sandbox: Sandbox,
  scratch: string,
  request: SnapshotRequest,
): Promise<TakenSnapshot> {
  const { checkout, start, leaveOut, agentGitDir } = request;
  await using temp = await tempFolder(scratch);
  const gitDir = { source: join(temp.path, "git"), target: INSIDE.git, writable: true };
  const home = join(temp.path, "home");
  const stores = await shareStores(repo.commonDir, sandbox.remapsPaths, "main", join(temp.path, "empty"));
  await Promise.all([
    mkdir(home),
    makeGitFolder(repo, gitDir.source, { from: repo.commonDir, stores: stores.paths, head: start }),
  ]);
  await (request.hasPlainIndex ? copyIndex(checkout.gitDir, gitDir.source) : plainIndex(repo, checkout, gitDir.source));

  const agents =
    agentGitDir && (await hasStaged(agentGitDir, checkout))
      ? [{ source: agentGitDir, target: `${INSIDE.git}-agent` }]
      : [];
  const folder = { source: checkout.path, target: INSIDE.worktree };
  const overlays = agents.length > 0 ? (request.overlays ?? []) : [];
  const spec = gitSandboxSpec(folder, gitDir, [...stores.mounts, ...agents, ...overlays], home);
  const git = confinedGit(sandbox, spec);

  const [tracked, untracked, forced] = await Promise.all([
    pathsFrom(git.bytes(["diff-files", "--name-status", "-z", "--no-renames", "--ignore-submodules=dirty"])),
    leaveOut === "all" ? [] : pathsFrom(git.bytes(["ls-files", "--others", "--exclude-standard", "-z"])),
    Promise.all(agents.map((mount) => forciblyAdded(git, join(seenAt(sandbox, mount), "index")))),
  ]);
  const unwanted = new Set(leaveOut === "all" ? [] : leaveOut);
  const added = [...untracked, ...forced.flat()].filter((path) => !unwanted.has(decoded(path)));
  const deleted = tracked.filter((_, index) => index % 2 === 1 && tracked[index - 1] === "D");
  const edited = tracked.filter((_, index) => index % 2 === 1 && tracked[index - 1] !== "D");
  await update(git, ["--force-remove"], deleted);
  await update(git, ["--add", "--remove", "--replace"], [...edited, ...added.filter((path) => !path.endsWith("/"))]);

  const [tree, startTree] = await Promise.all([git.run(["write-tree"]), treeOf(repo.git, start)]);
  if (tree !== startTree) {
    await importObjects(git, repo.git, { wanted: [tree], known: [startTree] }, temp.path);
    await importLfsObjects(gitDir.source, repo.commonDir);
  }
  return {
    tree,
    nestedRepositories: added.filter((path) => path.endsWith("/")).map(decoded),
    leftOut: untracked.map(decoded).filter((path) => unwanted.has(path)),
  };
}

/** git status rewrites the index too, but only adding or removing a path changes the count in its header. */
async function hasStaged(agentGitDir: string, checkout: Checkout): Promise<boolean> {
  const countIn = async (gitDir: string): Promise<string> => {
    const index = join(gitDir, "index");
    return (await entryAt(index))?.isFile()
      ? text(createReadStream(index, { start: 8, end: 11, encoding: "hex" }))
      : "";
  };
  return (await hasOwnObjects(agentGitDir)) || (await countIn(agentGitDir)) !== (await countIn(checkout.gitDir));
}

/** A file's name need not be UTF-8, so names go back to git byte for byte. */
async function pathsFrom(listing: Promise<Buffer>): Promise<string[]> {
  return (await listing).toString("latin1").split("\0").filter(Boolean);
}

function decoded(path: string): string {
  return Buffer.from(path, "latin1").toString();
}

function forciblyAdded(git: Git, indexFile: string): Promise<string[]> {
  const options = { env: { GIT_INDEX_FILE: indexFile }, signal: AbortSignal.timeout(3000) };
  // The agent may have wrecked its index, and its files count all the same.
  return pathsFrom(git.bytes(["ls-files", "--cached", "--ignored", "--exclude-standard", "-z"], options)).catch(
    () => [],
  );
}

async function update(git: Git, flags: string[], paths: string[]): Promise<void> {
  if (paths.length === 0) return;
  await git.run(["update-index", ...flags, "-z", "--stdin"], { input: Buffer.from(terminated(paths, "\0"), "latin1") });
}
