import { type Dirent, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { isWithin } from "../system/files.js";
import { orNull } from "../system/identity.js";
import { judgeFile, type Place, SIGNS_OF_A_CREDENTIAL } from "./credential-content.js";

/** A file or folder to hide, and what a file shows instead. */
export interface Cover {
  path: string;
  content?: string;
}

const FILES =
  /^(\.?(npmrc|condarc|gemrc)|[._]netrc|\.(yarnrc(\.yml)?|pypirc|mambarc|git-credentials|envrc|env(\..+)?)|pip\.(conf|ini)|(uv|\.?bunfig)\.toml|credentials(\.toml|\.tfrc\.json)?|gradle\.properties|settings-security\.xml|id_(rsa|ecdsa|ed25519))$/;
const FOLDERS = /^\.(git|ssh|aws|azure|gnupg|docker|kube|m2|gradle)$/;

const IN_A_PACKAGE = /\/(node_modules|site-packages|gems)\//;

/** Their tools fail on an empty file. Other programs have files of these names, with other roots. */
const XML_ROOTS: Record<string, string> = { "settings.xml": "settings", "nuget.config": "configuration" };

/** The credential files at any depth of a folder that is about to be mounted. `onPath` are folders that must stay. */
export function credentialFilesIn(top: string, onPath: readonly string[]): Cover[] {
  // A link on PATH may lead to one file, which is then mounted alone.
  if (orNull(() => statSync(top))?.isFile()) return coverOfFile(top, { route: `/${basename(top)}`, isOnPath: true });

  const covers: Cover[] = [];
  const isNeeded = (path: string): boolean =>
    onPath.some((folder) => isWithin(path, folder)) || existsSync(`${path}/pyvenv.cfg`);
  const pending = [top];
  for (let folder = pending.pop(); folder !== undefined; folder = pending.pop()) {
    const entries = entriesOf(folder);
    // A repository on PATH is often somebody's dotfiles. Version managers are repositories too, but need none of theirs.
    const hidesDotfiles = folder === top && entries.some(({ name }) => name === ".git");
    const isOnPath = onPath.includes(folder);
    for (const entry of entries) {
      const path = `${folder}/${entry.name}`;
      if (FOLDERS.test(entry.name) || (hidesDotfiles && entry.name.startsWith(".") && !isNeeded(path)))
        covers.push({ path });
      else if (entry.isDirectory()) pending.push(path);
      else covers.push(...coverOfFile(path, { route: path.slice(top.length), isOnPath }));
    }
  }
  return covers;
}

export function isCredentialFile(path: string): boolean {
  return coverOfFile(path, { route: `/${basename(path)}`, isOnPath: false }).length > 0;
}

function entriesOf(folder: string): Dirent[] {
  return orNull(() => readdirSync(folder, { withFileTypes: true })) ?? [];
}

function coverOfFile(path: string, place: Place): Cover[] {
  const name = basename(path);
  const byName = coverByName(path, name);
  if (byName.length > 0) return byName;

  const judged = judgeFile(path, place);
  if (judged.kind === "harmless") return [];
  // Programs may need the certificates that share a file with a key.
  return judged.certificates.length > 0 ? [{ path, content: `${judged.certificates.join("\n")}\n` }] : [{ path }];
}

function coverByName(path: string, name: string): Cover[] {
  const root = XML_ROOTS[name.toLowerCase()];
  const stats = FILES.test(name) || typeof root === "string" ? orNull(() => statSync(path)) : null;
  if (!stats?.isFile() || stats.size === 0) return [];
  const text = (): string => orNull(() => readFileSync(path, "latin1")) ?? "";
  // Packages ship thousands of such files, and each cover slows the start of every sandbox.
  if (IN_A_PACKAGE.test(path) && !SIGNS_OF_A_CREDENTIAL.test(text())) return [];
  if (!root) return [{ path }];
  return /\/conf\/[^/]+$/.test(path) || text().includes(`<${root}`) ? [{ path, content: `<${root}/>\n` }] : [];
}
