// Some escape sequences make a terminal type a reply, change its title or write to the clipboard. This filter passes on
// only the sequences that draw on the screen.
// biome-ignore-all lint/suspicious/noControlCharactersInRegex: control characters are what this file filters

/**
 * The numbers of the terminal modes that a program may turn on or off: cursor keys, line wrapping, cursor display, the
 * alternate screen and bracketed paste.
 */
const ALLOWED_MODE = "(?:1|7|12|25|47|1047|1048|1049|2004)";

const DRAWING_SEQUENCE = new RegExp(
  String.raw`^(?:[\x07-\n\r\x0e\x0f]|\x1b(?:\[(?:[\d;:]*[@A-MPSTXZ\x60abdefgmrsu]|\d* q|4[hl]|\?${ALLOWED_MODE}(?:;${ALLOWED_MODE})*[hl])|[78=>DEHMc]|[()][B0]))$`,
);

/**
 * Matches a whole escape sequence, including any text that it carries such as a title, or a single control character.
 */
const ANY_SEQUENCE =
  /\x1b(?:\[[0-?]*[ -/]*[@-~]|[\]PX^_][^\x07\x1b]*(?:\x07|\x1b\\)|[ -/]*[0-~])|[\x00-\x1f\x7f-\x9f]/g;
const INCOMPLETE_SEQUENCE_AT_END = /\x1b(?:\[[0-?]*[ -/]*|[\]PX^_][^\x07\x1b]*\x1b?|[ -/]*)$/;
const MAX_SEQUENCE_LENGTH = 4096;

/** Matches a switch of the alternate screen, which full-screen programs use. It captures "h" for on, or "l" for off. */
const ALTERNATE_SCREEN_SWITCH = /^\x1b\[\?(?:\d+;)*(?:47|1047|1049)[;\d]*([hl])$/;
const LEAVE_ALTERNATE_SCREEN = "\x1b[?1049l";
const RESET_MODES = "\x1b7\x1b[r\x1b8\x1b[0m\x1b[4l\x1b[?1;2004l\x1b[?7;25h\x1b>\x1b(B\x0f";

/** Removes unsafe escape sequences from a stream of text, even if a sequence is split between two chunks. */
export class EscapeFilter {
  /** The start of a sequence whose end has not arrived yet. */
  private pending = "";
  private isOnAlternateScreen = false;

  /** The text to print at the end, which turns off any terminal mode that the stream has left on. */
  get reset(): string {
    // Leaving the alternate screen also moves the cursor, so it is done only if that screen is in use.
    if (this.isOnAlternateScreen) return LEAVE_ALTERNATE_SCREEN + RESET_MODES;
    return RESET_MODES;
  }

  /** Returns the part of the stream that is safe to print now. */
  filter(chunk: string): string {
    const text = this.pending + chunk;
    const incomplete = INCOMPLETE_SEQUENCE_AT_END.exec(text)?.[0] ?? "";
    this.pending = incomplete.length <= MAX_SEQUENCE_LENGTH ? incomplete : "";

    const complete = text.slice(0, text.length - this.pending.length);
    return complete.replace(ANY_SEQUENCE, (sequence) => this.filterSequence(sequence));
  }

  private filterSequence(sequence: string): string {
    if (!DRAWING_SEQUENCE.test(sequence)) return "";

    const switched = ALTERNATE_SCREEN_SWITCH.exec(sequence)?.[1];
    if (switched) this.isOnAlternateScreen = switched === "h";
    return sequence;
  }
}
