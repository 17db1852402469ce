// Files of settings come in many formats, and a copy leaks their comments too. So their text is searched, not parsed.

import { privateKeysIn } from "./shapes.js";
import { credentialsInValue } from "./values.js";

export interface Credential {
  /** The setting that holds it, or else what it is. */
  name: string;
  value: string;
}

/** Binary files that hold private keys. */
export const KEY_STORE = /\.(?:p12|pfx|jks|keystore|der|key|kdbx)$/i;

const NAME = String.raw`(?<![\w.-])(?<name>[\w.-]{1,100})`;
const QUOTED = String.raw`"(?<double>(?:[^"\\\n]|\\.)*)"|'(?<single>[^'\n]*)'`;
const SETTINGS = [
  // A whole line of a .env, INI, properties or YAML file, whose value may have spaces.
  String.raw`${NAME}[ \t]*(?:=|:[ \t])[ \t]*(?<bare>[^\s"'\x60#][^\n]*?)(?:[ \t]#[^\n]*)?$`,
  // A quoted value: in those, in JSON or TOML, or in code.
  String.raw`${NAME}(?:["']\]?)?[ \t]*(?:=>|:=|=|:|(?<=["']),)[ \t]*(?:${QUOTED})`,
  // In a .env file, a quoted value may have several lines, and backticks are quotes too.
  String.raw`^(?:export )?${NAME}=(?<quote>["'\x60])(?<single>(?:(?!\k<quote>)[^]){1,8000})\k<quote>[ \t]*$`,
  // An element of XML, and the pair of attributes that .NET uses.
  String.raw`<${NAME}>(?<bare>[^<\n]+)</`,
  String.raw`\b(?:key|name)="${NAME}"\s+value=(?:${QUOTED})`,
  // An entry of a .netrc.
  String.raw`(?:^[ \t]*|\blogin \S+ )(?<name>password)[ \t]+(?<bare>[^\s=:]\S*)$`,
].map((pattern) => new RegExp(pattern, "gm"));

/** An unquoted value such as `process.env.TOKEN` or `getToken()`, which only says where the credential is. */
const CODE = /^(?:process\.env|os\.|ENV\b|[a-z_.]+[([]["')]|[{[]\s*(?:["']|$))/i;

/** PostgreSQL's password file has host:port:database:user:password. */
const PGPASS_LINE = /^[^\s:#]+:(?:\d+|\*):[^\s:]+:[^\s:]+:(.+)$/gm;

const COMMENT = /^\s*(?:#|;|\/\/ )/;

/** The values in a text file that look like credentials. */
export function credentialsInFile(fileName: string, content: string): Credential[] {
  const text = content.replace(/\r\n?/g, "\n");
  const found = new Map<string, string>();
  const add = (name: string, values: string[]): void => {
    for (const value of values) if (!found.has(value)) found.set(value, name);
  };

  for (const { name, value } of settingsIn(text)) add(name, credentialsInValue(name, value));
  for (const [, password = ""] of text.matchAll(PGPASS_LINE))
    add("a password", credentialsInValue("password", password));
  add("a private key", privateKeysIn(text));
  // A file such as Rails's master.key holds nothing but the value.
  if (/^[^\s=]+=*$/.test(text.trim())) add("the content", credentialsInValue(fileName.replace(/\.txt$/, ""), text));
  // A URL or a token may stand anywhere, as in .git-credentials.
  for (const word of text.match(/[^\s"'`<>]{20,}/g) ?? []) {
    if (!word.includes("=")) add("a token", credentialsInValue("url", word));
  }
  return [...found].map(([value, name]) => ({ name, value }));
}

function settingsIn(text: string): Credential[] {
  const matches = SETTINGS.flatMap((pattern) => [...text.matchAll(pattern)]);
  return matches.flatMap(({ groups = {}, index }) => {
    const { name = "", bare, double = "", single } = groups;
    if (bare === undefined) return [{ name, value: single ?? double.replace(/\\(["\\/])/g, "$1") }];

    const isSentence = bare.includes(" ") && COMMENT.test(text.slice(text.lastIndexOf("\n", index) + 1, index));
    return isSentence || CODE.test(bare) ? [] : [{ name, value: bare }];
  });
}
