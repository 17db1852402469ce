// Judges from the name of a variable or a setting whether its value is a credential.

/**
 * What a name says about its value:
 * - `credential`: the value is a credential, as with `DB_PASSWORD`.
 * - `perhaps`: the value may be a credential. `MAPS_KEY` is one, but `SORT_KEY` looks the same.
 * - `harmless`: the value is public, or is only a fact about a credential, as with `TOKEN_URL`.
 * - `unknown`: the name says nothing.
 */
type NameKind = "credential" | "perhaps" | "harmless" | "unknown";

/** Matches a word that names a credential, even at the end of a longer word such as `PGPASSWORD` or `authtoken`. */
const CREDENTIAL_WORD =
  /(password|passwd|passphrase|mnemonic|secrets?|token|credentials?|(api|access|secret|private|master|signing|encryption)key)\d*$|^(pass|pw|pat)$|^(?!old).+pwd$/;
const PERHAPS_WORD = /^(keys?|tokens|auth|authorization|bearer|salt|pepper|cookie|session|license|seed|hmac)\d*$/;

/** Matches a word that does not change what a name means, such as `PROD` in `DB_PASSWORD_PROD`. */
const QUALIFIER =
  /^(\d+|value|base|base64|b64|hex|prod|production|live|staging|stage|stg|qa|uat|dev|test|local|ci|old|new|readonly|ro|rw)$/;

const PUBLIC_WORD = /^(public|publishable|pub|sitekey|anon)$/;
const HARMLESS_KEY = /^(cache|sort|partition|primary|foreign|idempotency|routing|site|project)key$/;
const HARMLESS_LAST_WORD =
  /^(url|uri|endpoint|host|domain|address|port|path|file|dir|name|user|username|email|ids?|uuid|arn|sid|type|method|mode|model|provider|handler|driver|class|table|algorithm|header|prefix|region|bucket|ttl|timeout|expiry|expiration|lifetime|length|policy|scopes?|issuer|audience|sha\d*|md5|hash|digest|checksum|integrity|fingerprint|thumbprint|commit|ref|revision|release|version|cert|certificate)$/;

export function classifyVariableName(name: string): NameKind {
  const words = splitIntoWords(name).filter((word) => !QUALIFIER.test(word));
  const lastWord = words.at(-1) ?? "";
  // The last two words are also tested as one, so that `API_KEY` counts the same as `apikey`.
  const lastPair = words.length > 1 ? words.slice(-2).join("") : "";

  if (HARMLESS_LAST_WORD.test(lastWord) || HARMLESS_KEY.test(lastPair)) return "harmless";
  if (words.some((word) => PUBLIC_WORD.test(word))) return "harmless";
  if (CREDENTIAL_WORD.test(lastWord) || CREDENTIAL_WORD.test(lastPair)) return "credential";

  // A word such as "password" proves less when it is not the last one: `PASSWORD_HASHER` holds no password.
  if (words.some((word) => CREDENTIAL_WORD.test(word) || PERHAPS_WORD.test(word))) return "perhaps";
  return "unknown";
}

/** Splits a name or a phrase into lower-case words, whether it is in camelCase, snake_case or anything else. */
export function splitIntoWords(text: string): string[] {
  const spaced = text.replace(/([a-z\d])([A-Z])/g, "$1 $2");
  return spaced.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}
