import { UsageError } from "../contract/errors.js";
import { githubToken } from "../git/remote/online.js";
import type { Repo } from "../git/repository.js";
import type { GitHub } from "./client.js";
import { repoIdOf, requireRepoId } from "./repo-id.js";

/** GitHub's API for this repository. Most runs need none, so the client's code is loaded only here. */
export async function connect(repo: Repo, forWhat: string, stop: AbortSignal): Promise<GitHub> {
  const home = await requireRepoId(repo, forWhat);
  const token = githubToken(repo.host);
  if (!token) {
    throw new UsageError(`${forWhat} needs a GitHub token. Set GITHUB_TOKEN or GH_TOKEN (Action input github-token).`);
  }
  const { env, allowedBots, openGitHub } = repo.host;
  if (openGitHub) return openGitHub(home, token, env, stop, allowedBots);

  const { GitHubClient } = await import("./client.js");
  return new GitHubClient(home, token, env, stop, allowedBots);
}

export async function connectIfPossible(repo: Repo, stop: AbortSignal): Promise<GitHub | null> {
  return githubToken(repo.host) && (await repoIdOf(repo)) ? connect(repo, "This", stop) : null;
}
