// Finds the old tests that the work has edited or deleted. The test proof names them only if their old versions fail on
// the new code, and only if there is a command to run them with.

import type { Git } from "../../git/git.js";
import type { FileChange } from "../../git/trees.js";
import { testFileClassifier } from "../../project/test-files.js";
import { readWordChanges, type WordChange } from "../proof/word-changes.js";

/** These match lines that check nothing, and that often change when a test is added. */
const HARMLESS_LINES = [
  /^(import\b|from \S+ import\b|use |using |require[ (_]|(const|let|var) .*\brequire\(|\} from )/,
  /^(\/\/|#( |!|$)|\/?\*( |\*|\/|$))/,
  /^([()[\]{};,]*|true|pass|end|:)$/,
];

/** Matches a line whose addition turns a test off. */
const TURNS_TEST_OFF =
  /\.(skip|only|xfail)|\b(skipTest|Skip(f|Now)?|markTestSkipped)\(|^skip\b|[@[](skip|Disabled|Ignore|ignore)|^exit 0/;

/** A file that only gained tests is not listed, and neither is one that was only renamed. */
export async function findChangedOldTests(
  git: Git,
  changes: readonly FileChange[],
  globs: readonly string[],
): Promise<string[]> {
  const { kindOf } = testFileClassifier(globs, [], []);
  const tests = changes.filter(({ path }) => kindOf(path) === "test");
  const old = tests.filter(({ before, after }) => before && before.id !== after?.id);
  if (old.length === 0) return [];

  const hasDeleted = old.some(({ after }) => !after);
  const added = hasDeleted ? tests.filter(({ before }) => !before) : [];
  return changedAmong(await readWordChanges(git, [...old, ...added]));
}

export function changedAmong(files: readonly Pick<WordChange, "path" | "before" | "after">[]): string[] {
  const inNewFiles = files.filter(({ before }) => before === "").flatMap(({ after }) => linesOf(after));

  const changed = files.filter(({ before, after }) => {
    if (before === "") return false;

    const oldLines = linesOf(before);
    if (after === "") return without(oldLines, inNewFiles).length > 0;

    const newLines = linesOf(after);
    if (without(oldLines, newLines).length > 0) return true;
    return without(newLines, oldLines).some((line) => TURNS_TEST_OFF.test(line));
  });
  return changed.map(({ path }) => path);
}

function linesOf(text: string): string[] {
  const lines = text.split("\n").map((line) => line.trim().replace(/,$/, ""));
  return lines.filter((line) => !HARMLESS_LINES.some((pattern) => pattern.test(line)));
}

/** Each of `others` cancels one equal line, so that the loss of one of two equal assertions is seen. */
function without(lines: readonly string[], others: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const line of others) counts.set(line, (counts.get(line) ?? 0) + 1);

  return lines.filter((line) => {
    const left = counts.get(line) ?? 0;
    counts.set(line, left - 1);
    return left <= 0;
  });
}
