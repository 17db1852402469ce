// Describes what the checks found. The terminal, pull requests and job summaries all use these texts.

import type { CommandRun, TestChanges } from "../contract/evidence.js";
import type { DiffSize } from "../contract/result.js";
import { formatCount, formatDuration, formatList, oneLine, truncateText } from "../contract/wording.js";

const MAX_COMMAND_LENGTH = 200;
const MAX_LISTED_FILES = 30;

/** The first line of the warning that has the reviewer's remarks. */
export const REMARKS_INTRODUCTION = "The reviewer approved, and noted:";
/** The start of the warning about the test files that the test proof left out. */
export const NOT_JUDGED_INTRODUCTION = "The test proof did not judge";

export type Fact = [label: string, value: string];

export function shortCommand(command: string): string {
  return truncateText(oneLine(command.trim().replaceAll("\n", "; ")), MAX_COMMAND_LENGTH);
}

export function commandResult({ exitCode, durationMs }: CommandRun): string {
  if (exitCode === 0) return `passed in ${formatDuration(durationMs)}`;
  return `failed with exit code ${exitCode} in ${formatDuration(durationMs)}`;
}

export function commandText(run: CommandRun): string {
  return `${run.name}: ${shortCommand(run.command)} (${commandResult(run)})`;
}

export function sizeText({ files, addedLines, removedLines }: DiffSize): string {
  return `${formatCount(files, "file")}, +${addedLines} -${removedLines}`;
}

export function testChangesText({ kind, files, areNew }: TestChanges): string {
  const names = formatList(files, MAX_LISTED_FILES);

  if (kind === "behaviour-changed") return `Behaviour changed, and these old tests changed with it: ${names}.`;
  if (kind === "base-red") {
    return `The base is red: its tests fail without this work too. So Offshoot cannot tell whether the change to these files repairs the tests or weakens them: ${names}.`;
  }
  if (areNew) return `The old tests fail on the new code, and pass only once these new files are there: ${names}.`;
  return `The old tests fail on the new code, and their new versions pass on the old code too, so they were only loosened: ${names}.`;
}

/** Says whether a person has to review the changes to the tests before the work lands. */
export function needsHumanReview(changes: TestChanges | null): boolean {
  return changes !== null && changes.kind !== "behaviour-changed";
}
