// A terminal answers some escape sequences by typing, and others set its title or the clipboard. Only those that draw get through.
// biome-ignore-all lint/suspicious/noControlCharactersInRegex: they are what this file is about

/** Cursor keys, wrapping, the cursor, the other screen and bracketed paste. */
const MODE = "(?:1|7|12|25|47|1047|1048|1049|2004)";

const DRAWS = new RegExp(
  String.raw`^(?:[\x07-\n\r\x0e\x0f]|\x1b(?:\[(?:[\d;:]*[@A-MPSTXZ\x60abdefgmrsu]|\d* q|4[hl]|\?${MODE}(?:;${MODE})*[hl])|[78=>DEHMc]|[()][B0]))$`,
);

/** A whole sequence, a whole string such as a title, or a control character on its own. */
const CONTROL = /\x1b(?:\[[0-?]*[ -/]*[@-~]|[\]PX^_][^\x07\x1b]*(?:\x07|\x1b\\)|[ -/]*[0-~])|[\x00-\x1f\x7f-\x9f]/g;
const UNFINISHED = /\x1b(?:\[[0-?]*[ -/]*|[\]PX^_][^\x07\x1b]*\x1b?|[ -/]*)$/;
const LONGEST_SEQUENCE = 4096;

const OTHER_SCREEN = /^\x1b\[\?(?:\d+;)*(?:47|1047|1049)[;\d]*([hl])$/;
const RESET_MODES = "\x1b7\x1b[r\x1b8\x1b[0m\x1b[4l\x1b[?1;2004l\x1b[?7;25h\x1b>\x1b(B\x0f";

/** Filters a stream of text, in which a sequence may be split between chunks. */
export class EscapeFilter {
  private held = "";
  private isOnOtherScreen = false;

  /** Undoes what the sequences that got through may have left on. Leaving the other screen also moves the cursor. */
  get reset(): string {
    return (this.isOnOtherScreen ? "\x1b[?1049l" : "") + RESET_MODES;
  }

  take(chunk: string): string {
    const text = this.held + chunk;
    const unfinished = UNFINISHED.exec(text)?.[0] ?? "";
    this.held = unfinished.length <= LONGEST_SEQUENCE ? unfinished : "";
    return text.slice(0, text.length - this.held.length).replace(CONTROL, (control) => this.passed(control));
  }

  private passed(control: string): string {
    if (!DRAWS.test(control)) return "";
    const screen = OTHER_SCREEN.exec(control)?.[1];
    if (screen) this.isOnOtherScreen = screen === "h";
    return control;
  }
}
