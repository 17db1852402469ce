// Finds the files of a worktree that are in no commit, and that no build or install would bring back.

import { readdirSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path/posix";
import type { WorktreeRecord } from "../../state/store/record.js";
import { groupBy } from "../../system/group-by.js";
import { tryOrNull } from "../../system/identity.js";
import { classifyContent } from "./content.js";
import { classifyLeftOutFile, type FileFacts, type Kind, type Written } from "./kind.js";
import { isCode, isInSourceFolder, isManifest, isOutputFolder } from "./names.js";
import { editedSinceStamped } from "./stamps.js";
import { filesAt, locationOf, type UntrackedFile } from "./walk.js";

/** If a new folder has more files than this, they are assumed to come from a program, and not written by hand. */
const MANY_FILES = 200;
// Files with these extensions are compiled to a file of the same name, in the same folder.
const COMPILES_IN_PLACE = /\.(tsx?|[cm]ts|coffee|s[ac]ss|less|pyx|y|l|in)$/;
// A build inserts `.d` or `.min` into the names of its output, as in `a.d.ts` and `a.min.js`.
const BUILD_SUFFIX = /\.(d|min)$/;

export interface ClassifiedFile extends UntrackedFile {
  kind: Kind;
  fromSetup: FileFacts["fromSetup"];
}

interface Search {
  /** The worktree's folder. */
  root: string;
  record: WorktreeRecord | null;
  /** The untracked paths to search. A wholly untracked folder, such as `dist/`, is one entry. */
  tops: readonly string[];
  /** The files that `setup` made and that git does not ignore, if the caller knows them. */
  notIgnored?: ReadonlySet<string>;
  /** Says who wrote a file, such as an agent by hand or a program that it ran. Null makes the search skip the file. */
  howWritten(file: UntrackedFile): Written | null;
}

/**
 * Decides whether each untracked file is part of the work, build output or something else. Skips the files that are
 * still as `setup` made them.
 */
export async function classifyUntracked(search: Search): Promise<ClassifiedFile[]> {
  const { root, record, tops, notIgnored, howWritten } = search;
  if (tops.length === 0) return [];

  const setupFiles = new Set(record?.leftovers.files);
  const isUnchangedSinceSetup = await unchangedSinceSetupMatcher(root, record, setupFiles);
  const folders = new FolderListings(root);
  const fromSetup = (path: string): FileFacts["fromSetup"] => {
    if (!setupFiles.has(path)) return null;
    return notIgnored?.has(path) ? "not-ignored" : "ignored";
  };

  const classified = new Map<string, ClassifiedFile>();
  for (const rawTop of tops) {
    const files = await filesAt(root, rawTop);
    const newFiles = files.filter(({ path }) => !setupFiles.has(path));

    for (const file of files) {
      const { path, rawPath, entry } = file;
      const written = howWritten(file);
      if (!written || isUnchangedSinceSetup(path, written)) continue;

      const facts: FileFacts = {
        path,
        written,
        // The file is read only on demand, since most files of a large build can be classified by their paths.
        get content() {
          return classifyContent(locationOf(root, rawPath), entry.size);
        },
        fromSetup: fromSetup(path),
        isInOutputFolder: isInOutputFolder(path, folders),
        hasOriginal: hasOriginal(path, folders),
        isOneOfMany: newFiles.length > MANY_FILES,
      };
      classified.set(rawPath, { ...file, kind: classifyLeftOutFile(facts), fromSetup: facts.fromSetup });
    }
  }
  return [...classified.values()].sort((a, b) => a.path.localeCompare(b.path));
}

/**
 * Finds the untracked files that should be saved before they are deleted, which is all but build output. For files that
 * an agent wrote, this was decided during its run, and the answer is read from Offshoot's record of the worktree.
 */
export async function findFilesWorthKeeping(
  root: string,
  record: WorktreeRecord | null,
  tops: readonly string[],
): Promise<ClassifiedFile[]> {
  const agentRuns = record?.agentRounds ?? [];
  const wantedAgentFiles = new Set(agentRuns.flatMap(({ sources, others }) => [...sources, ...others]));
  const howWritten = ({ path, entry }: UntrackedFile): Written | null => {
    // An earlier run found this file of the agent's worth saving. Calling it hand-written keeps that decision, since a
    // hand-written file is never deleted as build output.
    if (wantedAgentFiles.has(path)) return "by-hand";

    const isAgentsOutput = agentRuns.some(({ from, to }) => entry.ctimeMs >= from && entry.ctimeMs <= to);
    return isAgentsOutput ? null : "unknown";
  };

  const files = await classifyUntracked({ root, record, tops, howWritten });
  return files.filter(({ kind }) => kind !== "output");
}

async function unchangedSinceSetupMatcher(
  root: string,
  record: WorktreeRecord | null,
  setupFiles: ReadonlySet<string>,
): Promise<(path: string, written: Written) => boolean> {
  const edited = new Set(await editedSinceStamped(root, record?.stamps ?? []));
  const stamped = new Set(record?.stamps?.map(({ path }) => path));

  return (path, written) => {
    if (stamped.has(path)) return !edited.has(path);
    // Older releases of Offshoot stored no hashes of the files that `setup` made. Without those, any such file is
    // assumed to have been edited.
    if (record?.stamps === undefined) return false;
    return setupFiles.has(path) && written !== "by-hand";
  };
}

/** Lists the folders of a worktree, and remembers each listing so that no folder is read twice. */
class FolderListings {
  private readonly listings = new Map<string, Map<string, string[]>>();

  constructor(private readonly root: string) {}

  /** Returns the names in a folder, grouped by the name without its extension. */
  byStem(folder: string): Map<string, string[]> {
    const known = this.listings.get(folder);
    if (known) return known;

    const names = tryOrNull(() => readdirSync(join(this.root, folder))) ?? [];
    const listing = groupBy(names, stemOf);
    this.listings.set(folder, listing);
    return listing;
  }

  hasManifest(folder: string): boolean {
    const names = [...this.byStem(folder).values()].flat();
    return names.some(isManifest);
  }
}

function stemOf(name: string): string {
  return basename(name, extname(name));
}

function parentFoldersOf(path: string): string[] {
  const names = path.split("/").slice(0, -1);
  return names.map((_, index) => names.slice(0, index + 1).join("/"));
}

function isInOutputFolder(path: string, folders: FolderListings): boolean {
  const candidates = parentFoldersOf(path).filter((folder) => isOutputFolder(basename(folder)));
  // A folder named `build` inside `src` usually holds source code. It counts as build output only if a file such as
  // `package.json` is beside it, which shows that it is at the top of a nested project.
  return candidates.some((folder) => !isInSourceFolder(folder) || folders.hasManifest(dirname(folder)));
}

/** Whether there is a source file that this file could have been built from, as `lib/a.js` is from `src/a.ts`. */
function hasOriginal(path: string, folders: FolderListings): boolean {
  if (!isCode(path)) return false;

  const name = basename(path);
  const stem = stemOf(name).replace(BUILD_SUFFIX, "");
  const sameStemIn = (folder: string): string[] => folders.byStem(folder).get(stem) ?? [];

  const isCompiledInPlace = sameStemIn(dirname(path)).some((other) => other !== name && COMPILES_IN_PLACE.test(other));
  if (isCompiledInPlace) return true;

  // A build mirrors `src` in a folder beside it, perhaps one level down: `src/a` becomes `lib/a` or `lib/esm/a`.
  return parentFoldersOf(path).some((folder) => {
    if (basename(folder) === "src") return false;

    const below = dirname(path).slice(folder.length).split("/");
    const sourceFolders = [below, below.slice(2)].map((names) => join(dirname(folder), "src", ...names));
    return sourceFolders.some((each) => sameStemIn(each).length > 0);
  });
}
