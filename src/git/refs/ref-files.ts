import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { hasCode } from "../../contract/errors.js";

const PER_WORKTREE = /^(HEAD$|refs\/(worktree|bisect|rewritten)(\/|$))/;
const PLAIN_NAME = /^(HEAD|refs(\/(?!\.)(?:(?!\.\.)[^\0- ~^:?*[\\/@])+)+)$/;

const packedByFile = new Map<string, { version: string; refs: Map<string, string> }>();

/**
 * Reads refs from their files, to save some twenty git processes a ticket. Without it, the benchmark's 32 tickets take
 * 11% longer. Only refs.ts uses it, and asks git wherever a method gives undefined.
 */
export class RefFiles {
  private constructor(
    private readonly gitDir: string,
    private readonly commonDir: string,
  ) {}

  static of({ gitDir, commonDir }: { gitDir: string; commonDir: string }): RefFiles | undefined {
    return existsSync(join(commonDir, "reftable")) ? undefined : new RefFiles(gitDir, commonDir);
  }

  /** The ref that HEAD is on, or null if it is detached. */
  head(): string | null | undefined {
    const text = this.loose("HEAD");
    return text ? (/^ref: (refs\/heads\/.+)/.exec(text)?.[1] ?? (isId(text) ? null : undefined)) : undefined;
  }

  /** Null if there is no such ref. A loose ref is read first, since git packs one before it deletes it. */
  resolve(ref: string, hopsLeft = 5): string | null | undefined {
    if (!PLAIN_NAME.test(ref) || hopsLeft === 0) return undefined;
    const text = this.loose(ref);
    if (text === null) return this.packed().get(ref) ?? null;
    if (text.startsWith("ref: ")) return this.resolve(text.slice("ref: ".length), hopsLeft - 1);
    return isId(text) ? text : undefined;
  }

  /** The refs that have one of these names or lie below it. `name/*` takes only those right below. */
  list(patterns: readonly string[]): Map<string, string> | undefined {
    const refs = new Map<string, string>();
    for (const pattern of patterns) {
      const prefix = pattern.replace(/\/\*$/, "");
      if (!PLAIN_NAME.test(prefix)) return undefined;
      // In this order, a ref that git packs meanwhile is in at least one of the two.
      const loose = this.looseNames(prefix);
      const packed = [...this.packed().keys()].filter((ref) => ref === prefix || ref.startsWith(`${prefix}/`));
      for (const ref of new Set([...loose, ...packed].sort())) {
        if (prefix !== pattern && ref.lastIndexOf("/") !== prefix.length) continue;
        const id = loose.has(ref) ? this.resolve(ref) : this.packed().get(ref);
        if (id === undefined) return undefined;
        if (id) refs.set(ref, id);
      }
    }
    return refs;
  }

  private pathOf(ref: string): string {
    return join(PER_WORKTREE.test(ref) ? this.gitDir : this.commonDir, ref);
  }

  private loose(ref: string): string | null {
    try {
      return readFileSync(this.pathOf(ref), "utf8").trim();
    } catch (error) {
      if (hasCode(error, "ENOENT", "ENOTDIR", "EISDIR", "ENAMETOOLONG")) return null;
      throw error;
    }
  }

  private looseNames(prefix: string): Set<string> {
    try {
      const entries = readdirSync(this.pathOf(prefix), { withFileTypes: true }).filter(
        ({ name }) => !name.endsWith(".lock"),
      );
      return new Set(
        entries.flatMap((entry) =>
          entry.isDirectory() ? [...this.looseNames(`${prefix}/${entry.name}`)] : [`${prefix}/${entry.name}`],
        ),
      );
    } catch (error) {
      if (hasCode(error, "ENOENT", "ENOTDIR")) return new Set(hasCode(error, "ENOTDIR") ? [prefix] : []);
      throw error;
    }
  }

  private packed(): Map<string, string> {
    const file = join(this.commonDir, "packed-refs");
    const stats = statSync(file, { throwIfNoEntry: false });
    const version = `${stats?.ino} ${stats?.size} ${stats?.ctimeMs}`;
    const known = packedByFile.get(file);
    if (known?.version === version) return known.refs;
    const lines = stats ? readFileSync(file, "utf8").matchAll(/^([\da-f]+) (.+)$/gm) : [];
    const refs = new Map([...lines].map(([, id = "", ref = ""]) => [ref, id]));
    packedByFile.clear();
    packedByFile.set(file, { version, refs });
    return refs;
  }
}

export function isId(text: string): boolean {
  return /^([\da-f]{40}|[\da-f]{64})$/.test(text);
}
