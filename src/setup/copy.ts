import { link, mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { hasErrorCode } from "../contract/errors.js";
import { entryAt, isSymlinkFreePath, namesIn } from "../system/files.js";
import { capture, launchOnHost, ProgramFailed, SYSTEM_TOOLS } from "../system/processes/process.js";

/**
 * Copies paths from one folder to the same places in another. Nothing is overwritten and no link is followed, since
 * the target may hold an agent's files.
 */
export function copyInto(from: string, to: string, paths: readonly string[], signal: AbortSignal): Promise<void> {
  // Hard links would be faster than copies, but writing to a hard link would change the original too.
  return runCopy("--reflink=auto", from, to, paths, signal);
}

/** Works like `copyInto`, but makes hard links where it can. Use it only for a target that is never written to. */
export async function linkInto(from: string, to: string, paths: readonly string[], signal: AbortSignal): Promise<void> {
  if (await canLink(from, to)) return runCopy("--link", from, to, paths, signal);
  return copyInto(from, to, paths, signal);
}

async function canLink(from: string, to: string): Promise<boolean> {
  // Btrfs subvolumes share a mount, but each has its own device number, and no link can lead from one to another.
  const [source, target] = await Promise.all([entryAt(from), entryAt(to)]);
  if (source?.dev !== target?.dev) return false;

  // A hard link to a folder always fails, but the error says whether one to a file would cross a mount.
  const error = await link(from, join(to, ".link-probe")).catch((error: unknown) => error);
  return !hasErrorCode(error, "EXDEV");
}

async function runCopy(
  cpFlag: string,
  from: string,
  to: string,
  paths: readonly string[],
  signal: AbortSignal,
): Promise<void> {
  for (const [folder, sources] of await planCopies(from, to, paths)) {
    await mkdir(folder, { recursive: true });

    const launch = launchOnHost("/", SYSTEM_TOOLS);
    const running = await launch({ file: "xargs", args: ["-0", "cp", "-a", cpFlag, "-t", folder, "--"] });
    const { code, stderr } = await capture(running, { input: sources.join("\0"), signal });
    if (code !== 0 && !signal.aborted) {
      // On a full disk, `cp` prints a line for each file.
      const [firstError] = stderr.split("\n");
      throw new ProgramFailed(stderr, `the result of \`setup\` or \`cache\` could not be copied: ${firstError}`);
    }
  }
}

/**
 * Maps each target folder to the sources to copy into it. A folder that exists on both sides is merged entry by entry.
 */
async function planCopies(from: string, to: string, paths: readonly string[]): Promise<Map<string, string[]>> {
  const sourcesByFolder = new Map<string, string[]>();
  const pending = [...paths];
  for (const path of pending) {
    const [source, target] = await Promise.all([entryAt(join(from, path)), entryAt(join(to, path))]);
    const folder = dirname(join(to, path));
    if (!(await canCopyInto(folder))) continue;

    if (!target) {
      const sources = sourcesByFolder.get(folder) ?? [];
      sources.push(join(from, path));
      sourcesByFolder.set(folder, sources);
    } else if (target.isDirectory() && source?.isDirectory()) {
      for (const name of await namesIn(join(from, path))) pending.push(`${path}/${name}`);
    }
  }
  return sourcesByFolder;
}

/** Whether a path is a real folder or does not exist yet, and has no link on the way to it. */
async function canCopyInto(folder: string): Promise<boolean> {
  if (!(await isSymlinkFreePath(folder))) return false;

  const entry = await entryAt(folder);
  return !entry || entry.isDirectory();
}
