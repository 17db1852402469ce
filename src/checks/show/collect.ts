import type { Secrets } from "../../contract/secrets.js";
import { formatBytes } from "../../contract/wording.js";
import { kindOf, secretInBytes, secretInText } from "./content.js";
import { entriesBelow, type FileContent, type FolderEntry, readEntry, refused } from "./folder.js";
import { SHOW_LIMITS } from "./limits.js";

/** What one run of the script wrote, by the files' names. */
export type Collected = ReadonlyMap<string, FileContent>;

/** Reads the files that the script wrote, and says of each that may not be shown why that is. */
export function collectFiles(folder: string, secrets: Secrets): Collected {
  const entries = [...entriesBelow(folder)].filter(({ stats }) => !stats.isDirectory());
  entries.sort((a, b) => Buffer.compare(a.location, b.location));

  const collected = new Map<string, FileContent>();
  const used = { files: 0, bytes: 0 };
  for (const entry of entries) {
    const content = findLimitExceeded(entry, used) ?? readChecked(entry, entries, secrets);
    collected.set(entry.name, content);

    if (content.kind === "read") {
      used.files += 1;
      used.bytes += content.bytes.length;
    }
  }
  return collected;
}

function findLimitExceeded({ stats }: FolderEntry, used: { files: number; bytes: number }): FileContent | null {
  const { files, fileBytes, totalBytes } = SHOW_LIMITS;
  if (stats.size > fileBytes) return refused(`it is larger than ${formatBytes(fileBytes)}`);
  if (used.files >= files) return refused(`only ${files} files are shown`);
  if (used.bytes + stats.size > totalBytes) return refused(`only ${formatBytes(totalBytes)} are shown in all`);
  return null;
}

function readChecked(entry: FolderEntry, all: readonly FolderEntry[], secrets: Secrets): FileContent {
  const inName = secretInText(entry.name, secrets);
  if (inName) return refused(`its name has ${inName}`);

  const content = readEntry(entry, all);
  if (content.kind === "refused") return content;
  if (!kindOf(content.bytes)) return refused("it is neither text nor a PNG, JPEG, GIF or WebP image");

  const secret = secretInBytes(content.bytes, secrets);
  if (secret) return refused(`it holds ${secret}`);
  return content;
}

/** Whether a running script has written so much to its folder that it must be stopped. */
export function isOverfull(folder: string): boolean {
  let entries = 0;
  let bytes = 0;
  for (const { stats } of entriesBelow(folder)) {
    entries += 1;
    bytes += stats.size;
    if (entries > SHOW_LIMITS.entriesWhileRunning || bytes > SHOW_LIMITS.bytesWhileRunning) return true;
  }
  return false;
}
