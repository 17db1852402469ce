import { parse } from "node:path/posix";
import type { Git } from "../../git/git.js";
import { changesBetween, type FileChange, pathsOfTree, SUBMODULE_MODE, SYMLINK_MODE } from "../../git/trees.js";
import { inputMatcher } from "../inputs.js";

// make does not rebuild for a changed recipe or flag. The last two change which files count, and how they are written.
const RULES = /(^|\/)((GNUm|[Mm])akefile(\.[^/]+)?|[^/]+\.(mk|mak|make)|\.gitignore|\.gitattributes)$/;
// A compiler records the header that it found, and not where else it looked. A new one may hide the system's, too.
const HEADER = /\.(h|hh|hpp|hxx|inc|inl)$/i;
const FOUND_BY_VPATH = /\.(c|cc|cpp|cxx|m|mm|s)$/i;
const STANDS_FOR_FOLDER = new Set(["mod", "index", "__init__"]);

/** Why outputs from the commit `from` could pass for current ones at `to`, if they could. */
export async function whyCold(
  git: Git,
  from: string,
  to: string,
  setupInputs: readonly string[],
): Promise<string | null> {
  const changes = await changesBetween(git, from, to);
  const isInput = inputMatcher(setupInputs);
  for (const change of changes) {
    const { path, before, after } = change;
    if (!after) return `${path} is deleted or renamed`;
    if (isInput(path) || escapesBuild(change)) return `${path} has changed`;
    if (!before && HEADER.test(path)) return `${path} is a new header`;
  }

  const added = new Map(changes.filter(({ before }) => !before).map(({ path }) => [lookupName(path), path]));
  for (const path of added.size > 0 ? await pathsOfTree(git, from) : [])
    if (added.has(lookupName(path))) return `${added.get(lookupName(path))} could be taken for ${path}`;
  return null;
}

function escapesBuild({ path, before, after }: FileChange): boolean {
  // A build reads the time of what a link leads to, and a submodule may have lost files.
  const isIndirect = [before, after].some((entry) => entry?.mode === SYMLINK_MODE || entry?.mode === SUBMODULE_MODE);
  // A name that is not UTF-8 cannot be given a time.
  return isIndirect || RULES.test(path) || path.includes("\ufffd");
}

/** The same for two files of which a build may take either, such as `util.rs` and `util/mod.rs`. */
function lookupName(path: string): string {
  const { dir, name } = parse(path);
  if (FOUND_BY_VPATH.test(path)) return name;
  return STANDS_FOR_FOLDER.has(name) ? `/${dir}` : `/${dir && `${dir}/`}${name}`;
}
