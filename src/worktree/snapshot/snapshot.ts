import { createReadStream } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { MissingObject } from "../../git/errors.js";
import { importLfsObjects } from "../../git/lfs.js";
import { lacksPartOf } from "../../git/refs/pruned.js";
import { treeOf } from "../../git/refs/refs.js";
import { online } from "../../git/remote/online.js";
import type { Checkout, Repo } from "../../git/repository.js";
import { INSIDE, type Mount, type Sandbox, seenAt } from "../../sandbox/sandbox.js";
import { grantAccess, grantAccessToTree } from "../../system/access.js";
import { DiskFull } from "../../system/disk-full.js";
import { entryAt, isDiskFull } from "../../system/files.js";
import { SharedShell } from "../../system/processes/shared-shell.js";
import { tempFolder } from "../../system/scratch.js";
import { plainIndex } from "../plain-index.js";
import { copyIndex, makeGitFolder, shareStores } from "../private-git/git-folder.js";
import { hasOwnObjects } from "../private-git/import-commits.js";
import { confinedGit, gitSandboxSpec, importObjects } from "../private-git/transfer.js";
import { isRefusal, stageFiles, type TakenSnapshot } from "./stage.js";

export interface SnapshotRequest {
  checkout: Checkout;
  /** The commit that the files were set to. */
  start: string;
  /** Untracked paths that are not work; "all" looks at tracked files alone. */
  leaveOut: readonly string[] | "all";
  /** Those of `leaveOut` that are work after all, if the agent has added them. */
  mayBeAdded?: readonly string[];
  /** A commit that the agent may have merged into the files. */
  base?: string;
  /** The agent's private git folder, for the ignored files that it added on purpose. */
  agentGitDir?: string;
  /** Folders of the checkout that the agent had as overlays. */
  overlays?: readonly Mount[];
  /** Set if only this process has had the checkout's index. */
  hasPlainIndex?: boolean;
  isSparse?: boolean;
  /** Set on the second try. */
  gitFilesRefused?: string;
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
  const { checkout, start, leaveOut, agentGitDir, isSparse, gitFilesRefused } = request;
  // Without this no sandbox could start in it, and the agent could not be told.
  grantAccess(checkout.path);
  if (agentGitDir) await grantAccessToTree(agentGitDir);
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
    agentGitDir && (isSparse || (await hasStaged(agentGitDir, checkout)))
      ? [{ source: agentGitDir, target: `${INSIDE.git}-agent` }]
      : [];
  const folder = { source: checkout.path, target: INSIDE.worktree };
  const overlays = agents.length > 0 ? (request.overlays ?? []) : [];
  const spec = gitSandboxSpec(folder, gitDir, [...stores.mounts, ...agents, ...overlays], home);
  const inputs = { path: gitDir.source, seenAt: seenAt(sandbox, gitDir) };
  await using shell = sandbox.isolates ? new SharedShell(sandbox.launcher(spec), inputs) : null;
  const git = confinedGit(sandbox, spec, shell?.launch);

  const agentIndexes = agents.map((mount) => join(seenAt(sandbox, mount), "index"));
  const forGit = { path: join(gitDir.source, "files"), seenAt: join(seenAt(sandbox, gitDir), "files") };
  const startTree = await treeOf(repo.git, start);
  const takeIn = async (files: TakenSnapshot): Promise<TakenSnapshot> => {
    if (files.tree === startTree) return files;
    try {
      const objects = { wanted: [files.tree], known: [startTree], hasGitFiles: files.hasGitFiles };
      await importObjects(git, online(repo), objects, temp.path);
    } catch (error) {
      // Git does not store again what the repository has, even if no ref reaches it there and a prune may take it.
      if (await lacksPartOf(git, [files.tree], [startTree])) throw new MissingObject(files.tree);
      throw error;
    }
    await importLfsObjects(gitDir.source, repo.commonDir);
    return files;
  };
  try {
    return await takeIn(
      await stageFiles(repo, git, {
        path: checkout.path,
        scratch: forGit,
        leaveOut,
        mayBeAdded: request.mayBeAdded,
        knownCommits: [start, request.base ?? start],
        agentIndexes,
        isSparse,
        gitFilesRefused,
      }),
    );
  } catch (error) {
    if (!isRefusal(error)) throw error;
    if (await isDiskFull(scratch)) throw new DiskFull(`No space left on device: ${error.message}`);
    if (!gitFilesRefused) return await snapshot(repo, sandbox, scratch, { ...request, gitFilesRefused: error.stderr });
    return {
      tree: startTree,
      nestedRepositories: [],
      unreadable: [error.stderr],
      leftOut: [],
      untrackedTops: [],
      newFiles: new Set(),
    };
  }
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
