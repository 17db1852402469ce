// The script is a single file, so that a reviewer who reads it has read all that the agent added to the run.

import { tryOrNull } from "../../system/identity.js";
import { decodeText } from "../../system/text-file.js";
import { entriesBelow, type FolderEntry, readEntry } from "./folder.js";
import { SHOW_LIMITS } from "./limits.js";

export const SCRIPT_NAME = "show.sh";

export type Script =
  | {
      kind: "script";
      text: string;
      /** The files beside the script that it names. It runs without them. */
      missingFiles: string[];
    }
  | { kind: "missing" }
  | { kind: "refused"; problem: string };

/** Reads the script from the folder in which the agent wrote it. Every kind of line ending becomes "\n". */
export function readScript(folder: string): Script {
  const entries = topEntriesOf(folder);
  const entry = entries.find(({ name }) => name === SCRIPT_NAME);
  if (!entry) return { kind: "missing" };

  const { scriptBytes } = SHOW_LIMITS;
  if (entry.stats.size > scriptBytes) return { kind: "refused", problem: `it is larger than ${scriptBytes / 1024}KB` };

  const content = readEntry(entry, entries);
  if (content.kind === "refused") return content;

  const text = tryOrNull(() => decodeText(content.bytes, SCRIPT_NAME));
  if (text === null) return { kind: "refused", problem: "it is not UTF-8 text" };

  const others = entries.filter((other) => other !== entry && other.stats.isFile()).map(({ name }) => name);
  return { kind: "script", text, missingFiles: others.filter((name) => text.includes(name)) };
}

function topEntriesOf(folder: string): FolderEntry[] {
  const entries: FolderEntry[] = [];
  for (const entry of entriesBelow(folder)) {
    // A folder's own entries come before those of its subfolders.
    if (entry.name.includes("/")) break;
    entries.push(entry);
  }
  return entries;
}
