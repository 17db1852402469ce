import { UsageError } from "../../contract/errors.js";
import type { Env, Host } from "../../contract/host.js";
import type { Git } from "../git.js";
import type { Repo } from "../repository.js";

export function githubToken({ env }: Host): string | undefined {
  return env.GITHUB_TOKEN || env.GH_TOKEN || undefined;
}

/** The web address of GitHub, or of the server that the variables name. */
export function githubServer({ GITHUB_SERVER_URL, GITHUB_API_URL }: Env): string {
  const address = GITHUB_SERVER_URL || GITHUB_API_URL?.replace("://api.", "://") || "https://github.com";
  if (/^https?:\/\//.test(address) && URL.canParse(address)) return new URL(address).origin;
  throw new UsageError(`${GITHUB_SERVER_URL ? "GITHUB_SERVER_URL" : "GITHUB_API_URL"} is not an http or https URL.`);
}

/** Git that may have to reach the remote. The token goes to GitHub's server alone, and into no file. */
export function online(repo: Repo, git: Git = repo.git): Git {
  const config: [string, string][] = Object.entries({ "http.lowSpeedLimit": "1", "http.lowSpeedTime": "120" });
  const token = githubToken(repo.host);
  if (!token) return git.with({ config });
  const key = `http.${githubServer(repo.host.env)}/.extraheader`;
  const header = `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`;
  // The empty value drops the header that actions/checkout left; GitHub refuses two.
  return git.with({ config: [...config, [key, ""], [key, header]] });
}

/** Git fetches whatever such a clone lacks as soon as any command reads it. */
export function isPartialClone({ config }: Repo): boolean {
  return [...config].some(([key, value]) => /^remote\..+\.promisor$/.test(key) && value === "true");
}
