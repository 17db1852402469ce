// Counts the runs that CI has started on a person's pull request. Such a run may leave no commit and no comment, so the
// count is kept in a stop record, which `sweep` removes once the pull request is closed.

import type { Git } from "../../git/git.js";
import type { PushAnswer } from "../../git/remote/remote.js";
import type { Repo } from "../../git/repository.js";
import type { StopRecord } from "./stop-record.js";
import { readStopRef, writeStopRef } from "./stop-refs.js";

export interface CiRunsPlace {
  pull: number;
  branchPrefix: string;
}

/** All steps share one count for a pull request, whatever their tickets' ids. */
function recordName({ pull, branchPrefix }: CiRunsPlace): string {
  return `${branchPrefix}pr-${pull}-repairs`;
}

/** Returns how many runs were counted while `personsCommit` was the newest commit by a person. */
export async function readCiRuns(git: Git, place: CiRunsPlace, personsCommit: string): Promise<number> {
  const record = await readStopRef(git, recordName(place));
  return record?.startedFrom.tip === personsCommit ? record.failedRuns : 0;
}

export function writeCiRuns(
  repo: Repo,
  place: CiRunsPlace,
  { personsCommit, count, push }: { personsCommit: string; count: number; push: boolean },
): Promise<PushAnswer> {
  const branch = recordName(place);
  const record: StopRecord = {
    version: 1,
    ticket: `pr-${place.pull}-repairs`,
    branch,
    issue: place.pull,
    textHash: "",
    textVersion: { task: "", comments: [] },
    pullComments: [],
    feedback: 0,
    reopened: 0,
    isCount: true,
    last: null,
    failedRuns: count,
    startedFrom: { base: personsCommit, tip: personsCommit },
  };
  return writeStopRef(repo, branch, record, { push });
}
