// The ways in which ordinary tools write a value down. Text is searched as it is, and a file as latin1.

export type Range = [start: number, end: number];

/** Finds one encoding of a value, however it is wrapped, indented or escaped. */
export type Spelling = (text: string) => Range[];

/** A line break with the indentation around it, as it is or escaped. */
const BREAK = String.raw`(?:\s|\\[nrt]|%0[ADad]|%20|\+){1,200}`;
const WRAP = String.raw`(?: |(?:\\?\r?\n|(?:\\r)?\\n|(?:%0[Dd])?%0[Aa])[ \t#>]{0,100})?`;
/** What every OpenSSH key starts with. */
const COMMON_LINE = /^b3BlbnNzaC1rZXktdjE/;
const ENTITIES: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "apos" };

// V8 limits the size of one pattern, and a key may have thousands of characters.
const PARTS_PER_PATTERN = 100;
const PARTS_OF_START = 5;

export function spellingsOf(value: string): Spelling[] {
  const plain = (value.match(/\s+|./gsu) ?? []).map((part) => (/^\s/.test(part) ? BREAK : anyEscapeOf(part)));
  // One line of a key is enough, whatever stands before it.
  const lines = value.includes("\n") ? value.split("\n").map((line) => line.trim()) : [];
  const keyLines = lines.filter((line) => /^[\w+/-]{32,}=*$/.test(line) && !COMMON_LINE.test(line));
  return [sequence(plain), ...keyLines.map((line) => sequence([...line].map(literal))), ...base64Of(value)];
}

const hex = (code: number, digits: number): string => code.toString(16).padStart(digits, "0");
const anyCase = (text: string): string => text.replace(/[a-f]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);

function literal(text: string): string {
  return text.replace(/[^a-z\d]/gi, (unit) => `\\u${hex(unit.charCodeAt(0), 4)}`);
}

/** A character as it is, as its bytes, in a URL or a form, and in JSON, XML or a shell. */
function anyEscapeOf(character: string): string {
  if (/[a-z\d]/i.test(character)) return character;
  const bytes = Buffer.from(character);
  const percent = [...bytes].map((byte) => `%${anyCase(hex(byte, 2))}`).join("");
  const json = character.replace(/./gs, (unit) => `\\\\u${anyCase(hex(unit.charCodeAt(0), 4))}`);
  const point = character.codePointAt(0) ?? 0;
  const xml = `&(?:#0*${point}|#x0*${anyCase(hex(point, 1))}|${ENTITIES[character] ?? "(?!)"});`;
  return `(?:${percent}|${json}|${xml}|\\\\?${literal(character)}${bytes.length > 1 ? `|${literal(bytes.toString("latin1"))}` : ""})`;
}

/** Base64 has three spellings, by how much comes before the value. The characters at each end depend on its neighbours. */
function base64Of(value: string): Spelling[] {
  return [0, 1, 2].map((before) => {
    const bytes = Buffer.concat([Buffer.alloc(before), Buffer.from(value)]);
    const own = bytes.toString("base64").slice(Math.ceil((before * 4) / 3), Math.floor((bytes.length * 4) / 3));
    const signs: Record<string, string> = { "+": "(?:[+-]|%2[Bb])", "/": String.raw`(?:\\?/|_|%2[Ff])` };
    return sequence([...own].map((character, index) => (index > 0 ? WRAP : "") + (signs[character] ?? character)));
  });
}

function sequence(parts: readonly string[]): Spelling {
  const patterns: RegExp[] = [];
  for (let at = 0; at < parts.length; at += PARTS_PER_PATTERN)
    patterns.push(new RegExp(parts.slice(at, at + PARTS_PER_PATTERN).join(""), at === 0 ? "g" : "y"));
  const [first = /$^/g, ...rest] = patterns;
  // V8 compiles a pattern when it is first used, which is slow for a long one. Most texts lack even the value's start.
  const start = new RegExp(parts.slice(0, PARTS_OF_START).join(""));
  return (text) => {
    if (!start.test(text)) return [];
    return [...text.matchAll(first)].flatMap(({ index, 0: found }): Range[] => {
      let end = index + found.length;
      for (const pattern of rest) {
        pattern.lastIndex = end;
        if (!pattern.test(text)) return [];
        end = pattern.lastIndex;
      }
      return [[index, end]];
    });
  };
}
