import type * as z from "zod";
import type { Env } from "./host.js";

export interface RepoId {
  owner: string;
  name: string;
  /** The repository's web address. */
  url: string;
  apiUrl: string;
}

/** The permission that a call to GitHub's API needs, as it is written under `permissions:` in a workflow. */
export type Permission =
  | `${"actions" | "checks" | "contents" | "issues" | "pull-requests" | "statuses"}: ${"read" | "write"}`
  /** Only an App or a person's token can have these. */
  | `${"administration" | "members"}: read`;

/** One call to GitHub's REST API. In `route`, `~` stands for `/repos/{owner}/{repo}`. */
export interface ApiCall {
  route: string;
  params?: Record<string, unknown>;
  needs: Permission;
  /** Aborts the call and its retries. */
  signal?: AbortSignal;
}

/** GitHub's API for one repository. */
export interface GitHub {
  readonly repoId: RepoId;
  readonly env: Env;
  /** The bot accounts that may ask for work and whose comments the agent sees, from the input `allowed-bots`. */
  readonly allowedBots: readonly string[];
  /**
   * The GitHub user that Offshoot's token belongs to. It is null until Offshoot has posted something and seen its
   * author.
   */
  ownLogin: string | null;
  /** Set once GitHub has redirected a call, which it does after the repository was renamed or moved. */
  wasRedirected: boolean;

  /** Makes a call that is safe to retry, because making it twice does no harm. */
  send<T>(call: ApiCall, schema: z.ZodType<T>): Promise<T>;
  /** Fetches every page of a list. If the reply is an object, `key` names the field that holds the list. */
  list<T>(call: ApiCall, schema: z.ZodType<T>, key?: string): Promise<T[]>;
  /**
   * Creates something on GitHub, such as a comment, exactly once. A call that fails may still have created it, so
   * `find` looks for it before each retry.
   */
  create<T>(call: ApiCall, schema: z.ZodType<T>, find: () => Promise<T | undefined>): Promise<T>;
  graphql<T>(query: string, variables: object, needs: Permission, schema: z.ZodType<T>): Promise<T>;
  /** Downloads a text that may be too large for memory, and returns only its last characters. */
  tail(call: ApiCall, characters: number): Promise<string>;
  /** Fetches a URL without sending the GitHub token. */
  fetch(url: string, init: RequestInit): Promise<Response>;
  /** Calls `ask` the first time that this key is used in a run, and returns the same answer afterwards. */
  cached<T>(key: string, ask: () => Promise<T>): Promise<T>;
  /** Drops the cached answer for this key, so that the next call of `cached` asks GitHub again. */
  clearCached(key: string): void;
}

/** The permissions of an App's token, by the names in GitHub's API, such as `pull_requests`. */
export type AppPermissions = Record<string, "read" | "write">;

/** A GitHub App whose private key Offshoot has, so that it can make and renew its own tokens. */
export interface GitHubApp {
  /** The newest token, once there is one. Read it for each use, since it is replaced every half hour. */
  readonly token: string | undefined;
  /** The lines of the key, and every token so far. */
  readonly secrets: readonly string[];
  /** Aborts, with a `Reason`, if the token is about to expire and cannot be renewed. */
  readonly expiring: AbortSignal;

  /** Calls `listener` with each later token, before anything uses that token. */
  onNewSecret(listener: (secret: string) => void): void;
  /** Finds the App's installation on the only repository that its tokens will reach. */
  signIn(repoId: RepoId, stop: AbortSignal): Promise<void>;
  /** Makes a token that has these permissions too. Returns the names of those that the App has not been granted. */
  allow(permissions: AppPermissions): Promise<string[]>;
  /** Stops renewing, and revokes every token. */
  revoke(): Promise<void>;
}

/** Creates a client for GitHub's API. Its calls end soon after `stop` aborts. */
export type OpenGitHub = (
  repoId: RepoId,
  token: () => string,
  env: Env,
  stop: AbortSignal,
  allowedBots?: readonly string[],
) => GitHub;
