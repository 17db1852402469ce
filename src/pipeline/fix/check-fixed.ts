// Runs `fix` on the worktree's files, and then the checks on the result.

import type { TicketBranch } from "../../branch/branch.js";
import type { Change } from "../../checks/change.js";
import { type CheckFailure, failuresOf, MAX_LISTED_PATHS } from "../../checks/check.js";
import type { Fixed, Fixer } from "../../checks/fix/fixer.js";
import type { CheckedCommit, Verdict } from "../../checks/gate.js";
import { changeOfFiles } from "../../checks/measure.js";
import { runStaticChecks } from "../../checks/static.js";
import type { CommandRun } from "../../contract/evidence.js";
import { formatList } from "../../contract/wording.js";
import { commitTree } from "../../git/commit.js";
import { abortReason } from "../../system/deadline.js";
import { updateFiles } from "../../worktree/update-files.js";
import { hasNothingToDeliver } from "../agent/unchanged.js";
import { fixSubjectOf } from "./subject.js";

export interface FixSteps {
  branch: TicketBranch;
  /** Null if the ticket has no `fix`. */
  fixer: Fixer | null;
  signal: AbortSignal;
  check(change: Change): Promise<Verdict<CheckedCommit>>;
}

export interface CheckedFiles {
  verdict: Verdict<CheckedCommit>;
  /** The git tree of the files that are in the worktree now. */
  tree: string;
}

/**
 * Runs `fix` and then the checks. If `fix` itself fails or breaks a rule, the worktree stays as the agent left it, so
 * the agent's work is saved as usual.
 */
export async function fixAndCheck(steps: FixSteps, change: Change): Promise<CheckedFiles> {
  const { branch, fixer, signal, check } = steps;
  const { tree } = change;
  if (!fixer) return { verdict: await check(change), tree };

  // `fix` runs the agent's code, so the static checks come first. One of them finds conflict markers.
  const outcomes = await runStaticChecks(change);
  if (failuresOf(outcomes).length > 0) return { verdict: await check(change), tree };

  const commit = await commitTree(branch.repo, tree, [branch.position.tip], "");
  const result = await fixer.fix(await fixSubjectOf(branch, commit, signal));
  switch (result.kind) {
    case "stopped":
      return { verdict: stoppedDuringFix(signal), tree };
    case "failed":
      return { verdict: reportFailures(branch, [result.failure], result.command), tree };
    case "fixed":
      return checkFixed(steps, change, result);
  }
}

async function checkFixed({ branch, check }: FixSteps, original: Change, fixed: Fixed): Promise<CheckedFiles> {
  const { repo, runtime, reporter, workspace } = branch;
  const change = await changeOfFiles(branch, fixed.files);
  const failures = await failuresCausedBy(branch, fixed, change);
  if (failures.length > 0) return { verdict: reportFailures(branch, failures, fixed.command), tree: original.tree };

  const verdict = await check(change);
  reporter.collected.commands = withFixCommand(reporter.collected.commands, fixed.command);
  const warnings = [...fixed.warnings, ...describeUndone(original, change)];
  if (verdict.kind === "checked") {
    reporter.warn(...warnings);
    return { verdict, tree: original.tree };
  }
  if (change.tree === original.tree) return { verdict, tree: original.tree };

  // The failures are about the fixed files, and name their lines, so the agent goes on from those files.
  const trees = { from: original.tree, to: change.tree };
  const isUpdated = await updateFiles(repo, workspace.worktree, trees, runtime.scratch);
  const note = [`Before the checks, \`fix\` changed ${formatList(fixed.paths, MAX_LISTED_PATHS)}.`, ...warnings].join(
    " ",
  );
  const noted = verdict.failures.map((failure) => ({ ...failure, message: `${failure.message}\n${note}` }));
  return { verdict: { kind: "failed", failures: noted }, tree: isUpdated ? change.tree : original.tree };
}

/** The agent's own files have passed the static checks, so whatever fails them now is `fix`'s doing. */
async function failuresCausedBy(branch: TicketBranch, { paths }: Fixed, change: Change): Promise<CheckFailure[]> {
  const violations = failuresOf(await runStaticChecks(change));
  if (violations.length > 0) {
    return violations.map(({ code, message }) => ({
      code,
      message: `\`fix\` broke a rule when it ran on this work. ${message}\nNone of the changes that \`fix\` made are kept. If the work needs them, a person must change the rule or \`fix\`.`,
    }));
  }

  if (paths.length === 0) return [];
  if (!(await hasNothingToDeliver(branch, change))) return [];

  const message = `\`fix\` undid all of the work, in ${formatList(paths, MAX_LISTED_PATHS)}. If a file is generated, change what it is generated from.`;
  return [{ code: "fix-failed", message }];
}

/** Warns of the files that the work changed, and that `fix` has put back as they were. */
function describeUndone(original: Change, fixed: Change): string[] {
  const stillChanged = new Set(fixed.changes.map(({ path }) => path));
  const undone = original.changes.map(({ path }) => path).filter((path) => !stillChanged.has(path));
  if (undone.length === 0) return [];
  return [`\`fix\` undid the work's changes to ${formatList(undone, MAX_LISTED_PATHS)}.`];
}

function stoppedDuringFix(signal: AbortSignal): Verdict<never> {
  const reason = abortReason(signal);
  if (!reason) throw new Error("`fix` was stopped, but its ticket was not.");

  const stop = { ...reason, message: `${reason.message} \`fix\` had not finished.` };
  return { kind: "failed", failures: [{ ...stop, stop }] };
}

function reportFailures({ reporter }: TicketBranch, failures: CheckFailure[], command?: CommandRun): Verdict<never> {
  const outcomes = failures.map((failure) => ({ name: failure.code === "setup-failed" ? "setup" : "fix", failure }));
  reporter.recordChecks(outcomes, { commands: command ? [command] : [] });
  return { kind: "failed", failures };
}

/** Puts the run of `fix` between those of `setup` and `verify`, in place of any from an earlier attempt. */
function withFixCommand(commands: readonly CommandRun[], fix: CommandRun): CommandRun[] {
  const ofSetup = commands.filter(({ name }) => name === "setup");
  const later = commands.filter(({ name }) => name !== "setup" && name !== "fix");
  return [...ofSetup, fix, ...later];
}
