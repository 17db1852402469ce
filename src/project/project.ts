import { join, posix } from "node:path";
import { hasErrorCode, messageOf } from "../contract/errors.js";
import { type Env, type Host, OWN_CREDENTIALS, omitEnv, safePath } from "../contract/host.js";
import { hostGit } from "../git/repository.js";
import { readIfPresent } from "../system/files.js";
import { capture, launchOnHost } from "../system/processes/process.js";

const COMMAND_TIMEOUT_MS = 15_000;

/** One folder of a repository, with the means to read its files and to run the machine's programs in it. */
export interface Project {
  /** The folder's path from the repository's root. It is "" for the root. */
  folder: string;
  /** Opens another folder of the repository, by its path from the root. */
  at(folder: string): Project;
  /** Reads a file in the folder. Returns null if the file is missing or cannot be read. */
  read(name: string): Promise<string | null>;
  /** Reads a file in the user's home folder, where package managers keep their settings. */
  readHome(name: string): Promise<string | null>;
  /** Lists all files in and below the folder that git does not ignore. */
  files(): Promise<string[]>;
  /** Runs a command in the folder and returns its output. Returns "" if the program is missing or fails. */
  commandOutput(command: string, env?: Record<string, string>): Promise<string>;
  /** Warnings about files that could not be read or used. All folders of a repository share one set. */
  warnings: Set<string>;
}

/** Opens the folder `start` of the checkout whose root is at `root`. */
export function projectAt(root: string, { env, home }: Host, start = ""): Project {
  const warnings = new Set<string>();

  const at = (folder: string): Project => {
    const path = join(root, folder);
    let files: Promise<string[]> | undefined;
    return {
      folder,
      at,
      warnings,
      read: (name) => readOrWarn(join(path, name), warnings),
      readHome: (name) => readOrWarn(join(home, name), warnings),
      files: () => {
        files ??= hostGit(path, env).fields(["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
        return files;
      },
      commandOutput: (command, extraEnv) => outputOf(command, path, env, extraEnv),
    };
  };
  return at(start);
}

async function readOrWarn(path: string, warnings: Set<string>): Promise<string | null> {
  try {
    return await readIfPresent(path);
  } catch (error) {
    if (!hasErrorCode(error, "EISDIR")) warnings.add(`${path} cannot be read: ${messageOf(error)}`);
    return null;
  }
}

async function outputOf(command: string, cwd: string, env: Env, extraEnv?: Record<string, string>): Promise<string> {
  const [file = "", ...args] = command.split(" ");
  const launch = launchOnHost(cwd, { ...omitEnv(env, OWN_CREDENTIALS), PATH: safePath(env), ...extraEnv });
  const child = await launch({ file, args });

  const result = await capture(child, { signal: AbortSignal.timeout(COMMAND_TIMEOUT_MS) }).catch(() => null);
  if (result?.code !== 0) return "";
  return result.stdout.toString();
}

/** Returns the project's folder, and then each folder above it up to the repository's root. */
export function selfAndParents(project: Project): Project[] {
  return [project, ...parentsOf(project)];
}

/** Returns each folder above the project's, nearest first, up to the repository's root. */
export function parentsOf(project: Project): Project[] {
  if (project.folder === "") return [];

  const parent = project.folder.split("/").slice(0, -1).join("/");
  return selfAndParents(project.at(parent));
}

/** Opens the folder that holds a file of the project. */
export function folderOf(project: Project, file: string): Project {
  const folder = posix.dirname(pathFromRepoRoot(project, file));
  return project.at(folder === "." ? "" : folder);
}

/** Turns a path within the project's folder into a path from the repository's root. */
export function pathFromRepoRoot({ folder }: Project, name: string): string {
  return posix.join(folder, name);
}

/** Returns the relative path from one folder to another, which is "." if they are the same. */
export function relativePath(from: Project, to: Project): string {
  return posix.relative(`/${from.folder}`, `/${to.folder}`) || ".";
}

/** Returns those of the named files that exist in the folder, in the given order. */
export async function existingFiles(project: Project, ...names: string[]): Promise<string[]> {
  const texts = await Promise.all(names.map((name) => project.read(name)));
  return names.filter((_, index) => texts[index] !== null);
}

/** Whether at least one of the named files exists in the folder. */
export async function hasAnyFile(project: Project, ...names: string[]): Promise<boolean> {
  const existing = await existingFiles(project, ...names);
  return existing.length > 0;
}

/** Reads a file in the folder. A missing file reads as empty. */
export async function readOrEmpty(project: Project, name: string): Promise<string> {
  const text = await project.read(name);
  return text ?? "";
}

/** Whether the text of at least one of the named files matches the pattern. */
export async function anyContains(project: Project, names: readonly string[], pattern: RegExp): Promise<boolean> {
  for (const name of names) {
    if (pattern.test(await readOrEmpty(project, name))) return true;
  }
  return false;
}
