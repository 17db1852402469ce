// Finds the files of a worktree that are in no commit, and that no build or install would bring back.

import { readdirSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path/posix";
import type { WorktreeRecord } from "../../state/store/record.js";
import { groupBy } from "../../system/group-by.js";
import { orNull } from "../../system/identity.js";
import { contentOf } from "./content.js";
import { type FileFacts, type Kind, kindOf, type Written } from "./kind.js";
import { isCode, isInSourceFolder, isManifest, isOutputFolder } from "./names.js";
import { editedSinceStamped } from "./stamps.js";
import { filesAt, locationOf, type UntrackedFile } from "./walk.js";

const MANY_FILES = 200;
// The languages that are compiled to a file of the same name, in the same folder.
const COMPILES_IN_PLACE = /\.(tsx?|[cm]ts|coffee|s[ac]ss|less|pyx|y|l|in)$/;

export interface JudgedFile extends UntrackedFile {
  kind: Kind;
  fromSetup: FileFacts["fromSetup"];
}

export interface Search {
  top: string;
  record: WorktreeRecord | null;
  /** As `untrackedTops` gives them. */
  tops: readonly string[];
  /** The files of `setup`'s that git does not ignore, where that is known. */
  notIgnored?: ReadonlySet<string>;
  /** Null for a file that is not to be judged. */
  howWritten(file: UntrackedFile): Written | null;
}

/** Judges the untracked files, but for those that are as `setup` made them. */
export async function judgeUntracked({ top, record, tops, notIgnored, howWritten }: Search): Promise<JudgedFile[]> {
  if (tops.length === 0) return [];
  const setupFiles = new Set(record?.leftovers.files);
  const edited = new Set(await editedSinceStamped(top, record?.stamps ?? []));
  const folders = new FolderNames(top);
  const stamped = new Set(record?.stamps?.map(({ path }) => path));
  const isAsSetUp = (path: string, written: Written): boolean => {
    if (stamped.has(path)) return !edited.has(path);
    // In an earlier release's record, which has no stamps, any file of setup's may have been edited.
    return setupFiles.has(path) && record?.stamps !== undefined && written !== "by-hand";
  };
  const fromSetup = (path: string): FileFacts["fromSetup"] => {
    if (!setupFiles.has(path)) return null;
    return notIgnored?.has(path) ? "not-ignored" : "ignored";
  };

  const judged = new Map<string, JudgedFile>();
  for (const rawTop of tops) {
    const files = await filesAt(top, rawTop);
    const newFiles = files.filter(({ path }) => !setupFiles.has(path));
    for (const file of files) {
      const { path, rawPath, entry } = file;
      const written = howWritten(file);
      if (!written || isAsSetUp(path, written)) continue;
      const facts: FileFacts = {
        path,
        written,
        // Most of a large build is judged without being read.
        get content() {
          return contentOf(locationOf(top, rawPath), entry.size);
        },
        fromSetup: fromSetup(path),
        isInOutputFolder: isInOutputFolder(path, folders),
        hasOriginal: hasOriginal(path, folders),
        isOneOfMany: newFiles.length > MANY_FILES,
      };
      judged.set(rawPath, { ...file, kind: kindOf(facts), fromSetup: facts.fromSetup });
    }
  }
  return [...judged.values()].sort((a, b) => a.path.localeCompare(b.path));
}

/** The files to keep before untracked ones are deleted. An agent's were judged when its work was checked or saved. */
export async function worthKeeping(
  top: string,
  record: WorktreeRecord | null,
  tops: readonly string[],
): Promise<JudgedFile[]> {
  const rounds = record?.agentRounds ?? [];
  const agentsFiles = new Set(rounds.flatMap(({ sources, others }) => [...sources, ...others]));
  const howWritten = ({ path, entry }: UntrackedFile): Written | null => {
    // No file that was written by hand counts as output.
    if (agentsFiles.has(path)) return "by-hand";
    const isAgentsOutput = rounds.some(({ from, to }) => entry.ctimeMs >= from && entry.ctimeMs <= to);
    return isAgentsOutput ? null : "unknown";
  };
  const judged = await judgeUntracked({ top, record, tops, howWritten });
  return judged.filter(({ kind }) => kind !== "output");
}

/** Reads each folder once. */
class FolderNames {
  private readonly stems = new Map<string, Map<string, string[]>>();

  constructor(private readonly top: string) {}

  /** The names in a folder, by the part before their ending. */
  byStem(folder: string): Map<string, string[]> {
    const known = this.stems.get(folder);
    if (known) return known;
    const stems = groupBy(orNull(() => readdirSync(join(this.top, folder))) ?? [], stemOf);
    this.stems.set(folder, stems);
    return stems;
  }

  hasManifest(folder: string): boolean {
    return [...this.byStem(folder).values()].flat().some(isManifest);
  }
}

function stemOf(name: string): string {
  return basename(name, extname(name));
}

function foldersOf(path: string): string[] {
  const names = path.split("/").slice(0, -1);
  return names.map((_, index) => names.slice(0, index + 1).join("/"));
}

function isInOutputFolder(path: string, folders: FolderNames): boolean {
  const named = foldersOf(path).filter((folder) => isOutputFolder(basename(folder)));
  return named.some((folder) => !isInSourceFolder(folder) || folders.hasManifest(dirname(folder)));
}

function hasOriginal(path: string, folders: FolderNames): boolean {
  if (!isCode(path)) return false;
  const name = basename(path);
  const stem = stemOf(name).replace(/\.(d|min)$/, "");
  const namesakesIn = (folder: string): string[] => folders.byStem(folder).get(stem) ?? [];

  const isCompiledInPlace = namesakesIn(dirname(path)).some((other) => other !== name && COMPILES_IN_PLACE.test(other));
  if (isCompiledInPlace) return true;

  // A build mirrors `src` in a folder beside it, perhaps one level down: `lib/a` or `lib/esm/a` for `src/a`.
  return foldersOf(path).some((folder) => {
    if (basename(folder) === "src") return false;
    const below = dirname(path).slice(folder.length).split("/");
    const mirrored = [below, below.slice(2)].map((names) => join(dirname(folder), "src", ...names));
    return mirrored.some((each) => namesakesIn(each).length > 0);
  });
}
