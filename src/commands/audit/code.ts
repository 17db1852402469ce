import { shortSha256 } from "../../contract/ticket.js";
import { commitAt } from "../../git/refs/refs.js";
import { fetchCommit, unshallow } from "../../git/remote/remote.js";
import type { Repo } from "../../git/repository.js";
import { changesBetween, type FileChange, fileAt, readBlobs } from "../../git/trees.js";

/** The place in a file where a quote of code occurs. */
export interface Location {
  path: string;
  line: number;
  endLine: number;
  /** How many times the same quote occurs earlier in the file. */
  nth: number;
}

/** A shorter line, such as `}` or `else {`, is too common to identify a place in the code. */
const MIN_DISTINCTIVE_LENGTH = 8;

const FINGERPRINT_LENGTH = 16;

/** Captures the object id, size and path of a regular file in the output of `git ls-tree -l`. */
const REGULAR_FILE_ENTRY = /^100\d+ blob (\w+) +(\d+)\t(.+)$/s;

/** Captures the first old line, the number of old lines and the number of new lines of a hunk in a diff. */
const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@/gm;

/** Matches as much of a text as can be passed to `git grep`: up to 200 characters, without a NUL. */
const SEARCHABLE_START = /^[^\0]{0,200}/u;

/** Quotes are compared without their indentation and line breaks, which models and formatters often change. */
export function collapseWhitespace(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** Returns the first line that is long enough to identify a place in the code, or else the longest line. */
export function distinctiveLineOf(lines: readonly string[]): string {
  let longest = "";
  for (const line of lines) {
    const trimmed = line.trim();
    if (trimmed.length >= MIN_DISTINCTIVE_LENGTH) return trimmed;
    if (trimmed.length > longest.length) longest = trimmed;
  }
  return longest;
}

/** Whether two locations have a line in common. */
export function overlap(a: Omit<Location, "nth">, b: Omit<Location, "nth">): boolean {
  return a.path === b.path && a.line <= b.endLine && b.line <= a.endLine;
}

/** Finds every occurrence of a quote in a file's text, ignoring differences in whitespace. */
function findQuote(path: string, text: string, quote: string): Location[] {
  const wanted = collapseWhitespace(quote);
  if (!wanted) return [];

  // The text is joined into one line, and `lineEnds` records the offset at which each original line ends in it.
  let joined = "";
  const lineEnds: number[] = [];
  for (const line of text.split("\n").map(collapseWhitespace)) {
    if (line) joined += `${line} `;
    lineEnds.push(joined.length);
  }

  // Offsets are looked up in increasing order, so each lookup goes on from where the last one stopped.
  let lineIndex = 0;
  const lineNumberAt = (offset: number): number => {
    while ((lineEnds[lineIndex] ?? Number.POSITIVE_INFINITY) <= offset) lineIndex += 1;
    return lineIndex + 1;
  };

  const locations: Location[] = [];
  let start = joined.indexOf(wanted);
  while (start >= 0) {
    const end = start + wanted.length;
    locations.push({ path, line: lineNumberAt(start), endLine: lineNumberAt(end - 1), nth: locations.length });
    start = joined.indexOf(wanted, end);
  }
  return locations;
}

function countCopies(line: string, lines: readonly string[]): number {
  return lines.filter((other) => other.trim() === line).length;
}

/** The regular files of the audited commit. They are read only from git, so no path or link can lead outside it. */
export class Code {
  private readonly textsByBlob = new Map<string, Promise<string>>();
  private readonly fetchesByCommit = new Map<string, Promise<void>>();

  private constructor(
    private readonly repo: Repo,
    readonly commit: string,
    readonly files: ReadonlyMap<string, { id: string; bytes: number }>,
  ) {}

  static async at(repo: Repo, commit: string): Promise<Code> {
    const files = new Map<string, { id: string; bytes: number }>();
    for (const entry of await repo.git.fields(["ls-tree", "-r", "-l", "-z", commit])) {
      const [, id, bytes, path] = REGULAR_FILE_ENTRY.exec(entry) ?? [];
      if (id && path) files.set(path, { id, bytes: Number(bytes) });
    }
    return new Code(repo, commit, files);
  }

  async locationsOf(path: string, quote: string): Promise<Location[]> {
    return findQuote(path, await this.textOf(path), quote);
  }

  /** Finds a quote in a file of an earlier commit. Nothing is found if that commit no longer exists. */
  async locationsAt(commit: string, path: string, quote: string): Promise<Location[]> {
    return findQuote(path, await this.textAt(commit, path), quote);
  }

  /** Reads a file of any commit. The text is empty if the file or the commit does not exist. */
  async textAt(commit: string, path: string): Promise<string> {
    if (commit === this.commit) return this.textOf(path);

    // A shallow clone lacks the earlier commit, so it is fetched, but only once.
    if (!this.fetchesByCommit.has(commit)) {
      const fetching = fetchCommit(this.repo, commit).catch(() => {});
      this.fetchesByCommit.set(commit, fetching);
    }
    await this.fetchesByCommit.get(commit);

    const content = await fileAt(this.repo.git, commit, path);
    return String(content ?? "");
  }

  /** Lists the commits that changed a file after an earlier commit, oldest first. A merge counts as one change. */
  async commitsThatChange(path: string, earlierCommit: string): Promise<string[]> {
    await unshallow(this.repo);

    const range = `${earlierCommit}..${this.commit}`;
    const commits = await this.repo.git.run(["rev-list", "--first-parent", "--reverse", range, "--", path]);
    return commits.split("\n").filter(Boolean);
  }

  /** Lists the files that a commit changed. The list is empty for a commit without a parent. */
  async changesIn(commit: string): Promise<FileChange[]> {
    const parent = await commitAt(this.repo.git, `${commit}^`);
    if (!parent) return [];
    return changesBetween(this.repo.git, parent, commit);
  }

  /** Maps a line of an earlier commit to its number in the audited commit. Returns null if the line was changed. */
  async currentLineNumber(earlierCommit: string, { path, line }: Location): Promise<number | null> {
    const flags = ["--unified=0", "--inter-hunk-context=0", "--ignore-all-space", "--text"];
    const diff = await this.repo.git.run(["diff-tree", ...flags, earlierCommit, this.commit, "--", path]);

    let shift = 0;
    for (const hunk of diff.matchAll(HUNK_HEADER)) {
      const start = Number(hunk[1]);
      const removed = Number(hunk[2] ?? 1);
      const added = Number(hunk[3] ?? 1);

      // Git numbers a hunk that removes nothing by the line before it.
      const firstAffectedLine = removed === 0 ? start + 1 : start;
      if (line < firstAffectedLine) break;
      if (line < start + removed) return null;

      shift += added - removed;
    }
    return line + shift;
  }

  /** Lists the text files that contain the given text within one line. */
  async filesContaining(text: string): Promise<string[]> {
    const pattern = SEARCHABLE_START.exec(text)?.[0] ?? "";
    const flags = ["--files-with-matches", "-z", "-I", "--fixed-strings"];
    const output = await this.repo.git.runOrNull(["grep", ...flags, "-e", pattern, this.commit]);

    // Git prints each match as `COMMIT:PATH`.
    const matches = (output ?? "").split("\0").filter(Boolean);
    return matches.map((match) => match.slice(this.commit.length + 1));
  }

  /**
   * Computes the id by which a finding is recognised in later audits. It is a hash of the finding's first distinctive
   * line, so it survives moved code, renamed files and a differently worded report. If the repository has that line
   * more than once, the hash also covers the path and which copy of the line it is.
   */
  async fingerprintOf(auditName: string, { path, line, endLine }: Location): Promise<string> {
    const lines = await this.linesOf(path);
    const distinctiveLine = distinctiveLineOf(lines.slice(line - 1, endLine));

    const hashed: (string | number)[] = [auditName, collapseWhitespace(distinctiveLine)];
    if (await this.isRepeated(distinctiveLine, path)) {
      const earlierCopies = countCopies(distinctiveLine, lines.slice(0, line - 1));
      hashed.push(path, earlierCopies);
    }
    return shortSha256(JSON.stringify(hashed), FINGERPRINT_LENGTH);
  }

  /** Whether a line of the file at `path` occurs a second time, in that file or in any other. */
  private async isRepeated(line: string, path: string): Promise<boolean> {
    if (countCopies(line, await this.linesOf(path)) > 1) return true;

    for (const otherPath of await this.filesContaining(line)) {
      if (otherPath === path) continue;
      if (countCopies(line, await this.linesOf(otherPath)) > 0) return true;
    }
    return false;
  }

  async linesOf(path: string): Promise<string[]> {
    const text = await this.textOf(path);
    return text.split("\n");
  }

  private textOf(path: string): Promise<string> {
    return this.textOfBlob(this.files.get(path)?.id);
  }

  textOfBlob(id: string | undefined): Promise<string> {
    if (!id) return Promise.resolve("");

    let text = this.textsByBlob.get(id);
    if (!text) {
      text = readBlobs(this.repo.git, [id]).then((blobs) => String(blobs.get(id)));
      this.textsByBlob.set(id, text);
    }
    return text;
  }
}
