import type { ChildProcess } from "node:child_process";
import { closeSync, constants, openSync } from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";
import { type Command, capture, launchOnHost, ProgramFailed, SYSTEM_TOOLS, spawnApart } from "./process.js";

/**
 * As `spawnApart`, with a real pipe for a command that `opensOutput`. Node gives a child sockets, which Linux does not let
 * it open again as /dev/stdout. The pipe is made in `folder`.
 */
export async function spawnerIn(folder: string, { opensOutput }: Command): Promise<typeof spawnApart> {
  if (!opensOutput || process.platform !== "linux") return spawnApart;
  const path = join(folder, ".output");
  await makePipe(path);
  return (command, cwd, moreStdio): ChildProcess => {
    const reading = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const writing = openSync(path, constants.O_WRONLY);
    const child = spawnApart(command, cwd, moreStdio, writing);
    closeSync(writing);
    child.stdout = new Socket({ fd: reading, writable: false });
    return child;
  };
}

export async function makePipe(path: string): Promise<void> {
  const { code, stderr } = await capture(await launchOnHost("/", SYSTEM_TOOLS)({ file: "mkfifo", args: [path] }));
  if (code !== 0) throw new ProgramFailed(stderr);
}
