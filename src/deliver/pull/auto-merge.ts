import { messageOf } from "../../contract/errors.js";
import type { GitHub } from "../../github/client.js";
import { enableAutoMerge } from "../../github/pulls/auto-merge.js";
import type { Pull } from "../../github/schemas.js";
import type { WantedAutoMerge } from "./wanted.js";
import type { PullReporter } from "./work.js";

/** Turns auto-merge on, or says why not. True if that is decided for this commit, so that no rerun may turn it on. */
export async function applyAutoMerge(
  github: GitHub,
  pull: Pull,
  commit: string,
  wanted: WantedAutoMerge,
  reporter: PullReporter,
): Promise<boolean> {
  switch (wanted.kind) {
    case "on":
      return pull.auto_merge ? true : turnOn(github, pull, commit, reporter);
    case "declined":
      reporter.notice(`Auto-merge of #${pull.number} stays off, since a person has turned it off.`);
      return true;
    case "waits":
      reporter.notice(`Auto-merge waits until #${wanted.below} is merged.`);
      return false;
    case "ruled-out":
      reporter.warn(`Auto-merge is not turned on, since ${wanted.why}.`);
      return false;
    case "off":
    case "as-it-is":
      return false;
  }
}

async function turnOn(github: GitHub, pull: Pull, commit: string, reporter: PullReporter): Promise<boolean> {
  try {
    await enableAutoMerge(github, pull, commit);
  } catch (error) {
    reporter.warn(
      `GitHub did not turn on auto-merge, so a person has to merge #${pull.number}. ${messageOf(error)} It takes "Allow auto-merge", under Settings, General, and a required check or review that is still pending.`,
    );
    return false;
  }

  reporter.notice(`GitHub will merge #${pull.number} once its rules are met.`);
  return true;
}
