// `git gc --prune=now` deletes every object that no ref reaches, even one that was created a moment ago. So Offshoot
// gives each commit that it creates a temporary ref, called a pin.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { readIfPresent } from "../../system/files.js";
import { ownIdentity } from "../../system/identity.js";
import { waitLimit } from "../../system/shutdown.js";
import { changeRefs } from "../batch/ref-changes.js";
import type { Repo } from "../repository.js";
import { blobIds, changesBetween } from "../trees.js";
import { revisionThatMustExist, wasPruned } from "./pruned.js";
import { deleteRefs, listRefs, treeOf } from "./refs.js";

// A temporary ref that protects a commit from `git gc` is named refs/offshoot/tmp/OWNER/COMMIT. OWNER identifies the
// process that made it.
const PIN_PREFIX = "refs/offshoot/tmp";
const MAX_GC_WAIT_MS = 10 * 60_000;
const GC_POLL_MS = 20;
const MAX_TRIES = 6;

/**
 * Protects a new commit from `git gc` until this process ends. Throws if one of its objects has already been deleted.
 */
export async function pinCommit(repo: Repo, commit: string, parents: readonly string[]): Promise<void> {
  const ref = `${PIN_PREFIX}/${ownIdentity()}/${commit}`;
  await changeRefs(repo.git, { ref, to: commit });

  // A gc that is already running has not seen the new ref, and may still delete the commit's objects.
  await waitForPruningGc(repo);

  try {
    await requireAllObjects(repo, commit, parents);
  } catch (error) {
    await deleteRefs(repo.git, [ref]);
    throw error;
  }
}

async function requireAllObjects(repo: Repo, commit: string, parents: readonly string[]): Promise<void> {
  if (await areNewObjectsLoose(repo, commit, parents[0])) return;

  const flags = ["--quiet", "--objects", "--missing=allow-promisor"];
  await repo.git.run(["rev-list", ...flags, revisionThatMustExist(commit), "--not", ...parents, "--"]);
}

/**
 * A quick test of whether every object that a commit adds to its parent is a loose file in `.git/objects`. True proves
 * that none is missing. False proves nothing, because an object may be in a pack.
 */
async function areNewObjectsLoose({ git, commonDir }: Repo, commit: string, parent?: string): Promise<boolean> {
  if (!parent) return false;

  const changes = await changesBetween(git, parent, commit, { withFolders: true });
  const rootTree = await treeOf(git, commit);
  const newObjects = [commit, rootTree, ...blobIds(changes.map(({ after }) => after))];
  return newObjects.every((id) => existsSync(join(commonDir, "objects", id.slice(0, 2), id.slice(2))));
}

/** Returns the identities of the Offshoot processes that have temporary refs to protect commits from `git gc`. */
export async function ownersOfPins(repo: Repo): Promise<Set<string>> {
  const pins = await listRefs(repo.git, PIN_PREFIX);
  const owners = [...pins.keys()].map((ref) => ref.split("/").at(-2) ?? "");
  return new Set(owners);
}

export async function releasePins(repo: Repo, owner: string): Promise<void> {
  const pins = await listRefs(repo.git, `${PIN_PREFIX}/${owner}`);
  await deleteRefs(repo.git, [...pins.keys()]);
}

/** Runs a step that creates git objects, and runs it again if `git gc` deleted them before a ref protected them. */
export async function retryIfPruned<T>(repo: Repo, step: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await step();
    } catch (error) {
      if (tries === MAX_TRIES) throw error;
      if (!(await wasPruned(repo.git, error))) throw error;

      await waitForPruningGc(repo);
    }
  }
}

/**
 * Waits while a command such as `git gc --prune=now` is running, because it may delete objects that were just created.
 * An ordinary `git gc` is not waited for: it spares the objects of the last two weeks, and may take hours.
 */
export async function waitForPruningGc(repo: Repo): Promise<void> {
  using limit = waitLimit(MAX_GC_WAIT_MS, "");

  while (!limit.signal.aborted) {
    if (!(await isPruningGcRunning(repo))) return;
    await sleep(GC_POLL_MS);
  }
}

async function isPruningGcRunning({ commonDir, config }: Repo): Promise<boolean> {
  const pidFile = await readIfPresent(join(commonDir, "gc.pid"));
  const pid = Number.parseInt(pidFile ?? "", 10);
  if (!pid) return false;

  const commandLine = await readIfPresent(`/proc/${pid}/cmdline`).catch(() => null);
  if (!commandLine?.includes("gc\0")) return false;

  return commandLine.includes("--prune=") || config.has("gc.pruneexpire");
}
