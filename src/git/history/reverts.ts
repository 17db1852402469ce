import { type Git, joinTerminated } from "../git.js";

// `git revert` writes this sentence into the commit's message.
const REVERTS_COMMIT = /This reverts commit ([\da-f]{7,64})\b/g;

// GitHub's Revert button writes this line. After a squash merge, it may be the only sign that the commit is a revert.
const REVERTS_PULL = /^\s*Reverts [\w.-]+\/[\w.-]+#(\d+)/gm;

// GitHub puts a pull request's number at the start of a merge commit's subject, and at the end of a squash commit's.
const PULL_NUMBER_IN_SUBJECT = /^Merge pull request #(\d+) |\(#(\d+)\)$/;

interface Revert {
  id: string;
  /** The ids of the commits that the message says it reverts. They may be abbreviated. */
  commitNames: string[];
  /** The numbers of the pull requests that the message says it reverts. */
  pullNumbers: string[];
}

/** A commit that the message of a revert commit may name as the one that it undoes. */
interface Target {
  id: string;
  isMerge: boolean;
}

/**
 * Maps each commit that is reverted in a range of history to the commit that reverted it. A revert that was itself
 * reverted later does not count.
 */
export async function revertsIn(git: Git, range: string): Promise<Map<string, string>> {
  const reverts = await findReverts(git, range);

  const commitNames = reverts.flatMap((revert) => revert.commitNames);
  const targetsByName = await resolveCommitNames(git, commitNames);

  let targetsByPull = new Map<string, Target>();
  if (reverts.some(({ pullNumbers }) => pullNumbers.length > 0)) targetsByPull = await findMergedPulls(git, range);

  const revertedBy = new Map<string, string>();
  // The newest revert comes first. So if a revert was itself reverted, that is already known when the loop reaches it.
  for (const revert of reverts) {
    if (revertedBy.has(revert.id)) continue;

    const namedCommits = revert.commitNames.flatMap((name) => targetsByName.get(name) ?? []);
    const namedPulls = revert.pullNumbers.flatMap((number) => targetsByPull.get(number) ?? []);
    for (const commit of await listUndoneCommits(git, [...namedCommits, ...namedPulls])) {
      if (!revertedBy.has(commit)) revertedBy.set(commit, revert.id);
    }
  }
  return revertedBy;
}

/** Finds the commits whose messages say that they revert something, newest first. */
async function findReverts(git: Git, range: string): Promise<Revert[]> {
  const flags = ["-z", "--topo-order", "--basic-regexp", "--format=%H%n%B"];
  const filters = ["--grep=This reverts commit ", "--grep=Reverts .*#[0-9]"];
  const logEntries = await git.fields(["log", ...flags, ...filters, range, "--"]);

  return logEntries.map((entry) => ({ id: entry.slice(0, entry.indexOf("\n")), ...parseRevertMessage(entry) }));
}

/** Returns what a commit's message says that the commit reverts. */
export function parseRevertMessage(message: string): Omit<Revert, "id"> {
  return {
    commitNames: [...message.matchAll(REVERTS_COMMIT)].map(([, name = ""]) => name),
    pullNumbers: [...message.matchAll(REVERTS_PULL)].map(([, number = ""]) => number),
  };
}

/** Returns the number of the pull request that a commit merged, if its subject names one. */
export function pullNumberInSubject(subject: string): string | undefined {
  const [, mergedNumber, squashedNumber] = PULL_NUMBER_IN_SUBJECT.exec(subject) ?? [];
  return mergedNumber ?? squashedNumber;
}

/**
 * Lists the commits that reverting these targets undoes. Reverting a merge also undoes every commit that it brought in.
 */
async function listUndoneCommits(git: Git, targets: readonly Target[]): Promise<string[]> {
  const commits: string[] = [];
  for (const { id, isMerge } of targets) {
    if (!isMerge) {
      commits.push(id);
      continue;
    }

    for (const commit of await git.lines(["rev-list", `${id}^..${id}`, "--"])) commits.push(commit);
  }
  return commits;
}

/** Maps commit ids, which may be abbreviated, to their commits. An id that this clone does not have is left out. */
async function resolveCommitNames(git: Git, names: readonly string[]): Promise<Map<string, Target>> {
  const targets = new Map<string, Target>();
  if (names.length === 0) return targets;

  const input = joinTerminated(names, "\n");
  const lines = await git.lines(["rev-list", "--ignore-missing", "--no-walk", "--parents", "--stdin"], { input });

  // Git prints only full ids. So each commit is stored under an abbreviation of every length that occurs in `names`.
  const lengths = new Set(names.map((name) => name.length));
  for (const target of lines.map(parseTarget)) {
    for (const length of lengths) targets.set(target.id.slice(0, length), target);
  }
  return targets;
}

/** Maps the number of each pull request that was merged in a range of history to the commit that merged it. */
async function findMergedPulls(git: Git, range: string): Promise<Map<string, Target>> {
  const lines = await git.lines(["log", "--first-parent", "--format=%H %P%x09%s", range, "--"]);

  const targets = new Map<string, Target>();
  for (const line of lines) {
    const number = pullNumberInSubject(line.slice(line.indexOf("\t") + 1));
    const idAndParents = line.slice(0, line.indexOf("\t"));
    if (number) targets.set(number, parseTarget(idAndParents));
  }
  return targets;
}

function parseTarget(idAndParents: string): Target {
  const [id = "", ...parents] = idAndParents.trim().split(" ");
  return { id, isMerge: parents.length > 1 };
}
