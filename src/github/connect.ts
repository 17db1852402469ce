import { UsageError } from "../contract/errors.js";
import { githubToken } from "../git/remote/online.js";
import type { Repo } from "../git/repository.js";
import type { GitHub } from "./client.js";
import { repoIdOf, requireRepoId } from "./repo-id.js";

/**
 * Opens GitHub's API for this repository. `feature` is the subject of any error message, as in "A repair needs a GitHub
 * token".
 */
export async function connectToGitHub(repo: Repo, feature: string, stop: AbortSignal): Promise<GitHub> {
  const repoId = await requireRepoId(repo, feature);
  const token = githubToken(repo.host);
  if (!token) {
    throw new UsageError(
      `${feature} needs a GitHub token. Set GITHUB_TOKEN or GH_TOKEN (Action input \`github-token\`).`,
    );
  }

  const currentToken = (): string => githubToken(repo.host) ?? token;
  const { env, allowedBots, openGitHub } = repo.host;
  if (openGitHub) return openGitHub(repoId, currentToken, env, stop, allowedBots);

  // The client is loaded on demand, because most runs never call GitHub.
  const { GitHubClient } = await import("./client.js");
  return new GitHubClient(repoId, currentToken, env, stop, allowedBots);
}

/** Returns null if there is no token, or if the repository is not on GitHub. */
export async function connectIfPossible(repo: Repo, stop: AbortSignal): Promise<GitHub | null> {
  if (!githubToken(repo.host)) return null;
  if (!(await repoIdOf(repo))) return null;
  return connectToGitHub(repo, "This command", stop);
}
