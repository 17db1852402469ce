import stringWidth from "string-width";
import { oneLine } from "../../contract/wording.js";

/** Rows as aligned text. The last column is not padded, so it may be of any length. */
export function columns(rows: readonly (readonly string[])[]): string {
  const cells = rows.map((row) => row.map(oneLine));
  const widths: number[] = [];
  for (const row of cells) {
    for (const [index, cell] of row.slice(0, -1).entries())
      widths[index] = Math.max(widths[index] ?? 0, stringWidth(cell));
  }
  const padded = (cell: string, index: number): string =>
    cell + " ".repeat(Math.max(0, (widths[index] ?? 0) - stringWidth(cell)));
  return cells.map((row) => row.map(padded).join("  ").trimEnd()).join("\n");
}
