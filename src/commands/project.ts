import type { Options } from "../contract/options/options.js";
import { combine, type Given, resolveOptions } from "../contract/options/resolve.js";
import type { Settings } from "../contract/options/settings-file.js";
import { type Repo, withBase } from "../git/repository.js";

export interface Project {
  repo: Repo;
  options: Options;
}

/** Completes the options from the settings file, and the repository from both. */
export function projectOf(repo: Repo, given: Given, settings: Settings, defaults: Given = {}): Project {
  const options = resolveOptions(combine(given, { ...defaults, ...settings.given }));
  return { options, repo: { ...withBase(repo, options.base), projectFolder: settings.folder } };
}
