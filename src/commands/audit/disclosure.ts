// Decides whether an audit is about security, and whether findings about security have to stay out of public view.

import { openCatalog, selectRoleFor } from "../../brief/catalog.js";
import type { Options } from "../../contract/options/options.js";
import type { Repo } from "../../git/repository.js";
import type { GitHub } from "../../github/client.js";
import { connectIfPossible } from "../../github/connect.js";
import { GitHubError } from "../../github/errors.js";
import { isPublic } from "../../github/people.js";
import { type Caller, createWarner } from "../caller.js";
import { securityTermIn, sensitiveTermIn } from "./security-text.js";

/**
 * Returns the words by which an audit's name or instructions show that it is about security, or null if there are none.
 */
export async function securityTermOfAudit(
  audit: { name: string; prompt: string },
  options: Options,
  repo: Repo,
  caller: Caller,
): Promise<string | null> {
  const purposes = [audit.name, audit.prompt, options.args ?? ""];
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

  // A name or prompt that mentions passwords suggests a security audit. A skill's long instructions may mention them in
  // passing, so there only a clear term such as "vulnerability" counts.
  return sensitiveTermIn(purposes.join(". ")) ?? securityTermIn(instructions.join(". "));
}

/**
 * Whether security findings must be withheld because the public could read the audit's issues or its log.
 * If GitHub cannot say whether the repository is public, they are withheld.
 */
export async function mustWithholdSecurity(
  options: Options,
  repo: Repo,
  caller: Caller,
  existingConnection: GitHub | null,
): Promise<boolean> {
  if (options.disclosePublicly) return false;
  if (!options.fileIssues && !caller.isPublic) return false;

  let github = existingConnection;
  if (!github) github = await connectIfPossible(repo, caller.signal);
  if (!github) return true;

  try {
    return await isPublic(github);
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;

    const warn = createWarner(caller);
    warn(`GitHub did not say whether the repository is public, so security findings are withheld. ${error.message}`);
    return true;
  }
}
