// @octokit/auth-app is not used here. It keeps a token until its last minute, which is too late for a long push.

import * as z from "zod";
import { messageOf, UsageError } from "../../contract/errors.js";
import type { ApiCall, AppPermissions, GitHub, GitHubApp, RepoId } from "../../contract/github.js";
import type { Env } from "../../contract/host.js";
import type { Reason } from "../../contract/result.js";
import { isStatus } from "../errors.js";
import { type AppKey, appJwt } from "./app-key.js";
import { TIME_TO_SAVE_WORK_MS } from "./expiry.js";

const MIN_RENEWAL_WAIT_MS = 1000;
const RETRY_AFTER_MS = 60_000;
const REVOKE_TIMEOUT_MS = 3000;

const installationSchema = z.object({ id: z.number(), permissions: z.record(z.string(), z.string()) });
const tokenSchema = z.object({ token: z.string(), expires_at: z.string() });

interface Token {
  value: string;
  expiresAt: number;
}

interface Installation {
  id: number;
  repoId: RepoId;
  granted: Record<string, string>;
  /** A client that calls as the App itself, which is only good for making tokens. */
  asApp: GitHub;
}

/** Makes a GitHub App's tokens for one repository, and always has one with a long time left. */
export class AppTokens implements GitHubApp {
  readonly secrets: string[];
  private readonly listeners: ((secret: string) => void)[] = [];
  private readonly tokens: Token[] = [];
  private readonly permissions: AppPermissions = {};
  private readonly expiry = new AbortController();
  private readonly closed = new AbortController();
  private installation: Installation | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly id: string,
    private readonly key: AppKey,
    private readonly env: Env,
  ) {
    this.secrets = [...key.lines];
  }

  get token(): string | undefined {
    return this.tokens.at(-1)?.value;
  }

  get expiring(): AbortSignal {
    return this.expiry.signal;
  }

  onNewSecret(listener: (secret: string) => void): void {
    this.listeners.push(listener);
  }

  async signIn(repoId: RepoId, stop: AbortSignal): Promise<void> {
    const asApp = await this.openClient(repoId, () => appJwt(this.id, this.key), stop);
    const request = asApp.send({ route: "GET ~/installation", needs: "contents: read" }, installationSchema);

    const { id, permissions } = await request.catch((error: unknown) => {
      throw new UsageError(this.explain(error, repoId), { cause: error });
    });
    this.installation = { id, repoId, granted: permissions, asApp };
  }

  async allow(wanted: AppPermissions): Promise<string[]> {
    const { installation } = this;
    if (!installation) return [];

    // GitHub refuses to make a token at all if it is asked for more than the App has.
    const missing: string[] = [];
    for (const [name, level] of Object.entries(wanted)) {
      const granted = installation.granted[name];
      if (granted) this.permissions[name] = granted === "read" ? "read" : level;
      if (this.permissions[name] !== level) missing.push(name);
    }

    await this.makeToken(installation).catch((error: unknown) => {
      throw new UsageError(this.explain(error, installation.repoId), { cause: error });
    });
    return missing;
  }

  async revoke(): Promise<void> {
    this.closed.abort();
    clearTimeout(this.timer);
    if (!this.installation) return;

    const { repoId } = this.installation;
    const valid = this.tokens.filter(({ expiresAt }) => expiresAt > Date.now());
    await Promise.all(valid.map(({ value }) => this.revokeToken(repoId, value)));
  }

  private async makeToken(installation: Installation): Promise<void> {
    // With no permission named, GitHub would give the token all that the App has.
    const permissions = { metadata: "read", ...this.permissions };
    const call: ApiCall = {
      route: `POST /app/installations/${installation.id}/access_tokens`,
      params: { repositories: [installation.repoId.name], permissions },
      needs: "contents: read",
      signal: this.closed.signal,
    };
    const { token: value, expires_at } = await installation.asApp.send(call, tokenSchema);

    this.secrets.push(value);
    for (const listener of this.listeners) listener(value);

    // The earlier token is not revoked yet, since a git command may still be using it.
    const token = { value, expiresAt: Date.parse(expires_at) };
    this.tokens.push(token);
    this.renewAfter((token.expiresAt - Date.now()) / 2, installation, token);
  }

  private renewAfter(waitMs: number, installation: Installation, current: Token): void {
    clearTimeout(this.timer);
    if (this.closed.signal.aborted) return;

    const renew = (): void => void this.renew(installation, current);
    this.timer = setTimeout(renew, Math.max(waitMs, MIN_RENEWAL_WAIT_MS)).unref();
  }

  private async renew(installation: Installation, current: Token): Promise<void> {
    try {
      await this.makeToken(installation);
    } catch (error) {
      this.renewAfter(RETRY_AFTER_MS, installation, current);
      if (current.expiresAt - Date.now() > TIME_TO_SAVE_WORK_MS) return;

      const cause = this.explain(error, installation.repoId);
      const message = `The GitHub App's token is about to expire, and could not be renewed. ${cause}`;
      this.expiry.abort({ code: "token-expiry", message } satisfies Reason);
    }
  }

  private async revokeToken(repoId: RepoId, token: string): Promise<void> {
    // A cancelled job revokes its tokens too, so only the time limit ends this call.
    const signal = AbortSignal.timeout(REVOKE_TIMEOUT_MS);
    const github = await this.openClient(repoId, () => token, signal);

    try {
      await github.send({ route: "DELETE /installation/token", needs: "contents: read", signal }, z.unknown());
    } catch (error) {
      const isInvalidAlready = isStatus(error, 401);
      if (!isInvalidAlready) throw error;
    }
  }

  private async openClient(repoId: RepoId, token: () => string, stop: AbortSignal): Promise<GitHub> {
    const { GitHubClient } = await import("../client.js");
    return new GitHubClient(repoId, token, this.env, stop);
  }

  private explain(error: unknown, { owner, name }: RepoId): string {
    if (isStatus(error, 401)) {
      return `GitHub does not accept \`github-app-private-key\` for the App ${this.id}. Check that \`github-app-id\` is right, that the key is one of that App's current keys, and that this machine's clock is right.`;
    }
    if (isStatus(error, 404)) {
      return `The GitHub App ${this.id} is not installed on ${owner}/${name}. Install it there, or correct \`github-app-id\`.`;
    }
    return `The GitHub App ${this.id} got no token for ${owner}/${name}. ${messageOf(error)}`;
  }
}
