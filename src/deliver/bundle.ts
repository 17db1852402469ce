import { copyFile, mkdir } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import type { TicketBranch } from "../branch/branch.js";
import { planRedactions } from "../checks/secrets.js";
import { findSecretsInCommits } from "../checks/secrets-in-history.js";
import { oversizeChanges } from "../checks/size.js";
import { formatList, shellQuote } from "../contract/wording.js";
import { commitTree } from "../git/commit.js";
import { unpublishedCommits } from "../git/history/stored-commits.js";
import { hasLfs, lfsContentPath, lfsStore } from "../git/lfs.js";
import { retryIfPruned } from "../git/refs/pins.js";
import { headRef, treeOf } from "../git/refs/refs.js";
import type { Repo } from "../git/repository.js";
import { blobIds, blobSizes, changesBetween, editTree, readBlobs } from "../git/trees.js";
import { setAsideOffBranch } from "../state/store/kept-work.js";
import type { DeliveryContext } from "./delivery.js";

const LARGEST_LFS_POINTER_BYTES = 1024;

/** Writes work that cannot be pushed to a git bundle in the report folder, which outlasts a CI runner. */
export async function writeBundle(context: DeliveryContext, workRef: string): Promise<void> {
  const { repo, spec, reporter } = context.branch;
  const fork = await context.branch.newestSharedWithBase();
  const ref = await refWithoutSecrets(context.branch, fork, workRef);

  const shortId = await repo.git.run(["rev-parse", "--short=8", ref]);
  const path = join(context.reportDir, `${spec.branch.replaceAll("/", "-")}-${shortId}.bundle`);
  await repo.git.run(["bundle", "create", "--quiet", path, ref, `^${fork}`]);

  // In any clone that has the base, these commands put the work on a new branch.
  const refspec = `${ref}:refs/heads/${spec.branch}-${shortId}`;
  const restoreCommands = [`git fetch ${shellQuote(path)} ${shellQuote(refspec)}`];
  const hasLfsContent = await copyLfsContent(repo, fork, ref, `${path}.lfs`);
  if (hasLfsContent) {
    restoreCommands.push(`cp -R ${shellQuote(`${path}.lfs/lfs`)} "$(git rev-parse --git-common-dir)"`);
  }
  reporter.recordBundle(path, restoreCommands.join(" && "));
}

/** Saves unfinished work as a bundle, and tells the user why it was not pushed. */
export async function bundleCheckpoint(context: DeliveryContext, whyNotPushed: string): Promise<void> {
  const { spec, reporter } = context.branch;

  // If this run has already written a bundle, that bundle includes the branch's commits, so no second is needed.
  if (!reporter.collected.bundle) await writeBundle(context, headRef(spec.branch));
  reporter.warn(`The checkpoint is saved as a bundle in the report folder, since it was not pushed: ${whyNotPushed}`);
}

/**
 * Returns the ref to bundle. Workflows upload the report folder, so commits that hold a secret must stay in this clone.
 * As the clone may vanish with the job, their files are bundled anyway: as one commit, with secrets masked.
 */
async function refWithoutSecrets(branch: TicketBranch, fork: string, workRef: string): Promise<string> {
  const { repo, spec, runtime, reporter, published } = branch;

  const publishedCommits = published.pull ? [fork, published.pull.head] : [fork];
  const commits = await unpublishedCommits(repo, workRef, publishedCommits);
  const leaks = await findSecretsInCommits({ repo, secrets: runtime.secrets, commits });
  if (leaks.length === 0) return workRef;

  const changes = await changesBetween(repo.git, fork, workRef);
  const oversize = await oversizeChanges(repo.git, changes);
  const { edits, leftOut } = await planRedactions({ repo, secrets: runtime.secrets, changes, oversize });
  const maskedRef = await retryIfPruned(repo, async () => {
    const tree = await treeOf(repo.git, workRef);
    const maskedTree = await editTree(repo.git, tree, edits, runtime.scratch);
    const commit = await commitTree(repo, maskedTree, [fork], "Unfinished work, with secrets masked");
    return setAsideOffBranch(repo.git, spec.branch, commit);
  });

  const places = formatList(leaks.map(({ place }) => place));
  reporter.warn(
    `The bundle has the work as one commit, with secrets masked, since the original commits have secrets in them: ${places}. Those commits are only in this clone, at ${workRef}.`,
  );
  if (leftOut.length > 0) {
    reporter.warn(`These files are too large, and are not in the bundle: ${formatList(leftOut)}.`);
  }
  return maskedRef;
}

/** A bundle holds only the pointers of Git LFS files, so this copies their content. Returns whether there was any. */
async function copyLfsContent(repo: Repo, fork: string, ref: string, folder: string): Promise<boolean> {
  if (!hasLfs(repo)) return false;

  const changes = await changesBetween(repo.git, fork, ref);
  const ids = blobIds(changes.map(({ after }) => after));
  const sizes = await blobSizes(repo.git, ids);
  const smallIds = ids.filter((_, index) => (sizes[index] ?? 0) < LARGEST_LFS_POINTER_BYTES);
  const possiblePointers = await readBlobs(repo.git, smallIds);

  const contentPaths = await Promise.all([...possiblePointers.values()].map((blob) => lfsContentPath(repo, blob)));
  const sources = contentPaths.flatMap((path) => path ?? []);
  for (const source of sources) {
    const target = join(lfsStore(folder), relative(lfsStore(repo.commonDir), source));
    await mkdir(dirname(target), { recursive: true });
    await copyFile(source, target);
  }
  return sources.length > 0;
}
