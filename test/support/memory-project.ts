import { posix } from "node:path";
import type { Project } from "../../src/project/project.js";

/** The files of a repository by path, with `~/` for the home folder's. An object is written as JSON. */
export type Files = Record<string, string | object>;

/** A project for `init` that is only in memory. `answers` has what each command prints. */
export function memoryProject(files: Files, start = "", answers: Record<string, string> = {}): Project {
  const warnings = new Set<string>();
  const read = async (path: string): Promise<string | null> => {
    const content = files[path] ?? null;
    return content === null || typeof content === "string" ? content : JSON.stringify(content);
  };
  const at = (folder: string): Project => {
    const prefix = folder && `${folder}/`;
    const paths = Object.keys(files).filter((path) => path.startsWith(prefix) && !path.startsWith("~/"));
    return {
      folder,
      at,
      warnings,
      read: (name) => read(posix.join(folder, name)),
      readHome: (name) => read(`~/${name}`),
      files: async () => paths.map((path) => path.slice(prefix.length)),
      commandOutput: async (command) => answers[command] ?? "",
    };
  };
  return at(start);
}
