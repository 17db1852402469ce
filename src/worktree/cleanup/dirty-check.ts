// Finds the work that removing a worktree would lose. `git worktree remove` cannot be trusted with that: it silently
// destroys most of the kinds of work that are searched for here.

import { dirname, join } from "node:path";
import { formatList } from "../../contract/wording.js";
import { currentRef, headRef, listRefs } from "../../git/refs/refs.js";
import { type Checkout, gitIn, type Repo, recordsPath } from "../../git/repository.js";
import { entryAt, namesIn, walk } from "../../system/files.js";
import { tempFolder } from "../../system/scratch.js";
import { findEditedFiles } from "../converted-files.js";
import { clearIndexFlags, gitWithIndexCopy } from "../plain-index.js";
import { type Submodule, submodulesOf } from "../submodules.js";

/** Describes work that would be lost, as a clause such as "the folder has staged changes (a.txt)". */
type UnsavedWork = string;

/** What the caller knows already, so that git need not be asked. */
interface Known {
  hasUntracked: boolean;
  /** Whether git's index is as Offshoot wrote it for HEAD. Nothing is then staged, and no flag hides an edit. */
  isIndexAtHead: boolean;
}

/** While an operation is paused, the git folder has a file or folder with one of these names. */
const PAUSED_OPERATIONS = {
  "rebase-merge": "rebase",
  "rebase-apply": "rebase",
  MERGE_HEAD: "merge",
  MERGE_AUTOSTASH: "merge",
  CHERRY_PICK_HEAD: "cherry-pick",
  REVERT_HEAD: "revert",
  sequencer: "cherry-pick or revert",
  BISECT_LOG: "bisect",
};

// The brackets make `refs/stash` a pattern. Without them, `--glob` would search for refs below that name.
const LOCAL_REFS = ["HEAD", "--branches", "--glob=refs/stas[h]", "--glob=refs/offshoot"];

/**
 * Finds work that removing a checkout would lose. Ignored files and the files that `setup` made do not block the
 * removal, since Offshoot first copies any valuable ones to a safe folder.
 */
export async function findUnsavedWork(
  repo: Repo,
  checkout: Checkout,
  setupOutputs: readonly string[],
  { hasUntracked = true, isIndexAtHead = false }: Partial<Known> = {},
): Promise<UnsavedWork | null> {
  const outputs = new Set(setupOutputs);
  const submodules = await submodulesOf(repo, checkout);
  const findings = await Promise.all([
    findWorkInGitFolder(repo, checkout, { isIndexAtHead }),
    findNestedRepository(checkout, submodules, outputs),
    findEdits(repo, checkout, outputs, { hasUntracked, isIndexAtHead }),
    findWorkInSubmodules(repo, checkout, setupOutputs),
  ]);
  return findings.find(Boolean) ?? null;
}

/** Finds work that is stored in a worktree's git folder, and so exists even if the worktree's files are gone. */
export async function findWorkInGitFolder(
  repo: Repo,
  checkout: Checkout,
  { isIndexAtHead = false } = {},
): Promise<UnsavedWork | null> {
  // Git runs in the git folder, since the worktree's own folder may be gone.
  const git = gitIn(repo, { path: checkout.gitDir, gitDir: checkout.gitDir });
  const hasIndex = await entryAt(join(checkout.gitDir, "index"));
  const listStaged = ["diff-index", "--cached", "--name-only", "-z", "--ignore-submodules=none", "HEAD", "--"];

  const [paused, ownRefs, detachedCommits, staged] = await Promise.all([
    findPausedOperation(checkout),
    findPerWorktreeRefs(repo, checkout),
    findDetachedCommits(repo, checkout),
    hasIndex && !isIndexAtHead ? git.fields(listStaged) : [],
  ]);

  const work = paused ?? ownRefs ?? detachedCommits;
  if (work) return work;
  if (staged.length > 0) return `the folder has staged changes (${formatList(staged)})`;
  return null;
}

/** Finds a rebase, merge or similar operation that was started in a checkout and not finished. */
export async function findPausedOperation({ gitDir }: Checkout): Promise<UnsavedWork | null> {
  const names = await namesIn(gitDir);
  for (const [name, operation] of Object.entries(PAUSED_OPERATIONS)) {
    if (names.includes(name)) return `a ${operation} is under way in the checkout`;
  }
  return null;
}

/** Finds work in a checkout's submodules that no commit of the checkout holds. */
export async function findWorkInSubmodules(
  repo: Repo,
  parent: Checkout,
  setupOutputs: readonly string[],
): Promise<UnsavedWork | null> {
  for (const submodule of await submodulesOf(repo, parent)) {
    const work = await findWorkInSubmodule(repo, parent, submodule, setupOutputs);
    if (work) return work;
  }
  return null;
}

async function findWorkInSubmodule(
  repo: Repo,
  parent: Checkout,
  { path, commit, checkout }: Submodule,
  setupOutputs: readonly string[],
): Promise<UnsavedWork | null> {
  if (!checkout) {
    const names = await namesIn(join(parent.path, path));
    if (names.length > 0)
      return `the submodule ${path} is not initialised, but its folder has files, which no commit can hold`;
    return null;
  }

  const git = gitIn(repo, checkout);
  const head = await git.run(["rev-parse", "HEAD"]);
  if (head !== commit)
    return `the submodule ${path} is at another commit than the one that its parent repository records`;

  const unpushed = await git.run(["rev-list", "--max-count=1", ...LOCAL_REFS, "--not", "--remotes", "--"]);
  if (unpushed) return `the submodule ${path} has commits that exist nowhere else`;

  const prefix = `${path}/`;
  const outputsInside = setupOutputs.filter((each) => each.startsWith(prefix)).map((each) => each.slice(prefix.length));
  const work = await findUnsavedWork(repo, checkout, outputsInside);
  if (work) return `in the submodule ${path}, ${work}`;
  return null;
}

async function findPerWorktreeRefs(repo: Repo, checkout: Checkout): Promise<UnsavedWork | null> {
  const git = gitIn(repo, { ...checkout, path: checkout.gitDir });
  const refs = await listRefs(git, "refs/worktree", "refs/bisect", "refs/rewritten");
  if (refs.size === 0) return null;
  return `the folder has git refs that would be deleted with it (${formatList([...refs.keys()])})`;
}

/** Finds commits that only a detached HEAD holds, and no branch or tag. */
async function findDetachedCommits(repo: Repo, checkout: Checkout): Promise<UnsavedWork | null> {
  const git = gitIn(repo, { ...checkout, path: checkout.gitDir });
  const ref = await currentRef(git);
  if (ref?.startsWith(headRef(""))) return null;

  const onNoRef = ["--not", "--branches", "--remotes", "--tags"];
  const newest = await git.run(["rev-list", "-1", "--ignore-missing", "HEAD", ...onNoRef, "--"]);
  if (!newest) return null;
  return `the folder has commits on a detached HEAD that no branch contains (${newest.slice(0, 12)})`;
}

async function findEdits(
  repo: Repo,
  checkout: Checkout,
  setupOutputs: ReadonlySet<string>,
  { hasUntracked, isIndexAtHead }: Known,
): Promise<UnsavedWork | null> {
  await using temp = await tempFolder(recordsPath(repo, "tmp"));
  const git = await gitWithIndexCopy(repo, checkout, temp.path);
  if (!isIndexAtHead) await clearIndexFlags(git, checkout);

  // Submodules are ignored, since git would read a nested repository's config, which could name a program to run.
  const refresh = await git.tryRun(["update-index", "--ignore-submodules", "--refresh"]);
  const mayBeModified = refresh.code !== 0;
  const [modified, untracked] = await Promise.all([
    mayBeModified ? git.fields(["diff-files", "--name-only", "-z", "--ignore-submodules=all"]) : [],
    hasUntracked ? git.fields(["ls-files", "--others", "--exclude-standard", "-z"]) : [],
  ]);

  const edited = await findEditedFiles(repo, git, checkout.path, modified, temp.path);
  if (edited.length > 0) return `the folder has uncommitted changes (${formatList(edited)})`;

  const added = untracked.filter((path) => !setupOutputs.has(path));
  if (added.length > 0) return `the folder has untracked files (${formatList(added)})`;
  return null;
}

async function findNestedRepository(
  checkout: Checkout,
  submodules: Submodule[],
  setupOutputs: ReadonlySet<string>,
): Promise<UnsavedWork | null> {
  for await (const { path, entry } of walk(checkout.path)) {
    if (entry.name !== ".git" || path === ".git") continue;
    if (submodules.some((each) => path.startsWith(`${each.path}/`))) continue;

    if (entry.isFile()) {
      const file = await entryAt(join(checkout.path, path));
      // An empty `.git` file is no repository. Tools such as uv put one in their caches.
      if (file?.size === 0) continue;
    }

    const folder = dirname(path);
    if (!setupOutputs.has(`${folder}/`)) return `the checkout holds another repository (${folder})`;
  }
  return null;
}
