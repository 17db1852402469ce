import { delimiter, join } from "node:path";
import { UsageError } from "../../contract/errors.js";
import type { Git } from "../../git/git.js";
import { isAncestor } from "../../git/history/history.js";
import { importLfsObjects } from "../../git/lfs.js";
import { commitAt, moveRef, shortName } from "../../git/refs/refs.js";
import { gitIn, type Repo } from "../../git/repository.js";
import { INSIDE, type Sandbox } from "../../sandbox/sandbox.js";
import { setAside, setAsideSideWork } from "../../state/store/kept-work.js";
import { grantAccessToTree } from "../../system/access.js";
import { entryAt, isSymlinkFreePath, namesIn } from "../../system/files.js";
import { removeTree } from "../../system/remove-tree.js";
import { type AgentCommits, findAgentCommits } from "./find-commits.js";
import { shareObjectStores } from "./git-folder.js";
import { listPrivateFolders } from "./private-folders.js";
import type { PrivateGitRecord } from "./private-git.js";
import { type PrivateGitPart, privateGitDir, readPrivateGitRecord, writeDotGitFile } from "./private-git.js";
import { confinedGit, gitSandboxSpec, importObjects } from "./transfer.js";

/**
 * An agent commits to a separate git folder, and never to the real one. This copies its commits into the real
 * repository, deletes that separate folder, and returns warnings for the user.
 */
export async function importCommits(repo: Repo, sandbox: Sandbox, privateFolder: string): Promise<string[]> {
  await grantAccessToTree(privateFolder);
  const record = await readPrivateGitRecord(privateFolder);
  if (record && !record.isRedirected && !sandbox.isolates) {
    throw new UsageError(
      `A sandboxed run was killed in ${record.parts[0]?.checkout.path}, and its work can only be recovered in a sandbox. Run again with the sandbox on.`,
    );
  }

  const warnings: string[] = [];
  if (record) {
    for (const [index, part] of record.parts.entries()) {
      warnings.push(...(await importPart(repo, sandbox, { privateFolder, record, part, index })));
    }
  }
  await removeTree(privateFolder);
  return warnings;
}

/** Recovers commits from the separate git folders of agents whose runs were killed. Returns warnings for the user. */
export async function importAbandonedCommits(repo: Repo, sandbox: Sandbox, checkoutPath: string): Promise<string[]> {
  const { abandoned } = await listPrivateFolders(repo, checkoutPath);
  const warnings: string[] = [];
  for (const folder of abandoned) warnings.push(...(await importCommits(repo, sandbox, folder)));
  return warnings;
}

/** Whether an agent may have stored objects in its own git folder. If not, it has made no commit and no stash. */
export async function hasOwnObjects(gitDir: string): Promise<boolean> {
  const store = join(gitDir, "objects");
  if (!(await isSymlinkFreePath(store))) return true;

  const names = await namesIn(store);
  return names.some((name) => name !== "info");
}

interface PartToImport {
  privateFolder: string;
  record: PrivateGitRecord;
  part: PrivateGitPart;
  /** The index is 0 for the checkout itself, and higher for its submodules. */
  index: number;
}

async function importPart(repo: Repo, sandbox: Sandbox, source: PartToImport): Promise<string[]> {
  const { privateFolder, record, part, index } = source;
  const { path, gitDir, commonDir } = part.checkout;
  const hasFolder = Boolean(await entryAt(path));
  if (record.isRedirected && hasFolder) await writeDotGitFile(path, gitDir);

  const agentGitDir = privateGitDir(privateFolder, index).source;
  // If the agent emptied its git folder, there is nothing left to import.
  if (!(await entryAt(join(agentGitDir, "HEAD")))) return [];
  if (!(await entryAt(gitDir))) return [];

  const keepsCommits = record.keepsCommits || index > 0;
  if (!keepsCommits) {
    if (!(await hasOwnObjects(agentGitDir))) return [];
  }

  const agentGit = await confinedGitFor(sandbox, source);
  let workTree = join(privateFolder, "home");
  if (hasFolder) {
    if (await isSymlinkFreePath(path)) workTree = path;
  }
  const hostGit = gitIn(repo, { path: workTree, gitDir });

  const commits = await findAgentCommits(agentGit, agentGitDir, part, keepsCommits);
  if (keepsCommits || commits.others.length > 0) {
    const wanted = [...commits.others, commits.head, commits.tip, commits.staged].flatMap((id) => id ?? []);
    await importObjects(agentGit, hostGit, { wanted, known: part.known }, privateFolder);
    await importLfsObjects(agentGitDir, commonDir);
  }
  return saveCommits(hostGit, part, commits, keepsCommits);
}

async function confinedGitFor(sandbox: Sandbox, { privateFolder, part, index }: PartToImport): Promise<Git> {
  const emptyFile = join(privateFolder, "empty");
  const stores = await shareObjectStores(part.checkout.commonDir, sandbox.remapsPaths, String(index), emptyFile);

  // Git needs some folder as its work tree, but reads no file from it here. An unrelated folder is mounted, since the
  // real one may be gone: the agent can move a submodule's folder.
  const home = join(privateFolder, "home");
  const workTree = { source: home, target: INSIDE.worktree };
  const spec = gitSandboxSpec(workTree, privateGitDir(privateFolder, index), stores.mounts, home);

  // Git is told through a variable where the real repository's objects are. The `alternates` file in the agent's git
  // folder cannot be relied on: the agent may have deleted it, or its paths may be for another kind of sandbox.
  const alternates = stores.paths.map((store) => JSON.stringify(store)).join(delimiter);
  return confinedGit(sandbox, spec).with({ env: { GIT_ALTERNATE_OBJECT_DIRECTORIES: alternates } });
}

/**
 * Moves the real branch to the agent's commits if `keepsCommits` is true. Commits that do not end up on the branch,
 * such as stashes, are saved under `refs/offshoot/`. Returns warnings for the user.
 */
async function saveCommits(
  git: Git,
  part: PrivateGitPart,
  commits: AgentCommits,
  keepsCommits: boolean,
): Promise<string[]> {
  const name = branchNameOf(part);
  const warnings: string[] = [];
  const offBranch = new Set(commits.others);

  if (keepsCommits) {
    const { newTip, strayHead } = await chooseNewTip(git, commits);
    if (strayHead) offBranch.add(strayHead);
    if (newTip) offBranch.delete(newTip);

    if (newTip && newTip !== part.start) {
      warnings.push(...(await setAsideRewrittenTip(git, part, newTip)));
      if (!(await moveBranch(git, part, newTip))) offBranch.add(newTip);
    }
    await restoreIndex(git, part, commits, newTip);
  }

  for (const commit of offBranch) {
    const ref = await setAsideSideWork(git, name, commit);
    warnings.push(`The agent left commits that are not on ${name}. Those commits are set aside at ${ref}.`);
  }
  return warnings;
}

/**
 * Chooses which of the agent's commits the real branch should point to. If the agent ended on a commit that the branch
 * will not contain, that commit is returned as `strayHead`, to be saved separately.
 */
async function chooseNewTip(
  git: Git,
  { head, tip }: AgentCommits,
): Promise<{ newTip: string | null; strayHead?: string }> {
  if (!head) return { newTip: tip };
  if (!tip) return { newTip: head };

  // If the agent switched to a new branch and went on committing on top of the original one, those commits count too.
  if (await isAncestor(git, tip, head)) return { newTip: head };
  if (await isAncestor(git, head, tip)) return { newTip: tip };
  return { newTip: tip, strayHead: head };
}

/**
 * If the agent rewrote the branch's history, as with a rebase, this saves the original commits under `refs/offshoot/`.
 * Returns warnings for the user.
 */
async function setAsideRewrittenTip(git: Git, part: PrivateGitPart, newTip: string): Promise<string[]> {
  if (!part.start) return [];
  if (await isAncestor(git, part.start, newTip)) return [];

  const name = branchNameOf(part);
  const ref = await setAside(git, name, part.start);
  return [`The agent rewrote ${name}. The branch's earlier commits are set aside at ${ref}.`];
}

/**
 * Moves the branch from where the agent found it to `newTip`. Returns false if somebody else has moved it meanwhile.
 */
async function moveBranch(git: Git, part: PrivateGitPart, newTip: string): Promise<boolean> {
  const ref = part.ref ?? "HEAD";
  if (await moveRef(git, ref, part.start, newTip)) return true;

  // The move also fails if a killed run had already moved the branch to this very commit. That counts as success.
  return (await commitAt(git, ref)) === newTip;
}

/**
 * Stages in the real checkout what the agent had staged in its own git folder. Does nothing if somebody else has moved
 * the checkout to another commit meanwhile.
 */
async function restoreIndex(
  git: Git,
  { start }: PrivateGitPart,
  commits: AgentCommits,
  newTip: string | null,
): Promise<void> {
  const head = await commitAt(git, "HEAD");
  if (head !== (newTip ?? start)) return;

  let staged = commits.staged;
  if (staged === null && newTip !== start) staged = newTip;
  if (!staged) return;

  const indexDiffers = (await git.runOrNull(["diff-index", "--cached", "--quiet", staged, "--"])) === null;
  if (indexDiffers) await git.run(["read-tree", "-i", "--reset", staged]);
}

function branchNameOf({ ref }: PrivateGitPart): string {
  return ref ? shortName(ref) : "detached";
}
