import { parse, posix } from "node:path";
import type { Repo } from "../git/repository.js";
import { fileAt, pathsOfTree } from "../git/trees.js";
import { type Project, projectAt } from "./project.js";

/**
 * The project as a commit has it. The checkout may be on another branch, or hold a stranger's pull request, so nothing is
 * read from it, and the machine's programs are asked for their settings outside it.
 */
export async function committedProject(repo: Repo, commit: string): Promise<Project> {
  const paths = new Set(await pathsOfTree(repo.git, commit));
  const { ask, readHome, warnings } = projectAt(parse(repo.path).root, repo.host);

  const read = async (path: string): Promise<string | null> => {
    const bytes = paths.has(path) ? await fileAt(repo.git, commit, path) : null;
    return bytes && new TextDecoder().decode(bytes);
  };
  const filesIn = (folder: string): string[] => {
    const prefix = folder === "" ? "" : `${folder}/`;
    return [...paths].filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length));
  };
  const at = (folder: string): Project => ({
    folder,
    at,
    ask,
    readHome,
    warnings,
    read: (name) => read(posix.join(folder, name)),
    files: async () => filesIn(folder),
  });
  return at(repo.projectFolder);
}
