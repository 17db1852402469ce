import { basename, dirname } from "node:path/posix";
import { shortSha256 } from "../../contract/ticket.js";
import type { Git } from "../../git/git.js";
import { changesBetween, type Entry, type FileChange, SUBMODULE_MODE } from "../../git/trees.js";
import { foldersAbove } from "../../system/folders.js";
import { inputMatcher, isManifest } from "../inputs.js";
import { UNKNOWN_TIME } from "./access-times.js";
import type { Footprint } from "./footprint.js";
import { isNamedBy } from "./scripts.js";

const FOLDER_MODE = "040000";

// Package managers look for these files and folders by themselves, so adding one can change what `setup` does.
const LOOKED_FOR = /^\.[^/]+$|(^|\/)(\.cargo|\.yarn|\.mvn|\.bundle|patches)\/|(^|\/)(binding\.gyp|\.pnpmfile\.cjs)$/;

// Build tools look for settings files like these, such as `tsconfig.json`, in every folder above a source file.
const BUILD_SETTINGS = /^\.|\.config\.\w+$|^[jt]sconfig.*\.json$|^Directory\.Build\.|^build\.rs$/;

/** How `setup` used one path. That decides which changes to the path make `setup` run again. */
interface Dependency {
  /**
   * - `input`: the file is one of `setup-inputs`.
   * - `read`: the command read the file.
   * - `untraced`: nothing shows whether the command read the file.
   * - `listed`: the command listed the path's folder. Only the path's existence and mode matter.
   * - `looked-for`: the command may have tested whether the path exists. Only its existence and mode matter.
   */
  kind: "input" | "read" | "untraced" | "listed" | "looked-for";
  /** The time at which `setup` first used the path. Nothing that it wrote earlier depends on the path. */
  since: number;
}

/** A change that makes a result of `setup` out of date. */
export interface StaleCause extends Dependency {
  path: string;
  change: "added" | "changed" | "deleted";
  /**
   * When `setup` first read the changed file. If it never read that file, this is when it first read any file in the
   * same folder.
   */
  readSince: number;
}

/** What the result of one run of `setup` depends on. */
export class Dependencies {
  private readonly isInput: (path: string) => boolean;
  private readonly read: Map<string, number>;
  private readonly listed: Map<string, number>;
  private readonly words: Set<string>;
  /** The folders in which `setup` read a source file. A compiler may have looked for other files there too. */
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

  /**
   * Lists the changes between the commits `from` and `to` that affect `setup`. If there are none, the files that
   * `setup` made on `from` can be reused on `to`.
   */
  async staleCauses(git: Git, from: string, to: string): Promise<StaleCause[]> {
    const changes = await changesBetween(git, from, to, { withFolders: true });
    return changes.flatMap((change) => this.causeIn(change) ?? []);
  }

  /**
   * Hashes the files of a commit that `setup` depends on. Two commits with the same hash can share one run of `setup`.
   */
  async keyOf(git: Git, commit: string): Promise<string> {
    const parts: string[] = [];
    // Each entry has the form "mode type id\tpath".
    for (const entry of await git.fields(["ls-tree", "-r", "-t", "-z", commit])) {
      const mode = entry.slice(0, entry.indexOf(" "));
      const path = entry.slice(entry.indexOf("\t") + 1);
      if (this.dependencyOnContent(path, mode)) parts.push(entry);
      else if (this.dependencyOnName(path)) parts.push(`${mode} ${path}`);
    }
    return shortSha256(parts.join("\0"), 32);
  }

  private causeIn({ path, before, after }: FileChange): StaleCause | null {
    const dependencyOnContent = this.dependencyOnContent(path, (after ?? before)?.mode);
    const changesListing = before?.mode !== after?.mode;
    const dependencyOnName = changesListing ? this.dependencyOnName(path) : null;
    const dependency = dependencyOnContent ?? dependencyOnName;
    if (!dependency) return null;

    let { since } = dependency;
    // `setup` may have seen the file's name in a folder listing before it read the file, so the earlier time counts.
    if (dependencyOnName?.kind === "listed") since = Math.min(dependencyOnName.since, since);

    const readSince = dependencyOnContent?.since ?? this.firstReadIn(dirname(path));
    return { kind: dependency.kind, since, readSince, path, change: nameOfChange(before, after) };
  }

  /**
   * Returns when `setup` first read a file below a folder. For the top of the checkout the answer is "never", since
   * reading the command's own scripts and manifests there does not count.
   */
  private firstReadIn(folder: string): number {
    let first = Number.POSITIVE_INFINITY;
    for (const [path, time] of this.read) {
      if (path.startsWith(`${folder}/`)) first = Math.min(first, time);
    }
    return first;
  }

  /** Says why a change to this file's content could change what `setup` makes, or returns null if it could not. */
  private dependencyOnContent(path: string, mode: string | undefined): Dependency | null {
    if (mode === FOLDER_MODE) return null;

    const since = this.read.get(path);
    if (this.isInput(path)) return { kind: "input", since: since ?? UNKNOWN_TIME };
    if (since !== undefined) return { kind: "read", since };
    if (this.footprint.kind === "unknown" || isUntraceable(path, mode)) {
      return { kind: "untraced", since: UNKNOWN_TIME };
    }
    return null;
  }

  /** Says why adding or deleting this path could change what `setup` makes, or returns null if it could not. */
  private dependencyOnName(path: string): Dependency | null {
    const since = this.listed.get(dirname(path));
    if (since !== undefined) return { kind: "listed", since };
    if (this.mayBeLookedFor(path)) return { kind: "looked-for", since: UNKNOWN_TIME };
    return null;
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
  if (!after) return "deleted";
  return "changed";
}

/**
 * Whether a path may affect `setup` with no access time to show it. That is so for a submodule, for `.gitattributes`,
 * which changes how other files are checked out, and for a name that is not valid UTF-8, which cannot be watched.
 */
function isUntraceable(path: string, mode: string | undefined): boolean {
  return mode === SUBMODULE_MODE || basename(path) === ".gitattributes" || path.includes("\ufffd");
}
