// Chooses which hunks to take back next. This file does no I/O.
//
// The hunks are settled in order, a group at a time. A group that the tests pass without stays out of all later runs.
// So the tests have passed without all the untested hunks at once, even if some of them depend on one another. A group
// that the tests fail without is halved until one hunk is left.

export type HunkVerdict = "needed" | "untested" | "not-tried";

/** How a run of the tests ended. `unknown` is for one that gave no answer, as when it hung. */
export type Outcome = "pass" | "fail" | "unknown";

export interface Search {
  readonly count: number;
  readonly firstGroupSize: number;
  /** The verdicts so far, on the first hunks. */
  readonly verdicts: readonly HunkVerdict[];
  /** The tests did not pass without the open hunks before the index `end`. */
  readonly suspects: { end: number; outcome: Outcome } | null;
}

/** After this many untested hunks in a row, the groups grow however many hunks were needed before. */
const MIN_STREAK = 3;

/** `affordableRuns` is how many runs there is time for. A short search starts small, so that it settles something. */
export function startSearch(count: number, affordableRuns = Number.POSITIVE_INFINITY): Search {
  const halvings = Math.max(0, Math.floor(affordableRuns / 2) - 1);
  return { count, firstGroupSize: Math.min(count, 2 ** halvings), verdicts: [], suspects: null };
}

/** Returns the indexes of the open hunks to try next. The list is empty when the search has ended. */
export function nextGroup(search: Search): number[] {
  const { count, verdicts } = search;
  const size = Math.min(groupSize(search), count - verdicts.length);
  return Array.from({ length: size }, (_, offset) => verdicts.length + offset);
}

/** Returns the indexes of all the hunks that the next run lacks. */
export function nextTakenBack(search: Search): number[] {
  const untested = search.verdicts.flatMap((verdict, index) => (verdict === "untested" ? [index] : []));
  return [...untested, ...nextGroup(search)];
}

/** Returns the search after the run that `nextTakenBack` asked for. */
export function withOutcome(search: Search, outcome: Outcome): Search {
  const group = nextGroup(search);
  const verdicts = [...search.verdicts];
  let { suspects } = search;

  if (outcome === "pass") verdicts.push(...group.map(() => "untested" as const));
  else suspects = { end: verdicts.length + group.length, outcome };

  // Taking back the last suspect would give the very files that did not pass, so that needs no run.
  if (suspects?.end === verdicts.length + 1) {
    verdicts.push(suspects.outcome === "fail" ? "needed" : "not-tried");
    suspects = null;
  }
  return { ...search, verdicts, suspects };
}

/** Sizes a group so that it is likely to hold about one needed hunk, going by the hunks so far. */
function groupSize({ firstGroupSize, verdicts, suspects }: Search): number {
  if (suspects) return Math.floor((suspects.end - verdicts.length) / 2);

  const untested = verdicts.filter((verdict) => verdict === "untested").length;
  const others = verdicts.length - untested;
  if (others === 0) return Math.max(firstGroupSize, untested);

  const streak = verdicts.length - 1 - verdicts.findLastIndex((verdict) => verdict !== "untested");
  return Math.max(1, Math.floor(untested / others), streak >= MIN_STREAK ? streak : 0);
}
