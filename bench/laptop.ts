// The wait for a second command on a ticket, once a first run has left the result of `setup` in the default `cache-dir`.
import { execFile } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { projectClaude } from "../test/support/programs.js";
import { CLI, type Field, inField } from "./field.js";
import { alternate, ROUNDS } from "./rounds.js";

export const INSTALL_30_000_FILES =
  "for n in {1..300}; do mkdir -p node_modules/$n; for m in {1..100}; do echo $m > node_modules/$n/$m.js; done; done";

const IS_INSTALLED = "test -s node_modules/300/100.js";

export function laptop(): Promise<string> {
  return inField({ tickets: 1, atOnce: 1, files: { ".gitignore": "node_modules\n" } }, async (field) => {
    const offshoot = commandLineIn(field);
    await offshoot("run", "tickets", "--setup", INSTALL_30_000_FILES, "--verify", IS_INSTALLED);

    const untilShellOpens = async (...flags: string[]): Promise<number> => {
      const startedAt = Date.now();
      const openedAt = await offshoot("shell", "t-0", ...flags, "--", `${IS_INSTALLED} && date +%s%3N`);
      return (Number(openedAt) - startedAt) / 1000;
    };
    const untilModelIsAsked = async (...flags: string[]): Promise<number> => {
      const askedAt: number[] = [];
      // The guard sees every request, and refuses none.
      field.model.guard = (_request: unknown, body: string): void => {
        if (body.includes('"messages"')) askedAt.push(Date.now());
      };

      const startedAt = Date.now();
      await offshoot("continue", "t-0", "Change it.", ...flags);
      return (Math.min(...askedAt) - startedAt) / 1000;
    };

    const cached = await alternate(ROUNDS, [untilShellOpens, untilModelIsAsked]);
    // These come last, since `continue` saves its flags with the ticket.
    const uncached = [await untilShellOpens("--cache-dir", "none"), await untilModelIsAsked("--cache-dir", "none")];

    const lines = ["shell opens", "continue reaches the model"].map(
      (what, n) =>
        `${what} in ${cached[n]?.toFixed(2)} s (target: 2), and in ${uncached[n]?.toFixed(2)} s without cache-dir`,
    );
    return lines.join("\n  ");
  });
}

/** Returns a function that runs a command, always with the same home, and gives its standard output. */
function commandLineIn(field: Field): (...args: string[]) => Promise<string> {
  const home = join(field.root, "home");
  mkdirSync(home);
  const env = { ...field.envWith(home), OFFSHOOT_CLAUDE_PATH: projectClaude() };

  return async (...args) => {
    const { stdout } = await promisify(execFile)(process.execPath, [CLI, ...args], { cwd: field.repo.path, env });
    return stdout;
  };
}
