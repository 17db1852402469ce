import { shellQuote } from "../contract/wording.js";
import type { Repo } from "../git/repository.js";

/**
 * Prefixes a user's command with a `cd` into the project's subfolder of the repository, so that it can be run from the
 * top of the checkout. The `cd` is part of the command's text, so the agent, the logs and the cache keys all see it
 * too.
 */
export function commandInProjectFolder({ projectFolder }: Repo, command: string): string {
  if (!projectFolder) return command;

  // `cd` would take a folder whose name starts with a dash for an option.
  const folder = projectFolder.replace(/^-/, "./-");
  return `cd ${shellQuote(folder)}; ${command}`;
}
