import { UsageError } from "../contract/errors.js";
import type { Env } from "../contract/host.js";
import { githubServer, remoteOf } from "../git/remote.js";
import type { Repo } from "../git/repository.js";

/** Where a repository is on GitHub. */
export interface RepoId {
  owner: string;
  name: string;
  /** Its web address. */
  url: string;
  apiUrl: string;
}

function apiUrlOf(env: Env): string {
  if (env.GITHUB_API_URL) return env.GITHUB_API_URL.replace(/\/+$/, "");
  const server = new URL(githubServer(env));
  return /^github\.com$|\.ghe\.com$/.test(server.host) ? `https://api.${server.host}` : `${server.origin}/api/v3`;
}

/** By the remote, where pushes go, if that is on the server; else by `GITHUB_REPOSITORY`. */
export function repoIdOf(repo: Repo): RepoId | null {
  const { env } = repo.host;
  const server = githubServer(env);
  const remote = repo.config.get(`remote.${remoteOf(repo)}.url`) ?? "";
  const [, host, slug] = /^(?:\w+:\/\/)?(?:[^@/]+@)?([^:/]+)(?::\d+)?[:/](.+?)(?:\.git)?\/?$/.exec(remote) ?? [];
  const isOnServer = host?.toLowerCase() === new URL(server).hostname;
  const [, owner, name] = /^([\w.-]+)\/([\w.-]+)$/.exec((isOnServer ? slug : env.GITHUB_REPOSITORY) ?? "") ?? [];
  return owner && name ? { owner, name, url: `${server}/${owner}/${name}`, apiUrl: apiUrlOf(env) } : null;
}

export function requireRepoId(repo: Repo, forWhat: string): RepoId {
  const repoId = repoIdOf(repo);
  if (repoId) return repoId;
  throw new UsageError(
    `${forWhat} needs GitHub, and the remote of ${repo.path} is not on ${githubServer(repo.host.env)}. ` +
      "Set GITHUB_REPOSITORY to owner/name, or for another server GITHUB_API_URL.",
  );
}

export function isSameRepo({ owner, name }: RepoId, slug: string | undefined): boolean {
  return slug?.toLowerCase() === `${owner}/${name}`.toLowerCase();
}

/** The page of the workflow run that this process is part of. */
export function runUrlOf(env: Env): string | null {
  const { GITHUB_REPOSITORY: slug, GITHUB_RUN_ID: id } = env;
  return slug && id ? `${githubServer(env)}/${slug}/actions/runs/${id}` : null;
}

export function branchPath(branch: string): string {
  // A bracket would end a Markdown link.
  const escaped = (part: string): string => encodeURIComponent(part).replaceAll("(", "%28").replaceAll(")", "%29");
  return branch.split("/").map(escaped).join("/");
}

/** The page on which a person can open the pull request. */
export function compareUrl({ url }: RepoId, base: string, branch: string): string {
  return `${url}/compare/${branchPath(base)}...${branchPath(branch)}?expand=1`;
}
