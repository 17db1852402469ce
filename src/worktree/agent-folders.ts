import { dirname, join, resolve } from "node:path";
import { entryAt, readIfPresent, realPathOf } from "../system/files.js";
import { readRegisteredCheckouts, worktreesFolder } from "./registry.js";

const AROUND_POINTER_PATH = /^gitdir: |\r?\n$/g;

/**
 * Lists the folders whose contents an agent may have written, directly or through a merge: every checkout of the
 * repository around `folder`, and its git folder. Offshoot runs no program from these folders, not even `git`, so this
 * function has to find them without running git.
 */
export async function findAgentWritableFolders(folder: string): Promise<string[]> {
  const path = await findCheckoutRoot(folder);
  if (path === null) return [];

  const gitDir = (await followPointerFile(path, ".git")) ?? join(path, ".git");
  const commonDir = (await followPointerFile(gitDir, "commondir")) ?? gitDir;
  const registered = await readRegisteredCheckouts({ path, gitDir, commonDir });

  const checkouts = [{ path }, ...registered];
  return [commonDir, ...checkouts.flatMap((each) => [each.path, worktreesFolder(each)])];
}

async function findCheckoutRoot(folder: string): Promise<string | null> {
  let path = await realPathOf(folder);
  while (!(await entryAt(join(path, ".git")))) {
    if (path === dirname(path)) return null;
    path = dirname(path);
  }
  return path;
}

/** Resolves the path that a file such as `.git` or `commondir` holds. Returns null if there is no such file. */
async function followPointerFile(folder: string, name: string): Promise<string | null> {
  const file = join(folder, name);
  const entry = await entryAt(file);
  if (!entry?.isFile()) return null;

  const text = await readIfPresent(file);
  if (!text) return text;
  return realPathOf(resolve(folder, text.replace(AROUND_POINTER_PATH, "")));
}
