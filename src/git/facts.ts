import { isId } from "./ref-files.js";

const MOST_FACTS = 500;
const facts = new Map<string, Promise<unknown>>();

/** What follows from objects' ids alone never changes, in any repository, so git is asked once. */
export function factAbout<T>(kind: string, ids: readonly string[], ask: () => Promise<T>): Promise<T> {
  if (!ids.every(isId)) return ask();
  const key = [kind, ...ids].join(" ");
  if (facts.size >= MOST_FACTS) facts.clear();
  const fact = (facts.get(key) as Promise<T> | undefined) ?? ask();
  facts.set(key, fact);
  fact.catch(() => facts.delete(key));
  return fact;
}

const madeHere = new Map<string, readonly string[]>();

export function noteCommit(commit: string, tree: string, parents: readonly string[]): void {
  if (isId(tree)) void factAbout("tree", [commit], async () => tree);
  if (madeHere.size >= MOST_FACTS) madeHere.clear();
  madeHere.set(commit, parents);
}

/** Undefined unless this process made the commit. */
export function knownParents(commit: string): readonly string[] | undefined {
  return madeHere.get(commit);
}

/** The commit's tree if that is known, else the commit itself, which git takes for it. */
export async function knownTree(commit: string): Promise<string> {
  return (await (facts.get(`tree ${commit}`) as Promise<string> | undefined)) ?? commit;
}
