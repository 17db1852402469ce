import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { MissingObject } from "../../git/errors.js";
import type { Git } from "../../git/git.js";
import { importLfsObjects } from "../../git/lfs.js";
import { hasMissingObjects } from "../../git/refs/pruned.js";
import { treeOf } from "../../git/refs/refs.js";
import { gitWithRemoteAccess } from "../../git/remote/online.js";
import type { Checkout, Repo } from "../../git/repository.js";
import type { SandboxSpec } from "../../sandbox/sandbox.js";
import { INSIDE, type Mount, pathInSandbox, type Sandbox } from "../../sandbox/sandbox.js";
import { grantAccess, grantAccessToTree } from "../../system/access.js";
import { DiskFull } from "../../system/disk-full.js";
import { entryAt, isDiskFull } from "../../system/files.js";
import { SharedShell } from "../../system/processes/shared-shell.js";
import { tempFolder } from "../../system/scratch.js";
import { copyIndexWithoutFlags } from "../plain-index.js";
import { copyIndex, makeGitFolder, shareObjectStores } from "../private-git/git-folder.js";
import { hasOwnObjects } from "../private-git/import-commits.js";
import { confinedGit, gitSandboxSpec, importObjects, readEntryCount } from "../private-git/transfer.js";
import { stageFiles, type TakenSnapshot } from "./stage.js";
import { isRefusedFileError } from "./stager.js";

interface SnapshotRequest {
  checkout: Checkout;
  /** The commit that the checkout's files were last set to. */
  start: string;
  /** The untracked paths that are not work. With "all", the snapshot has tracked files only. */
  leaveOut: readonly string[] | "all";
  /** The paths in `leaveOut` that count as work if the agent has run `git add` on them. */
  mayBeAdded?: readonly string[];
  /** A commit that the agent may have merged into the files. */
  base?: string;
  /** The agent's private git folder. Its index shows which ignored files the agent added on purpose. */
  agentGitDir?: string;
  /** The folders of the checkout that the agent saw through overlays. */
  overlays?: readonly Mount[];
  /** True if only this process has used the checkout's index, so that it has no flags that hide edits. */
  hasPlainIndex?: boolean;
  isSparse?: boolean;
  /** Git's error from the first try. With it, the second try leaves out files such as `.gitmodules`. */
  gitFilesRefused?: string;
}

/** The temporary git folder in which a snapshot is staged, and the sandbox in which git runs for it. */
interface StagingArea {
  tempPath: string;
  gitDir: Mount;
  spec: SandboxSpec;
  /** The agent's index files, at the paths where the sandboxed git sees them. */
  agentIndexes: string[];
}

/**
 * Records a checkout's files as a git tree. The files are staged in a fresh git folder, so nothing that an agent did to
 * its index or config can hide a file. Git runs inside the sandbox, so nothing in the files can run on the host.
 */
export async function takeSnapshot(
  repo: Repo,
  sandbox: Sandbox,
  scratch: string,
  request: SnapshotRequest,
): Promise<TakenSnapshot> {
  const { checkout, start, agentGitDir, gitFilesRefused } = request;
  // An agent may have removed the folder's permissions. No sandbox could then start there, not even to tell the agent.
  grantAccess(checkout.path);
  if (agentGitDir) await grantAccessToTree(agentGitDir);

  await using temp = await tempFolder(scratch);
  const area = await prepareStagingArea(repo, sandbox, temp.path, request);
  await using shell = openSharedShell(sandbox, area);
  const git = confinedGit(sandbox, area.spec, shell?.launch);
  const startTree = await treeOf(repo.git, start);

  try {
    const files = await stageFiles(repo, git, {
      root: checkout.path,
      scratch: { path: join(area.gitDir.source, "files"), seenAt: join(pathInSandbox(sandbox, area.gitDir), "files") },
      leaveOut: request.leaveOut,
      mayBeAdded: request.mayBeAdded,
      knownCommits: [start, request.base ?? start],
      agentIndexes: area.agentIndexes,
      isSparse: request.isSparse,
      gitFilesRefused,
    });
    if (files.tree !== startTree) await importTree(repo, git, area, files, startTree);
    return files;
  } catch (error) {
    if (!isRefusedFileError(error)) throw error;
    if (await isDiskFull(scratch)) throw new DiskFull(`No space left on device: ${error.message}`);
    if (gitFilesRefused) return failedSnapshot(startTree, error.stderr);
    return await takeSnapshot(repo, sandbox, scratch, { ...request, gitFilesRefused: error.stderr });
  }
}

async function prepareStagingArea(
  repo: Repo,
  sandbox: Sandbox,
  tempPath: string,
  request: SnapshotRequest,
): Promise<StagingArea> {
  const { checkout, start } = request;
  const gitDir = { source: join(tempPath, "git"), target: INSIDE.git, writable: true };
  const home = join(tempPath, "home");
  const stores = await shareObjectStores(repo.commonDir, sandbox.remapsPaths, "main", join(tempPath, "empty"));
  await Promise.all([
    mkdir(home),
    makeGitFolder(repo, gitDir.source, { from: repo.commonDir, stores: stores.paths, head: start }),
  ]);

  if (request.hasPlainIndex) await copyIndex(checkout.gitDir, gitDir.source);
  else await copyIndexWithoutFlags(repo, checkout, gitDir.source);

  const mounts = [...stores.mounts];
  const agentIndexes: string[] = [];
  const agentGit = await agentGitMount(request);
  if (agentGit) {
    mounts.push(agentGit, ...(request.overlays ?? []));
    agentIndexes.push(join(pathInSandbox(sandbox, agentGit), "index"));
  }

  const folder = { source: checkout.path, target: INSIDE.worktree };
  return { tempPath, gitDir, spec: gitSandboxSpec(folder, gitDir, mounts, home), agentIndexes };
}

/** Opens one shell for all of a snapshot's git commands, since starting a sandbox for each is slow. */
function openSharedShell(sandbox: Sandbox, { spec, gitDir }: StagingArea): SharedShell | null {
  const inputs = { path: gitDir.source, seenAt: pathInSandbox(sandbox, gitDir) };
  if (!sandbox.isolates) return null;
  return new SharedShell(sandbox.launcher(spec), inputs);
}

/** Returns a mount of the agent's git folder, or null if the snapshot has no need to read the agent's index. */
async function agentGitMount({ agentGitDir, checkout, isSparse }: SnapshotRequest): Promise<Mount | null> {
  if (!agentGitDir) return null;

  const mount = { source: agentGitDir, target: `${INSIDE.git}-agent` };
  if (isSparse) return mount;
  if (await hasAgentStagedFiles(agentGitDir, checkout)) return mount;
  return null;
}

async function hasAgentStagedFiles(agentGitDir: string, checkout: Checkout): Promise<boolean> {
  if (await hasOwnObjects(agentGitDir)) return true;

  // `git status` rewrites the index too, but only adding or removing a path changes the number of its entries.
  const agentCount = await indexEntryCount(agentGitDir);
  const checkoutCount = await indexEntryCount(checkout.gitDir);
  return agentCount !== checkoutCount;
}

/** Returns the entry count from the header of a git folder's index, in hex, or "" if there is no index. */
async function indexEntryCount(gitDir: string): Promise<string> {
  const index = join(gitDir, "index");
  const entry = await entryAt(index);
  if (!entry?.isFile()) return "";
  return readEntryCount(index);
}

/** Copies the new objects of a staged tree from the staging area into the repository. */
async function importTree(
  repo: Repo,
  git: Git,
  area: StagingArea,
  { tree, hasGitFiles }: TakenSnapshot,
  startTree: string,
): Promise<void> {
  try {
    await importObjects(
      git,
      gitWithRemoteAccess(repo),
      { wanted: [tree], known: [startTree], hasGitFiles },
      area.tempPath,
    );
  } catch (error) {
    // Git does not store an object that the repository already has. If no ref reaches it, a prune may have deleted it
    // since.
    if (await hasMissingObjects(git, [tree], [startTree])) throw new MissingObject(tree);
    throw error;
  }
  await importLfsObjects(area.gitDir.source, repo.commonDir);
}

/** Describes files that git refused to record: the snapshot has no changes, and gives git's error as the reason. */
function failedSnapshot(startTree: string, gitError: string): TakenSnapshot {
  return {
    tree: startTree,
    nestedRepositories: [],
    unreadable: [gitError],
    leftOut: [],
    untrackedTops: [],
    newFiles: new Set(),
  };
}
