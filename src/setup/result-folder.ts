import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { type TempFolder, tempFolder } from "../system/scratch.js";

/** The folder in which a command ran, and any copy of its result, has these two. */
export const [CHECKOUT, HOME] = ["worktree", "home"] as const;

export async function newResultFolder(scratch: string): Promise<TempFolder> {
  const temp = await tempFolder(scratch);
  await Promise.all([CHECKOUT, HOME].map((name) => mkdir(join(temp.path, name))));
  return temp;
}
