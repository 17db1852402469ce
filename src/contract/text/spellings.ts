// Finds a secret's value in text, in any encoding that ordinary tools use: plain, escaped for a URL, JSON, XML or a
// shell, or in base64. To search a binary file, decode it as latin1 first.

type Range = [start: number, end: number];

/** Finds every place where a text holds a secret in one encoding, such as base64, even across wrapped lines. */
export type ValueFinder = (text: string) => Range[];

/** Matches a run of white space inside a secret, whether it is literal or escaped, as in `\n` or `%20`. */
const WHITE_SPACE = String.raw`(?:\s|\\[nrt]|%0[ADad]|%20|\+){1,200}`;
/** Matches the line break and indentation that a tool may insert between any two base64 characters. */
const OPTIONAL_LINE_WRAP = String.raw`(?: |(?:\\?\r?\n|(?:\\r)?\\n|(?:%0[Dd])?%0[Aa])[ \t#>]{0,100})?`;
const KEY_LINE = /^[\w+/-]{32,}=*$/;
/** Every OpenSSH key starts with these characters, so finding them does not prove that the user's key leaked. */
const OPENSSH_HEADER = /^b3BlbnNzaC1rZXktdjE/;
const XML_ENTITIES: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "apos" };
/** The two base64 characters that are written differently in URLs and in JSON. */
const BASE64_SYMBOLS: Record<string, string> = { "+": "(?:[+-]|%2[Bb])", "/": String.raw`(?:\\?/|_|%2[Ff])` };
const NEVER_MATCHES = "(?!)";

// V8 limits the size of one regular expression, and a key may have thousands of characters, so long patterns are split.
const PARTS_PER_PATTERN = 100;
const PARTS_IN_QUICK_TEST = 5;

/** Returns the functions that search a text for a secret, one for each way in which the secret may be encoded. */
export function findersFor(value: string): ValueFinder[] {
  const parts = value.match(/\s+|./gsu) ?? [];
  const wholeValue = sequenceFinder(parts.map(anyEscapeOf));
  return [wholeValue, ...keyLineFinders(value), ...base64Finders(value)];
}

/** Returns a search function for each line of a multi-line private key, since even one line counts as a leak. */
function keyLineFinders(value: string): ValueFinder[] {
  if (!value.includes("\n")) return [];

  const lines = value.split("\n").map((line) => line.trim());
  const keyLines = lines.filter((line) => KEY_LINE.test(line) && !OPENSSH_HEADER.test(line));
  return keyLines.map((line) => sequenceFinder([...line].map(literal)));
}

/**
 * Returns the functions that search for a secret inside base64 text. Base64 encodes three bytes at a time, so the
 * secret has three encodings, depending on how many bytes come before it. The characters at each end also depend on the
 * neighbouring bytes, and are left out.
 */
function base64Finders(value: string): ValueFinder[] {
  return [0, 1, 2].map((offset) => {
    const bytes = Buffer.concat([Buffer.alloc(offset), Buffer.from(value)]);
    const start = Math.ceil((offset * 4) / 3);
    const end = Math.floor((bytes.length * 4) / 3);
    const encoded = bytes.toString("base64").slice(start, end);

    const parts = [...encoded].map((character, index) => {
      const pattern = BASE64_SYMBOLS[character] ?? character;
      return index === 0 ? pattern : OPTIONAL_LINE_WRAP + pattern;
    });
    return sequenceFinder(parts);
  });
}

/**
 * Returns a pattern for one character or run of white space: literal, as raw bytes, or escaped for a URL, JSON, XML or
 * a shell.
 */
function anyEscapeOf(character: string): string {
  if (/^\s/.test(character)) return WHITE_SPACE;
  if (/[a-z\d]/i.test(character)) return character;

  const bytes = Buffer.from(character);
  const codePoint = character.codePointAt(0) ?? 0;

  const inUrl = [...bytes].map((byte) => `%${hexInAnyCase(byte, 2)}`).join("");
  const inJson = character.replace(/./gs, (unit) => `\\\\u${hexInAnyCase(unit.charCodeAt(0), 4)}`);
  const inXml = `&(?:#0*${codePoint}|#x0*${hexInAnyCase(codePoint, 1)}|${XML_ENTITIES[character] ?? NEVER_MATCHES});`;
  const plainOrInShell = `\\\\?${literal(character)}`;

  const forms = [inUrl, inJson, inXml, plainOrInShell];
  if (bytes.length > 1) forms.push(literal(bytes.toString("latin1")));
  return `(?:${forms.join("|")})`;
}

/** Returns a pattern that matches exactly this text. */
function literal(text: string): string {
  return text.replace(/[^a-z\d]/gi, (unit) => `\\u${hex(unit.charCodeAt(0), 4)}`);
}

function hex(code: number, digits: number): string {
  return code.toString(16).padStart(digits, "0");
}

function hexInAnyCase(code: number, digits: number): string {
  return hex(code, digits).replace(/[a-f]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
}

/** Returns a function that searches a text for all these regular expressions, one directly after the other. */
function sequenceFinder(parts: readonly string[]): ValueFinder {
  const patterns: RegExp[] = [];
  for (let index = 0; index < parts.length; index += PARTS_PER_PATTERN) {
    const source = parts.slice(index, index + PARTS_PER_PATTERN).join("");
    // The first pattern searches the whole text. Each later one is sticky: it must match where the one before it ended.
    patterns.push(new RegExp(source, index === 0 ? "g" : "y"));
  }
  const [first = /$^/g, ...rest] = patterns;

  // Compiling the full regular expression is slow, and V8 does it on first use. Most texts do not even contain the
  // secret's first few characters, so those are tested first.
  const quickTest = new RegExp(parts.slice(0, PARTS_IN_QUICK_TEST).join(""));

  return (text) => {
    if (!quickTest.test(text)) return [];

    const ranges: Range[] = [];
    for (const match of text.matchAll(first)) {
      const end = matchInOrder(rest, text, match.index + match[0].length);
      if (end !== null) ranges.push([match.index, end]);
    }
    return ranges;
  };
}

/** Matches sticky patterns one after the other. Returns where the last one ends, or null if any does not match. */
function matchInOrder(patterns: readonly RegExp[], text: string, start: number): number | null {
  let position = start;
  for (const pattern of patterns) {
    pattern.lastIndex = position;
    if (!pattern.test(text)) return null;
    position = pattern.lastIndex;
  }
  return position;
}
