import { formatList } from "../../contract/wording.js";
import { type Git, GitError, type GitOptions, joinTerminated } from "../../git/git.js";
import { lostRaceWithPrune } from "../../git/refs/pruned.js";
import { isCausedByFullDisk } from "../../system/disk-full.js";
import { isDiskFull } from "../../system/files.js";
import { COULD_NOT_RUN, NOT_FOUND } from "../../system/processes/shared-shell.js";
import { decodePath, rawPathsIn } from "../left-out/walk.js";

// When git prints one of these warnings, it skips the file and still exits with 0.
const SKIPPED_FILE_WARNING = /: (Permission denied|File name too long)$|^Ignoring path /;
const IGNORED_PATH_WARNING = /^Ignoring path (.*)/;
// Matches git's warning about a file that it cannot open. Group 1 or 2 is the path, and group 3 is the cause.
const ACCESS_WARNING = /^(?:warning: (?:could not open directory|unable to access) '(.*)'|(.*)): ([^:]+)$/;
const OUT_OF_MEMORY = /^fatal: Out of memory\b|: Cannot allocate memory$/im;
const FATAL_ERROR = /^fatal: (.*)/m;
/** A higher exit code means that a signal killed git. */
const HIGHEST_GIT_EXIT_CODE = 128;
/** How many times a list of files may be split in half to find the files that git refuses. */
const MAX_BISECTIONS = 100;

/**
 * Whether git failed because it refuses a file, and not because of the machine. For example, git refuses a
 * `.gitmodules` with a dangerous URL, and text that is not in its declared encoding.
 */
export function isRefusedFileError(error: unknown): error is GitError {
  if (!(error instanceof GitError)) return false;
  if (error.exitCode > HIGHEST_GIT_EXIT_CODE || [COULD_NOT_RUN, NOT_FOUND].includes(error.exitCode)) return false;
  return !OUT_OF_MEMORY.test(error.stderr) && !isCausedByFullDisk(error) && !lostRaceWithPrune(error);
}

/**
 * Runs the git commands that stage files, and collects the files that git skips or refuses. Paths are Latin-1 strings
 * of the names' bytes.
 */
export class Stager {
  /** The files that could not be staged. Each entry is a path with the reason in brackets. */
  readonly unreadable = new Set<string>();
  private bisections = 0;

  constructor(
    private readonly git: Git,
    /** The git folder on the host, which is checked for a full disk when git fails. */
    private readonly gitFolder: string,
  ) {}

  /** Runs git, notes any files that it skipped, and returns the NUL-separated fields of its output. */
  async run(args: string[], options?: GitOptions): Promise<string[]> {
    const result = await this.git.tryRun(args, options);
    if (result.code !== 0) throw new GitError(args, result);

    for (const line of result.stderr.split("\n")) {
      if (SKIPPED_FILE_WARNING.test(line)) this.unreadable.add(asPathAndReason(line));
    }
    return rawPathsIn(result.stdout);
  }

  remove(rawPaths: string[]): Promise<void> {
    return this.updateIndex(["--force-remove"], rawPaths);
  }

  /** Stages files. One refused file makes git give up on all the others, so a list that fails is tried in halves. */
  async add(rawPaths: string[]): Promise<void> {
    try {
      await this.updateIndex(["--add", "--remove", "--replace"], rawPaths);
    } catch (error) {
      if (!isRefusedFileError(error)) throw error;
      if (await isDiskFull(this.gitFolder)) throw error;
      await this.addInHalves(rawPaths, error);
    }
  }

  private async addInHalves(rawPaths: string[], error: GitError): Promise<void> {
    if (rawPaths.length === 1 || this.bisections >= MAX_BISECTIONS) {
      const reason = FATAL_ERROR.exec(error.stderr)?.[1] ?? error.stderr;
      this.unreadable.add(`${formatList(rawPaths.map(decodePath))} (${reason})`);
      return;
    }

    this.bisections += 1;
    const middle = Math.floor(rawPaths.length / 2);
    await this.add(rawPaths.slice(0, middle));
    await this.add(rawPaths.slice(middle));
  }

  private async updateIndex(flags: string[], rawPaths: string[]): Promise<void> {
    if (rawPaths.length === 0) return;

    const input = Buffer.from(joinTerminated(rawPaths, "\0"), "latin1");
    // Names that macOS would take for `.git` are rejected here, because the repository would refuse to import them.
    const config = [["core.protectHFS", "true"]] as const;
    await this.run(["update-index", ...flags, "-z", "--stdin"], { input, config });
  }
}

/** Rewrites one of git's warnings as "path (reason)". */
function asPathAndReason(warning: string): string {
  return warning.replace(IGNORED_PATH_WARNING, "$1 (git refuses the name)").replace(ACCESS_WARNING, "$1$2 ($3)");
}
