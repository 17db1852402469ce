import { shellWord } from "../contract/wording.js";
import type { Repo } from "../git/repository.js";

/** A user's command as it runs from the top. With the folder in its text, briefs, logs and hashes all have that too. */
export function inProject({ projectFolder }: Repo, command: string): string {
  return projectFolder ? `cd ${shellWord(projectFolder.replace(/^-/, "./-"))}; ${command}` : command;
}
