// What the name of a variable or a setting says about its value.

/**
 * - `credential`: it holds one, as `DB_PASSWORD` does.
 * - `perhaps`: it may, as `MAPS_KEY` does, but `SORT_KEY` looks the same.
 * - `harmless`: it holds something public, or only a fact about a credential, as `TOKEN_URL` does.
 */
export type NameKind = "credential" | "perhaps" | "harmless" | "unknown";

/** These may end a longer word, as in `PGPASSWORD` and `authtoken`. */
const CREDENTIAL_WORD =
  /(password|passwd|passphrase|mnemonic|secrets?|token|credentials?|(api|access|secret|private|master|signing|encryption)key)\d*$|^(pass|pw|pat)$|^(?!old).+pwd$/;
const PERHAPS_WORD = /^(keys?|tokens|auth|authorization|bearer|salt|pepper|cookie|session|license|seed|hmac)\d*$/;

/** What may follow such a word and leave its meaning alone, as in `DB_PASSWORD_PROD`. */
const QUALIFIER =
  /^(\d+|value|base|base64|b64|hex|prod|production|live|staging|stage|stg|qa|uat|dev|test|local|ci|old|new|readonly|ro|rw)$/;

const PUBLIC_WORD = /^(public|publishable|pub|sitekey|anon)$/;
const HARMLESS_KEY = /^(cache|sort|partition|primary|foreign|idempotency|routing|site|project)key$/;
const HARMLESS_LAST_WORD =
  /^(url|uri|endpoint|host|domain|address|port|path|file|dir|name|user|username|email|ids?|uuid|arn|sid|type|method|mode|model|provider|handler|driver|class|table|algorithm|header|prefix|region|bucket|ttl|timeout|expiry|expiration|lifetime|length|policy|scopes?|issuer|audience|sha\d*|md5|hash|digest|checksum|integrity|fingerprint|thumbprint|commit|ref|revision|release|version|cert|certificate)$/;

export function kindOfName(name: string): NameKind {
  const words = wordsOf(name).filter((word) => !QUALIFIER.test(word));
  // `API_KEY` and `apikey` are the same name.
  const pairs = words.slice(1).map((word, index) => `${words[index]}${word}`);
  const [lastWord = "", lastPair = ""] = [words.at(-1), pairs.at(-1)];

  if (HARMLESS_LAST_WORD.test(lastWord) || HARMLESS_KEY.test(lastPair)) return "harmless";
  if (words.some((word) => PUBLIC_WORD.test(word))) return "harmless";
  if (CREDENTIAL_WORD.test(lastWord) || CREDENTIAL_WORD.test(lastPair)) return "credential";
  // Earlier in a name, the word may only be its subject, as in `PASSWORD_HASHER`.
  return words.some((word) => CREDENTIAL_WORD.test(word) || PERHAPS_WORD.test(word)) ? "perhaps" : "unknown";
}

/** The words of a name or a phrase in lower case, however they are joined. */
export function wordsOf(text: string): string[] {
  const spaced = text.replace(/([a-z\d])([A-Z])/g, "$1 $2");
  return spaced.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}
