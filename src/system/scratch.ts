import { mkdir, mkdtemp, realpath } from "node:fs/promises";
import { join } from "node:path";
import { namesIn } from "./files.js";
import { livenessOf, ownIdentity } from "./identity.js";
import { removeTree } from "./remove-tree.js";

export interface TempFolder extends AsyncDisposable {
  path: string;
}

/** A private folder under `parent`, named for this process so that `reapScratch` can tell when it is orphaned. */
export async function tempFolder(parent: string): Promise<TempFolder> {
  await mkdir(parent, { recursive: true, mode: 0o700 });
  const path = await realpath(await mkdtemp(join(parent, `${ownIdentity()}.`)));
  return { path, [Symbol.asyncDispose]: () => removeTree(path) };
}

/** Deletes the folders that killed processes left. */
export async function reapScratch(parent: string): Promise<void> {
  for (const name of await namesIn(parent)) {
    if (livenessOf(name.split(".")[0] ?? "") === "dead") await removeTree(join(parent, name));
  }
}
