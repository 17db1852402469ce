import { type Spelling, spellingsOf } from "./spellings.js";

export const MASK = "***";

/** A shorter value cannot be told from ordinary text. */
export const SHORTEST_SECRET = 6;

// Shorter parts of a secret, and shorter passwords in git's settings, are too often ordinary words.
const SHORTEST_LINE = 16;
const SHORTEST_START = 8;

const ADDRESS = /\b([a-z][a-z\d+.-]{0,20}:\/\/)((?:(?![a-z]{2,5}:\/\/)[^\s"<>]){1,8000})/gi;
/** A password may hold any sign, since people paste it in unescaped. After a colon, digits and a slash are a port. */
const LOGIN = /^(?:[^/?#]+|[^/?#:@[]+:(?!\d*[/?#])[^@]+)(?=@)/;
const TOKEN_PARAMETER =
  /([?&#;](?:[\w-]{0,40}(?:token|password|secret|signature|credential|api[_-]?key)|key|sig)=)[^&#')]+/gi;

/** Hides the credentials in every URL. The user of an ssh address is none. */
export function maskUrls(text: string): string {
  return text.replace(ADDRESS, (_, scheme: string, rest: string) => {
    const hidden = (login: string): string => (/ssh/i.test(scheme) && !login.includes(":") ? login : MASK);
    return scheme + rest.replace(LOGIN, hidden).replace(TOKEN_PARAMETER, `$1${MASK}`);
  });
}

/** Values that must reach no output and no commit, by the name of their variable. */
export class Secrets {
  private readonly known: { name: string; value: string; spellings: Spelling[] }[] = [];
  /** These are masked, but a commit may hold them. */
  private readonly fragments = new Set<string>();

  constructor(values: Record<string, string>) {
    for (const [name, untrimmed] of Object.entries(values)) {
      const value = untrimmed.trim();
      if (value.length < SHORTEST_SECRET) continue;
      this.known.push({ name, value, spellings: spellingsOf(value) });
      // Output is often cut line by line, which would let a secret of many lines through.
      if (value.includes("\n")) for (const line of value.split("\n")) this.addFragment(line.trim());
    }
  }

  /** A server may repeat the password from a URL on its own. */
  addLoginsIn(text: string): void {
    for (const [, , rest = ""] of text.matchAll(ADDRESS)) {
      const login = LOGIN.exec(rest)?.[0] ?? "";
      // A lone name may be a token, or only an account's name, as in the addresses of Azure DevOps.
      if (login.includes(":") || /^(gh[a-z]_|github_pat_|glpat-)/.test(login))
        this.addFragment(login.slice(login.indexOf(":") + 1));
    }
  }

  /** How often each secret is in a text, if it is. */
  countIn(text: string): Map<string, number> {
    const counts = this.known.map(
      ({ name, spellings }) => [name, spellings.flatMap((find) => find(text)).length] as const,
    );
    return new Map(counts.filter(([, count]) => count > 0));
  }

  /** Replaces the secrets, and nothing else. */
  redact(text: string): string {
    const ranges = this.known.flatMap(({ spellings }) => spellings.flatMap((find) => find(text)));
    let [result, position] = ["", 0];
    for (const [start, end] of ranges.sort(([a], [b]) => a - b)) {
      if (start >= position) result += text.slice(position, start) + MASK;
      position = Math.max(position, end);
    }
    return result + text.slice(position);
  }

  /** For text that is shown or stored. */
  mask(text: string): string {
    return maskUrls(this.maskValues(text));
  }

  /** For text that goes back to an agent, which has to see the URLs in its own test output. */
  maskValues(text: string): string {
    let masked = this.redact(text);
    for (const fragment of this.fragments) masked = masked.replaceAll(fragment, MASK);
    const parts = masked.split("…");
    return parts.map((part, index) => (index < parts.length - 1 ? this.maskEnd(part) : part)).join("…");
  }

  private addFragment(text: string): void {
    if (text.length >= SHORTEST_LINE) this.fragments.add(text);
  }

  /** Text that was cut short may end in the start of a secret. */
  private maskEnd(text: string): string {
    for (const { value } of this.known) {
      const at = text.lastIndexOf(value.slice(0, SHORTEST_START));
      if (at >= 0 && value.startsWith(text.slice(at))) return text.slice(0, at) + MASK;
    }
    return text;
  }

  /** Masks every string and key in a JSON value. */
  maskJson(value: unknown): unknown {
    if (typeof value === "string") return this.mask(value);
    if (Array.isArray(value)) return value.map((item) => this.maskJson(item));
    if (value === null || typeof value !== "object") return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [this.mask(key), this.maskJson(item)]));
  }
}
