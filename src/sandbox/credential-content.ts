// A toolchain's folder may hold credentials under any file name. This module recognises them by a file's content and
// permissions, so that the sandbox can hide them.

import { readFileSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { credentialsInFile, KEY_STORE_FILE } from "../contract/credentials/files.js";
import { classifyVariableName } from "../contract/credentials/names.js";
import { looksRandom, privateKeysIn, tokensIn } from "../contract/credentials/shapes.js";
import { PEM_CERTIFICATE } from "../system/certificates.js";
import { tryOrNull } from "../system/identity.js";

const MAX_FILE_BYTES = 64 * 1024;

const ANY_EXECUTE_BIT = 0o111;
const GROUP_AND_OTHER_BITS = 0o077;
const GROUP_AND_OTHER_READ_OR_ENTER_BITS = 0o055;

/**
 * Source code, libraries and documents are not searched for credentials. A toolchain has thousands of such files, and
 * reading them would slow the start of every command.
 */
const CODE_OR_DOCS =
  /\.(py[ciodx]?|[cm]?[jt]sx?|map|rbs?|ri|go|rs|[chs]|[ch]pp|cc|inc|def|cmake|java|class|jar|jmod|p[lmc]|pod|php|tcl|lua|vim|el|dart|swift|[ao]|so(\.\d+)*|dll|rlib|rmeta|wasm|html?|css|md|rst|\d[a-z]{0,4}|[mp]o|msg|enc|gz|zip|whl|png|gif|svg|jpg|ico|woff2?|ttf)$/i;

/** Files in these folders came with the software. A key in one of them is usually a public example or test key. */
const SHIPPED_FOLDER =
  /\/(node_modules|site-packages|gems|tests?|testdata|fixtures|examples?|docs?|man|terminfo|zoneinfo|locale)\//;

/** An installation keeps the settings that its user fills in either at its top, or in etc/, conf/ or config/. */
const SETTINGS_LOCATION = /^\/[^/]+$|^\/(etc|conf|config)\//;

const KEY_FILE_NAME = /\.(pem|key|p8|p12|pfx|ppk|jks)$|(service.?account|credential|secret)[^/]*\.json$/i;
const GOOGLE_LOGIN_TYPE = /"type"\s*:\s*"(service_account|authorized_user)"/;
const GOOGLE_LOGIN_SECRET = /"(private_key|refresh_token)"\s*:\s*"[^"]{16}/;
const KUBERNETES_KEY = /\bclient-key-data"?: *"?[\w+/]{16}/;

/** This is a rough test for a credential: a telling word, a URL with a login, or a long unbroken string. */
export const CREDENTIAL_HINT = /auth|token|pass|secret|key|:\/\/[^/\s]*@|[\w+/-]{32}/i;

export interface FileLocation {
  /** The file's path below the folder that is being mounted, starting with a slash. */
  pathInMount: string;
  /** True if the file is directly in a folder of PATH. People often keep files of their own there. */
  isOnPath: boolean;
}

/** `certificates` lists the public certificates that share the file with the credential. */
type FileClass = { kind: "harmless" } | { kind: "credential"; certificates: string[] };

const HARMLESS: FileClass = { kind: "harmless" };

interface InspectedFile extends FileLocation {
  name: string;
  /** The file's content, with any certificates removed. */
  text: string;
  /** True if the owner has deliberately made the file unreadable for other users. */
  isPrivate: boolean;
  isExecutable: boolean;
}

/** Decides whether a file holds a credential. */
export function classifyFile(path: string, location: FileLocation): FileClass {
  const name = basename(path);
  if (!isWorthReading(name, location)) return HARMLESS;

  const stats = tryOrNull(() => statSync(path));
  if (!stats?.isFile() || stats.size === 0 || stats.size > MAX_FILE_BYTES) return HARMLESS;

  const isPrivate = isDeliberatelyPrivate(path, stats.mode);
  if (isShipped(location) && !isPrivate) return HARMLESS;

  const content = tryOrNull(() => readFileSync(path, "latin1")) ?? "";
  const text = content.replace(PEM_CERTIFICATE, "");
  const isExecutable = (stats.mode & ANY_EXECUTE_BIT) !== 0;
  const file = { ...location, name, text, isPrivate, isExecutable };

  const isCredential = containsKeyOrToken(text) || isSettingsWithCredential(file) || isSensitiveData(file);
  if (!isCredential) return HARMLESS;
  return { kind: "credential", certificates: content.match(PEM_CERTIFICATE) ?? [] };
}

function isShipped({ pathInMount }: FileLocation): boolean {
  return SHIPPED_FOLDER.test(pathInMount);
}

function isWorthReading(name: string, location: FileLocation): boolean {
  if (isShipped(location)) return KEY_FILE_NAME.test(name);
  return location.isOnPath || !CODE_OR_DOCS.test(name);
}

function isDeliberatelyPrivate(path: string, mode: number): boolean {
  if ((mode & GROUP_AND_OTHER_BITS) !== 0) return false;

  // Under a strict umask every file and folder is private, which says nothing about secrets. So a file counts as
  // deliberately private only if other users can read or enter its folder.
  const folderMode = tryOrNull(() => statSync(dirname(path)).mode) ?? 0;
  return (folderMode & GROUP_AND_OTHER_READ_OR_ENTER_BITS) !== 0;
}

function isBinary(text: string): boolean {
  return text.includes("\0");
}

function containsKeyOrToken(text: string): boolean {
  if (isBinary(text)) return false;
  if (GOOGLE_LOGIN_TYPE.test(text) && GOOGLE_LOGIN_SECRET.test(text)) return true;
  if (KUBERNETES_KEY.test(text)) return true;
  return privateKeysIn(text).length > 0 || tokensIn(text).length > 0;
}

function isSettingsWithCredential({ name, text, isOnPath, pathInMount }: InspectedFile): boolean {
  if (!isOnPath && !SETTINGS_LOCATION.test(pathInMount)) return false;

  // Scripts and binaries are not settings files. They are recognised by their content, because some file systems mark
  // every file as executable.
  if (text.startsWith("#!") || isBinary(text)) return false;

  // A tool needs its default settings file. So the file is hidden only if a setting's name and value both look secret.
  const settings = credentialsInFile(name, text);
  return settings.some((setting) => classifyVariableName(setting.name) === "credential" && looksRandom(setting.value));
}

/**
 * Says whether a file that is not a program should be hidden as a likely credential. This applies to files that only
 * their owner can read or that are in a folder on PATH, because those are probably the user's own.
 */
function isSensitiveData({ name, text, isPrivate, isOnPath, isExecutable }: InspectedFile): boolean {
  if (isExecutable) return false;
  if (!isPrivate && !isOnPath) return false;

  if (isPrivate && isOnPath) return text.trim() !== "";
  if (isBinary(text)) return KEY_STORE_FILE.test(name);
  if (isPrivate && CREDENTIAL_HINT.test(text)) return true;
  return credentialsInFile(name, text).length > 0;
}
