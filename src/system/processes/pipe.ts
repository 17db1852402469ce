import type { ChildProcess } from "node:child_process";
import { closeSync, constants, openSync } from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";
import { type Command, ProgramFailed, runSystemTool, spawnDetached } from "./process.js";

/**
 * Returns the function with which to spawn a command. Node gives a child a socket as its standard output, and on Linux
 * `echo text > /dev/stdout` fails on a socket. So a command with `opensOutput` set gets a named pipe instead, which is
 * created in `folder`.
 */
export async function prepareSpawn(folder: string, { opensOutput }: Command): Promise<typeof spawnDetached> {
  if (!opensOutput || process.platform !== "linux") return spawnDetached;

  const pipePath = join(folder, ".output");
  await makeNamedPipe(pipePath);

  return (command, cwd, extraStdio): ChildProcess => {
    const readEnd = openSync(pipePath, constants.O_RDONLY | constants.O_NONBLOCK);
    const writeEnd = openSync(pipePath, constants.O_WRONLY);
    const child = spawnDetached(command, cwd, extraStdio, writeEnd);
    closeSync(writeEnd);

    child.stdout = new Socket({ fd: readEnd, writable: false });
    return child;
  };
}

export async function makeNamedPipe(path: string): Promise<void> {
  const { code, stderr } = await runSystemTool("mkfifo", [path]);
  if (code !== 0) throw new ProgramFailed(stderr);
}
