// `git gc --prune=now` deletes every object that no ref reaches, however new. So each commit gets a ref as it is made.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { readIfPresent } from "../../system/files.js";
import { ownIdentity } from "../../system/identity.js";
import { waitLimit } from "../../system/shutdown.js";
import { changeRefs } from "../batch/ref-changes.js";
import type { Repo } from "../repository.js";
import { blobIds, changesBetween } from "../trees.js";
import { mustExist, wasPruned } from "./pruned.js";
import { deleteRefs, listRefs, treeOf } from "./refs.js";

const PINS = "refs/offshoot/tmp";
const LONGEST_GC_MS = 10 * 60_000;
const MOST_TRIES = 6;

/** Keeps a new commit from being pruned until this process ends. It throws if a part of it has been already. */
export async function pin(repo: Repo, commit: string, parents: readonly string[]): Promise<void> {
  const ref = `${PINS}/${ownIdentity()}/${commit}`;
  await changeRefs(repo.git, { ref, to: commit });
  // A gc that is under way has not seen the ref.
  await untilPruned(repo);
  try {
    if (await isStoredLoose(repo, commit, parents)) return;
    const list = ["rev-list", "--quiet", "--objects", "--missing=allow-promisor"];
    await repo.git.run([...list, mustExist(commit), "--not", ...parents, "--"]);
  } catch (error) {
    await deleteRefs(repo.git, [ref]);
    throw error;
  }
}

/** Whether each object that a commit adds to its parent has a file in the store. This can only prove that none is missing. */
async function isStoredLoose({ git, commonDir }: Repo, commit: string, [parent]: readonly string[]): Promise<boolean> {
  if (!parent) return false;
  const changes = await changesBetween(git, parent, commit, { withFolders: true });
  const added = [commit, await treeOf(git, commit), ...blobIds(changes.map(({ after }) => after))];
  return added.every((id) => existsSync(join(commonDir, "objects", id.slice(0, 2), id.slice(2))));
}

/** The identities of the processes that have pinned something. */
export async function ownersOfPins(repo: Repo): Promise<Set<string>> {
  return new Set([...(await listRefs(repo.git, PINS)).keys()].map((ref) => ref.split("/").at(-2) ?? ""));
}

export async function releasePins(repo: Repo, owner: string): Promise<void> {
  await deleteRefs(repo.git, [...(await listRefs(repo.git, `${PINS}/${owner}`)).keys()]);
}

/** For a step that makes objects, and can make them again if they were pruned before they were pinned. */
export async function againIfPruned<T>(repo: Repo, step: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await step();
    } catch (error) {
      if (tries === MOST_TRIES || !(await wasPruned(repo.git, error))) throw error;
      await untilPruned(repo);
    }
  }
}

/** Waits for a gc that was told what to prune. An ordinary one spares two weeks' objects, and may take hours. */
export async function untilPruned({ commonDir, config }: Repo): Promise<void> {
  const isPruning = async (): Promise<boolean> => {
    const pid = Number.parseInt((await readIfPresent(join(commonDir, "gc.pid"))) ?? "", 10);
    const command = pid ? await readIfPresent(`/proc/${pid}/cmdline`).catch(() => null) : null;
    return Boolean(command?.includes("gc\0") && (command.includes("--prune=") || config.has("gc.pruneexpire")));
  };
  using limit = waitLimit(LONGEST_GC_MS, "");
  while (!limit.signal.aborted && (await isPruning())) await sleep(20);
}
