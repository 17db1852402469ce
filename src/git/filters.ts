import { join, posix } from "node:path";
import { tempFolder } from "../system/scratch.js";
import { terminated } from "./git.js";
import { online } from "./remote.js";
import { type Repo, recordsPath } from "./repository.js";

/** The filters that this clone has a program for, but Git LFS. */
export function filtersOf({ config }: Repo): string[] {
  const names = [...config.keys()].flatMap((key) => /^filter\.(.+)\.(clean|process)$/.exec(key)?.[1] ?? []);
  return [...new Set(names)].filter((name) => name !== "lfs");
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
  const folders = new Set(paths.map(posix.dirname));
  for (const folder of folders) folders.add(posix.dirname(folder));
  const files = trees.flatMap((tree) =>
    [...folders].map((folder) => `${tree}:${posix.join(folder, ".gitattributes")}`),
  );
  const texts = await online(repo).run(["cat-file", "--batch", "-z"], { input: terminated(files, "\0") });
  return /filter=(?!lfs\s)/.test(`${texts}\n`);
}
