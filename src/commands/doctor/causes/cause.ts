import type { CommandRun } from "../../../contract/evidence.js";
import type { Options } from "../../../contract/options/options.js";
import type { Repo } from "../../../git/repository.js";
import type { SandboxView } from "./sandbox-view.js";

/** A run of `setup`, `verify` or `fix` that failed on the base, and the means to compare the sandbox with this machine. */
export interface FailedCheck {
  name: CommandRun["name"];
  command: string;
  /** All that the command printed. The project's code wrote it, so it may name anything. */
  output: string;
  refusedHosts: readonly string[];
  /** The commit that was checked. */
  commit: string;
  options: Options;
  repo: Repo;
  sandbox: SandboxView;
}

/** One change to the user's settings. */
export type Remedy =
  | { kind: "add"; option: "allowHosts" | "allowRead" | "env"; value: string }
  | { kind: "run-first"; option: CommandRun["name"]; command: string }
  /** `path` is an ignored file or folder, from the top of the checkout, to list in `.worktreeinclude`. */
  | { kind: "include"; path: string };

/** Something that the command seems to need and the sandbox lacks. `remedies` is empty if no setting can safely help. */
export interface Cause {
  text: string;
  remedies: Remedy[];
}

export function allowRead(path: string): Remedy {
  return { kind: "add", option: "allowRead", value: path };
}
