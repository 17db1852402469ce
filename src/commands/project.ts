import type { Options } from "../contract/options/options.js";
import { type GivenOptions, mergeGivenOptions, resolveOptions } from "../contract/options/resolve.js";
import type { Settings } from "../contract/options/settings-file.js";
import { type Repo, withBase } from "../git/repository.js";

/** A repository together with the complete options for working on it. */
export interface Project {
  repo: Repo;
  options: Options;
}

/** Combines the options. Those that were given come first, then those of the settings file, and then `defaults`. */
export function projectOf(repo: Repo, given: GivenOptions, settings: Settings, defaults: GivenOptions = {}): Project {
  const fallbacks = { ...defaults, ...settings.given };
  const options = resolveOptions(mergeGivenOptions(given, fallbacks));
  return { options, repo: { ...withBase(repo, options.base), projectFolder: settings.folder } };
}
