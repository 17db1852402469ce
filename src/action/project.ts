import * as core from "@actions/core";
import { type Project, projectOf } from "../commands/project.js";
import type { Given } from "../contract/options/resolve.js";
import { readSettings } from "../contract/options/settings-file.js";
import { findBase, requireBase } from "../git/base.js";
import { fetchBranch } from "../git/remote/remote.js";
import { type Repo, withBase } from "../git/repository.js";
import { fileAt } from "../git/trees.js";
import { shutdown } from "../system/shutdown.js";
import { decodeText } from "../system/text-file.js";
import { updateCheckout } from "./checkout.js";
import { actionDefaults } from "./inputs.js";
import { annotate } from "./outputs.js";
import { trustedTip } from "./settings-branch.js";

const SETTINGS_COMMIT = "settings-commit";

/** Brings the checkout up to date, and completes the options from the settings file of a branch that can be trusted. */
export async function settleOptions(given: Given, opened: Repo): Promise<Project & { trustedCommit: string }> {
  const repo = withBase(opened, given.base);
  if (given.base) await fetchIfMissing(repo, given.base);
  const done = await updateCheckout(repo, given, (message) => annotate("warning", message));
  if (done) annotate("notice", done);
  const commit = (await trustedTip(repo, given)) ?? (await requireBase(repo, given.base)).commit;
  core.saveState(SETTINGS_COMMIT, commit);
  return { ...(await projectAt(commit, repo, given)), trustedCommit: commit };
}

/** For the post step: the options that the main step had, whatever has become of the checkout and the remote since. */
export function settledOptions(given: Given, opened: Repo): Promise<Project> {
  return projectAt(core.getState(SETTINGS_COMMIT), withBase(opened, given.base), given);
}

async function projectAt(commit: string, repo: Repo, given: Given): Promise<Project> {
  const settings = await readSettings(async (path) => {
    const content = await fileAt(repo.git, commit, path);
    return content && decodeText(content, path);
  }, repo.namedFolder);
  return projectOf(repo, given, settings, actionDefaults(repo.host));
}

/** A checkout of depth 1 has only the one branch. */
async function fetchIfMissing(repo: Repo, base: string): Promise<void> {
  if (repo.remote && !(await findBase(repo, base))) await fetchBranch(repo, base, shutdown).catch(() => null);
}
