// Puts what the script wrote into the report folder.

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { ShownFile } from "../../contract/evidence.js";
import { lastCharacters } from "../../contract/wording.js";
import type { FilePair } from "../../state/store/show.js";
import { imageExtensionOf } from "../../system/image-format.js";
import { removeTree } from "../../system/remove-tree.js";
import type { RepoRuntime } from "../../workspace/runtime.js";
import { kindOf } from "./content.js";
import { diffOfTexts } from "./text-diff.js";

const MAX_NAME_LENGTH = 60;
/** Text under any other name gets the ending .txt, so that opening an HTML or SVG file runs none of its code. */
const PLAIN_TEXT_NAME = /\.(txt|log|json)$/i;

/** `folder` is relative to the report folder, and belongs to one ticket of one run. */
export interface ReportPlace {
  reportDir: string;
  folder: string;
}

/** Replaces the files in the ticket's folder, and describes them for its result. */
export async function writeShownFiles(
  pairs: readonly FilePair[],
  place: ReportPlace,
  runtime: RepoRuntime,
): Promise<ShownFile[]> {
  await removeTree(join(place.reportDir, place.folder));

  const taken = new Set<string>();
  const copy = async (side: string, name: string, bytes: Buffer | null): Promise<string | null> => {
    if (!bytes) return null;
    return writeCopy(place, unusedPath(side, fileNameFor(name, bytes), taken), bytes);
  };

  const shown: ShownFile[] = [];
  for (const { name, before, after } of pairs) {
    const kind = kindOf(after ?? before ?? Buffer.alloc(0)) ?? "text";
    const isIdentical = before !== null && after !== null && before.equals(after);
    const hasDiff = kind === "text" && !isIdentical;

    shown.push({
      name,
      before: await copy("before", name, before),
      after: await copy("after", name, after),
      kind,
      isIdentical,
      diff: hasDiff ? await diffOfTexts(before, after, runtime) : null,
    });
  }
  return shown;
}

/** Reads a file that a `ShownFile` names in `before` or `after`. */
export function readShownFile(reportDir: string, path: string): Promise<Buffer> {
  return readFile(join(reportDir, path));
}

/** Chooses a name that any file system, URL and artifact can have, and whose ending says what the file holds. */
export function fileNameFor(name: string, bytes: Buffer): string {
  const plain = lastCharacters(name.replace(/[^\w.-]+/g, "-"), MAX_NAME_LENGTH).replace(/^[.-]+/, "");
  const base = plain || "file";

  const extension = imageExtensionOf(bytes);
  if (!extension) return PLAIN_TEXT_NAME.test(base) ? base : `${base}.txt`;

  const hasExtension = base
    .toLowerCase()
    .replace(/\.jpeg$/, ".jpg")
    .endsWith(`.${extension}`);
  return hasExtension ? base : `${base}.${extension}`;
}

/** Names that differ only in case count as the same, since the folder may be unpacked on macOS or Windows. */
function unusedPath(side: string, name: string, taken: Set<string>): string {
  let path = `${side}/${name}`;
  for (let number = 2; taken.has(path.toLowerCase()); number++) path = `${side}/${number}-${name}`;

  taken.add(path.toLowerCase());
  return path;
}

async function writeCopy({ reportDir, folder }: ReportPlace, name: string, bytes: Buffer): Promise<string> {
  const path = `${folder}/${name}`;
  await mkdir(dirname(join(reportDir, path)), { recursive: true });
  await writeFile(join(reportDir, path), bytes);
  return path;
}
