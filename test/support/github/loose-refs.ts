// A remote's refs, read from its files. Git would say the same, but starting it is much of what a test costs.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

function pairsIn(root, folder) {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const name = `${folder}/${entry.name}`;
    return entry.isDirectory() ? pairsIn(root, name) : [[name, readFileSync(join(root, name), "utf8").trim()]];
  });
}

const isPlain = ([name, id]) => /^[\da-f]{40}$/.test(id) && !/^refs\/tags\/|\.lock$/.test(name);

/** Each ref's commit, by name and in order. Null if git has to be asked: for tags, packed refs, or a push under way. */
export function looseRefs({ path }) {
  try {
    const pairs = pairsIn(path, "refs").sort(([a], [b]) => (a < b ? -1 : 1));
    return pairs.every(isPlain) && !existsSync(join(path, "packed-refs")) ? new Map(pairs) : null;
  } catch (error) {
    if (error.code === "ENOENT") return null;
    throw error;
  }
}
