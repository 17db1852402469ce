import { readFile } from "node:fs/promises";
import { MASK } from "../contract/secrets.js";
import { listed } from "../contract/wording.js";
import { lfsContentPath } from "../git/lfs.js";
import { blobIds, type Change, type Edit, type Entry, readBlobs } from "../git/trees.js";
import type { Check } from "./check.js";
import type { Diff } from "./diff.js";

/** A changed file that holds a secret, in its content or its name. */
interface Leak {
  change: Change;
  content: Buffer;
  /** The secrets that it holds more often than before. The repository may have had some all along. */
  added: string[];
}

async function findLeaks({ repo, changes: all, oversize, secrets: { spellings } }: Diff): Promise<Leak[]> {
  const changes = all.filter((change) => !oversize.includes(change));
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
    const isInNewName = (text: string): boolean => !change.before && change.path.includes(text);
    const added = found.filter(({ text }) => occurrences(content, text) > occurrences(old, text) || isInNewName(text));
    leaks.push({ change, content, added: [...new Set(added.map(({ name }) => name))] });
  }
  return leaks;
}

function occurrences(content: Buffer, text: string): number {
  let count = 0;
  for (let at = content.indexOf(text); at >= 0; at = content.indexOf(text, at + 1)) count += 1;
  return count;
}

export const secretsCheck: Check<Diff> = {
  name: "secrets",
  run: async (diff) => {
    const leaks = (await findLeaks(diff)).filter(({ added }) => added.length > 0);
    const where = listed(leaks.map(({ change, added }) => `${added.join(" and ")} in ${change.path}`));
    const message = `The value of a secret is in the changes: ${where}. Read it from the environment instead.`;
    return leaks.length > 0 ? { code: "secret-in-diff", message, holdsWork: true } : null;
  },
};

/** The edits that put a mask in place of each secret. */
export async function redactions(diff: Diff): Promise<Edit[]> {
  const { secrets } = diff;
  // As latin1, every byte is one character, so that a binary file comes through whole.
  const asBytes = (text: string): string => Buffer.from(text).toString("latin1");
  return (await findLeaks(diff)).flatMap(({ change: { path, after }, content }) => {
    let masked = content.toString("latin1");
    for (const { text } of secrets.spellings) masked = masked.replaceAll(asBytes(text), MASK);
    const file = { mode: after?.mode ?? "100644", content: Buffer.from(masked, "latin1") };
    return [
      { path, file: null },
      { path: secrets.mask(path), file },
    ];
  });
}
