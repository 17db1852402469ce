import { readdirSync, rmdirSync, unlinkSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { grantAccessToTree } from "./access.js";
import { entryAt } from "./files.js";
import { capture, launchOnHost, SYSTEM_TOOLS } from "./processes/process.js";

// Up to here, deleting in place takes less time than starting rm would.
const FEW_ENTRIES = 400;

/** Deletes a folder, including the read-only ones that Go's module cache is made of. No link is followed. */
export async function removeTree(path: string): Promise<void> {
  const entry = await entryAt(path);
  if (!entry || (entry.isDirectory() && removeIfSmall(path))) return;
  if (await removeWithRm(path)) return;
  await grantAccessToTree(path);
  if (!(await removeWithRm(path))) await rm(path, { recursive: true, force: true, maxRetries: 3 });
}

/** Node's own rm takes several times as long over a large tree, keeps this process busy, and fails on a very deep one. */
async function removeWithRm(path: string): Promise<boolean> {
  if (process.platform === "win32") return false;
  return (await capture(await launchOnHost("/", SYSTEM_TOOLS)({ file: "rm", args: ["-rf", "--", path] }))).code === 0;
}

/** False if it gave up, at an error or at too many entries. */
function removeIfSmall(top: string): boolean {
  let allowance = FEW_ENTRIES;
  const remove = (folder: string): boolean => {
    const entries = readdirSync(folder, { withFileTypes: true });
    allowance -= entries.length;
    if (allowance < 0) return false;
    for (const entry of entries) {
      if (!entry.isDirectory()) unlinkSync(join(folder, entry.name));
      else if (!remove(join(folder, entry.name))) return false;
    }
    rmdirSync(folder);
    return true;
  };
  try {
    return remove(top);
  } catch {
    return false;
  }
}
