import { mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { entryAt, isPlainPath, namesIn } from "../system/files.js";
import { capture, launchOnHost, ProgramFailed, SYSTEM_TOOLS } from "../system/processes/process.js";

/**
 * Copies paths from one folder to the same places in another. What is there already wins, and no link is followed,
 * since the target may hold an agent's files.
 */
export function copyInto(from: string, to: string, paths: readonly string[], signal: AbortSignal): Promise<void> {
  // Hard links would be faster, but a write through one would reach the original.
  return transfer("--reflink=auto", from, to, paths, signal);
}

/** The same with hard links, for a target that is never written to. */
export function linkInto(from: string, to: string, paths: readonly string[], signal: AbortSignal): Promise<void> {
  return transfer("--link", from, to, paths, signal);
}

async function transfer(
  how: string,
  from: string,
  to: string,
  paths: readonly string[],
  signal: AbortSignal,
): Promise<void> {
  const byFolder = new Map<string, string[]>();
  const pending = [...paths];
  for (const path of pending) {
    const [source, target] = await Promise.all([entryAt(join(from, path)), entryAt(join(to, path))]);
    const folder = dirname(join(to, path));
    if (!(await isPlainPath(folder)) || (await entryAt(folder))?.isDirectory() === false) continue;
    if (!target) byFolder.set(folder, [...(byFolder.get(folder) ?? []), join(from, path)]);
    else if (target.isDirectory() && source?.isDirectory()) {
      for (const name of await namesIn(join(from, path))) pending.push(`${path}/${name}`);
    }
  }
  for (const [folder, sources] of byFolder) {
    await mkdir(folder, { recursive: true });
    const args = ["-0", "cp", "-a", how, "-t", folder, "--"];
    const running = await launchOnHost("/", SYSTEM_TOOLS)({ file: "xargs", args });
    const { code, stderr } = await capture(running, { input: sources.join("\0"), signal });
    if (code !== 0 && !signal.aborted)
      throw new ProgramFailed(stderr, `the result of \`setup\` or \`cache\` could not be copied: ${stderr}`);
  }
}
