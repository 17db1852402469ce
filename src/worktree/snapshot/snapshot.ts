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
  /**
   * The untracked paths to keep out of the snapshot, such as what `setup` installed. "all" omits every untracked file.
   */
  leaveOut: readonly string[] | "all";
  /** Paths that are normally omitted because `setup` made them, but are included if the agent ran `git add` on them. */
  mayBeAdded?: readonly string[];
  /** The base branch's commit. The agent may have merged it, so its files do not count towards the size limit. */
  base?: string;
  /** The separate git folder that the agent used. Its index shows which ignored files the agent added on purpose. */
  agentGitDir?: string;
  /**
   * Overlay mounts that the agent had, such as `node_modules`. Git needs them too, to read files that were written
   * there.
   */
  overlays?: readonly Mount[];
  /** The path at which the agent saw the checkout. The targets of `overlays` are below it. */
  at?: string;
  /** True if only Offshoot has used the checkout's git index, so nobody has hidden edits with `--assume-unchanged`. */
  hasPlainIndex?: boolean;
  isSparse?: boolean;
  /**
   * Git's error, if it refused the first try at this snapshot. The second try then omits files that git validates, such
   * as `.gitmodules`, since they are the likely cause.
   */
  gitFilesRefused?: string;
  /** Set if the tree will never be committed. The content of its Git LFS files is then not stored. */
  isOnlyForViewing?: boolean;
}

/** The temporary git folder in which a checkout's files are staged, and the sandbox in which git runs to stage them. */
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
  // An agent may have removed the permissions of the checkout's folder. They are restored, since no sandbox could
  // otherwise start in it.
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
    if (files.tree !== startTree) {
      await importTree(repo, git, area, files, startTree);
      if (!request.isOnlyForViewing) await importLfsObjects(area.gitDir.source, repo.commonDir);
    }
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

  const folder = { source: checkout.path, target: request.at ?? INSIDE.worktree };
  return { tempPath, gitDir, spec: gitSandboxSpec(folder, gitDir, mounts, home), agentIndexes };
}

/** Opens one sandboxed shell for all the git commands that stage the files, since a sandbox for each would be slow. */
function openSharedShell(sandbox: Sandbox, { spec, gitDir }: StagingArea): SharedShell | null {
  const inputs = { path: gitDir.source, seenAt: pathInSandbox(sandbox, gitDir) };
  if (!sandbox.isolates) return null;
  return new SharedShell(sandbox.launcher(spec), inputs);
}

/**
 * Returns a mount of the agent's git folder, so that git can read what the agent staged. Returns null if the agent
 * staged nothing and the checkout is not sparse.
 */
async function agentGitMount({ agentGitDir, checkout, isSparse }: SnapshotRequest): Promise<Mount | null> {
  if (!agentGitDir) return null;

  const mount = { source: agentGitDir, target: `${INSIDE.git}-agent` };
  if (isSparse) return mount;
  if (await hasAgentStagedFiles(agentGitDir, checkout)) return mount;
  return null;
}

async function hasAgentStagedFiles(agentGitDir: string, checkout: Checkout): Promise<boolean> {
  if (await hasOwnObjects(agentGitDir)) return true;

  // To see whether the agent staged a file, the number of entries in its index is compared with the original. Comparing
  // the bytes would not do, since even `git status` rewrites the index.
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
    // The import may have failed because of a concurrent `git prune`. The sandboxed git skips storing an object that
    // the real repository already has, and a prune can delete that object before the import.
    if (await hasMissingObjects(git, [tree], [startTree])) throw new MissingObject(tree);
    throw error;
  }
}

/** Builds the result for when git refuses to record the files: it shows no changes, and carries git's error. */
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
