import { join, posix } from "node:path";
import { hasCode, messageOf } from "../contract/errors.js";
import { type Host, OWN_CREDENTIALS, omitEnv, safePath } from "../contract/host.js";
import { hostGit } from "../git/repository.js";
import { readIfPresent } from "../system/files.js";
import { capture, launchOnHost } from "../system/processes/process.js";

const LONGEST_ASK_MS = 15_000;

/** A folder of a repository, and the programs of the machine that it is on. */
export interface Project {
  /** Its path from the top of the repository, or "" for the top. */
  folder: string;
  /** Another folder of the repository, by its path from the top. */
  at(folder: string): Project;
  read(name: string): Promise<string | null>;
  /** A file of the user's home folder, where package managers keep their settings. */
  readHome(name: string): Promise<string | null>;
  /** All files in and below the folder that git does not ignore. */
  files(): Promise<string[]>;
  /** What a program prints there; nothing if it is missing or fails. */
  ask(command: string, env?: Record<string, string>): Promise<string>;
  /** What could not be read or used. All folders of a repository share one set. */
  warnings: Set<string>;
}

export function projectAt(top: string, { env, home }: Host, start = ""): Project {
  const warnings = new Set<string>();
  const read = async (path: string): Promise<string | null> => {
    try {
      return await readIfPresent(path);
    } catch (error) {
      if (!hasCode(error, "EISDIR")) warnings.add(`${path} cannot be read: ${messageOf(error)}`);
      return null;
    }
  };
  const at = (folder: string): Project => {
    const path = join(top, folder);
    let files: Promise<string[]> | undefined;
    return {
      folder,
      at,
      warnings,
      read: (name) => read(join(path, name)),
      readHome: (name) => read(join(home, name)),
      files: () => {
        files ??= hostGit(path, env).fields(["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
        return files;
      },
      ask: async (command, more) => {
        const [file = "", ...args] = command.split(" ");
        const launch = launchOnHost(path, { ...omitEnv(env, OWN_CREDENTIALS), PATH: safePath(env), ...more });
        const asking = capture(await launch({ file, args }), { signal: AbortSignal.timeout(LONGEST_ASK_MS) });
        const answer = await asking.catch(() => null);
        return answer?.code === 0 ? answer.stdout.toString() : "";
      },
    };
  };
  return at(start);
}

/** The project's folder, and then each one above it up to the top. */
export function upward(project: Project): Project[] {
  if (project.folder === "") return [project];
  return [project, ...upward(project.at(project.folder.split("/").slice(0, -1).join("/")))];
}

/** The folder that holds a file of the project. */
export function folderOf(project: Project, file: string): Project {
  return project.at(posix.dirname(fromTop(project, file)).replace(/^\.$/, ""));
}

export function fromTop({ folder }: Project, name: string): string {
  return posix.join(folder, name);
}

/** The relative path from one folder to another. */
export function route(from: Project, to: Project): string {
  return posix.relative(`/${from.folder}`, `/${to.folder}`) || ".";
}

/** Those of the names that are files in the folder, in the given order. */
export async function present(project: Project, ...names: string[]): Promise<string[]> {
  const texts = await Promise.all(names.map((name) => project.read(name)));
  return names.filter((_, index) => texts[index] !== null);
}

export async function has(project: Project, ...names: string[]): Promise<boolean> {
  return (await present(project, ...names)).length > 0;
}

/** Whether any of the files has the pattern. It stops reading at the first. */
export async function anyContains(project: Project, names: readonly string[], pattern: RegExp): Promise<boolean> {
  for (const name of names) if (pattern.test((await project.read(name)) ?? "")) return true;
  return false;
}
