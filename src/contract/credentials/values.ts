// Detects values that are secrets although the user did not list them in `secrets`. Work that contains a secret is
// refused, so a false alarm is costly, and common words never count.

import { MIN_SECRET_LENGTH } from "../secrets.js";
import { classifyVariableName, splitIntoWords } from "./names.js";
import { looksRandom, privateKeysIn, tokensIn } from "./shapes.js";

/**
 * A plain word or number that is shorter than this is not treated as a secret, since ordinary code may well contain it.
 */
const MIN_PLAIN_LENGTH = 12;
/**
 * The length at which a random-looking value counts as a secret. `perhaps` is for a variable whose name hints at a
 * credential, such as `MAPS_KEY`, and `unknown` for one whose name gives no hint.
 */
const MIN_GENERATED_LENGTH = { perhaps: 12, unknown: 32 };

/** A value that consists only of these words, such as `change-me`, is a default or a placeholder. */
const USUAL_WORDS = new Set(
  `a access admin an api app auth authorization bar change changeit changeme client csrf database db default demo dev
  development dummy empty enter example fake false foo for goes guest here in insecure insert is it jwt key local
  localhost long mariadb me minio minioadmin mock mongo mysql my mypassword mysecret mysecretpassword no none not null
  only origin pass passw0rd password placeholder please postgres postgresql prod production put rabbitmq random real
  redacted redis replace root same sample secret secure session set sk some string super supersecret test testing the
  this to todo token true undefined unsafe unused use user very with x xsrf your`.split(/\s+/),
);
const PLACEHOLDER = /^<.*>$|^\[.*\]$|\$\{.*\}|\{\{.*\}\}|^\$\(|^\$[A-Z_]+$|^%\w+%$|\.{3}$|(.)\1{5}/;
const PATH =
  /^(?:~|\.{1,2})\/|^\/(?:[a-z][a-z-]*|Users)(?:\/[\w. /-]*)?$|^[A-Z]:\\|\.(?:json|pem|key|p12|jks|txt|ya?ml)$/;
/**
 * Matches a password such as `shop_dev`, which is not treated as a secret. A local database often has the same word as
 * its name, so ordinary code repeats it.
 */
const LOCAL_NAME = /^[a-z]+[_-](?:dev|development|test|local)$/;
/**
 * Matches a password that a person chose, such as `Summer24!`: it has a letter, a digit and a symbol. No identifier or
 * version number has these symbols.
 */
const CHOSEN_PASSWORD = /^(?=.*[A-Za-z])(?=.*\d)(?=.*[!#$%&*@])\S{8,}$/;
const PLAIN_WORD_OR_NUMBER = /^(?:\p{L}\p{Ll}*|\p{Lu}+|[\d.]+[a-z]{0,2})$/u;
const BASE64_WORD = /^[\w+/-]+={0,2}$/;
const COUNTING_SUFFIX = /(?:1|12|123|1234|12345|123456)$/;
const WORD_AND_NUMBER = /^(?=.*[a-z])\S*\d{5}\S*$/i;
const COMMIT_OR_UUID = /^[\da-f]{40}$|^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** Captures a URL's user, password, host and the rest. */
const URL_PARTS = /\b[a-z][a-z\d+.-]{0,20}:\/\/(?:([^\s/:@]*)(?::([^\s/]*))?@)?([^\s/?#"'<>;]*)([^\s"'<>]*)/gi;
const LONG_LAST_SEGMENT = /\/([\w-]{20,})\/?(?:\?|$)/;
/** The address of a MySQL server as Go writes it: `user:password@tcp(host)/database`. */
const GO_ADDRESS = /^([^\s:@]+:\S+@)tcp\(([^)]*)\)/;
const LOCAL_HOST = /^(?:(?:[\w.-]+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\]|host\.docker\.internal)(?::\d+)?$/i;
/**
 * Matches a name and a value inside a larger value: a URL's parameter, part of a connection string, a flag or a JSON
 * member.
 */
const INNER_SETTING = /(?:^|[?&;\s{,])"?([\w.-]{1,60})(?:=|": ?")([^\s&;"]+)/g;

/** Returns the parts of a variable's or a setting's value that look like credentials. */
export function credentialsInValue(name: string, untrimmed: string): string[] {
  const value = untrimmed.trim().replace(/^(?:Bearer|Basic) +/, "");

  // In PEM text, only the bodies of private keys are secret. A certificate is public, and all keys share their BEGIN
  // line.
  const keys = privateKeysIn(value);
  if (keys.length > 0 || value.includes("-----BEGIN ")) return keys;

  const urls = [...value.replace(GO_ADDRESS, "mysql://$1$2").matchAll(URL_PARTS)];
  if (urls.length > 0) return urls.flatMap((url) => credentialsInUrl(name, url));

  if (isCredential(name, value)) return [value];

  // A token whose name says "public" is meant to be embedded in web pages, so it is not a secret.
  const tokens = splitIntoWords(name).includes("public") ? [] : tokensIn(value);
  return [...tokens, ...credentialsInSettings(value)];
}

function isCredential(name: string, value: string): boolean {
  if (value.length < MIN_SECRET_LENGTH || isPlaceholderOrPath(value)) return false;

  switch (classifyVariableName(name)) {
    case "credential":
      return value.length >= MIN_PLAIN_LENGTH || !PLAIN_WORD_OR_NUMBER.test(value);
    case "perhaps":
      if (CHOSEN_PASSWORD.test(value)) return true;
      if (value.length < MIN_GENERATED_LENGTH.perhaps) return false;
      return looksRandom(value) || WORD_AND_NUMBER.test(value);
    case "unknown":
      return isOneGeneratedWord(value) && !COMMIT_OR_UUID.test(value);
    case "harmless":
      return false;
  }
}

function isOneGeneratedWord(value: string): boolean {
  return value.length >= MIN_GENERATED_LENGTH.unknown && BASE64_WORD.test(value) && looksRandom(value);
}

function isPlaceholderOrPath(value: string): boolean {
  if (PLACEHOLDER.test(value) && !looksRandom(value)) return true;
  if (PATH.test(value) && !isOneGeneratedWord(value)) return true;
  if (LOCAL_NAME.test(value)) return true;

  const words = splitIntoWords(value).map((word) => word.replace(COUNTING_SUFFIX, ""));
  return words.every((word) => word === "" || USUAL_WORDS.has(word));
}

function credentialsInUrl(name: string, urlParts: string[]): string[] {
  const [, user = "", encodedPassword = "", host = "", rest = ""] = urlParts;

  // The password of a server on localhost is useless elsewhere, so only tokens of well-known services count in its URL.
  if (LOCAL_HOST.test(host)) return tokensIn(`${user} ${encodedPassword} ${rest}`);

  const found = [...tokensIn(`${user} ${rest}`), ...credentialsInSettings(rest)];

  const password = percentDecode(encodedPassword);
  if (isCredential("password", password)) found.push(password);

  // Some services take a token in place of the user's name.
  if (isCredential("key", user)) found.push(user);

  // A webhook's URL ends in its token.
  const isWebhook = /hook/i.test(`${name} ${host} ${rest}`);
  const lastSegment = LONG_LAST_SEGMENT.exec(rest)?.[1] ?? "";
  if (isWebhook && looksRandom(lastSegment)) found.push(lastSegment);

  return found;
}

function credentialsInSettings(text: string): string[] {
  const found: string[] = [];
  for (const [, name = "", encoded = ""] of text.matchAll(INNER_SETTING)) {
    // In a connection string, `Pwd` means the password, and not the working directory.
    const meaning = /^pwd$/i.test(name) ? "password" : name;
    const value = percentDecode(encoded);
    if (isCredential(meaning, value)) found.push(value);
  }
  return found;
}

function percentDecode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
