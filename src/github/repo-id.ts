import { UsageError } from "../contract/errors.js";
import type { RepoId } from "../contract/github.js";
import type { Env } from "../contract/host.js";
import { githubServer } from "../git/remote/online.js";
import { SSH_ADDRESS, sshHostName } from "../git/remote/ssh.js";
import type { Repo } from "../git/repository.js";

function apiUrlOf(env: Env): string {
  if (env.GITHUB_API_URL) return env.GITHUB_API_URL.replace(/\/+$/, "");
  const server = new URL(githubServer(env));
  return /^github\.com$|\.ghe\.com$/.test(server.host) ? `https://api.${server.host}` : `${server.origin}/api/v3`;
}

/** The host and path of a remote's address, which for SSH need not be a URL. */
function partsOf(address: string): { host: string; slug: string } {
  const [, host = "", slug = ""] =
    /^(?:[\w+]+:\/\/)?(?:[^@/]+@)?([^:/]+)(?::\d+(?=\/))?[:/]\/?(.+?)(?:\.git)?\/?$/.exec(address) ?? [];
  return { host: host.toLowerCase(), slug };
}

/** The remote's path on the server, if it is there: as it is written, after `insteadOf`, or behind an alias of ssh's. */
async function slugOn(server: string, repo: Repo): Promise<string | null> {
  if (!repo.remote) return null;
  const isServer = (host: string): boolean => [server, `ssh.${server}`].includes(host);
  const written = partsOf(repo.config.get(`remote.${repo.remote}.url`) ?? "");
  if (isServer(written.host)) return written.slug;
  const address = await repo.git.run(["ls-remote", "--get-url", repo.remote]);
  const { host, slug } = partsOf(address);
  const isSsh = SSH_ADDRESS.test(address);
  return isServer(host) || (isSsh && isServer(await sshHostName(repo, host))) ? slug : null;
}

/** By the remote, where pushes go, if that is on the server; else by `GITHUB_REPOSITORY`. */
export async function repoIdOf(repo: Repo): Promise<RepoId | null> {
  const { env } = repo.host;
  const server = githubServer(env);
  const slug = (await slugOn(new URL(server).hostname, repo)) ?? env.GITHUB_REPOSITORY;
  const [, owner, name] = /^([\w.-]+)\/([\w.-]+)$/.exec(slug ?? "") ?? [];
  return owner && name ? { owner, name, url: `${server}/${owner}/${name}`, apiUrl: apiUrlOf(env) } : null;
}

export async function requireRepoId(repo: Repo, forWhat: string): Promise<RepoId> {
  const repoId = await repoIdOf(repo);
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

/** A file's page as it is in one commit, which later ones do not change. */
export function fileUrl({ url }: RepoId, commit: string, path: string): string {
  return `${url}/blob/${commit}/${branchPath(path)}`;
}

/** The page on which a person can open the pull request. */
export function compareUrl({ url }: RepoId, base: string, branch: string): string {
  return `${url}/compare/${branchPath(base)}...${branchPath(branch)}?expand=1`;
}
