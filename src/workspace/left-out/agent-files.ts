// A commit leaves out ignored files, and files that `setup` made. Some of those may still be the agent's work.

import { lstatSync } from "node:fs";
import { copyFile, mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pathInSandbox } from "../../sandbox/sandbox.js";
import { isSymlinkFreePath, namesIn } from "../../system/files.js";
import { tryOrNull } from "../../system/identity.js";
import { updateRecord } from "../../worktree/create.js";
import type { ClassifiedFile } from "../../worktree/left-out/find.js";
import { classifyUntracked } from "../../worktree/left-out/find.js";
import type { Written } from "../../worktree/left-out/kind.js";
import { isInToolFolder } from "../../worktree/left-out/names.js";
import { filesAt, pathsOf, rawPathOf, type UntrackedFile } from "../../worktree/left-out/walk.js";
import type { TakenSnapshot } from "../../worktree/snapshot/stage.js";
import type { Workspace } from "../workspace.js";
import { copiesOfUsersFiles } from "./setup-edits.js";

/** Tells whether the agent wrote a file by hand, or whether a command that it ran wrote the file. */
export interface WriteHistory {
  howWritten(root: string, path: string): Written;
}

/** The files that an agent wrote and that its commit will not contain, apart from build output. */
export interface LeftOut {
  /** The files that look like part of the work, but that git ignores. */
  ignoredSources: string[];
  /** The files that `setup` made and the agent edited, and that look like part of the work. */
  setupEdits: string[];
  /** The files that somebody may want, but that do not look like source code, such as a `.env` file. */
  others: string[];
}

export const NOTHING_LEFT_OUT: LeftOut = { ignoredSources: [], setupEdits: [], others: [] };

export function leftOutSourceFiles({ ignoredSources, setupEdits }: LeftOut): string[] {
  return [...ignoredSources, ...setupEdits];
}

/**
 * Finds the files that the agent has written since the time `since` and that its commit will not contain, such as
 * ignored files. They are also noted in Offshoot's record of the worktree, so that they can be saved when the worktree
 * is removed.
 */
export async function findLeftOutFiles(
  workspace: Workspace,
  snapshot: TakenSnapshot,
  { since, writes }: { since: number; writes: WriteHistory },
): Promise<LeftOut> {
  // If git failed to read some files, nothing is reported. Those files are missing from the commit too, and would be
  // mistaken for ignored ones.
  if (snapshot.unreadable.length > 0) return NOTHING_LEFT_OUT;

  const written = await classifyAgentFiles(workspace, snapshot, since, writes);
  const wanted = written.filter(({ kind }) => kind !== "output");
  const usersFiles = await copiesOfUsersFiles(workspace);
  const sources = wanted.filter(({ kind, path }) => kind === "source" && !usersFiles.has(path));
  const others = pathsOf(wanted.filter((file) => !sources.includes(file)));

  const { repo, worktree } = workspace;
  const recordedRuns = worktree.record?.agentRounds ?? [];
  const earlierRuns = recordedRuns.filter(({ from }) => from !== since);
  const isThisRunRecorded = earlierRuns.length < recordedRuns.length;
  if (written.length > 0 || isThisRunRecorded) {
    const thisRun = { from: since, to: Date.now(), sources: pathsOf(sources), others };
    await updateRecord(repo, worktree, { agentRounds: [...earlierRuns, thisRun] });
  }

  return {
    ignoredSources: pathsOf(sources.filter(({ fromSetup }) => fromSetup === null)),
    setupEdits: pathsOf(sources.filter(({ fromSetup }) => fromSetup !== null)),
    others,
  };
}

async function classifyAgentFiles(
  workspace: Workspace,
  snapshot: TakenSnapshot,
  since: number,
  writes: WriteHistory,
): Promise<ClassifiedFile[]> {
  const { worktree, runtime, sandboxed } = workspace;
  const rootInSandbox = pathInSandbox(runtime.sandbox, { source: worktree.path, target: sandboxed.settings.at });
  await copyOutOfOverlays(workspace, (path) => writes.howWritten(rootInSandbox, path) === "by-hand");

  const isInMovedFolder = movedFolderMatcher(worktree.path, since);
  const howWritten = ({ path, entry }: UntrackedFile): Written | null => {
    if (snapshot.newFiles.has(path)) return null;
    if (entry.ctimeMs >= since) return writes.howWritten(rootInSandbox, path);
    if (isInMovedFolder(path)) return "by-name";
    return null;
  };

  return classifyUntracked({
    root: worktree.path,
    record: worktree.record,
    tops: snapshot.untrackedTops,
    notIgnored: new Set(snapshot.leftOut),
    howWritten,
  });
}

/**
 * Returns a test for whether a file is in a folder that was moved after `since`. The file's own times do not show that.
 */
function movedFolderMatcher(root: string, since: number): (path: string) => boolean {
  const answers = new Map([[".", false]]);

  const isInMovedFolder = (path: string): boolean => {
    const folder = dirname(path);
    const known = answers.get(folder);
    if (known !== undefined) return known;

    const answer = wasMoved(join(root, folder), since) || isInMovedFolder(folder);
    answers.set(folder, answer);
    return answer;
  };
  return isInMovedFolder;
}

function wasMoved(folder: string, since: number): boolean {
  const entry = tryOrNull(() => lstatSync(folder));
  // Moving a folder updates its ctime, but not its mtime.
  return entry !== null && entry.ctimeMs >= since && entry.mtimeMs < since;
}

/**
 * A large folder that `setup` made is mounted as an overlay, so what the agent writes there goes to a temporary folder
 * that is deleted when the run ends. This copies the files that `isWanted` accepts from there into the worktree.
 */
async function copyOutOfOverlays(
  { worktree, sandboxed }: Workspace,
  isWanted: (path: string) => boolean,
): Promise<void> {
  const mayHoldWork = sandboxed.setupOverlays.some(({ path }) => path && !isInToolFolder(`${path}/`));
  if (!mayHoldWork) return;

  const checkoutPrefix = `${sandboxed.settings.at}/`;
  for (const { target, overlay } of await sandboxed.overlays()) {
    if (!overlay || !target.startsWith(checkoutPrefix)) continue;

    const folder = target.slice(checkoutPrefix.length);
    if (isInToolFolder(`${folder}/`)) continue;
    await copyWantedFiles(overlay.upper, join(worktree.path, folder), (path) => isWanted(`${folder}/${path}`));
  }
}

async function copyWantedFiles(from: string, to: string, isWanted: (path: string) => boolean): Promise<void> {
  for (const name of await namesIn(from)) {
    for (const { path } of await filesAt(from, rawPathOf(name))) {
      if (!isWanted(path)) continue;

      const copy = join(to, path);
      if (!(await isSymlinkFreePath(copy))) continue;
      await mkdir(dirname(copy), { recursive: true });
      await copyFile(join(from, path), copy);
    }
  }
}
