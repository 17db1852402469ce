// Build tools decide by file times what to rebuild, and so miss some kinds of change. After such a change the cached
// build must not be used, and `verify` builds from nothing.

import { parse } from "node:path/posix";
import type { Git } from "../../git/git.js";
import { changesBetween, type FileChange, pathsOfTree, SUBMODULE_MODE, SYMLINK_MODE } from "../../git/trees.js";
import { inputMatcher } from "../inputs.js";

// `make` does not rebuild when a recipe or a flag changes. `.gitignore` and `.gitattributes` change which files are
// cached, and how files are checked out.
const BUILD_RULES = /(^|\/)((GNUm|[Mm])akefile(\.[^/]+)?|[^/]+\.(mk|mak|make)|\.gitignore|\.gitattributes)$/;
// A compiler records only the header that it found, so it does not notice a new one that hides it, or hides a system
// header.
const HEADER = /\.(h|hh|hpp|hxx|inc|inl)$/i;
// With `VPATH`, `make` searches several folders for a source file with one of these extensions.
const FOUND_BY_VPATH = /\.(c|cc|cpp|cxx|m|mm|s)$/i;
// A file with one of these names is imported by the name of its folder.
const FOLDER_MODULE_NAMES = new Set(["mod", "index", "__init__"]);

/**
 * Says why a build of the commit `from` could wrongly look current at the commit `to`. Returns null if it is safe to
 * reuse.
 */
export async function whyCacheIsUnsafe(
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
    if (isInput(path) || mayBuildOverlook(change)) return `${path} has changed`;
    if (!before && HEADER.test(path)) return `${path} is a new header`;
  }

  const added = changes.filter(({ before }) => !before);
  if (added.length === 0) return null;

  const addedByLookupName = new Map(added.map(({ path }) => [lookupName(path), path]));
  for (const oldPath of await pathsOfTree(git, from)) {
    const newPath = addedByLookupName.get(lookupName(oldPath));
    if (newPath) return `${newPath} could be taken for ${oldPath}`;
  }
  return null;
}

function mayBuildOverlook({ path, before, after }: FileChange): boolean {
  // A build reads the time of a link's target and not of the link, and a changed submodule may have lost files.
  const modes = [before?.mode, after?.mode];
  if (modes.includes(SYMLINK_MODE) || modes.includes(SUBMODULE_MODE)) return true;

  // Offshoot cannot set the time of a file whose name is not valid UTF-8.
  const hasInvalidName = path.includes("\ufffd");
  return hasInvalidName || BUILD_RULES.test(path);
}

/**
 * Returns the name by which a build looks a file up. Files that it could confuse, like `util.rs` and `util/mod.rs`,
 * share one.
 */
function lookupName(path: string): string {
  const { dir, name } = parse(path);
  if (FOUND_BY_VPATH.test(path)) return name;
  if (FOLDER_MODULE_NAMES.has(name)) return `/${dir}`;
  if (dir === "") return `/${name}`;
  return `/${dir}/${name}`;
}
