import { findersFor, type ValueFinder } from "./text/spellings.js";

export const MASK = "***";

/** A value that is shorter than this is never treated as a secret, since it cannot be told from ordinary text. */
export const MIN_SECRET_LENGTH = 6;

/**
 * A single line of a multi-line secret, or a password from a URL, is masked only if it is at least this long. Shorter
 * ones are often plain words.
 */
const MIN_FRAGMENT_LENGTH = 16;

/**
 * Text that was cut off in the middle of a secret is masked if at least this many of the secret's characters remain.
 */
const MIN_PREFIX_LENGTH = 8;

/**
 * A long text is searched for secrets in chunks. The chunks overlap by this many characters, so that a secret is found
 * even if it lies across two of them.
 */
const MAX_ENCODED_LENGTH = 256 * 1024;

const ELLIPSIS = "…";

/** Captures a URL's scheme, and then the rest of the URL. */
const URL_PARTS = /\b([a-z][a-z\d+.-]{0,20}:\/\/)((?:(?![a-z]{2,5}:\/\/)[^\s"<>]){1,8000})/gi;
/**
 * Matches the `user:password` that follows `://` in a URL. The password may hold any character, since people paste it
 * in unescaped. Digits and a slash after the colon are a port, and not a password.
 */
const LOGIN = /^(?:[^/?#]+|[^/?#:@[]+:(?!\d*[/?#])[^@]+)(?=@)/;
const TOKEN_PARAMETER =
  /([?&#;](?:[\w-]{0,40}(?:token|password|secret|signature|credential|api[_-]?key)|key|sig)=)[^&#')]+/gi;
const GIT_HOST_TOKEN = /^(gh[a-z]_|github_pat_|glpat-)/;

/** Hides the credentials in every URL of a text. The user name in an ssh URL is not a credential, and stays. */
export function maskUrls(text: string): string {
  return text.replace(URL_PARTS, (_, scheme: string, rest: string) => {
    const withoutLogin = rest.replace(LOGIN, (login) => {
      const isSshUser = /ssh/i.test(scheme) && !login.includes(":");
      return isSshUser ? login : MASK;
    });
    return scheme + withoutLogin.replace(TOKEN_PARAMETER, `$1${MASK}`);
  });
}

/** The values that must never appear in output or in a commit. Each is known by the name of its variable. */
export class Secrets {
  private readonly known: { name: string; value: string; finders: ValueFinder[] }[] = [];
  /** Parts of secrets, and passwords from URLs. They are masked in output, but do not cause a commit to be refused. */
  private readonly fragments = new Set<string>();

  constructor(values: Record<string, string>) {
    for (const [name, value] of Object.entries(values)) this.add(name, value);
  }

  /** Adds a secret. Several values may share one name, and a value that is added twice keeps its first name. */
  add(name: string, untrimmed: string): void {
    const value = untrimmed.trim();
    if (value.length < MIN_SECRET_LENGTH) return;
    if (this.known.some((secret) => secret.value === value)) return;

    this.known.push({ name, value, finders: findersFor(value) });

    // Output is often masked one line at a time, so each line of a multi-line secret is also masked by itself.
    if (value.includes("\n")) {
      for (const line of value.split("\n")) this.addFragment(line.trim());
    }
  }

  /** Masks from now on the password of every URL in the text, since a server may echo a password without its URL. */
  addUrlPasswords(text: string): void {
    for (const [, , rest = ""] of text.matchAll(URL_PARTS)) {
      const login = LOGIN.exec(rest)?.[0] ?? "";
      // A login without a password counts only if it looks like a token. In Azure DevOps URLs it is just an account's
      // name.
      if (login.includes(":") || GIT_HOST_TOKEN.test(login)) {
        this.addFragment(login.slice(login.indexOf(":") + 1));
      }
    }
  }

  /**
   * Counts how often each secret occurs in a text, by name. An occurrence counts only if it starts before the index
   * `before`.
   */
  countIn(text: string, before = text.length): Map<string, number> {
    const counts = new Map<string, number>();
    for (const { name, finders } of this.known) {
      const ranges = finders.flatMap((find) => find(text));
      const count = ranges.filter(([start]) => start < before).length;
      if (count > 0) counts.set(name, (counts.get(name) ?? 0) + count);
    }
    return counts;
  }

  /** Counts how often each secret occurs in a text that arrives in pieces, without holding the whole text in memory. */
  async countInChunks(pieces: AsyncIterable<string> | Iterable<string>): Promise<Map<string, number>> {
    const totals = new Map<string, number>();
    const addCounts = (text: string, before: number): void => {
      for (const [name, count] of this.countIn(text, before)) totals.set(name, (totals.get(name) ?? 0) + count);
    };

    let text = "";
    for await (const piece of pieces) {
      text += piece;
      if (text.length < 2 * MAX_ENCODED_LENGTH) continue;

      // A secret that starts near the end may continue in the next piece, so the end is kept and counted later.
      addCounts(text, text.length - MAX_ENCODED_LENGTH);
      text = text.slice(-MAX_ENCODED_LENGTH);
    }

    addCounts(text, text.length);
    return totals;
  }

  /** Replaces each whole secret with `***`. Parts of secrets and logins in URLs are left as they are. */
  redact(text: string): string {
    const finders = this.known.flatMap((secret) => secret.finders);
    const ranges = finders.flatMap((find) => find(text));
    ranges.sort(([a], [b]) => a - b);

    let result = "";
    let position = 0;
    for (const [start, end] of ranges) {
      if (start >= position) result += text.slice(position, start) + MASK;
      position = Math.max(position, end);
    }
    return result + text.slice(position);
  }

  /** Masks secrets, parts of secrets and the credentials in URLs. Use this for all text that is shown or stored. */
  mask(text: string): string {
    return maskUrls(this.maskValues(text));
  }

  /**
   * Masks secrets and their parts, but not URLs. Use this for text that goes to an agent, which must see the URLs in
   * its test output.
   */
  maskValues(text: string): string {
    let masked = this.redact(text);
    for (const fragment of this.fragments) masked = masked.replaceAll(fragment, MASK);

    const truncatedParts = masked.split(ELLIPSIS);
    const lastPart = truncatedParts.pop() ?? "";
    return [...truncatedParts.map((part) => this.maskTruncatedSecret(part)), lastPart].join(ELLIPSIS);
  }

  /** Masks every string and key in a JSON value. */
  maskJson(value: unknown): unknown {
    if (typeof value === "string") return this.mask(value);
    if (Array.isArray(value)) return value.map((item) => this.maskJson(item));
    if (value === null || typeof value !== "object") return value;

    const entries = Object.entries(value).map(([key, item]) => [this.mask(key), this.maskJson(item)]);
    return Object.fromEntries(entries);
  }

  private addFragment(text: string): void {
    if (text.length >= MIN_FRAGMENT_LENGTH) this.fragments.add(text);
  }

  /** Masks the end of a truncated text, if the cut fell in the middle of a secret. */
  private maskTruncatedSecret(text: string): string {
    for (const { value } of this.known) {
      const start = text.lastIndexOf(value.slice(0, MIN_PREFIX_LENGTH));
      if (start >= 0 && value.startsWith(text.slice(start))) return text.slice(0, start) + MASK;
    }
    return text;
  }
}
