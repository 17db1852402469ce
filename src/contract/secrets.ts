export const MASK = "***";

/** A shorter value cannot be told from ordinary text. */
export const SHORTEST_SECRET = 6;

/** Values that must reach no output and no commit, by the name of their variable. */
export class Secrets {
  /** The name of the secret for each way of writing one, longest first so that none is masked only in part. */
  readonly spellings: ReadonlyArray<{ name: string; text: string }>;
  private readonly masked: string[];

  constructor(values: Record<string, string>) {
    const byLength = (a: string, b: string): number => b.length - a.length;
    this.spellings = Object.entries(values)
      .flatMap(([name, value]) => spellingsOf(value).map((text) => ({ name, text })))
      .sort((a, b) => byLength(a.text, b.text));
    // Output is often cut or indented line by line, which would let a key of many lines through.
    const lines = Object.values(values).flatMap((value) => value.split("\n").map((line) => line.trim()));
    this.masked = [...this.spellings.map(({ text }) => text), ...lines.filter((line) => line.length >= 16)];
    this.masked.sort(byLength);
  }

  mask(text: string): string {
    return this.masked.reduce((masked, secret) => masked.replaceAll(secret, MASK), text);
  }

  /** Masks every string and key in a JSON value. */
  maskJson(value: unknown): unknown {
    if (typeof value === "string") return this.mask(value);
    if (Array.isArray(value)) return value.map((item) => this.maskJson(item));
    if (value === null || typeof value !== "object") return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [this.mask(key), this.maskJson(item)]));
  }
}

function spellingsOf(untrimmed: string): string[] {
  const value = untrimmed.trim();
  if (value.length < SHORTEST_SECRET) return [];
  // The last characters of base64 depend on what follows the value, such as the newline that echo adds.
  const bytes = Buffer.from(value);
  const base64 = bytes.subarray(0, bytes.length - (bytes.length % 3)).toString("base64");
  return [...new Set([value, JSON.stringify(value).slice(1, -1), encodeURIComponent(value), base64])];
}
