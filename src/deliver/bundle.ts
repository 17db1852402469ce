import { copyFile, mkdir } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import type { TicketBranch } from "../branch/branch.js";
import { redactions } from "../checks/secrets.js";
import { leaksIn } from "../checks/secrets-in-history.js";
import { oversizeChanges } from "../checks/size.js";
import { listed, shellWord } from "../contract/wording.js";
import { commitTree } from "../git/commit.js";
import { unpublishedCommits } from "../git/history/stored-commits.js";
import { hasLfs, lfsContentPath, lfsStore } from "../git/lfs.js";
import { againIfPruned } from "../git/refs/pins.js";
import { headRef, treeOf } from "../git/refs/refs.js";
import type { Repo } from "../git/repository.js";
import { blobIds, blobSizes, changesBetween, editTree, readBlobs } from "../git/trees.js";
import { hold } from "../state/store/kept-work.js";
import type { DeliveryContext } from "./delivery.js";

const LARGEST_POINTER = 1024;

/** Writes work that cannot be pushed to a file, which outlasts the runner as part of the report folder. */
export async function writeBundle(context: DeliveryContext, workRef: string): Promise<void> {
  const { reportDir } = context;
  const { repo, spec, reporter } = context.branch;
  const { branch } = spec;
  const fork = await context.branch.newestOfBase();
  const ref = await withoutSecrets(context.branch, fork, workRef);
  const short = await repo.git.run(["rev-parse", "--short=8", ref]);
  const path = join(reportDir, `${branch.replaceAll("/", "-")}-${short}.bundle`);
  await repo.git.run(["bundle", "create", "--quiet", path, ref, `^${fork}`]);
  // Run in any clone that has the base, this puts the work on a new branch.
  const restore = [`git fetch ${shellWord(path)} ${shellWord(`${ref}:refs/heads/${branch}-${short}`)}`];
  if (await copyLfsContent(repo, fork, ref, `${path}.lfs`)) {
    restore.push(`cp -R ${shellWord(`${path}.lfs/lfs`)} "$(git rev-parse --git-common-dir)"`);
  }
  reporter.bundled(path, restore.join(" && "));
}

/**
 * The ref to bundle. Workflows upload the report folder, so a history that holds a secret stays in this clone.
 * The clone may end with the job, so the files go into the bundle all the same, masked and as one commit.
 */
async function withoutSecrets(branch: TicketBranch, fork: string, workRef: string): Promise<string> {
  const { repo, spec, runtime, reporter, published } = branch;
  const commits = await unpublishedCommits(repo, workRef, published.pull ? [fork, published.pull.head] : [fork]);
  const leaks = await leaksIn({ repo, secrets: runtime.secrets, commits });
  if (leaks.length === 0) return workRef;

  const changes = await changesBetween(repo.git, fork, workRef);
  const oversize = await oversizeChanges(repo.git, changes);
  const { edits, leftOut } = await redactions({ repo, secrets: runtime.secrets, changes, oversize });
  const ref = await againIfPruned(repo, async () => {
    const tree = await editTree(repo.git, await treeOf(repo.git, workRef), edits, runtime.scratch);
    const commit = await commitTree(repo, tree, [fork], "Unfinished work, with secrets masked");
    return hold(repo.git, spec.branch, commit);
  });

  reporter.warn(
    `The bundle has the work as one commit, with secrets masked, since its history holds ${listed(leaks.map(({ place }) => place))}. That history is in this clone alone, at ${workRef}.`,
  );
  if (leftOut.length > 0) reporter.warn(`The bundle leaves out ${listed(leftOut)}, for size.`);
  return ref;
}

/** In place of a push of unfinished work. */
export async function bundleCheckpoint(context: DeliveryContext, whyNotPushed: string): Promise<void> {
  const { spec, reporter } = context.branch;
  // A bundle of held work has the branch's commits in it as well.
  if (!reporter.collected.bundle) await writeBundle(context, headRef(spec.branch));
  reporter.warn(`The checkpoint is in the bundle, since it was not pushed: ${whyNotPushed}`);
}

/** A bundle holds only the pointers of Git LFS. */
async function copyLfsContent(repo: Repo, fork: string, ref: string, folder: string): Promise<boolean> {
  if (!hasLfs(repo)) return false;
  const ids = blobIds((await changesBetween(repo.git, fork, ref)).map(({ after }) => after));
  const sizes = await blobSizes(repo.git, ids);
  const smallIds = ids.filter((_, index) => (sizes[index] ?? 0) < LARGEST_POINTER);
  const small = await readBlobs(repo.git, smallIds);
  const sources = (await Promise.all([...small.values()].map((blob) => lfsContentPath(repo, blob)))).flatMap(
    (path) => path ?? [],
  );
  for (const source of sources) {
    const target = join(lfsStore(folder), relative(lfsStore(repo.commonDir), source));
    await mkdir(dirname(target), { recursive: true });
    await copyFile(source, target);
  }
  return sources.length > 0;
}
