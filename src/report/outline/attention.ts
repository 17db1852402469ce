// Words what a reviewer should look at before they trust the work.

import type { CheckEvidence, LineRange, NewDependency } from "../../contract/evidence.js";
import { formatCount } from "../../contract/wording.js";
import { NOT_JUDGED_INTRODUCTION, needsHumanReview, REMARKS_INTRODUCTION, testChangesText } from "../evidence.js";
import { isQuestion } from "../question.js";
import { codeList, type Line, type Note, type Work } from "./parts.js";

const MAX_LISTED_FILES = 10;
const OLD_TESTS = "Old tests changed";

export function attentionTo(work: Work): Note[] {
  const { evidence, notVerified } = work;
  const notes = [
    stopNote(work),
    notVerified ? { label: "", line: [`This work is ${notVerified}.`] } : null,
    provenTestsNote(work),
    notJudgedNote(evidence),
    editedTestsNote(evidence),
    untestedNote(evidence),
    dependenciesNote(evidence),
    remarksNote(evidence),
    ...evidence.cautions.map(cautionNote),
  ];
  return notes.filter((note) => note !== null);
}

/** A result has some things both as a field and as a warning, since a log and a script may read only the warnings. */
export function isRepeatedInAttention(warning: string, evidence: CheckEvidence): boolean {
  const { cautions, reviewRemarks, testChanges } = evidence;
  if (cautions.includes(warning)) return true;
  if (warning.startsWith(REMARKS_INTRODUCTION)) return reviewRemarks.length > 0;
  if (!testChanges) return false;
  return warning.startsWith(`${testChanges.kind}: `) || warning.startsWith(NOT_JUDGED_INTRODUCTION);
}

function stopNote({ stop, isUnfinished }: Work): Note | null {
  if (!stop) return null;

  const quote = stop.message;
  if (!isUnfinished) return { label: "", line: [], quote };

  const unfinished = `This work is unfinished (\`${stop.code}\`).`;
  if (isQuestion(stop)) return { label: "A question", line: [unfinished], quote };
  return { label: "", line: [`${unfinished} What is missing:`], isWarning: true, quote };
}

/** The old tests that fail on the new code, as the test proof found. */
function provenTestsNote({ evidence: { testChanges }, stop }: Work): Note | null {
  if (!testChanges) return null;

  const { kind, patch } = testChanges;
  const text = testChangesText(testChanges);
  if (stop?.message.includes(text)) return { label: OLD_TESTS, line: [], patch };
  if (!needsHumanReview(testChanges)) return { label: OLD_TESTS, line: [text], patch };
  return { label: OLD_TESTS, line: [`\`${kind}\`: ${text}`], isWarning: !isQuestion(stop), patch };
}

function notJudgedNote({ testChanges }: CheckEvidence): Note | null {
  if (!testChanges?.notJudged.length) return null;

  const files = codeList(testChanges.notJudged, MAX_LISTED_FILES);
  const why = "Offshoot did not check each of these changed test files for weakened tests, so read them yourself: ";
  return { label: "", line: [why, ...files, "."] };
}

function editedTestsNote({ changedOldTests, testChanges, testProof }: CheckEvidence): Note | null {
  const named = [...(testChanges?.files ?? []), ...(testChanges?.notJudged ?? [])];
  const paths = changedOldTests.filter((path) => !named.includes(path));
  if (paths.length === 0) return null;

  const files = codeList(paths, MAX_LISTED_FILES);
  if (testChanges) return { label: "", line: ["The work also edits or deletes tests in ", ...files, "."] };

  const proof = testProof.oldTestsOnNewCode === "pass" ? " The old versions still pass on the new code." : "";
  return { label: OLD_TESTS, line: ["The work edits or deletes tests in ", ...files, `.${proof}`] };
}

function untestedNote({ hunkProof, deletedFiles }: CheckEvidence): Note | null {
  if (!hunkProof?.untested.length) return null;

  const { untested, notTried } = hunkProof;
  const rest = notTried > 0 ? ` There may be more, since Offshoot did not try ${formatCount(notTried, "hunk")}.` : "";
  return {
    label: "Lines that no test needs",
    line: [`The tests still pass when Offshoot takes these changes back.${rest}`],
    list: untested.map((range) => rangeLine(range, deletedFiles)),
  };
}

function rangeLine(range: LineRange, deletedFiles: readonly string[]): Line {
  const { path, startLine, endLine } = range;
  if (deletedFiles.includes(path)) return [{ code: path }, ", which is deleted"];

  const lines = endLine > startLine ? `${startLine}-${endLine}` : startLine;
  return [{ code: `${path}:${lines}`, range }];
}

function dependenciesNote({ newDependencies }: CheckEvidence): Note | null {
  if (newDependencies.length === 0) return null;
  return { label: "New dependencies", line: [], list: newDependencies.map(dependencyLine) };
}

function dependencyLine({ name, manifest, source, wasListed }: NewDependency): Line {
  const named = [{ code: name }, " in ", { code: manifest }];
  if (source === null || source === name) return named;
  return [...named, wasListed ? " now comes from " : ", from ", { code: source }];
}

function remarksNote({ reviewRemarks }: CheckEvidence): Note | null {
  if (reviewRemarks.length === 0) return null;

  const quote = reviewRemarks.map((remark) => `- ${remark}`).join("\n");
  return { label: "The reviewer's remarks", line: ["A second agent approved, and noted:"], quote };
}

/** A warning may end with a command's output. */
function cautionNote(caution: string): Note {
  const [first = "", ...rest] = caution.split("\n");
  return { label: "", line: [first], quote: rest.join("\n") };
}
