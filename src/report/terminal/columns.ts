import stringWidth from "string-width";
import { oneLine } from "../../contract/wording.js";

/** Formats rows as a table of aligned columns. The last cell of a row is not padded, so it may be of any length. */
export function columns(rows: readonly (readonly string[])[]): string {
  const table = rows.map((row) => row.map(oneLine));

  const widths: number[] = [];
  for (const row of table) {
    for (const [index, cell] of row.slice(0, -1).entries()) {
      widths[index] = Math.max(widths[index] ?? 0, stringWidth(cell));
    }
  }

  const lines = table.map((row) => {
    const padded = row.map((cell, index) => padToWidth(cell, widths[index] ?? 0));
    return padded.join("  ").trimEnd();
  });
  return lines.join("\n");
}

/**
 * Unlike `padEnd`, this counts the columns that the text takes in a terminal, where some characters are twice as wide.
 */
function padToWidth(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - stringWidth(text)));
}
