import { basename, dirname } from "node:path/posix";
import { digest } from "../../contract/ticket.js";
import type { Git } from "../../git/git.js";
import { changesBetween, type Entry, type FileChange, SUBMODULE_MODE } from "../../git/trees.js";
import { foldersAbove } from "../../system/folders.js";
import { inputMatcher, isManifest } from "../inputs.js";
import { UNKNOWN_TIME } from "./access-times.js";
import type { Footprint } from "./footprint.js";
import { isNamedBy } from "./scripts.js";

const FOLDER_MODE = "040000";

// Installers look for these without being told to.
const LOOKED_FOR = /^\.[^/]+$|(^|\/)(\.cargo|\.yarn|\.mvn|\.bundle|patches)\/|(^|\/)(binding\.gyp|\.pnpmfile\.cjs)$/;

// Build tools look for these in every folder above the source.
const BUILD_SETTINGS = /^\.|\.config\.\w+$|^[jt]sconfig.*\.json$|^Directory\.Build\.|^build\.rs$/;

/** How the result of `setup` depends on one path. */
interface Dependency {
  /** With `listed` and `looked-for`, only the path's existence and mode count. With the others, its content does too. */
  kind: "input" | "read" | "untraced" | "listed" | "looked-for";
  /** All that `setup` wrote before this time is independent of the path. */
  since: number;
}

/** A change that makes a result of `setup` out of date. */
export interface StaleCause extends Dependency {
  path: string;
  change: "added" | "changed" | "deleted";
  /** When `setup` first read the file or, if only its name counts, any file of its folder. */
  readSince: number;
}

/** What the result of one run of `setup` depends on. */
export class Dependencies {
  private readonly isInput: (path: string) => boolean;
  private readonly read: Map<string, number>;
  private readonly listed: Map<string, number>;
  private readonly words: Set<string>;
  /** A compiler that has read one source file may have looked for others beside it. */
  private readonly sourceFolders: Set<string>;
  private readonly foldersAboveSource: Set<string>;

  constructor(
    readonly footprint: Footprint,
    setupInputs: readonly string[],
  ) {
    const known = footprint.kind === "known" ? footprint : null;
    this.isInput = inputMatcher(setupInputs);
    this.read = new Map(known?.read);
    this.listed = new Map(known?.listed);
    this.words = new Set(known?.words);
    const sources = [...this.read.keys()].filter((path) => path.includes("/") && !isManifest(path));
    this.sourceFolders = new Set(sources.map(dirname));
    this.foldersAboveSource = new Set(foldersAbove(sources));
  }

  /** Why the result from the commit `from` does not hold for `to`. Empty if it holds. */
  async staleCauses(git: Git, from: string, to: string): Promise<StaleCause[]> {
    const changes = await changesBetween(git, from, to, { withFolders: true });
    return changes.flatMap((change) => this.causeIn(change) ?? []);
  }

  /** The same for two commits if the result from one holds for the other. */
  async keyOf(git: Git, commit: string): Promise<string> {
    const parts: string[] = [];
    for (const entry of await git.fields(["ls-tree", "-r", "-t", "-z", commit])) {
      const mode = entry.slice(0, entry.indexOf(" "));
      const path = entry.slice(entry.indexOf("\t") + 1);
      if (this.onContent(path, mode)) parts.push(entry);
      else if (this.onName(path)) parts.push(`${mode} ${path}`);
    }
    return digest(parts.join("\0"), 32);
  }

  private causeIn({ path, before, after }: FileChange): StaleCause | null {
    const onContent = this.onContent(path, (after ?? before)?.mode);
    const onName = before?.mode === after?.mode ? null : this.onName(path);
    const dependency = onContent ?? onName;
    if (!dependency) return null;

    // A listing may have shown the file before it was read.
    const since = onName?.kind === "listed" ? Math.min(onName.since, dependency.since) : dependency.since;
    const readSince = onContent?.since ?? this.firstReadIn(dirname(path));
    return { kind: dependency.kind, since, readSince, path, change: nameOfChange(before, after) };
  }

  /** Files at the top do not count, since the command's own scripts and manifests are there. */
  private firstReadIn(folder: string): number {
    let first = Number.POSITIVE_INFINITY;
    for (const [path, time] of this.read) {
      if (path.startsWith(`${folder}/`)) first = Math.min(first, time);
    }
    return first;
  }

  private onContent(path: string, mode: string | undefined): Dependency | null {
    if (mode === FOLDER_MODE) return null;
    const since = this.read.get(path);
    if (this.isInput(path)) return { kind: "input", since: since ?? UNKNOWN_TIME };
    if (since !== undefined) return { kind: "read", since };
    if (this.footprint.kind === "unknown" || isUntraceable(path, mode))
      return { kind: "untraced", since: UNKNOWN_TIME };
    return null;
  }

  private onName(path: string): Dependency | null {
    const since = this.listed.get(dirname(path));
    if (since !== undefined) return { kind: "listed", since };
    return this.mayBeLookedFor(path) ? { kind: "looked-for", since: UNKNOWN_TIME } : null;
  }

  private mayBeLookedFor(path: string): boolean {
    const folder = dirname(path);
    if (LOOKED_FOR.test(path) || this.sourceFolders.has(folder)) return true;
    if (this.foldersAboveSource.has(folder) && BUILD_SETTINGS.test(basename(path))) return true;
    return isNamedBy(this.words, path);
  }
}

function nameOfChange(before: Entry | null, after: Entry | null): StaleCause["change"] {
  if (!before) return "added";
  return after ? "changed" : "deleted";
}

/** Attributes change how other files are checked out, and a name that is not UTF-8 cannot be watched. */
function isUntraceable(path: string, mode: string | undefined): boolean {
  return mode === SUBMODULE_MODE || basename(path) === ".gitattributes" || path.includes("\ufffd");
}
