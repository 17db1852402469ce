// Whether an audit is about security, and whether findings about security have to stay out of public view.

import { openCatalog, selectRoleFor } from "../../brief/catalog.js";
import type { Options } from "../../contract/options/options.js";
import type { Repo } from "../../git/repository.js";
import type { GitHub } from "../../github/client.js";
import { connectIfPossible } from "../../github/connect.js";
import { GitHubError } from "../../github/errors.js";
import { isPublic } from "../../github/people.js";
import { type Caller, warnerFor } from "../caller.js";
import { securityTermIn, sensitiveTermIn } from "./security-text.js";

/** The words by which an audit's name or instructions show that it is about security, or null if there are none. */
export async function securityTermOfAudit(
  audit: { name: string; prompt: string },
  options: Options,
  repo: Repo,
  caller: Caller,
): Promise<string | null> {
  const purposes = [audit.name, audit.prompt, options.args ?? ""];
  // Long instructions may mention a password or a permission in passing.
  const instructions: string[] = [];
  if (options.skill || options.agent) {
    const catalog = await openCatalog(options, caller, repo, repo.path);
    const { skill, role, preloaded } = selectRoleFor(catalog);
    for (const definition of [skill, role, ...preloaded]) {
      if (!definition) continue;
      purposes.push(definition.name, definition.description);
      instructions.push(definition.body);
    }
  }
  return sensitiveTermIn(purposes.join(". ")) ?? securityTermIn(instructions.join(". "));
}

/** Whether anybody at all could read this audit's issues or its log. If GitHub cannot say, the answer is yes. */
export async function mustWithhold(
  options: Options,
  repo: Repo,
  caller: Caller,
  connected: GitHub | null,
): Promise<boolean> {
  if (options.disclosePublicly) return false;
  if (!options.fileIssues && !caller.isPublic) return false;

  const github = connected ?? (await connectIfPossible(repo, caller.signal));
  if (!github) return true;
  try {
    return await isPublic(github);
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    warnerFor(caller)(`The repository is taken for a public one, so security findings are withheld. ${error.message}`);
    return true;
  }
}
