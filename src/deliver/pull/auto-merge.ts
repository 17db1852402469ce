import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../../contract/errors.js";
import type { GitHub } from "../../github/client.js";
import { enableAutoMerge } from "../../github/pulls/auto-merge.js";
import { getPull } from "../../github/pulls/pulls.js";
import type { Pull } from "../../github/schemas.js";
import { shutdown } from "../../system/shutdown.js";
import type { WantedAutoMerge } from "./wanted.js";
import type { PullReporter } from "./work.js";

const HEAD_WAITS_MS = [250, 1000, 2000, 4000];

/**
 * Turns auto-merge on if that is wanted, or tells the user why not. Returns true if auto-merge is on, or if a person
 * has turned it off. Either way, a later run must not turn it on again for this commit.
 */
export async function applyAutoMerge(
  github: GitHub,
  pull: Pull,
  commit: string,
  wanted: WantedAutoMerge,
  reporter: PullReporter,
): Promise<boolean> {
  switch (wanted.kind) {
    case "on":
      if (pull.auto_merge) return true;
      return tryEnableAutoMerge(github, pull, commit, reporter);
    case "declined":
      reporter.notice(`Auto-merge of #${pull.number} stays off, since a person has turned it off.`);
      return true;
    case "waits":
      reporter.notice(`Auto-merge waits until #${wanted.below} is merged, because this pull request is stacked on it.`);
      return false;
    case "ruled-out":
      reporter.warn(`Auto-merge is not turned on, since ${wanted.why}.`);
      return false;
    case "off":
    case "unchanged":
      return false;
  }
}

async function tryEnableAutoMerge(
  github: GitHub,
  pull: Pull,
  commit: string,
  reporter: PullReporter,
): Promise<boolean> {
  try {
    await waitForHead(github, pull, commit);
    await enableAutoMerge(github, pull, commit);
  } catch (error) {
    reporter.warn(
      `GitHub did not turn on auto-merge, so a person has to merge #${pull.number}. ${messageOf(error)} Auto-merge needs "Allow auto-merge" in the repository's Settings, under General, and a required check or review that is still pending.`,
    );
    return false;
  }

  reporter.notice(`GitHub will merge #${pull.number} once its rules are met.`);
  return true;
}

/** GitHub takes a moment to see a push, and until then refuses auto-merge for the new commit. */
async function waitForHead(github: GitHub, pull: Pull, commit: string): Promise<void> {
  let head = pull.head.sha;
  for (const ms of HEAD_WAITS_MS) {
    if (head === commit || shutdown.aborted) return;
    await sleep(ms);
    head = (await getPull(github, pull.number)).head.sha;
  }
}
