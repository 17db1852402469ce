import { mkdir, mkdtemp, realpath } from "node:fs/promises";
import { join } from "node:path";
import { messageOf, type Warn } from "../contract/errors.js";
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

/** For a folder that is not worth the loss of a result. A later run reaps it. */
export async function deleteOrWarn(folder: TempFolder | undefined, warn: Warn): Promise<void> {
  if (folder)
    await removeTree(folder.path).catch((error: unknown) =>
      warn(`${folder.path} could not be deleted: ${messageOf(error)}`),
    );
}

/** Deletes the folders that killed processes left. */
export async function reapScratch(parent: string): Promise<void> {
  for (const name of await namesIn(parent)) {
    if (livenessOf(name.split(".")[0] ?? "") === "dead") await removeTree(join(parent, name));
  }
}
