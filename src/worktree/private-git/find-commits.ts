import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Git, joinTerminated } from "../../git/git.js";
import { entryAt, isSymlinkFreePath } from "../../system/files.js";
import type { PrivateGitPart } from "./private-git.js";

// Reading an agent's git folder has a time limit, since the agent may have set it up to make git hang.
const TIME_LIMIT_MS = 60_000;
const OBJECT_ID_LINE = /^[\da-f]{40,64}$/m;
const LEADING_OBJECT_ID = /^[\da-f]{40,64}/;
const AUTOSTASH_FILES = ["rebase-merge/autostash", "rebase-apply/autostash", "MERGE_AUTOSTASH"];
const MAX_AUTOSTASH_FILE_BYTES = 100;

export interface AgentCommits {
  head: string | null;
  /** The last commit of the branch that the agent started on. It differs from `head` if the agent switched branches. */
  tip: string | null;
  /** The id of a git tree with the files that the agent had staged. */
  staged: string | null;
  /** The agent's stashes, and the last commits of its other branches and tags, unless HEAD already contains them. */
  others: string[];
}

/**
 * Finds the commits and stashes in the separate git folder that an agent worked with, and its staged files if
 * `withIndex` is true. `git` must run in a sandbox, since the agent controlled that folder's config.
 */
export async function findAgentCommits(
  git: Git,
  gitDir: string,
  part: PrivateGitPart,
  withIndex: boolean,
): Promise<AgentCommits> {
  const signal = AbortSignal.timeout(TIME_LIMIT_MS);
  const readObjectId = async (args: string[]): Promise<string | null> => {
    const { stdout } = await git.tryRun(args, { signal });
    return OBJECT_ID_LINE.exec(stdout.toString())?.[0] ?? null;
  };

  const [refLines, head, staged] = await Promise.all([
    git.lines(["for-each-ref", "--format=%(refname) %(objectname) %(objecttype)"], { signal }),
    readObjectId(["rev-parse", "--quiet", "--verify", "HEAD^{commit}"]),
    withIndex ? readObjectId(["write-tree"]) : null,
  ]);
  const refs = new Map(refLines.map((line) => line.split(" ", 2) as [string, string]));
  const refTips = refLines.filter((line) => line.endsWith(" commit")).map((line) => line.split(" ")[1] ?? "");

  let stashes: string[] = [];
  if (refs.has("refs/stash")) stashes = await git.lines(["rev-list", "--walk-reflogs", "refs/stash"], { signal });
  const autostashes = await readAutostashes(gitDir);

  const known = new Set(part.known);
  if (head) known.add(head);
  const others = await notReachableFrom(git, new Set([...refTips, ...stashes, ...autostashes]), known, signal);

  let tip = head;
  if (part.ref) tip = refs.get(part.ref) ?? null;
  return { head, tip, staged, others };
}

/** Returns those of `commits` that are not in the history of any commit in `known`. */
async function notReachableFrom(
  git: Git,
  commits: ReadonlySet<string>,
  known: ReadonlySet<string>,
  signal: AbortSignal,
): Promise<string[]> {
  const candidates = [...commits].filter((id) => !known.has(id));
  if (candidates.length === 0) return [];

  const exclusions = [...known].map((id) => `^${id}`);
  const input = joinTerminated([...candidates, ...exclusions], "\n");
  const unreachable = new Set(await git.lines(["rev-list", "--stdin"], { input, signal }));
  return candidates.filter((id) => unreachable.has(id));
}

/** Finds the edits that a paused rebase or merge has stashed. Git notes their commit in a file, and under no ref. */
async function readAutostashes(gitDir: string): Promise<string[]> {
  const ids: string[] = [];
  for (const name of AUTOSTASH_FILES) {
    const path = join(gitDir, name);
    const entry = await entryAt(path);
    if (!entry?.isFile() || entry.size > MAX_AUTOSTASH_FILE_BYTES) continue;
    if (!(await isSymlinkFreePath(path))) continue;

    const id = LEADING_OBJECT_ID.exec(await readFile(path, "utf8"))?.[0];
    if (id) ids.push(id);
  }
  return ids;
}
