// Finds the credentials that a toolchain's files hold under any name, by their content and their mode.

import { readFileSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { credentialsInFile, KEY_STORE } from "../contract/credentials/files.js";
import { kindOfName } from "../contract/credentials/names.js";
import { looksGenerated, privateKeysIn, tokensIn } from "../contract/credentials/shapes.js";
import { orNull } from "../system/identity.js";

const LARGEST_FILE = 64 * 1024;

/** An installation has many thousands of these, and reading them all would slow the start of every command. */
const CODE_OR_DOCS =
  /\.(py[ciodx]?|[cm]?[jt]sx?|map|rbs?|ri|go|rs|[chs]|[ch]pp|cc|inc|def|cmake|java|class|jar|jmod|p[lmc]|pod|php|tcl|lua|vim|el|dart|swift|[ao]|so(\.\d+)*|dll|rlib|rmeta|wasm|html?|css|md|rst|\d[a-z]{0,4}|[mp]o|msg|enc|gz|zip|whl|png|gif|svg|jpg|ico|woff2?|ttf)$/i;
/** What is here came with the software, such as the keys of its own tests. */
const SHIPPED =
  /\/(node_modules|site-packages|gems|tests?|testdata|fixtures|examples?|docs?|man|terminfo|zoneinfo|locale)\//;
const KEY_NAME = /\.(pem|key|p8|p12|pfx|ppk|jks)$|(service.?account|credential|secret)[^/]*\.json$/i;

const CLOUD_LOGIN = /"type"\s*:\s*"(service_account|authorized_user)"/;
const CLOUD_SECRET = /"(private_key|refresh_token)"\s*:\s*"[^"]{16}/;
const KUBERNETES_KEY = /\bclient-key-data"?: *"?[\w+/]{16}/;
/** Where an installation keeps the settings that its owner fills in. */
const SETTINGS_PLACE = /^\/[^/]+$|^\/(etc|conf|config)\//;
const CERTIFICATE = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;

export const SIGNS_OF_A_CREDENTIAL = /auth|token|pass|secret|key|:\/\/[^/\s]*@|[\w+/-]{32}/i;

/** Where a file is. */
export interface Place {
  /** Its path below the folder that is mounted, with a slash in front. */
  route: string;
  /** Whether it is directly in a folder of PATH, where people keep files of their own. */
  isOnPath: boolean;
}

export type Judged = { kind: "harmless" } | { kind: "credential"; certificates: string[] };

export function judgeFile(path: string, { route, isOnPath }: Place): Judged {
  const name = basename(path);
  const isShipped = SHIPPED.test(route);
  const isWorthALook = isShipped ? KEY_NAME.test(name) : isOnPath || !CODE_OR_DOCS.test(name);
  const stats = isWorthALook ? orNull(() => statSync(path)) : null;
  if (!stats?.isFile() || stats.size === 0 || stats.size > LARGEST_FILE) return { kind: "harmless" };

  const isPrivate = isKeptPrivate(path, stats.mode);
  if (isShipped && !isPrivate) return { kind: "harmless" };

  const text = orNull(() => readFileSync(path, "latin1")) ?? "";
  const certificates = text.match(CERTIFICATE) ?? [];
  const rest = text.replace(CERTIFICATE, "");
  const isProgram = (stats.mode & 0o111) !== 0;
  const mayBeSettings = isOnPath || SETTINGS_PLACE.test(route);
  const isCredential =
    holdsKey(rest) ||
    (mayBeSettings && holdsGeneratedCredential(name, rest)) ||
    (!isProgram && isSensitiveData(name, rest, { isPrivate, isOnPath }));
  return isCredential ? { kind: "credential", certificates } : { kind: "harmless" };
}

/** Under a strict umask the folder is closed to others too, and then a file's mode says nothing. */
function isKeptPrivate(path: string, mode: number): boolean {
  if ((mode & 0o077) !== 0) return false;
  const folderMode = orNull(() => statSync(dirname(path)).mode) ?? 0;
  return (folderMode & 0o055) !== 0;
}

function holdsKey(text: string): boolean {
  if (text.includes("\0")) return false;
  if (CLOUD_LOGIN.test(text) && CLOUD_SECRET.test(text)) return true;
  if (KUBERNETES_KEY.test(text)) return true;
  return privateKeysIn(text).length > 0 || tokensIn(text).length > 0;
}

/** A tool needs the default settings that it came with, so the name and the value must both point to a credential. */
function holdsGeneratedCredential(fileName: string, text: string): boolean {
  // The mode does not tell a program from settings, since some file systems make every file executable.
  if (text.startsWith("#!") || text.includes("\0")) return false;
  return credentialsInFile(fileName, text).some(
    ({ name, value }) => kindOfName(name) === "credential" && looksGenerated(value),
  );
}

function isSensitiveData(
  name: string,
  text: string,
  { isPrivate, isOnPath }: { isPrivate: boolean; isOnPath: boolean },
): boolean {
  if (isPrivate && isOnPath) return text.trim() !== "";
  if (text.includes("\0")) return (isPrivate || isOnPath) && KEY_STORE.test(name);
  if (isPrivate && SIGNS_OF_A_CREDENTIAL.test(text)) return true;
  return (isPrivate || isOnPath) && credentialsInFile(name, text).length > 0;
}
