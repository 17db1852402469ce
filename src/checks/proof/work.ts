import { type CommandRun, verifyRunsAmong } from "../../contract/evidence.js";
import { commandInProjectFolder } from "../../workspace/project-folder.js";
import type { CommittedChange } from "../change.js";
import type { CheckTools } from "../check.js";
import type { Work } from "./touched-tests.js";

/** A test command in the test proof may take this many times as long as `verify` took, and at least the minimum. */
const PROOF_TIME_FACTOR = 5;
const MIN_PROOF_COMMAND_MS = 60_000;

export async function workToProve(change: CommittedChange, { spec, runtime: { repo } }: CheckTools): Promise<Work> {
  const trees = await change.trees();
  return {
    ...trees,
    isOldTreeTheBase: spec.target.foreignHead === null,
    changes: await change.changesByAgent(),
    globs: spec.tests,
    verify: spec.verify,
    ticketVerify: spec.ticket.verify.map((command) => commandInProjectFolder(repo, command)),
    testCommand: spec.testCommand,
    folder: repo.projectFolder || ".",
  };
}

/**
 * Chooses the time limit for each command of the test proof, from how long `verify` took on the work.
 * A limit is needed because a new test for a hang never ends on the old code.
 */
export function proofCommandLimit(runs: readonly CommandRun[], timeout: number): number {
  const durations = verifyRunsAmong(runs).map(({ durationMs }) => durationMs);
  if (durations.length === 0) return timeout;

  const limit = Math.max(MIN_PROOF_COMMAND_MS, PROOF_TIME_FACTOR * Math.max(...durations));
  return timeout > 0 ? Math.min(limit, timeout) : limit;
}
