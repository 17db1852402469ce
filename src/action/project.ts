import * as core from "@actions/core";
import { type Project, projectOf } from "../commands/project.js";
import type { GivenOptions } from "../contract/options/resolve.js";
import { readSettings } from "../contract/options/settings-file.js";
import { findBase, requireBase } from "../git/base.js";
import { fetchBranch } from "../git/remote/remote.js";
import { type Repo, withBase } from "../git/repository.js";
import { fileAt } from "../git/trees.js";
import { shutdown } from "../system/shutdown.js";
import { decodeText } from "../system/text-file.js";
import { allowAppForOptions } from "./app.js";
import { updateCheckout } from "./checkout.js";
import { actionDefaults, readCommand } from "./inputs.js";
import { annotate } from "./outputs.js";
import { trustedSettingsCommit } from "./settings-branch.js";

const SETTINGS_COMMIT_STATE = "settings-commit";

/**
 * Updates the checkout, and adds the options from .offshoot.yml to those of the inputs. That file is never read from a
 * pull request's or an agent's branch, which could loosen the checks.
 */
export async function loadProject(given: GivenOptions, checkout: Repo): Promise<Project & { trustedCommit: string }> {
  const repo = withBase(checkout, given.base);
  if (given.base) await fetchIfMissing(repo, given.base);

  const notice = await updateCheckout(repo, given, (message) => annotate("warning", message));
  if (notice) annotate("notice", notice);

  const trustedCommit = await findSettingsCommit(repo, given);
  core.saveState(SETTINGS_COMMIT_STATE, trustedCommit);

  const project = await projectAt(trustedCommit, repo, given);
  return { ...project, trustedCommit };
}

/**
 * Gives the post step the same options that the main step had, even if the checkout or the remote has changed since.
 */
export function reloadProject(given: GivenOptions, checkout: Repo): Promise<Project> {
  return projectAt(core.getState(SETTINGS_COMMIT_STATE), withBase(checkout, given.base), given);
}

async function findSettingsCommit(repo: Repo, given: GivenOptions): Promise<string> {
  const tip = await trustedSettingsCommit(repo, given);
  if (tip !== null) return tip;

  const base = await requireBase(repo, given.base);
  return base.commit;
}

async function projectAt(commit: string, repo: Repo, given: GivenOptions): Promise<Project> {
  const readFile = async (path: string): Promise<string | null> => {
    const content = await fileAt(repo.git, commit, path);
    return content && decodeText(content, path);
  };

  const settings = await readSettings(readFile, repo.namedFolder);
  const project = await projectOf(repo, given, settings, actionDefaults(repo.host));

  await allowAppForOptions(repo, readCommand(), project.options);
  return project;
}

/**
 * Fetches the base if the clone lacks it. By default actions/checkout fetches only the one branch that it checks out.
 */
async function fetchIfMissing(repo: Repo, base: string): Promise<void> {
  if (!repo.remote) return;
  if (await findBase(repo, base)) return;

  await fetchBranch(repo, base, shutdown).catch(() => null);
}
