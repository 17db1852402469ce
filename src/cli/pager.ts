import { spawn } from "node:child_process";
import { once } from "node:events";
import type { PagedOutput } from "../commands/steer/diff/diff.js";
import { OWN_CREDENTIALS, omitEnv } from "../contract/host.js";
import { COULD_NOT_RUN, NOT_FOUND } from "../system/processes/shared-shell.js";

const DEFAULT_COLUMNS = 80;

/** Git gives a pager these variables. With them, `less` shows colour, and ends at once if the text fits on the screen. */
const PAGER_DEFAULTS = { LESS: "FRX", LV: "-c" };

/** Describes the terminal that standard output goes to. Returns null for a pipe or a file. */
export function outputTerminal(): { columns: number } | null {
  if (!process.stdout.isTTY) return null;
  return { columns: process.stdout.columns || DEFAULT_COLUMNS };
}

/** Prints the output as it is, through the pager if there is one that starts. */
export async function printPaged({ content, pager, cwd }: PagedOutput): Promise<void> {
  if (pager) {
    const exitCode = await runPager(pager, cwd, content);
    if (exitCode !== NOT_FOUND && exitCode !== COULD_NOT_RUN) return;
  }

  await new Promise((resolve) => process.stdout.write(content, resolve));
}

/** As git does, this waits for the pager even after a signal, since the pager has the terminal. */
async function runPager(command: string, cwd: string, content: string | Buffer): Promise<number | null> {
  const env = { ...PAGER_DEFAULTS, ...omitEnv(process.env, OWN_CREDENTIALS) };
  const child = spawn(command, { shell: true, cwd, env, stdio: ["pipe", "inherit", "inherit"] });

  // Writing fails if the user leaves the pager before it has read everything.
  child.stdin.on("error", () => {});
  child.stdin.end(content);

  const [exitCode] = (await once(child, "exit")) as [number | null];
  child.stdin.destroy();
  return exitCode;
}
