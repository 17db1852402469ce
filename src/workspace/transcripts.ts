import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { Options } from "../contract/options/options.js";
import { shortSha256 } from "../contract/ticket.js";
import type { Repo } from "../git/repository.js";
import { allRecords } from "../state/store/record.js";
import { namesIn } from "../system/files.js";
import { projectDirOf } from "../system/state-folders.js";

/** Returns the path of the file that stores the agent's conversation for a ticket's branch. */
export function transcriptPath(options: Options, repo: Repo, branch: string): string {
  return join(transcriptsFolder(options, repo), `${shortSha256(branch, 24)}.json`);
}

/** Deletes the stored conversations of the tickets whose worktrees have been removed, in whatever way. */
export async function pruneTranscripts(options: Options, repo: Repo): Promise<void> {
  const folder = transcriptsFolder(options, repo);
  // The order matters if another run starts a ticket meanwhile. That run stores its worktree's record before its
  // transcript, so listing the transcripts first ensures that each one in use has a record below.
  const names = await namesIn(folder);
  if (names.length === 0) return;

  const records = await allRecords(repo);
  const wanted = records.map(({ branch }) => transcriptPath(options, repo, branch));
  for (const name of names) {
    const path = join(folder, name);
    const isWanted = wanted.some((each) => path.startsWith(each));
    if (!isWanted) await rm(path, { force: true });
  }
}

function transcriptsFolder(options: Options, { host, commonDir }: Repo): string {
  return join(projectDirOf(options, host, commonDir), "transcripts");
}
