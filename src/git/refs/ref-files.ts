import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { hasErrorCode } from "../../contract/errors.js";

// Each worktree has its own copy of these refs. All other refs are in the common git folder.
const PER_WORKTREE_REF = /^(HEAD$|refs\/(worktree|bisect|rewritten)(\/|$))/;

// This matches a full ref name without revision syntax, wildcards or "..", which is safe to use as a path.
const SIMPLE_REF_NAME = /^(HEAD|refs(\/(?!\.)(?:(?!\.\.)[^\0- ~^:?*[\\/@])+)+)$/;

const PACKED_REF_LINE = /^([\da-f]+) (.+)$/gm;
const OBJECT_ID = /^([\da-f]{40}|[\da-f]{64})$/;
const SYMBOLIC_REF_PREFIX = "ref: ";
const MAX_SYMBOLIC_REFS = 5;

/**
 * The result of reading a ref from git's files. "ask-git" means that the case is unusual, and that the caller
 * must run git instead.
 */
type Lookup<T> = { kind: "read"; value: T } | { kind: "ask-git" };

const ASK_GIT = { kind: "ask-git" } as const;

/** The packed-refs file that was parsed last. `version` changes whenever the file does. */
let packedRefsCache: { file: string; version: string; refs: Map<string, string> } | undefined;

/**
 * Reads refs directly from their files, which saves about twenty git processes for each ticket. Without this, the
 * benchmark's 32 tickets take 11% longer. Only refs.ts uses this class.
 */
export class RefFiles {
  private constructor(
    private readonly gitDir: string,
    private readonly commonDir: string,
  ) {}

  /** Returns undefined for a repository that stores its refs in the reftable format, which this class cannot read. */
  static of({ gitDir, commonDir }: { gitDir: string; commonDir: string }): RefFiles | undefined {
    if (existsSync(join(commonDir, "reftable"))) return undefined;
    return new RefFiles(gitDir, commonDir);
  }

  /** Reads the ref of the checked-out branch. The value is null if HEAD is detached. */
  head(): Lookup<string | null> {
    const text = this.readLooseRef("HEAD") ?? "";

    const branchRef = /^ref: (refs\/heads\/.+)/.exec(text)?.[1];
    if (branchRef) return { kind: "read", value: branchRef };
    if (isObjectId(text)) return { kind: "read", value: null };
    return ASK_GIT;
  }

  /** Reads the object id that a ref points to. The value is null if there is no such ref. */
  resolve(ref: string, hopsLeft = MAX_SYMBOLIC_REFS): Lookup<string | null> {
    if (!SIMPLE_REF_NAME.test(ref) || hopsLeft === 0) return ASK_GIT;

    // The ref's own file is read before packed-refs. Git adds a ref to packed-refs and only then deletes that file, so
    // in this order a ref that is being packed is never missed.
    const text = this.readLooseRef(ref);
    if (text === null) return this.resolvePacked(ref);

    if (text.startsWith(SYMBOLIC_REF_PREFIX)) return this.resolve(text.slice(SYMBOLIC_REF_PREFIX.length), hopsLeft - 1);
    if (isObjectId(text)) return { kind: "read", value: text };
    return ASK_GIT;
  }

  /** Reads the ids of the refs that have one of these names or lie below it. `name/*` matches only direct children. */
  list(patterns: readonly string[]): Lookup<Map<string, string>> {
    const refs = new Map<string, string>();

    for (const pattern of patterns) {
      const lookup = this.listMatching(pattern);
      if (lookup.kind === "ask-git") return ASK_GIT;

      for (const [ref, id] of lookup.value) refs.set(ref, id);
    }
    return { kind: "read", value: refs };
  }

  private listMatching(pattern: string): Lookup<Map<string, string>> {
    const prefix = pattern.replace(/\/\*$/, "");
    if (!SIMPLE_REF_NAME.test(prefix)) return ASK_GIT;

    // Git may move a ref from its own file into packed-refs at any moment. Listing the files first ensures that such a
    // ref is in at least one of the two lists.
    const looseNames = new Set(this.listLooseRefs(prefix));
    const packedNames = [...this.readPackedRefs().keys()].filter(
      (ref) => ref === prefix || ref.startsWith(`${prefix}/`),
    );

    let names = [...new Set([...looseNames, ...packedNames])].sort();
    if (pattern.endsWith("/*")) names = names.filter((ref) => ref.lastIndexOf("/") === prefix.length);

    const refs = new Map<string, string>();
    for (const ref of names) {
      const lookup = looseNames.has(ref) ? this.resolve(ref) : this.resolvePacked(ref);
      if (lookup.kind === "ask-git") return ASK_GIT;
      if (lookup.value) refs.set(ref, lookup.value);
    }
    return { kind: "read", value: refs };
  }

  private resolvePacked(ref: string): Lookup<string | null> {
    return { kind: "read", value: this.readPackedRefs().get(ref) ?? null };
  }

  private pathOf(ref: string): string {
    const folder = PER_WORKTREE_REF.test(ref) ? this.gitDir : this.commonDir;
    return join(folder, ref);
  }

  private readLooseRef(ref: string): string | null {
    try {
      return readFileSync(this.pathOf(ref), "utf8").trim();
    } catch (error) {
      if (hasErrorCode(error, "ENOENT", "ENOTDIR", "EISDIR", "ENAMETOOLONG")) return null;
      throw error;
    }
  }

  private listLooseRefs(prefix: string): string[] {
    try {
      const entries = readdirSync(this.pathOf(prefix), { withFileTypes: true });
      return entries.flatMap((entry) => {
        const name = `${prefix}/${entry.name}`;
        if (name.endsWith(".lock")) return [];
        if (entry.isDirectory()) return this.listLooseRefs(name);
        return [name];
      });
    } catch (error) {
      // If the prefix is not a folder, it may be the name of a ref itself.
      if (hasErrorCode(error, "ENOTDIR")) return [prefix];
      if (hasErrorCode(error, "ENOENT")) return [];
      throw error;
    }
  }

  private readPackedRefs(): Map<string, string> {
    const file = join(this.commonDir, "packed-refs");
    const stats = statSync(file, { throwIfNoEntry: false });
    const version = `${stats?.ino} ${stats?.size} ${stats?.ctimeMs}`;
    if (packedRefsCache?.file === file && packedRefsCache.version === version) return packedRefsCache.refs;

    const refs = new Map<string, string>();
    if (stats) {
      const text = readFileSync(file, "utf8");
      for (const [, id = "", ref = ""] of text.matchAll(PACKED_REF_LINE)) refs.set(ref, id);
    }

    packedRefsCache = { file, version, refs };
    return refs;
  }
}

/** Says whether the text is a full object id, either SHA-1 or SHA-256. */
export function isObjectId(text: string): boolean {
  return OBJECT_ID.test(text);
}
