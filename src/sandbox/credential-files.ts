import { type Dirent, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { isWithin } from "../system/files.js";
import { tryOrNull } from "../system/identity.js";
import { CREDENTIAL_HINT, classifyFile, type FileLocation } from "./credential-content.js";

/** A file or folder that the sandbox must hide. */
export interface HiddenPath {
  path: string;
  /** The text that the sandbox shows in place of a hidden file. Without this, the file appears empty. */
  content?: string;
}

const CREDENTIAL_FILE_NAME =
  /^(\.?(npmrc|condarc|gemrc)|[._]netrc|\.(yarnrc(\.yml)?|pypirc|mambarc|git-credentials|envrc|env(\..+)?)|pip\.(conf|ini)|(uv|\.?bunfig)\.toml|credentials(\.toml|\.tfrc\.json)?|gradle\.properties|settings-security\.xml|id_(rsa|ecdsa|ed25519))$/;
const CREDENTIAL_FOLDER_NAME = /^\.(git|ssh|aws|azure|gnupg|docker|kube|m2|gradle)$/;

const INSIDE_A_PACKAGE = /\/(node_modules|site-packages|gems)\//;
const DIRECTLY_IN_CONF = /\/conf\/[^/]+$/;

/**
 * The sandbox hides Maven's and NuGet's settings files, which may hold passwords. Both tools fail on an empty file, so
 * each is replaced by XML that has only this root element.
 */
const XML_ROOT_ELEMENTS = new Map([
  ["settings.xml", "settings"],
  ["nuget.config", "configuration"],
]);

/**
 * Finds the credential files at any depth of a folder that is about to be mounted. `pathFolders` is the user's PATH.
 */
export function credentialFilesIn(top: string, pathFolders: readonly string[]): HiddenPath[] {
  // A link on PATH may lead to a single file, which is then mounted by itself.
  const isSingleFile = tryOrNull(() => statSync(top))?.isFile();
  if (isSingleFile) {
    const credential = inspectFile(top, { pathInMount: `/${basename(top)}`, isOnPath: true });
    return credential ? [credential] : [];
  }

  return searchFolder(top, pathFolders);
}

export function isCredentialFile(path: string): boolean {
  return inspectFile(path, { pathInMount: `/${basename(path)}`, isOnPath: false }) !== null;
}

function searchFolder(top: string, pathFolders: readonly string[]): HiddenPath[] {
  const found: HiddenPath[] = [];
  const pending = [top];

  while (pending.length > 0) {
    const folder = pending.pop() as string;
    const entries = entriesOf(folder);
    const isOnPath = pathFolders.includes(folder);
    const isTopOfRepository = folder === top && entries.some(({ name }) => name === ".git");

    for (const entry of entries) {
      const path = `${folder}/${entry.name}`;
      if (isHiddenWhole(path, isTopOfRepository, pathFolders)) {
        found.push({ path });
        continue;
      }
      if (entry.isDirectory()) {
        pending.push(path);
        continue;
      }

      const credential = inspectFile(path, { pathInMount: path.slice(top.length), isOnPath });
      if (credential) found.push(credential);
    }
  }
  return found;
}

function entriesOf(folder: string): Dirent[] {
  return tryOrNull(() => readdirSync(folder, { withFileTypes: true })) ?? [];
}

/** Says whether a file or folder is hidden because of its name alone, without a look at what is inside. */
function isHiddenWhole(path: string, isTopOfRepository: boolean, pathFolders: readonly string[]): boolean {
  const name = basename(path);
  if (CREDENTIAL_FOLDER_NAME.test(name)) return true;

  // A git repository on PATH is often the user's dotfiles repository, so the dotfiles at its top are hidden. A version
  // manager such as pyenv is a repository too, but works without its dotfiles.
  if (!isTopOfRepository || !name.startsWith(".")) return false;

  // A folder such as .local or .venv stays visible if it holds programs or is a Python environment.
  const holdsPrograms = pathFolders.some((folder) => isWithin(path, folder));
  return !holdsPrograms && !existsSync(`${path}/pyvenv.cfg`);
}

/** Returns how to hide a file that holds a credential, or null if the file is harmless. */
function inspectFile(path: string, location: FileLocation): HiddenPath | null {
  const knownFile = inspectWellKnownFile(path);
  if (knownFile) return knownFile;

  const file = classifyFile(path, location);
  if (file.kind === "harmless") return null;
  if (file.certificates.length === 0) return { path };

  // Programs may need the certificates that share a file with a private key, so the certificates stay visible.
  return { path, content: `${file.certificates.join("\n")}\n` };
}

/** Recognises the files in which tools are known to keep credentials, such as .npmrc. */
function inspectWellKnownFile(path: string): HiddenPath | null {
  const name = basename(path);
  const xmlRoot = XML_ROOT_ELEMENTS.get(name.toLowerCase());
  if (!xmlRoot && !CREDENTIAL_FILE_NAME.test(name)) return null;

  const stats = tryOrNull(() => statSync(path));
  if (!stats?.isFile() || stats.size === 0) return null;

  // Installed packages contain thousands of harmless files with names such as .npmrc, and each hidden file slows the
  // start of every sandbox. So one in a package is hidden only if its text hints at a credential.
  if (INSIDE_A_PACKAGE.test(path) && !CREDENTIAL_HINT.test(readOrEmpty(path))) return null;
  if (!xmlRoot) return { path };

  // Programs other than Maven also have a settings.xml. Such a file has a different root element, and is not hidden.
  const isToolSettings = DIRECTLY_IN_CONF.test(path) || readOrEmpty(path).includes(`<${xmlRoot}`);
  if (!isToolSettings) return null;
  return { path, content: `<${xmlRoot}/>\n` };
}

function readOrEmpty(path: string): string {
  return tryOrNull(() => readFileSync(path, "latin1")) ?? "";
}
