import { dirname, join, resolve } from "node:path";
import { entryAt, readIfPresent, realPathOf } from "../system/files.js";
import { registeredIn, worktreesFolder } from "./registry.js";

/**
 * The folders that hold agents' work, or will once it lands: all checkouts of the repository around `folder`, and its
 * git folder. Git is not asked, since these decide which git may be run.
 */
export async function checkoutsAround(folder: string): Promise<string[]> {
  let path = await realPathOf(folder);
  while (!(await entryAt(join(path, ".git")))) {
    if (path === dirname(path)) return [];
    path = dirname(path);
  }
  const follow = async (from: string, name: string): Promise<string | null> => {
    const isFile = (await entryAt(join(from, name)))?.isFile();
    const text = isFile ? await readIfPresent(join(from, name)) : null;
    return text && realPathOf(resolve(from, text.replace(/^gitdir: |\r?\n$/g, "")));
  };
  const gitDir = (await follow(path, ".git")) ?? join(path, ".git");
  const commonDir = (await follow(gitDir, "commondir")) ?? gitDir;
  const checkouts = [{ path }, ...(await registeredIn({ path, gitDir, commonDir }))];
  return [commonDir, ...checkouts.flatMap((each) => [each.path, worktreesFolder(each)])];
}
