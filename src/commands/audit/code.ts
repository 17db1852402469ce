import { digest } from "../../contract/ticket.js";
import { fetchCommit } from "../../git/remote/remote.js";
import type { Repo } from "../../git/repository.js";
import { fileAt, readBlobs } from "../../git/trees.js";

/** Where a quote is. `nth` counts the earlier occurrences in that file. */
export interface Location {
  path: string;
  line: number;
  endLine: number;
  nth: number;
}

// A line such as `}` or `else {` tells nothing apart.
const SHORTEST_ANCHOR = 8;

/** Indentation and line breaks are what a model, or a formatter, most often changes. */
export function squeezed(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

export function anchorOf(lines: readonly string[]): string {
  const trimmed = lines.map((line) => line.trim());
  return (
    trimmed.find(({ length }) => length >= SHORTEST_ANCHOR) ??
    trimmed.reduce((a, b) => (b.length > a.length ? b : a), "")
  );
}

function locationsIn(path: string, text: string, quote: string): Location[] {
  const wanted = squeezed(quote);
  const lineEnds: number[] = [];
  let flat = "";
  for (const line of text.split("\n").map(squeezed)) {
    flat += line && `${line} `;
    lineEnds.push(flat.length);
  }
  const locations: Location[] = [];
  let index = 0;
  for (let at = wanted ? flat.indexOf(wanted) : -1; at >= 0; at = flat.indexOf(wanted, at + wanted.length)) {
    const lineAt = (offset: number): number => {
      while ((lineEnds[index] ?? offset + 1) <= offset) index += 1;
      return index + 1;
    };
    locations.push({ path, line: lineAt(at), endLine: lineAt(at + wanted.length - 1), nth: locations.length });
  }
  return locations;
}

export function overlap(a: Omit<Location, "nth">, b: Omit<Location, "nth">): boolean {
  return a.path === b.path && a.line <= b.endLine && b.line <= a.endLine;
}

/** The plain files of one commit. They are read from git alone, so no path and no link can lead anywhere else. */
export class Code {
  private readonly texts = new Map<string, Promise<string>>();
  private readonly fetches = new Map<string, Promise<void>>();

  private constructor(
    private readonly repo: Repo,
    readonly commit: string,
    readonly files: ReadonlyMap<string, { id: string; bytes: number }>,
  ) {}

  static async at(repo: Repo, commit: string): Promise<Code> {
    const entries = (await repo.git.fields(["ls-tree", "-r", "-l", "-z", commit])).flatMap((entry) => {
      const [, id, bytes, path] = /^100\d+ blob (\w+) +(\d+)\t(.+)$/s.exec(entry) ?? [];
      return id && path ? [[path, { id, bytes: Number(bytes) }] as const] : [];
    });
    return new Code(repo, commit, new Map(entries));
  }

  async locationsOf(path: string, quote: string): Promise<Location[]> {
    return locationsIn(path, await this.textOf(path), quote);
  }

  /** Where a quote was in an earlier commit, which a shallow clone has to fetch. One that has gone had nothing. */
  async locationsAt(commit: string, path: string, quote: string): Promise<Location[]> {
    if (!this.fetches.has(commit))
      this.fetches.set(
        commit,
        fetchCommit(this.repo, commit).catch(() => {}),
      );
    await this.fetches.get(commit);
    return locationsIn(path, String((await fileAt(this.repo.git, commit, path)) ?? ""), quote);
  }

  /** The number that a line of an earlier commit has now, or null if it has been changed. */
  async lineNow(commit: string, { path, line }: Location): Promise<number | null> {
    const flags = ["--unified=0", "--inter-hunk-context=0", "--ignore-all-space", "--text"];
    const diff = await this.repo.git.run(["diff-tree", ...flags, commit, this.commit, "--", path]);
    let shift = 0;
    for (const [, from, removed = 1, added = 1] of diff.matchAll(/^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@/gm)) {
      // A hunk that removes nothing is numbered by the line before it.
      if (line < Number(from) + (Number(removed) === 0 ? 1 : 0)) break;
      if (line < Number(from) + Number(removed)) return null;
      shift += Number(added) - Number(removed);
    }
    return line + shift;
  }

  /** The files that have this piece of a line. */
  async filesWith(piece: string): Promise<string[]> {
    const pattern = /^[^\0]{0,200}/u.exec(piece)?.[0] ?? "";
    const found = await this.repo.git.ask([
      "grep",
      "--files-with-matches",
      "-z",
      "-I",
      "--fixed-strings",
      "-e",
      pattern,
      this.commit,
    ]);
    return (found ?? "").split("\0").flatMap((name) => (name ? [name.slice(this.commit.length + 1)] : []));
  }

  /**
   * Made from the first distinctive line of the location, so it outlasts moves, renames and other wording. Only a line that
   * the repository has more than once is told apart from its copies by its path and their order.
   */
  async fingerprintOf(audit: string, { path, line, endLine }: Location): Promise<string> {
    const lines = (await this.textOf(path)).split("\n");
    const anchor = anchorOf(lines.slice(line - 1, endLine));
    const twinsIn = (some: readonly string[]): number => some.filter((each) => each.trim() === anchor).length;
    let hasTwin = twinsIn(lines) > 1;
    for (const other of hasTwin ? [] : await this.filesWith(anchor)) {
      hasTwin ||= other !== path && twinsIn((await this.textOf(other)).split("\n")) > 0;
    }
    const position = hasTwin ? [path, twinsIn(lines.slice(0, line - 1))] : [];
    return digest(JSON.stringify([audit, squeezed(anchor), ...position]), 16);
  }

  private textOf(path: string): Promise<string> {
    const id = this.files.get(path)?.id;
    if (!id) return Promise.resolve("");
    const text = this.texts.get(id) ?? readBlobs(this.repo.git, [id]).then((blobs) => String(blobs.get(id)));
    this.texts.set(id, text);
    return text;
  }
}
