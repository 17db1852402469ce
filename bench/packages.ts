import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../test/support/programs.js";

/** The folder of a package that only benchmarks need. It is installed on first use, and none of its scripts run. */
export function benchPackage(name: string, version: string): string {
  const prefix = join(ROOT, ".cache/bench", `${name}@${version}`);
  const folder = join(prefix, "node_modules", name);
  const args = ["install", "--silent", "--ignore-scripts", "--no-audit", "--prefix", prefix, `${name}@${version}`];
  if (!existsSync(folder)) execFileSync("npm", args, { stdio: "inherit" });
  return folder;
}
