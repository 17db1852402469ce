import { type Auth, bearer, type HeaderMap } from "./provider.js";

export interface Token {
  value: string;
  lifetimeMs: number;
}

const RENEW_BEFORE_MS = 120_000;
const RETRY_AFTER_MS = 5000;

/** A token that expires, shared by all agents. It is renewed early, and never twice at once. */
export class TokenSource implements Auth {
  private current: { value: string; renewAt: number; expiresAt: number } | null = null;
  private renewal: Promise<string> | null = null;

  constructor(private readonly obtain: () => Promise<Token>) {}

  async headersFor(): Promise<HeaderMap> {
    if (this.current && Date.now() < this.current.renewAt) return bearer(this.current.value);
    this.renewal ??= this.renew().finally(() => {
      this.renewal = null;
    });
    return bearer(await this.renewal);
  }

  expire(refused: HeaderMap): void {
    // Another agent may have had it renewed already.
    if (refused.authorization === bearer(this.current?.value).authorization) this.current = null;
  }

  private async renew(): Promise<string> {
    const askedAt = Date.now();
    try {
      const { value, lifetimeMs } = await this.obtain();
      const expiresAt = askedAt + lifetimeMs;
      this.current = { value, expiresAt, renewAt: expiresAt - Math.min(RENEW_BEFORE_MS, lifetimeMs / 2) };
      return value;
    } catch (error) {
      const old = this.current;
      if (!old || Date.now() >= old.expiresAt) throw error;
      old.renewAt = Math.min(Date.now() + RETRY_AFTER_MS, old.expiresAt);
      return old.value;
    }
  }
}
