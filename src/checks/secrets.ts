import { readFile } from "node:fs/promises";
import { listed } from "../contract/wording.js";
import { lfsContentPath } from "../git/lfs.js";
import { blobIds, type Change, type Edit, type Entry, readBlobs } from "../git/trees.js";
import type { Check } from "./check.js";
import type { Diff } from "./diff.js";

/** A changed file that holds a secret, in its content or its name. */
interface Leak {
  change: Change;
  /** As latin1, in which every byte is one character, so that a binary file comes through whole. */
  content: string;
  /** The secrets that it holds more often than before. The repository may have had some all along. */
  added: string[];
}

type Searched = Pick<Diff, "repo" | "changes" | "oversize" | "secrets">;

async function findLeaks({ repo, changes: all, oversize, secrets }: Searched): Promise<Leak[]> {
  const changes = all.filter((change) => change.after && !oversize.includes(change));
  const blobs = await readBlobs(repo.git, blobIds(changes.map(({ after }) => after)));
  const contentOf = async (entry: Entry | null): Promise<string> => {
    const blob = entry && (blobs.get(entry.id) ?? (await readBlobs(repo.git, blobIds([entry]))).get(entry.id));
    const lfsPath = blob && (await lfsContentPath(repo, blob));
    return lfsPath ? readFile(lfsPath, "latin1") : (blob?.toString("latin1") ?? "");
  };

  const leaks: Leak[] = [];
  for (const change of changes) {
    const content = await contentOf(change.after);
    const now = secrets.countIn(`${change.path}\0${content}`);
    if (now.size === 0) continue;
    const before = secrets.countIn(change.before ? `${change.path}\0${await contentOf(change.before)}` : "");
    const added = [...now].filter(([name, count]) => count > (before.get(name) ?? 0)).map(([name]) => name);
    leaks.push({ change, content, added });
  }
  return leaks;
}

/** Each secret that the changes add, as "NAME in PATH". */
export async function secretsAdded(diff: Searched): Promise<string[]> {
  return (await findLeaks(diff)).flatMap(({ change, added }) => added.map((name) => `${name} in ${change.path}`));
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

  return (await findLeaks(diff)).flatMap(({ change: { path, after }, content }) => {
    const file = { mode: after?.mode ?? "100644", content: Buffer.from(secrets.redact(content), "latin1") };
    return [
      { path, file: null },
      { path: secrets.mask(path), file },
    ];
  });
}
