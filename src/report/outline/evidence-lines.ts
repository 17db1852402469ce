// Words what Offshoot itself ran. These lines claim no more than the exit codes showed.

import type { CommandRun, HunkProof, TestProof } from "../../contract/evidence.js";
import { formatCount } from "../../contract/wording.js";
import { commandResult, shortCommand } from "../evidence.js";
import type { Line, Work } from "./parts.js";

/** These checks have a line of their own, or one for their command. */
const CHECKS_OF_COMMANDS = ["verify", "setup", "fix"];

const OLD_TESTS = { pass: "The old tests pass on the new code.", fail: "The old tests fail on the new code." };
const NEW_TESTS = {
  pass: "The new tests pass on the old code too, so they do not test the change.",
  fail: "The new tests fail on the old code.",
};

export function evidenceLines(work: Work): Line[] {
  const { checks, commands, testProof, hunkProof } = work.evidence;
  const notable = commands.filter(({ name, exitCode }) => name === "verify" || exitCode !== 0);

  const hasFailedCommand = commands.some(({ exitCode }) => exitCode !== 0);
  const failed = checks.filter(
    ({ name, passed }) => !passed && !(hasFailedCommand && CHECKS_OF_COMMANDS.includes(name)),
  );

  const sentences = [testProofText(testProof), hunkProofText(hunkProof)];
  if (work.isUnfinished && checks.length === 0) sentences.push("No check has run on this work.");
  return [
    ...failed.map(({ name }) => ["The check ", { code: name }, " failed."]),
    ...notable.map(commandLine),
    ...linesOfCommandsNotRun(work),
    ...sentences.filter(Boolean).map((sentence) => [sentence]),
  ];
}

function commandLine(run: CommandRun): Line {
  return [`${run.name}: `, { code: shortCommand(run.command) }, ` ${commandResult(run)}.`];
}

function linesOfCommandsNotRun({ evidence: { commands }, verify, isUnfinished }: Work): Line[] {
  const notRun = verify.filter((command) => !commands.some((run) => run.name === "verify" && run.command === command));
  const result = isUnfinished ? " was not run." : " passed in an earlier run.";
  return notRun.map((command) => ["verify: ", { code: shortCommand(command) }, result]);
}

export function testProofText({ oldTestsOnNewCode, newTestsOnOldCode }: TestProof): string {
  const sentences = [
    oldTestsOnNewCode && OLD_TESTS[oldTestsOnNewCode],
    newTestsOnOldCode && NEW_TESTS[newTestsOnOldCode],
  ];
  return sentences.filter(Boolean).join(" ");
}

/** A test command that fails without a hunk may only have failed to build, so such a hunk is never called tested. */
export function hunkProofText(proof: HunkProof | null): string {
  if (!proof) return "";

  const { needed, notTried, untested } = proof;
  const counts: string[] = [];
  if (needed > 0) counts.push(`${formatCount(needed, "hunk")} needed for the tests to build or pass`);
  // Neighbouring hunks are joined into one range, so these cannot be counted as hunks.
  if (untested.length > 0) counts.push(`${formatCount(untested.length, "range")} of lines not needed`);
  if (notTried > 0) counts.push(`${formatCount(notTried, "hunk")} not tried`);

  if (counts.length === 0) return "";
  return `hunk-proof: ${counts.join(", ")}.`;
}

export function passedLines({ asked, evidence: { checks, commands } }: Work): Line[] {
  // Without a `scope` there is nothing to check, and few diffs come anywhere near a nested repository.
  const idle = asked?.scope.length ? ["nested-repository"] : ["nested-repository", "scope"];
  const names = checks.filter(({ name, passed }) => passed && !idle.includes(name)).map(({ name }) => name);

  const lines = commands.filter(({ name, exitCode }) => name !== "verify" && exitCode === 0).map(commandLine);
  if (names.length > 0) lines.unshift([`${names.join(", ")} passed.`]);
  return lines;
}
