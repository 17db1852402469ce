// Which values are secrets without being listed. A false alarm turns honest work away, so usual words never count.

import { SHORTEST_SECRET } from "../secrets.js";
import { kindOfName, wordsOf } from "./names.js";
import { looksGenerated, privateKeysIn, tokensIn } from "./shapes.js";

/** A shorter word or number is too likely to be in honest work. */
const SHORTEST_PLAIN = 12;
/** How long a generated value must be, by what its name says. */
const SHORTEST_GENERATED = { perhaps: 12, unknown: 32 };

/** What defaults and placeholders are made of. */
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
/** Such as `shop_dev`. A local database often has it for its name too, so honest work repeats it. */
const LOCAL_NAME = /^[a-z]+[_-](?:dev|development|test|local)$/;
/** Letters, a digit and a sign, as rules for passwords demand. No identifier or version has these signs. */
const CHOSEN_PASSWORD = /^(?=.*[A-Za-z])(?=.*\d)(?=.*[!#$%&*@])\S{8,}$/;
const WORD_AND_NUMBER = /^(?=.*[a-z])\S*\d{5}\S*$/i;
const COMMIT_OR_UUID = /^[\da-f]{40}$|^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

const URL_PARTS = /\b[a-z][a-z\d+.-]{0,20}:\/\/(?:([^\s/:@]*)(?::([^\s/]*))?@)?([^\s/?#"'<>;]*)([^\s"'<>]*)/gi;
/** The address of a MySQL server as Go writes it: `user:password@tcp(host)/database`. */
const GO_ADDRESS = /^([^\s:@]+:\S+@)tcp\(([^)]*)\)/;
const LOCAL_HOST = /^(?:(?:[\w.-]+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\]|host\.docker\.internal)(?::\d+)?$/i;
/** A setting inside a value: a URL's parameter, a part of a connection string, a flag or a member of JSON. */
const INNER_SETTING = /(?:^|[?&;\s{,])"?([\w.-]{1,60})(?:=|": ?")([^\s&;"]+)/g;

/** The parts of a named value that look like credentials. */
export function credentialsInValue(name: string, untrimmed: string): string[] {
  const value = untrimmed.trim().replace(/^(?:Bearer|Basic) +/, "");
  const keys = privateKeysIn(value);
  // A certificate is public, and a key's first line alone is the same for all keys.
  if (keys.length > 0 || value.includes("-----BEGIN ")) return keys;

  const urls = [...value.replace(GO_ADDRESS, "mysql://$1$2").matchAll(URL_PARTS)];
  if (urls.length > 0) return urls.flatMap((url) => credentialsInUrl(name, url));
  if (isCredential(name, value)) return [value];

  // Some services give out tokens for web pages, which are called public.
  const tokens = wordsOf(name).includes("public") ? [] : tokensIn(value);
  return [...tokens, ...credentialsInSettings(value)];
}

function isCredential(name: string, value: string): boolean {
  if (value.length < SHORTEST_SECRET || isUsual(value)) return false;

  switch (kindOfName(name)) {
    case "credential":
      return value.length >= SHORTEST_PLAIN || !/^(?:\p{L}\p{Ll}*|\p{Lu}+|[\d.]+[a-z]{0,2})$/u.test(value);
    case "perhaps":
      if (CHOSEN_PASSWORD.test(value)) return true;
      return value.length >= SHORTEST_GENERATED.perhaps && (looksGenerated(value) || WORD_AND_NUMBER.test(value));
    case "unknown":
      return isOneGeneratedWord(value) && !COMMIT_OR_UUID.test(value);
    case "harmless":
      return false;
  }
}

function isOneGeneratedWord(value: string): boolean {
  return value.length >= SHORTEST_GENERATED.unknown && /^[\w+/-]+={0,2}$/.test(value) && looksGenerated(value);
}

/** Whether it is a default, a placeholder or a path. */
function isUsual(value: string): boolean {
  if (PLACEHOLDER.test(value) && !looksGenerated(value)) return true;
  if (PATH.test(value) && !isOneGeneratedWord(value)) return true;
  if (LOCAL_NAME.test(value)) return true;

  const words = wordsOf(value).map((word) => word.replace(/(?:1|12|123|1234|12345|123456)$/, ""));
  return words.every((word) => word === "" || USUAL_WORDS.has(word));
}

function credentialsInUrl(name: string, [, user = "", password = "", host = "", rest = ""]: string[]): string[] {
  // A local server's login opens nothing elsewhere, but a well-known service's token does.
  if (LOCAL_HOST.test(host)) return tokensIn(`${user} ${password} ${rest}`);

  const found = [...tokensIn(`${user} ${rest}`), ...credentialsInSettings(rest)];
  if (isCredential("password", decoded(password))) found.push(decoded(password));
  // A token may stand in the place of a user's name.
  if (isCredential("key", user)) found.push(user);

  // A webhook's address ends in its token.
  const lastPart = /\/([\w-]{20,})\/?(?:\?|$)/.exec(rest)?.[1] ?? "";
  if (/hook/i.test(`${name} ${host} ${rest}`) && looksGenerated(lastPart)) found.push(lastPart);
  return found;
}

function credentialsInSettings(text: string): string[] {
  const settings = [...text.matchAll(INNER_SETTING)];
  return settings.flatMap(([, name = "", value = ""]) => {
    // In a connection string, `Pwd` is no working folder.
    const meaning = /^pwd$/i.test(name) ? "password" : name;
    return isCredential(meaning, decoded(value)) ? [decoded(value)] : [];
  });
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
