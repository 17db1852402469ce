// Finds landings and reverts in the base's commits. They are read from GitHub, so a shallow clone is enough.

import { parseRevertMessage, pullNumberInSubject } from "../../git/history/reverts.js";
import { type ListedCommit, listCommitsSince } from "../../github/activity.js";
import type { GitHub } from "../../github/client.js";
import type { Pull } from "../../github/schemas.js";
import { landingsAmong, type QueueLanding } from "../../state/github/outcomes.js";

export interface BaseActivity {
  landings: QueueLanding[];
  /** How many of the landings and of the merged pull requests have been reverted. */
  reverted: number;
}

interface Period {
  since: Date;
  /** The base, if it is not the default branch. */
  branch: string | undefined;
}

export async function readBaseActivity(github: GitHub, period: Period, merged: readonly Pull[]): Promise<BaseActivity> {
  const commits = await listCommitsSince(github, period.branch, period.since);

  const mergeCommits = new Set(merged.map(({ merge_commit_sha }) => merge_commit_sha));
  const landings = landingsAmong(commits).filter(({ commit }) => !mergeCommits.has(commit));

  const reverts = new Reverts(commits);
  const revertedLandings = landings.filter(({ commit }) => reverts.hasCommit(commit));
  const revertedPulls = merged.filter((pull) => reverts.hasPull(pull));
  return { landings, reverted: revertedLandings.length + revertedPulls.length };
}

/** What the messages of some commits say that they revert. A revert that was itself reverted does not count. */
class Reverts {
  private readonly commitNames: string[] = [];
  private readonly pullNumbers: string[] = [];

  /** `commits` must be ordered newest first, so that a revert is known to be reverted before it is reached. */
  constructor(commits: readonly ListedCommit[]) {
    for (const { id, message } of commits) {
      const [subject = ""] = message.split("\n");
      const mergedPull = pullNumberInSubject(subject);
      if (this.hasCommit(id)) continue;
      if (mergedPull && this.pullNumbers.includes(mergedPull)) continue;

      const { commitNames, pullNumbers } = parseRevertMessage(message);
      this.commitNames.push(...commitNames);
      this.pullNumbers.push(...pullNumbers);
    }
  }

  hasCommit(id: string): boolean {
    return this.commitNames.some((name) => id.startsWith(name));
  }

  hasPull({ number, merge_commit_sha }: Pull): boolean {
    return this.pullNumbers.includes(String(number)) || this.hasCommit(merge_commit_sha ?? "");
  }
}
