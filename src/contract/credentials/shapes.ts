// Credentials that can be told by their look alone.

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
  // A Telegram bot's.
  /\d{8,10}:AA[\w-]{32,}/,
  // A JSON Web Token.
  /eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]{16,}/,
];
const TOKEN = new RegExp(`(?<![\\w-])(?:${TOKEN_FORMATS.map(({ source }) => source).join("|")})`, "g");
const EXAMPLE = /example|(.)\1{9}/i;

const PEM_KEY = /-----BEGIN [A-Z\d ]*PRIVATE KEY(?: BLOCK)?-----((?:(?!-----)[\s\S]){16,20000})-----END /g;
/** Programs that read keys have the same two lines in their text, with code between them. */
const PEM_BODY = /^[\w\s+/=:,.()-]+$/;
const PUTTY_KEY = /^Private-Lines: \d+\r?\n((?:[\w+/=]+\r?\n)+)/gm;

/** The tokens of well-known services in a text. */
export function tokensIn(text: string): string[] {
  return (text.match(TOKEN) ?? []).filter((token) => !EXAMPLE.test(token));
}

/** The body of each private key in a text, also where JSON or a variable has escaped its line breaks. */
export function privateKeysIn(text: string): string[] {
  const matches = [...text.matchAll(PEM_KEY), ...text.matchAll(PUTTY_KEY)];
  const bodies = matches.map(([, body = ""]) => body.replace(/(\\r)?\\n/g, "\n").replaceAll("\\/", "/"));
  return bodies.filter((body) => PEM_BODY.test(body) && /[\w+/]{16}/.test(body)).map((body) => body.trim());
}

/** Whether a program seems to have chosen the characters. Words and versions seldom switch between letters and digits. */
export function looksGenerated(value: string): boolean {
  if (/^(?=.*[a-f])[\da-f-]{16,}$/i.test(value)) return true;
  const runs = value.match(/[A-Za-z\d]{8,}/g) ?? [];
  return runs.some((run) => {
    const switches = run.match(/\d(?=[A-Za-z])|[A-Za-z](?=\d)|[a-z](?=[A-Z])/g)?.length ?? 0;
    return switches >= Math.max(3, run.length / 5);
  });
}
