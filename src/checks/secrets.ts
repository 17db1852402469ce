import { readFile } from "node:fs/promises";
import { MASK, type Secrets } from "../contract/secrets.js";
import { listed } from "../contract/wording.js";
import { lfsContentPath } from "../git/lfs.js";
import type { Repository } from "../git/repository.js";
import { blobIds, type Change, type Edit, type Entry, readBlobs } from "../git/trees.js";
import { type Check, checkOf } from "./check.js";

/** A changed file that holds a secret, in its content or its name. */
export interface Leak {
  change: Change;
  content: Buffer;
  /** The secrets that it holds more often than before. The repository may have had some all along. */
  added: string[];
}

export async function findLeaks(repo: Repository, changes: readonly Change[], { spellings }: Secrets): Promise<Leak[]> {
  if (spellings.length === 0) return [];
  const blobs = await readBlobs(repo.git, blobIds(changes.map(({ after }) => after)));
  const contentOf = async (entry: Entry | null): Promise<Buffer> => {
    const blob = entry && (blobs.get(entry.id) ?? (await readBlobs(repo.git, blobIds([entry]))).get(entry.id));
    const lfsPath = blob && (await lfsContentPath(repo, blob));
    return lfsPath ? readFile(lfsPath) : (blob ?? Buffer.alloc(0));
  };

  const leaks: Leak[] = [];
  for (const change of changes.filter(({ after }) => after)) {
    const content = await contentOf(change.after);
    const found = spellings.filter(({ text }) => content.includes(text) || change.path.includes(text));
    if (found.length === 0) continue;
    const old = await contentOf(change.before);
    const added = found.filter(
      ({ text }) =>
        occurrences(content, text) > occurrences(old, text) || (!change.before && change.path.includes(text)),
    );
    leaks.push({ change, content, added: [...new Set(added.map(({ name }) => name))] });
  }
  return leaks;
}

function occurrences(content: Buffer, text: string): number {
  let count = 0;
  for (let at = content.indexOf(text); at >= 0; at = content.indexOf(text, at + 1)) count += 1;
  return count;
}

export function checkSecrets(leaks: readonly Leak[]): Check {
  const places = leaks
    .filter(({ added }) => added.length > 0)
    .map(({ change, added }) => `${added.join(" and ")} in ${change.path}`);
  const message = `The value of a secret is in the changes: ${listed(places)}. Read it from the environment instead.`;
  return checkOf("secrets", places.length > 0 ? { code: "secret-in-diff", message, holdsWork: true } : null);
}

/** The edits that put a mask in place of each secret. */
export function redactions(leaks: readonly Leak[], secrets: Secrets): Edit[] {
  // As latin1, every byte is one character, so that a binary file comes through whole.
  const asBytes = (text: string): string => Buffer.from(text).toString("latin1");
  return leaks.flatMap(({ change: { path, after }, content }) => {
    const masked = secrets.spellings.reduce(
      (bytes, { text }) => bytes.replaceAll(asBytes(text), MASK),
      content.toString("latin1"),
    );
    const file = { mode: after?.mode ?? "100644", content: Buffer.from(masked, "latin1") };
    return [
      { path, file: null },
      { path: secrets.mask(path), file },
    ];
  });
}
