// A result folder holds what a command left behind. It has two subfolders: the checkout and the home folder.

import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { type TempFolder, tempFolder } from "../system/scratch.js";

export const CHECKOUT = "worktree";
export const HOME = "home";

export async function newResultFolder(scratch: string): Promise<TempFolder> {
  const temp = await tempFolder(scratch);
  await Promise.all([CHECKOUT, HOME].map((name) => mkdir(join(temp.path, name))));
  return temp;
}
