import { UsageError } from "../contract/errors.js";
import type { RepoId } from "../contract/github.js";
import type { Env } from "../contract/host.js";
import { githubServer } from "../git/remote/online.js";
import { SSH_ADDRESS, sshHostName } from "../git/remote/ssh.js";
import type { Repo } from "../git/repository.js";

/** Captures the host and the path of a remote's address, which is either a URL or SSH's `git@host:owner/name.git`. */
const REMOTE_ADDRESS = /^(?:[\w+]+:\/\/)?(?:[^@/]+@)?([^:/]+)(?::\d+(?=\/))?[:/]\/?(.+?)(?:\.git)?\/?$/;
const OWNER_AND_NAME = /^([\w.-]+)\/([\w.-]+)$/;
const GITHUB_CLOUD_HOST = /^github\.com$|\.ghe\.com$/;

/** Identifies the repository on GitHub from the git remote. If the remote is elsewhere, `GITHUB_REPOSITORY` is used. */
export async function repoIdOf(repo: Repo): Promise<RepoId | null> {
  const { env } = repo.host;
  const server = githubServer(env);
  const slug = (await remoteSlugOn(new URL(server).hostname, repo)) ?? env.GITHUB_REPOSITORY;

  const [, owner, name] = OWNER_AND_NAME.exec(slug ?? "") ?? [];
  if (!owner || !name) return null;
  return { owner, name, url: `${server}/${owner}/${name}`, apiUrl: apiUrlOf(env) };
}

export async function requireRepoId(repo: Repo, feature: string): Promise<RepoId> {
  const repoId = await repoIdOf(repo);
  if (repoId) return repoId;

  throw new UsageError(
    `${feature} needs GitHub, and the remote of ${repo.path} is not on ${githubServer(repo.host.env)}. ` +
      "Set GITHUB_REPOSITORY to owner/name. If you use another GitHub server, set GITHUB_API_URL.",
  );
}

/** Returns the `owner/name` in the remote's address, or null if the remote is not on this server. */
async function remoteSlugOn(server: string, repo: Repo): Promise<string | null> {
  if (!repo.remote) return null;
  const isServer = (host: string): boolean => host === server || host === `ssh.${server}`;

  const configured = parseRemoteAddress(repo.config.get(`remote.${repo.remote}.url`) ?? "");
  if (isServer(configured.host)) return configured.slug;

  // Git's `insteadOf` setting may rewrite the remote's address to one on the server.
  const address = await repo.git.run(["ls-remote", "--get-url", repo.remote]);
  const { host, slug } = parseRemoteAddress(address);
  if (isServer(host)) return slug;

  // The host may be an alias for the server in the user's SSH configuration.
  if (!SSH_ADDRESS.test(address)) return null;
  const realHost = await sshHostName(repo, host);
  return isServer(realHost) ? slug : null;
}

function parseRemoteAddress(address: string): { host: string; slug: string } {
  const [, host = "", slug = ""] = REMOTE_ADDRESS.exec(address) ?? [];
  return { host: host.toLowerCase(), slug };
}

function apiUrlOf(env: Env): string {
  if (env.GITHUB_API_URL) return env.GITHUB_API_URL.replace(/\/+$/, "");

  const server = new URL(githubServer(env));
  if (GITHUB_CLOUD_HOST.test(server.host)) return `https://api.${server.host}`;
  return `${server.origin}/api/v3`;
}

export function isSameRepo({ owner, name }: RepoId, slug: string | undefined): boolean {
  return slug?.toLowerCase() === `${owner}/${name}`.toLowerCase();
}

/** Returns the URL of the workflow run that this process is part of, or null outside GitHub Actions. */
export function runUrlOf(env: Env): string | null {
  const { GITHUB_REPOSITORY: slug, GITHUB_RUN_ID: id } = env;
  if (!slug || !id) return null;
  return `${githubServer(env)}/${slug}/actions/runs/${id}`;
}

/** Encodes a branch's name or a file's path for use in a URL, and keeps its slashes. */
export function encodeUrlPath(path: string): string {
  // Parentheses are encoded too, because one would end a Markdown link.
  const encode = (part: string): string => encodeURIComponent(part).replaceAll("(", "%28").replaceAll(")", "%29");
  return path.split("/").map(encode).join("/");
}

/** Returns a permanent link to a file as it is in one commit. */
export function fileUrl({ url }: RepoId, commit: string, path: string): string {
  return `${url}/blob/${commit}/${encodeUrlPath(path)}`;
}

/** Returns the URL of the page on which a person can open a pull request for the branch. */
export function compareUrl({ url }: RepoId, base: string, branch: string): string {
  return `${url}/compare/${encodeUrlPath(base)}...${encodeUrlPath(branch)}?expand=1`;
}
