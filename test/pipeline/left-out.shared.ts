import { readFileSync } from "node:fs";
import { join } from "node:path";

export const LAND = ["--deliver", "merge", "--verify", "true", "--attempts", "1"];

/** The text of a file in the folder that one of these messages names. */
export function kept(messages, path) {
  const folder = /kept in (.+?): /.exec([messages].flat().join("\n"))?.[1];
  return readFileSync(join(folder, path), "utf8");
}
