import { type Spelling, spellingsOf } from "./text/spellings.js";

export const MASK = "***";

/** A shorter value cannot be told from ordinary text. */
export const SHORTEST_SECRET = 6;

// Shorter parts of a secret, and shorter passwords in git's settings, are too often ordinary words.
const SHORTEST_LINE = 16;
const SHORTEST_START = 8;

const LONGEST_SPELLING = 256 * 1024;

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
    for (const [name, value] of Object.entries(values)) this.add(name, value);
  }

  /** Several values may have one name. A value that is known already keeps its first name. */
  add(name: string, untrimmed: string): void {
    const value = untrimmed.trim();
    if (value.length < SHORTEST_SECRET || this.known.some((secret) => secret.value === value)) return;
    this.known.push({ name, value, spellings: spellingsOf(value) });
    // Output is often cut line by line, which would let a secret of many lines through.
    if (value.includes("\n")) for (const line of value.split("\n")) this.addFragment(line.trim());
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

  /** How often each secret is in a text, if it is. Those that start at `before` or later are left out. */
  countIn(text: string, before = text.length): Map<string, number> {
    const counts = new Map<string, number>();
    for (const { name, spellings } of this.known) {
      const found = spellings.flatMap((find) => find(text)).filter(([start]) => start < before);
      if (found.length > 0) counts.set(name, (counts.get(name) ?? 0) + found.length);
    }
    return counts;
  }

  /** The same for a text of any length, which comes in pieces. */
  async countInPieces(pieces: AsyncIterable<string> | Iterable<string>): Promise<Map<string, number>> {
    const counts = new Map<string, number>();
    const count = (text: string, before: number): void => {
      for (const [name, found] of this.countIn(text, before)) counts.set(name, (counts.get(name) ?? 0) + found);
    };

    let text = "";
    for await (const piece of pieces) {
      text += piece;
      if (text.length < 2 * LONGEST_SPELLING) continue;
      // A secret that starts near the end may go on in the next piece, so it is counted with that.
      count(text, text.length - LONGEST_SPELLING);
      text = text.slice(-LONGEST_SPELLING);
    }
    count(text, text.length);
    return counts;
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
