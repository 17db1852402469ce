import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { formatCount, truncateText } from "../../contract/wording.js";
import { GitError } from "../../git/git.js";
import { tempFolder } from "../../system/scratch.js";
import type { RepoRuntime } from "../../workspace/runtime.js";
import { textOf } from "./content.js";

const MAX_DIFF_LENGTH = 6000;
const MAX_LINE_LENGTH = 500;
const DIFF = ["diff", "--no-index", "--no-ext-diff", "--no-textconv", "--no-color", "--text", "--unified=3"];

/** Returns a unified diff, in which a missing file counts as empty. Returns null if no line differs. */
export async function diffOfTexts(
  before: Buffer | null,
  after: Buffer | null,
  { repo, scratch, secrets }: Pick<RepoRuntime, "repo" | "scratch" | "secrets">,
): Promise<string | null> {
  await using temp = await tempFolder(scratch);
  const beforePath = join(temp.path, "before");
  const afterPath = join(temp.path, "after");
  await writeFile(beforePath, before ? textOf(before) : "");
  await writeFile(afterPath, after ? textOf(after) : "");

  // The exit code 1 means that the files differ.
  const args = [...DIFF, "--", beforePath, afterPath];
  const captured = await repo.git.tryRun(args, { config: [["core.autocrlf", "false"]] });
  if (captured.code > 1) throw new GitError(args, captured);

  // Git's own header names the temporary files.
  const patch = captured.stdout.toString();
  const start = patch.indexOf("\n@@ ");
  if (start < 0) return null;

  // Masking comes first, because a URL that has been cut short may no longer be seen to have a password.
  const hunks = secrets.mask(stripVTControlCharacters(patch.slice(start + 1, -1)));
  return shortenDiff(`--- before\n+++ after\n${hunks}`);
}

function shortenDiff(diff: string): string {
  const lines = diff.split("\n");
  const kept: string[] = [];
  let length = 0;

  for (const line of lines) {
    const short = truncateText(line, MAX_LINE_LENGTH);
    length += short.length + 1;
    if (length > MAX_DIFF_LENGTH) break;
    kept.push(short);
  }

  if (kept.length < lines.length) kept.push(`[${formatCount(lines.length - kept.length, "more line")} left out]`);
  return kept.join("\n");
}
