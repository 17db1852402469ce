// A commit leaves out ignored files, and those that `setup` made. Some of them may be the agent's work all the same.

import { lstatSync } from "node:fs";
import { copyFile, mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { seenAt } from "../../sandbox/sandbox.js";
import { isPlainPath, namesIn } from "../../system/files.js";
import { orNull } from "../../system/identity.js";
import { updateRecord } from "../../worktree/create.js";
import { judgeUntracked } from "../../worktree/left-out/find.js";
import type { Written } from "../../worktree/left-out/kind.js";
import { isInToolFolder } from "../../worktree/left-out/names.js";
import { filesAt, pathsOf, rawPathOf, type UntrackedFile } from "../../worktree/left-out/walk.js";
import type { TakenSnapshot } from "../../worktree/snapshot/stage.js";
import type { Workspace } from "../workspace.js";
import { copiesOfUsersFiles } from "./setup-edits.js";

/** What is known of how the agent wrote its files. */
export interface WriteHistory {
  howWritten(top: string, path: string): Written;
}

/** The files that an agent wrote, by their paths, that are not in the last snapshot and are no build output. */
export interface LeftOut {
  ignoredSources: string[];
  /** Those that `setup` made. */
  setupEdits: string[];
  /** Those that do not look like part of the work. */
  others: string[];
}

export const NOTHING_LEFT_OUT: LeftOut = { ignoredSources: [], setupEdits: [], others: [] };

export function sourcesIn({ ignoredSources, setupEdits }: LeftOut): string[] {
  return [...ignoredSources, ...setupEdits];
}

/** Judges what the agent has written since that time, and notes it in the record for whoever removes the worktree. */
export async function judgeLeftOut(
  workspace: Workspace,
  files: TakenSnapshot,
  { since, writes }: { since: number; writes: WriteHistory },
): Promise<LeftOut> {
  const { repo, worktree, runtime, sandboxed } = workspace;
  // What git could not read would pass for ignored.
  if (files.unreadable.length > 0) return NOTHING_LEFT_OUT;
  const seenTop = seenAt(runtime.sandbox, { source: worktree.path, target: sandboxed.settings.at });
  await copyOutOfOverlays(workspace, (path) => writes.howWritten(seenTop, path) === "by-hand");

  const isInMovedFolder = movedFolderMatcher(worktree.path, since);
  const howWritten = ({ path, entry }: UntrackedFile): Written | null => {
    if (files.newFiles.has(path)) return null;
    if (entry.ctimeMs >= since) return writes.howWritten(seenTop, path);
    return isInMovedFolder(path) ? "by-name" : null;
  };
  const judged = await judgeUntracked({
    top: worktree.path,
    record: worktree.record,
    tops: files.untrackedTops,
    notIgnored: new Set(files.leftOut),
    howWritten,
  });
  const wanted = judged.filter(({ kind }) => kind !== "output");
  const usersFiles = await copiesOfUsersFiles(workspace);
  const sources = wanted.filter(({ kind, path }) => kind === "source" && !usersFiles.has(path));
  const others = pathsOf(wanted.filter((file) => !sources.includes(file)));

  const rounds = worktree.record?.agentRounds ?? [];
  const earlier = rounds.filter(({ from }) => from !== since);
  if (judged.length > 0 || earlier.length < rounds.length) {
    const round = { from: since, to: Date.now(), sources: pathsOf(sources), others };
    await updateRecord(repo, worktree, { agentRounds: [...earlier, round] });
  }
  return {
    ignoredSources: pathsOf(sources.filter(({ fromSetup }) => fromSetup === null)),
    setupEdits: pathsOf(sources.filter(({ fromSetup }) => fromSetup !== null)),
    others,
  };
}

/** `mv util logs` changes no time of the files inside. It changes the folder's ctime, and not its mtime. */
function movedFolderMatcher(top: string, since: number): (path: string) => boolean {
  const known = new Map([[".", false]]);
  const isInMovedFolder = (path: string): boolean => {
    const folder = dirname(path);
    const answer = known.get(folder) ?? (wasMoved(join(top, folder), since) || isInMovedFolder(folder));
    known.set(folder, answer);
    return answer;
  };
  return isInMovedFolder;
}

function wasMoved(folder: string, since: number): boolean {
  const entry = orNull(() => lstatSync(folder));
  return entry !== null && entry.ctimeMs >= since && entry.mtimeMs < since;
}

/** What is written to a large folder of `setup`'s goes to an overlay, which lasts only as long as the run. */
async function copyOutOfOverlays(
  { worktree, sandboxed }: Workspace,
  isWanted: (path: string) => boolean,
): Promise<void> {
  const hasOthers = sandboxed.setupOverlays.some(({ path }) => path && !isInToolFolder(`${path}/`));
  if (!hasOthers) return;

  const inside = `${sandboxed.settings.at}/`;
  for (const { target, overlay } of await sandboxed.overlays()) {
    const folder = target.slice(inside.length);
    if (!overlay || !target.startsWith(inside) || isInToolFolder(`${folder}/`)) continue;
    for (const name of await namesIn(overlay.upper)) {
      for (const { path } of await filesAt(overlay.upper, rawPathOf(name))) {
        const copy = join(worktree.path, folder, path);
        if (!isWanted(`${folder}/${path}`) || !(await isPlainPath(copy))) continue;
        await mkdir(dirname(copy), { recursive: true });
        await copyFile(join(overlay.upper, path), copy);
      }
    }
  }
}
