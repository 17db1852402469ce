// Follows a finding's code through the edits since it was reported. Everything is worked out from git each time, so an
// audit never has to update an issue, and a fresh clone comes to the same answer.

import { posix } from "node:path";
import type { FileChange } from "../../git/trees.js";
import type { Code, Location } from "./code.js";
import { findEdited, findMoved, haveSameWords, linesOfPassage, type Passage, passageOf } from "./passage.js";

/** The most files of one commit that are searched for code that has moved. */
const MAX_SEARCHED_FILES = 200;

/** Where a finding's code is in one commit. */
interface Place {
  commit: string;
  path: string;
  passage: Passage;
}

interface Reported {
  commit: string;
  path: string;
  quote: string;
  /** The lines of the quote in that commit. This is null if the commit no longer exists. */
  lines: Location | null;
}

/** Finds code that was edited or formatted, and perhaps moved too. Returns null if it was deleted or rewritten. */
export async function followEdits(
  code: Code,
  reported: Reported,
): Promise<{ location: Location; isEdited: boolean } | null> {
  const original = await originalPassage(code, reported);
  if (!original) return null;

  const start = { commit: reported.commit, path: reported.path, passage: original };
  let place = await stepInSameFile(code, start, code.commit);
  if (!place && reported.lines) place = await followCommits(code, start);
  if (!place) return null;

  const location = { path: place.path, ...linesOfPassage(place.passage), nth: 0 };
  return { location, isEdited: !haveSameWords(original, place.passage) };
}

async function originalPassage(code: Code, { commit, path, quote, lines }: Reported): Promise<Passage | null> {
  if (lines) return passageOf(await code.textAt(commit, path), lines, quote);
  return passageOf(quote, { line: 1, endLine: quote.split("\n").length }, quote);
}

/** Goes one commit at a time, because many small edits can add up to code that no longer resembles the quote. */
async function followCommits(code: Code, start: Place): Promise<Place | null> {
  let place = start;
  for (const commit of await code.commitsThatChange(start.path, start.commit)) {
    const edited = await stepInSameFile(code, place, commit);
    if (edited) {
      place = edited;
      continue;
    }

    const moved = await stepToOtherFile(code, place, commit);
    if (!moved) return null;
    return followCommits(code, moved);
  }
  return stepInSameFile(code, place, code.commit);
}

async function stepInSameFile(code: Code, { path, passage }: Place, commit: string): Promise<Place | null> {
  const edited = findEdited(passage, await code.textAt(commit, path));
  return edited && { commit, path, passage: edited };
}

async function stepToOtherFile(code: Code, from: Place, commit: string): Promise<Place | null> {
  for (const { path, before, after } of likelyDestinations(from.path, await code.changesIn(commit))) {
    const passage = findMoved(from.passage, await code.textOfBlob(before?.id), await code.textOfBlob(after?.id));
    if (passage) return { commit, path, passage };
  }
  return null;
}

/** Lists the changed files with the same name or extension. Those with the same name, and new ones, come first. */
function likelyDestinations(source: string, changes: readonly FileChange[]): FileChange[] {
  const { name, ext } = posix.parse(source);
  const hasSameName = ({ path }: FileChange): boolean => posix.parse(path).name === name;

  return changes
    .filter(({ path, after }) => path !== source && after?.mode.startsWith("100"))
    .filter((change) => hasSameName(change) || posix.extname(change.path) === ext)
    .sort((a, b) => Number(hasSameName(b)) - Number(hasSameName(a)) || Number(!b.before) - Number(!a.before))
    .slice(0, MAX_SEARCHED_FILES);
}
