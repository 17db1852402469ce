import { readdirSync, rmdirSync, unlinkSync } from "node:fs";
import { chmod, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { hasCode } from "../contract/errors.js";
import { entryAt, ifPresent } from "./files.js";
import { capture, launchOnHost, SYSTEM_TOOLS } from "./process.js";

// Up to here, deleting in place takes less time than starting rm would.
const FEW_ENTRIES = 400;

/** Deletes a folder, including the read-only ones that Go's module cache is made of. No link is followed. */
export async function removeTree(path: string): Promise<void> {
  const entry = await entryAt(path);
  if (!entry || (entry.isDirectory() && removeIfSmall(path))) return;
  // Node's own rm takes several times as long over a large tree, and keeps this process busy.
  if (process.platform !== "win32") {
    const { code } = await capture(await launchOnHost("/", SYSTEM_TOOLS)({ file: "rm", args: ["-rf", "--", path] }));
    if (code === 0) return;
  }
  if (entry.isDirectory())
    await makeWritable(path).catch((error: unknown) => hasCode(error, "EPERM") || Promise.reject(error));
  await rm(path, { recursive: true, force: true, maxRetries: 3 });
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

async function makeWritable(folder: string): Promise<void> {
  await ifPresent(chmod(folder, 0o700));
  for (const entry of (await ifPresent(readdir(folder, { withFileTypes: true }))) ?? []) {
    if (entry.isDirectory()) await makeWritable(join(folder, entry.name));
  }
}
