// claude shows the agent only a preview of a hook's output if the output is over 10,000 characters.
const MAX_PART_LENGTH = 9500;

const REST_OF_TEXT = `[^]{1,${MAX_PART_LENGTH}}$`;
const UP_TO_LINE_END = `[^]{${MAX_PART_LENGTH / 2},${MAX_PART_LENGTH}}\\n`;
const UP_TO_WHOLE_CHARACTER = `[^]{1,${MAX_PART_LENGTH}}(?<![\\ud800-\\udbff])`;
const PART = new RegExp(`${REST_OF_TEXT}|${UP_TO_LINE_END}|${UP_TO_WHOLE_CHARACTER}`, "g");

/**
 * Splits text into parts that one hook can print in full. It cuts at a line's end if it can, and never inside a
 * surrogate pair.
 */
export function splitForHooks(text: string): string[] {
  return text.match(PART) ?? [];
}
