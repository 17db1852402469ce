import { dirname, join } from "node:path";
import type { Matcher } from "../../contract/globs.js";
import { listed } from "../../contract/wording.js";
import { currentRef, headRef, listRefs } from "../../git/refs/refs.js";
import { type Checkout, gitIn, type Repo, recordsPath } from "../../git/repository.js";
import { entryAt, namesIn, walk } from "../../system/files.js";
import { tempFolder } from "../../system/scratch.js";
import { editedAmong } from "../converted.js";
import { plainIndex } from "../plain-index.js";
import { type Submodule, submodulesOf } from "../submodules.js";

// `git worktree remove` is no test of "clean": it silently destroys most of what is looked for here.

/** A clause that says what would be lost, or null. */
type Loss = string | null;

const PAUSED = {
  "rebase-merge": "rebase",
  "rebase-apply": "rebase",
  MERGE_HEAD: "merge",
  MERGE_AUTOSTASH: "merge",
  CHERRY_PICK_HEAD: "cherry-pick",
  REVERT_HEAD: "revert",
  sequencer: "cherry-pick or revert",
  BISECT_LOG: "bisect",
};

export async function pausedOperation({ gitDir }: Checkout): Promise<Loss> {
  const names = await namesIn(gitDir);
  const paused = Object.entries(PAUSED).find(([name]) => names.includes(name));
  return paused ? `a ${paused[1]} is under way in it` : null;
}

async function ownRefsIn(repo: Repo, checkout: Checkout): Promise<Loss> {
  const git = gitIn(repo, { ...checkout, path: checkout.gitDir });
  const refs = await listRefs(git, "refs/worktree", "refs/bisect", "refs/rewritten");
  return refs.size > 0 ? `it has refs of its own (${listed([...refs.keys()])})` : null;
}

/** The newest commit that only HEAD holds, or "". */
async function detachedCommitIn(repo: Repo, checkout: Checkout): Promise<string> {
  const git = gitIn(repo, { ...checkout, path: checkout.gitDir });
  if ((await currentRef(git))?.startsWith(headRef(""))) return "";
  return git.run(["rev-list", "-1", "--ignore-missing", "HEAD", "--not", "--branches", "--remotes", "--tags", "--"]);
}

/** Work that lives in a worktree's git folder, and so outlasts its files. */
export async function hiddenWorkIn(repo: Repo, checkout: Checkout): Promise<Loss> {
  // Run from the git folder, since the worktree's own may be gone.
  const git = gitIn(repo, { path: checkout.gitDir, gitDir: checkout.gitDir });
  const hasIndex = await entryAt(join(checkout.gitDir, "index"));
  const [paused, ownRefs, detached, staged] = await Promise.all([
    pausedOperation(checkout),
    ownRefsIn(repo, checkout),
    detachedCommitIn(repo, checkout),
    hasIndex
      ? git.fields(["diff-index", "--cached", "--name-only", "-z", "--ignore-submodules=none", "HEAD", "--"])
      : [],
  ]);
  if (paused || ownRefs) return paused ?? ownRefs;
  if (detached) return `it has commits on a detached HEAD (${detached.slice(0, 12)})`;
  return staged.length > 0 ? `it has staged changes (${listed(staged)})` : null;
}

/** All that removing a checkout would lose, but for ignored files and those of `setup`, which can be kept elsewhere. */
export async function workIn(
  repo: Repo,
  checkout: Checkout,
  setupOutputs: readonly string[],
  { hasUntracked = true } = {},
): Promise<Loss> {
  const isSetupOutput = Set.prototype.has.bind(new Set(setupOutputs));
  const submodules = await submodulesOf(repo, checkout);
  const findings = await Promise.all([
    hiddenWorkIn(repo, checkout),
    nestedRepositoryIn(checkout, submodules, isSetupOutput),
    editsIn(repo, checkout, isSetupOutput, hasUntracked),
    workInSubmodules(repo, checkout, setupOutputs),
  ]);
  return findings.find(Boolean) ?? null;
}

async function editsIn(repo: Repo, checkout: Checkout, isSetupOutput: Matcher, hasUntracked: boolean): Promise<Loss> {
  await using temp = await tempFolder(recordsPath(repo, "tmp"));
  const git = await plainIndex(repo, checkout, temp.path);
  // Git must not look into a nested repository, whose config could name a program to run.
  const refresh = await git.attempt(["update-index", "--ignore-submodules", "--refresh"]);
  const isUnmodified = refresh.code === 0;
  const [modified, untracked] = await Promise.all([
    isUnmodified ? [] : git.fields(["diff-files", "--name-only", "-z", "--ignore-submodules=all"]),
    hasUntracked ? git.fields(["ls-files", "--others", "--exclude-standard", "-z"]) : [],
  ]);
  const edited = await editedAmong(repo, git, checkout.path, modified, temp.path);
  if (edited.length > 0) return `it has uncommitted changes (${listed(edited)})`;
  const added = untracked.filter((path) => !isSetupOutput(path));
  return added.length > 0 ? `it has untracked files (${listed(added)})` : null;
}

async function nestedRepositoryIn(checkout: Checkout, submodules: Submodule[], isSetupOutput: Matcher): Promise<Loss> {
  for await (const { path, entry } of walk(checkout.path)) {
    if (entry.name !== ".git" || path === ".git" || submodules.some((each) => path.startsWith(`${each.path}/`)))
      continue;
    // Some tools, such as uv, put an empty file of that name in their caches.
    if (entry.isFile() && (await entryAt(join(checkout.path, path)))?.size === 0) continue;
    if (!isSetupOutput(`${dirname(path)}/`)) return `it holds another repository (${dirname(path)})`;
  }
  return null;
}

export async function workInSubmodules(repo: Repo, parent: Checkout, setupOutputs: readonly string[]): Promise<Loss> {
  for (const { path, commit, checkout } of await submodulesOf(repo, parent)) {
    if (!checkout) {
      const hasFiles = (await namesIn(join(parent.path, path))).length > 0;
      if (hasFiles) return `the submodule ${path} is not initialised, yet has files`;
      continue;
    }
    const git = gitIn(repo, checkout);
    if ((await git.run(["rev-parse", "HEAD"])) !== commit) return `the submodule ${path} is at another commit`;
    const localRefs = ["HEAD", "--branches", "--glob=refs/stas[h]", "--glob=refs/offshoot"];
    if (await git.run(["rev-list", "--max-count=1", ...localRefs, "--not", "--remotes", "--"])) {
      return `the submodule ${path} has commits that exist nowhere else`;
    }
    const inner = setupOutputs.filter((each) => each.startsWith(`${path}/`)).map((each) => each.slice(path.length + 1));
    const work = await workIn(repo, checkout, inner);
    if (work) return `in the submodule ${path}, ${work}`;
  }
  return null;
}
