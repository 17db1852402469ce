import { type Auth, bearer, type HeaderMap } from "./provider.js";

export interface Token {
  value: string;
  lifetimeMs: number;
}

const RENEW_BEFORE_MS = 120_000;
const RETRY_AFTER_MS = 5000;

/**
 * Holds one expiring token for all agents. It renews the token before it expires, and runs only one renewal at a time.
 */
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
    // Another agent's call may have renewed the token already. The new token must not be discarded.
    const isCurrent = refused.authorization === bearer(this.current?.value).authorization;
    if (isCurrent) this.current = null;
  }

  private async renew(): Promise<string> {
    const requestedAt = Date.now();
    try {
      const { value, lifetimeMs } = await this.obtain();
      const expiresAt = requestedAt + lifetimeMs;
      const renewAt = expiresAt - Math.min(RENEW_BEFORE_MS, lifetimeMs / 2);
      this.current = { value, expiresAt, renewAt };
      return value;
    } catch (error) {
      const old = this.current;
      if (!old || Date.now() >= old.expiresAt) throw error;

      // The renewal failed, but the old token is still valid. Use it, and try to renew again in a few seconds.
      old.renewAt = Math.min(Date.now() + RETRY_AFTER_MS, old.expiresAt);
      return old.value;
    }
  }
}
