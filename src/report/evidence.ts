import type { CommandRun, DiffSize, TestChanges, TestProof } from "../contract/result.js";
import { clipped, counted, duration, listed, oneLine } from "../contract/wording.js";

const LONGEST_COMMAND = 200;

export type Fact = [label: string, value: string];

export function commandLabel({ name, command }: Pick<CommandRun, "name" | "command">): string {
  return `${name}: ${clipped(oneLine(command.trim().replaceAll("\n", "; ")), LONGEST_COMMAND)}`;
}

export function commandResult({ exitCode, durationMs }: CommandRun): string {
  return `${exitCode === 0 ? "passed" : `failed with exit code ${exitCode}`} in ${duration(durationMs)}`;
}

export function commandText(run: CommandRun): string {
  return `${commandLabel(run)} (${commandResult(run)})`;
}

export function proofFacts({ oldTestsOnNewCode, newTestsOnOldCode }: TestProof): Fact[] {
  const old = { pass: "pass", fail: "fail, so the work has changed them" };
  const own = { pass: "pass, so they do not show the change", fail: "fail, so they show the change" };
  const facts: Fact[] = [];
  if (oldTestsOnNewCode) facts.push(["The old tests on the new code", old[oldTestsOnNewCode]]);
  if (newTestsOnOldCode) facts.push(["The new tests on the old code", own[newTestsOnOldCode]]);
  return facts;
}

export function sizeText({ files, addedLines, removedLines }: DiffSize): string {
  return `${counted(files, "file")}, +${addedLines} -${removedLines}`;
}

export function testChangesText({ kind, files, areNew }: TestChanges): string {
  const names = listed(files, 30);
  if (kind === "behaviour-changed") return `Behaviour changed, and these old tests changed with it: ${names}.`;
  if (kind === "base-red")
    return `The base is red: its tests fail without this work too. So the test proof cannot tell whether the change to these files repairs the tests or weakens them: ${names}.`;
  if (areNew) return `The old tests fail on the new code, and pass only once these new files are there: ${names}.`;
  return `The old tests fail on the new code, and their new versions pass on the old code too, so they were only loosened: ${names}.`;
}

/** Whether a person has to read the changes to the tests before the work lands. */
export function needsReading(changes: TestChanges | null): boolean {
  return changes !== null && changes.kind !== "behaviour-changed";
}
