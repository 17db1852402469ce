import { UsageError } from "../../contract/errors.js";
import type { Env, Host } from "../../contract/host.js";
import type { Git, GitConfig } from "../git.js";
import type { Repo } from "../repository.js";

// With this config, git gives up on a transfer that stays below one byte a second for two minutes.
const ABORT_STALLED_TRANSFERS: GitConfig = [
  ["http.lowSpeedLimit", "1"],
  ["http.lowSpeedTime", "120"],
];

const PROMISOR_KEY = /^remote\..+\.promisor$/;

export function githubToken({ app, env }: Host): string | undefined {
  return app?.token || env.GITHUB_TOKEN || env.GH_TOKEN || undefined;
}

/** Returns GitHub's web address. That is https://github.com, unless the variables name another server. */
export function githubServer({ GITHUB_SERVER_URL, GITHUB_API_URL }: Env): string {
  const address = GITHUB_SERVER_URL || GITHUB_API_URL?.replace("://api.", "://") || "https://github.com";
  if (/^https?:\/\//.test(address) && URL.canParse(address)) return new URL(address).origin;

  const variable = GITHUB_SERVER_URL ? "GITHUB_SERVER_URL" : "GITHUB_API_URL";
  throw new UsageError(
    `${variable} is not an http or https URL. Correct that variable, or unset it to use github.com.`,
  );
}

/**
 * Returns a `Git` for commands that may contact the remote. It sends the GitHub token to GitHub's server only, and
 * writes the token to no file.
 */
export function gitWithRemoteAccess(repo: Repo, git: Git = repo.git): Git {
  const { host } = repo;
  if (!host.app && !githubToken(host)) return git.with({ config: ABORT_STALLED_TRANSFERS });

  const headerKey = `http.${githubServer(host.env)}/.extraheader`;
  const login = (): string => Buffer.from(`x-access-token:${githubToken(host)}`).toString("base64");
  const authorization: GitConfig = [
    // An empty value clears the header that actions/checkout configured. GitHub rejects a request with two of them.
    [headerKey, ""],
    // The token is read for each command, since it may have been renewed.
    [headerKey, () => `AUTHORIZATION: basic ${login()}`],
  ];
  return git.with({ config: [...ABORT_STALLED_TRANSFERS, ...authorization] });
}

/**
 * Says whether this is a partial clone. In one, any git command may fetch the objects that it needs from the remote.
 */
export function isPartialClone({ config }: Repo): boolean {
  return [...config].some(([key, value]) => PROMISOR_KEY.test(key) && value === "true");
}
