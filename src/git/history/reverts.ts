import { type Git, terminated } from "../git.js";

// The first is git's wording, and the second is all that a squash may keep of GitHub's Revert button.
const BY_COMMIT = /This reverts commit ([\da-f]{7,64})\b/g;
const BY_PULL_REQUEST = /^\s*Reverts [\w.-]+\/[\w.-]+#(\d+)/gm;

/** For each commit in a range of history that is undone at its end, the commit that reverted it. */
export async function revertsIn(git: Git, range: string): Promise<Map<string, string>> {
  const greps = ["--grep=This reverts commit ", "--grep=Reverts .*#[0-9]"];
  const texts = await git.fields([
    "log",
    "-z",
    "--topo-order",
    "--basic-regexp",
    "--format=%H%n%B",
    ...greps,
    range,
    "--",
  ]);
  if (texts.length === 0) return new Map();
  const named = texts.flatMap((text) => [...text.matchAll(BY_COMMIT)].map(([, name = ""]) => name));
  const commits = await resolved(git, named);
  const pulls = texts.some((text) => text.match(BY_PULL_REQUEST)) ? await mergedPulls(git, range) : null;

  const reverts = new Map<string, string>();
  // Newest first, so that a revert which was itself reverted is known to be by the time that it is reached.
  for (const text of texts) {
    const revert = text.slice(0, text.indexOf("\n"));
    if (reverts.has(revert)) continue;
    const targets = [
      ...[...text.matchAll(BY_COMMIT)].flatMap(([, name = ""]) => commits.get(name) ?? []),
      ...[...text.matchAll(BY_PULL_REQUEST)].flatMap(([, number = ""]) => pulls?.get(number) ?? []),
    ];
    for (const { id, isMerge } of targets) {
      const undone = isMerge ? await git.lines(["rev-list", `${id}^..${id}`, "--"]) : [id];
      for (const commit of undone) if (!reverts.has(commit)) reverts.set(commit, revert);
    }
  }
  return reverts;
}

interface Target {
  id: string;
  isMerge: boolean;
}

function targetOf(idAndParents: string): Target {
  const [id = "", ...parents] = idAndParents.trim().split(" ");
  return { id, isMerge: parents.length > 1 };
}

/** The commits that this clone has among these names, which may be abbreviated. */
async function resolved(git: Git, names: readonly string[]): Promise<Map<string, Target>> {
  if (names.length === 0) return new Map();
  const input = terminated(names, "\n");
  const lines = await git.lines(["rev-list", "--ignore-missing", "--no-walk", "--parents", "--stdin"], { input });
  const lengths = [...new Set(names.map(({ length }) => length))];
  return new Map(
    lines.map(targetOf).flatMap((target) => lengths.map((length) => [target.id.slice(0, length), target])),
  );
}

/** The commit that merged each pull request, by the number that GitHub puts in its subject. */
async function mergedPulls(git: Git, range: string): Promise<Map<string, Target>> {
  const lines = await git.lines(["log", "--first-parent", "--format=%H %P%x09%s", range, "--"]);
  return new Map(
    lines.flatMap((line) => {
      const [, merge, squash] = /\tMerge pull request #(\d+) |\(#(\d+)\)$/.exec(line) ?? [];
      const number = merge ?? squash;
      return number ? [[number, targetOf(line.slice(0, line.indexOf("\t")))] as const] : [];
    }),
  );
}
