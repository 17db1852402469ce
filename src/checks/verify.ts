import type { Secrets } from "../contract/secrets.js";
import { clipped, fenced } from "../contract/wording.js";
import type { Git } from "../git/git.js";
import { runShell } from "../sandbox/shell.js";
import type { Launch } from "../system/process.js";
import { type Check, checkOf } from "./check.js";

export interface Verification {
  commands: readonly string[];
  /** The tree that is checked out where `launch` runs. */
  tree: string;
  launch: Launch;
  /** The tracked files there as they are now, as a tree. */
  currentTree(): Promise<string>;
  git: Git;
  secrets: Secrets;
  signal: AbortSignal;
}

export async function verify({
  commands,
  tree,
  launch,
  currentTree,
  git,
  secrets,
  signal,
}: Verification): Promise<Check> {
  const failed = (message: string): Check => checkOf("verify", { code: "verify-failed", message });
  for (const command of commands) {
    const { code, output } = await runShell(launch, command, secrets, signal);
    if (code !== 0 || signal.aborted) return failed(commandFailure("verify", command, code, output));

    const after = await currentTree();
    if (after === tree) continue;
    const diff = clipped(secrets.mask(await git.run(["diff-tree", "--patch", "--no-color", tree, after])), 8000);
    return failed(`verify changed tracked files, so the work is missing these changes:\n${fenced(diff)}`);
  }
  return checkOf("verify", null);
}

export function commandFailure(name: string, command: string, code: number, output: string): string {
  return `${name} failed with exit code ${code}.\n${fenced(`$ ${command.trim()}\n${output}`.trim())}`;
}
