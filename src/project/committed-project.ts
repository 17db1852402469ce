import { parse, posix } from "node:path";
import type { Repo } from "../git/repository.js";
import { fileAt, pathsOfTree } from "../git/trees.js";
import { type Project, projectAt } from "./project.js";

/**
 * Opens the project as it is in one commit. The checkout may be on another branch, or hold an untrusted pull request,
 * so no file is read from the checkout, and programs that are asked for their settings run outside it.
 */
export async function committedProject(repo: Repo, commit: string): Promise<Project> {
  const paths = new Set(await pathsOfTree(repo.git, commit));
  const fileSystemRoot = parse(repo.path).root;
  const { commandOutput, readHome, warnings } = projectAt(fileSystemRoot, repo.host);

  const read = async (path: string): Promise<string | null> => {
    if (!paths.has(path)) return null;

    const bytes = await fileAt(repo.git, commit, path);
    return bytes && new TextDecoder().decode(bytes);
  };

  const filesIn = (folder: string): string[] => {
    const prefix = folder === "" ? "" : `${folder}/`;
    const inFolder = [...paths].filter((path) => path.startsWith(prefix));
    return inFolder.map((path) => path.slice(prefix.length));
  };

  const at = (folder: string): Project => ({
    folder,
    at,
    commandOutput,
    readHome,
    warnings,
    read: (name) => read(posix.join(folder, name)),
    files: async () => filesIn(folder),
  });
  return at(repo.projectFolder);
}
