import { join, posix } from "node:path";
import { foldersAbove } from "../system/folders.js";
import { tempFolder } from "../system/scratch.js";
import { objectContents } from "./batch/objects.js";
import { terminated } from "./git.js";
import { online } from "./remote/online.js";
import { type Repo, recordsPath } from "./repository.js";

/** The filters that this clone has a program for, but Git LFS. */
export function filtersOf({ config }: Repo): string[] {
  const names = [...config.keys()].flatMap((key) => /^filter\.(.+)\.(clean|process)$/.exec(key)?.[1] ?? []);
  return [...new Set(names)].filter((name) => name !== "lfs");
}

/** The lines of an attributes file that set a filter other than Git LFS's, each as its pattern and that setting. */
export function filterLinesIn(attributes: string): string[] {
  const lines = attributes.matchAll(/^[ \t]*("[^"\n]*"|[^\s#]\S*).*?[ \t](filter=(?!lfs(?!\S))\S+)/gm);
  return [...lines].map(([, pattern, setting]) => `${pattern} ${setting}`);
}

/** The filters that the checkout's attributes name, whether or not this clone has their programs. */
export async function filtersNamed(repo: Repo): Promise<string[]> {
  const args = [
    "grep",
    "--cached",
    "-h",
    "--no-line-number",
    "--no-color",
    "-F",
    "filter=",
    "--",
    ":(glob)**/.gitattributes",
  ];
  const lines = await online(repo).ask(args, { env: { GIT_LITERAL_PATHSPECS: "0" } });
  return filterLinesIn(lines ?? "").map((line) => line.replace(/.* filter=/, ""));
}

/** The filter of each of these paths that has one other than Git LFS's, by the attributes of a tree. */
export async function filtersAt(repo: Repo, tree: string, paths: readonly string[]): Promise<Map<string, string>> {
  await using temp = await tempFolder(recordsPath(repo, "tmp"));
  const git = online(repo).with({ env: { GIT_INDEX_FILE: join(temp.path, "index") } });
  // check-attr takes a tree only from git 2.40 on.
  await git.run(["read-tree", tree]);
  const said = await git.run(["check-attr", "--cached", "-z", "--stdin", "filter"], { input: terminated(paths, "\0") });
  const answers = [...said.matchAll(/([^\0]+)\0filter\0([^\0]*)\0/g)];
  return new Map(
    answers.flatMap(([, path = "", name = ""]) => (/^(lfs|unspecified|unset|set|)$/.test(name) ? [] : [[path, name]])),
  );
}

/** This can only prove that none of the paths has such a filter, which saves reading the trees into an index. */
export async function mayBeFiltered(repo: Repo, trees: readonly string[], paths: readonly string[]): Promise<boolean> {
  if (filtersOf(repo).length > 0) return true;
  const files = trees.flatMap((tree) =>
    foldersAbove(paths).map((folder) => `${tree}:${posix.join(folder, ".gitattributes")}`),
  );
  const texts = await objectContents(online(repo), files);
  return texts.some((text) => text !== null && filterLinesIn(text.toString()).length > 0);
}
