// Finds credentials in a settings file, such as a .env file. The text is searched and not parsed, because such files
// come in many formats, and a credential in a comment can leak too.

import { privateKeysIn } from "./shapes.js";
import { credentialsInValue } from "./values.js";

export interface Credential {
  /** The name of the setting that holds the credential, or a description such as "a private key". */
  name: string;
  value: string;
}

/** Matches the names of binary files that hold private keys. */
export const KEY_STORE_FILE = /\.(?:p12|pfx|jks|keystore|der|key|kdbx)$/i;

const NAME = String.raw`(?<![\w.-])(?<name>[\w.-]{1,100})`;
const QUOTED = String.raw`"(?<double>(?:[^"\\\n]|\\.)*)"|'(?<single>[^'\n]*)'`;
const SETTING_PATTERNS = [
  // A whole line of a .env, INI, properties or YAML file, whose value may have spaces.
  String.raw`${NAME}[ \t]*(?:=|:[ \t])[ \t]*(?<bare>[^\s"'\x60#][^\n]*?)(?:[ \t]#[^\n]*)?$`,
  // A name with a quoted value, in a settings file of any format or in code.
  String.raw`${NAME}(?:["']\]?)?[ \t]*(?:=>|:=|=|:|(?<=["']),)[ \t]*(?:${QUOTED})`,
  // A quoted value in a .env file, which may span several lines and may use backticks as its quotes.
  String.raw`^(?:export )?${NAME}=(?<quote>["'\x60])(?<single>(?:(?!\k<quote>)[^]){1,8000})\k<quote>[ \t]*$`,
  // An XML element, and then the `key="..." value="..."` attributes that .NET uses.
  String.raw`<${NAME}>(?<bare>[^<\n]+)</`,
  String.raw`\b(?:key|name)="${NAME}"\s+value=(?:${QUOTED})`,
  // The `password VALUE` entry of a .netrc file.
  String.raw`(?:^[ \t]*|\blogin \S+ )(?<name>password)[ \t]+(?<bare>[^\s=:]\S*)$`,
].map((pattern) => new RegExp(pattern, "gm"));

/**
 * Matches an unquoted value that is code, such as `process.env.TOKEN` or `getToken()`, and so is not itself a
 * credential.
 */
const CODE = /^(?:process\.env|os\.|ENV\b|[a-z_.]+[([]["')]|[{[]\s*(?:["']|$))/i;

/** A line of PostgreSQL's password file has the form host:port:database:user:password. */
const PGPASS_LINE = /^[^\s:#]+:(?:\d+|\*):[^\s:]+:[^\s:]+:(.+)$/gm;

const COMMENT_START = /^\s*(?:#|;|\/\/ )/;
const SINGLE_VALUE = /^[^\s=]+=*$/;
const LONG_WORD = /[^\s"'`<>]{20,}/g;

/** Returns the values in a text file that look like credentials. */
export function credentialsInFile(fileName: string, content: string): Credential[] {
  const text = content.replace(/\r\n?/g, "\n");
  const nameByValue = new Map<string, string>();
  const add = (name: string, values: string[]): void => {
    for (const value of values) {
      if (!nameByValue.has(value)) nameByValue.set(value, name);
    }
  };

  for (const { name, value } of settingsIn(text)) {
    add(name, credentialsInValue(name, value));
  }
  for (const [, password = ""] of text.matchAll(PGPASS_LINE)) {
    add("a password", credentialsInValue("password", password));
  }
  add("a private key", privateKeysIn(text));

  // A file such as Rails's master.key holds nothing but the value, so the file's name serves as the setting's name.
  if (SINGLE_VALUE.test(text.trim())) {
    add("the content", credentialsInValue(fileName.replace(/\.txt$/, ""), text));
  }

  // A URL or a token may appear without any setting's name, as in .git-credentials.
  for (const word of text.match(LONG_WORD) ?? []) {
    if (!word.includes("=")) add("a token", credentialsInValue("url", word));
  }

  return [...nameByValue].map(([value, name]) => ({ name, value }));
}

/** Returns every pair of a name and a value in the text, whether or not the value is a credential. */
function settingsIn(text: string): Credential[] {
  const matches = SETTING_PATTERNS.flatMap((pattern) => [...text.matchAll(pattern)]);

  return matches.flatMap(({ groups = {}, index }) => {
    const { name = "", bare, double = "", single } = groups;
    if (bare === undefined) {
      const value = single ?? double.replace(/\\(["\\/])/g, "$1");
      return [{ name, value }];
    }

    const isProse = bare.includes(" ") && isInComment(text, index);
    if (isProse || CODE.test(bare)) return [];
    return [{ name, value: bare }];
  });
}

function isInComment(text: string, index: number): boolean {
  const lineStart = text.lastIndexOf("\n", index) + 1;
  return COMMENT_START.test(text.slice(lineStart, index));
}
