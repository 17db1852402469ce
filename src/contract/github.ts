import type * as z from "zod";
import type { Env } from "./host.js";

/** Where a repository is on GitHub. */
export interface RepoId {
  owner: string;
  name: string;
  /** Its web address. */
  url: string;
  apiUrl: string;
}

/** The line of a workflow's `permissions:` that a call needs. */
export type Permission =
  `${"actions" | "checks" | "contents" | "issues" | "pull-requests" | "statuses"}: ${"read" | "write"}`;

/** One call. In `route`, `~` stands for `/repos/{owner}/{repo}`. */
export interface Call {
  route: string;
  params?: Record<string, unknown>;
  needs: Permission;
  /** Ends the call, and its retries. */
  signal?: AbortSignal;
}

/** GitHub's API for one repository. */
export interface GitHub {
  readonly repoId: RepoId;
  readonly env: Env;
  /** The logins in `allowed-bots`. */
  readonly allowedBots: readonly string[];
  /** Whose token it is, once something that it wrote has shown that. */
  ownLogin: string | null;
  /** Set once GitHub has sent a call on to a repository's id, as it does after a rename or a move. */
  wasRedirected: boolean;

  /** For a call that does no harm when it is made twice. */
  send<T>(call: Call, schema: z.ZodType<T>): Promise<T>;
  /** Every page of a list. `key` names the list in a reply that wraps it. */
  list<T>(call: Call, schema: z.ZodType<T>, key?: string): Promise<T[]>;
  /** Makes something once. GitHub may fail after it has done so, so `find` looks for it before each new try. */
  create<T>(call: Call, schema: z.ZodType<T>, find: () => Promise<T | undefined>): Promise<T>;
  graphql<T>(query: string, variables: object, needs: Permission, schema: z.ZodType<T>): Promise<T>;
  /** The end of a text that may be too large to hold. */
  tail(call: Call, characters: number): Promise<string>;
  /** Adds no token. */
  fetch(url: string, init: RequestInit): Promise<Response>;
  /** Asks once a run. */
  cached<T>(key: string, ask: () => Promise<T>): Promise<T>;
  /** Has the next `cached` ask again. */
  forget(key: string): void;
}

/** Makes a client. Its calls end soon after `stop` aborts. */
export type OpenGitHub = (
  repoId: RepoId,
  token: string,
  env: Env,
  stop: AbortSignal,
  allowedBots?: readonly string[],
) => GitHub;
