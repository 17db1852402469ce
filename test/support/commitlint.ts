import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { shellQuote } from "../../src/contract/wording.js";
import { ROOT, SYSTEM_PATH } from "./programs.js";

const MODULES = join(ROOT, "node_modules");
const ARGS = [
  join(MODULES, "@commitlint/cli/cli.js"),
  "--config",
  join(MODULES, "@commitlint/config-conventional/lib/index.js"),
];

/** Has `verify` run the real commitlint on the last commit. */
export const VERIFY_BY_COMMITLINT = [
  ...["--verify", ["node", ...ARGS, "--last"].map(shellQuote).join(" ")],
  ...["--allow-read", MODULES],
];

/** What the real commitlint finds wrong with the commits after `from`, up to `to`. */
export function lintProblems(repo, from, to) {
  const options = { cwd: repo.path, env: { PATH: SYSTEM_PATH, HOME: repo.home }, encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync(process.execPath, [...ARGS, "--from", from, "--to", to], options);
  return status === 0 ? "" : stdout + stderr;
}
