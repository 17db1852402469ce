import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { Options } from "../contract/options/options.js";
import { digest } from "../contract/ticket.js";
import type { Repo } from "../git/repository.js";
import { allRecords } from "../state/store/record.js";
import { namesIn } from "../system/files.js";
import { projectDirOf } from "../system/state-folders.js";

function folderOf(options: Options, { host, commonDir }: Repo): string {
  return join(projectDirOf(options, host, commonDir), "transcripts");
}

export function transcriptPath(options: Options, repo: Repo, branch: string): string {
  return join(folderOf(options, repo), `${digest(branch, 24)}.json`);
}

/** A conversation goes with its ticket's worktree, however that was removed. */
export async function pruneTranscripts(options: Options, repo: Repo): Promise<void> {
  const folder = folderOf(options, repo);
  // Listed first, since a record is written before its transcript.
  const paths = (await namesIn(folder)).map((name) => join(folder, name));
  const wanted =
    paths.length > 0 ? (await allRecords(repo)).map(({ branch }) => transcriptPath(options, repo, branch)) : [];
  for (const path of paths) if (!wanted.some((each) => path.startsWith(each))) await rm(path, { force: true });
}
