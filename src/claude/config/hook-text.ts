// A hook's output is cut to a preview past 10,000 characters, so there is one hook for each part.
const PART_CHARACTERS = 9500;

/** Whole lines where that can be done, and never half of a surrogate pair. */
export function hookParts(text: string): string[] {
  const pattern = new RegExp(
    `[^]{1,${PART_CHARACTERS}}$|[^]{${PART_CHARACTERS / 2},${PART_CHARACTERS}}\\n|[^]{1,${PART_CHARACTERS}}(?<![\\ud800-\\udbff])`,
    "g",
  );
  return text.match(pattern) ?? [];
}
