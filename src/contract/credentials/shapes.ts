// Recognises credentials by their format alone, without the name of a variable to go by.

const TOKEN_FORMATS = [
  /gh[pousr]_[A-Za-z\d]{30,}/,
  /github_pat_\w{30,}/,
  /gl(?:pat|dt|rt|ptt)-[\w-]{20,}/,
  /(?:npm|hf|whsec|shpat|dop_v1|gsk|lin_api)_[A-Za-z\d]{30,}/,
  /pypi-[\w-]{50,}/,
  /sk-(?=[\w-]{0,60}\d)[\w-]{30,}/,
  /[sr]k_(?:live|test)_[A-Za-z\d]{16,}/,
  /xox[abeprs]-[\w-]{20,}/,
  /(?:AKIA|ASIA)[A-Z\d]{16}\b/,
  /AIza[\w-]{35}/,
  /SG\.[\w-]{20,}\.[\w-]{40,}/,
  /AGE-SECRET-KEY-1[A-Z\d]{50,}/,
  // A Telegram bot token.
  /\d{8,10}:AA[\w-]{32,}/,
  // A JSON Web Token.
  /eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{16,}/,
];
const TOKEN = new RegExp(`(?<![\\w-])(?:${TOKEN_FORMATS.map(({ source }) => source).join("|")})`, "g");
/** A token is only an example if it says so, or repeats one character ten times. */
const EXAMPLE = /example|(.)\1{9}/i;

const PEM_KEY = /-----BEGIN [A-Z\d ]*PRIVATE KEY(?: BLOCK)?-----((?:(?!-----)[\s\S]){16,20000})-----END /g;
/**
 * Matches the body of a real PEM key. Source code that parses keys also has the BEGIN and END lines, but with code
 * between them.
 */
const PEM_BODY = /^[\w\s+/=:,.()-]+$/;
const PUTTY_KEY = /^Private-Lines: \d+\r?\n((?:[\w+/=]+\r?\n)+)/gm;

const BASE64_RUN = /[\w+/]{16}/;

const HEX_OR_UUID = /^(?=.*[a-f])[\da-f-]{16,}$/i;
const ALPHANUMERIC_RUN = /[A-Za-z\d]{8,}/g;
/** Matches each change between a digit and a letter, or from lower case to upper case. */
const CHARACTER_CLASS_SWITCH = /\d(?=[A-Za-z])|[A-Za-z](?=\d)|[a-z](?=[A-Z])/g;

/** Returns the tokens of well-known services that a text contains. */
export function tokensIn(text: string): string[] {
  const tokens = text.match(TOKEN) ?? [];
  return tokens.filter((token) => !EXAMPLE.test(token));
}

/** Returns the body of each private key in a text, even if its line breaks are escaped, as they are in JSON. */
export function privateKeysIn(text: string): string[] {
  const matches = [...text.matchAll(PEM_KEY), ...text.matchAll(PUTTY_KEY)];
  const bodies = matches.map(([, body = ""]) => body.replace(/(\\r)?\\n/g, "\n").replaceAll("\\/", "/"));
  const keys = bodies.filter((body) => PEM_BODY.test(body) && BASE64_RUN.test(body));
  return keys.map((key) => key.trim());
}

/**
 * Whether a value looks randomly generated. Random text often switches between letters and digits, while words and
 * versions seldom do.
 */
export function looksRandom(value: string): boolean {
  if (HEX_OR_UUID.test(value)) return true;

  const runs = value.match(ALPHANUMERIC_RUN) ?? [];
  return runs.some((run) => {
    const switches = run.match(CHARACTER_CLASS_SWITCH)?.length ?? 0;
    return switches >= Math.max(3, run.length / 5);
  });
}
