// `git gc --prune=now` deletes every object that no ref reaches, however new. So each commit gets a ref as it is made.

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../../contract/errors.js";
import { readIfPresent } from "../../system/files.js";
import { ownIdentity } from "../../system/identity.js";
import { waitLimit } from "../../system/shutdown.js";
import type { Repo } from "../repository.js";
import { deleteRefs, listRefs } from "./refs.js";

const PINS = "refs/offshoot/tmp";
const LONGEST_GC_MS = 10 * 60_000;
const MOST_TRIES = 6;

const OBJECT_GONE =
  /missing (blob|tree|commit|object)|object \w+ is missing|bad (\w+ )?(object|revision)|(not a valid|invalid|nonexistent) ('\w+' )?object|is not a valid '\w+' object|not a tree|unable to (read|parse)|could not (read|parse)|failed to unpack tree|needed a single revision|not something we can merge|no such file or directory/i;

/** Keeps a new commit from being pruned until this process ends. It throws if a part of it has been already. */
export async function pin(repo: Repo, commit: string, parents: readonly string[]): Promise<void> {
  const ref = `${PINS}/${ownIdentity()}/${commit}`;
  await repo.git.run(["update-ref", ref, commit]);
  // A gc that is under way has not seen the ref.
  await untilPruned(repo);
  try {
    await repo.git.run([
      "rev-list",
      "--quiet",
      "--objects",
      "--missing=allow-promisor",
      commit,
      "--not",
      ...parents,
      "--",
    ]);
  } catch (error) {
    await deleteRefs(repo.git, [ref]);
    throw error;
  }
}

/** The identities of the processes that have pinned something. */
export async function ownersOfPins(repo: Repo): Promise<Set<string>> {
  return new Set([...(await listRefs(repo.git, PINS)).keys()].map((ref) => ref.split("/").at(-2) ?? ""));
}

export async function releasePins(repo: Repo, owner: string): Promise<void> {
  await deleteRefs(repo.git, [...(await listRefs(repo.git, `${PINS}/${owner}`)).keys()]);
}

export function isPruned(error: unknown): boolean {
  return OBJECT_GONE.test(messageOf(error));
}

/** For a step that makes objects, and can make them again if they were pruned before they were pinned. */
export async function againIfPruned<T>(repo: Repo, step: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await step();
    } catch (error) {
      if (tries === MOST_TRIES || !isPruned(error)) throw error;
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
