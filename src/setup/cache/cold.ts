// Build tools decide by file times what to rebuild, and so miss some kinds of change. After such a change the cached
// build must not be used, and `verify` builds from nothing.

import { parse } from "node:path/posix";
import type { Git } from "../../git/git.js";
import { changesBetween, type FileChange, pathsOfTree, SUBMODULE_MODE, SYMLINK_MODE } from "../../git/trees.js";
import { inputMatcher } from "../inputs.js";

// A change to one of these files rules out the cached build. `make` does not rebuild when a Makefile's recipe or flag
// changes, `.gitignore` decides which files are cached, and `.gitattributes` changes how files are checked out.
const BUILD_RULES = /(^|\/)((GNUm|[Mm])akefile(\.[^/]+)?|[^/]+\.(mk|mak|make)|\.gitignore|\.gitattributes)$/;
// A new C or C++ header rules out the cached build. It may shadow another header of the same name, and the build tool
// would not notice, since it watches only the header that was found before.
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
    if (!after) return `${path} was deleted or renamed, and the cached build may still hold output made from it`;
    if (isInput(path) || mayBuildOverlook(change))
      return `${path} has changed, and build tools may not rebuild what that affects`;
    if (!before && HEADER.test(path)) return `${path} is a new header, which may hide one that the cached build used`;
  }

  const added = changes.filter(({ before }) => !before);
  if (added.length === 0) return null;

  const addedByLookupName = new Map(added.map(({ path }) => [lookupName(path), path]));
  for (const oldPath of await pathsOfTree(git, from)) {
    const newPath = addedByLookupName.get(lookupName(oldPath));
    if (newPath) return `the new file ${newPath} could replace ${oldPath} in the build without causing a rebuild`;
  }
  return null;
}

function mayBuildOverlook({ path, before, after }: FileChange): boolean {
  // Build tools miss two kinds of change. They miss a redirected symbolic link, since they read the time of its target,
  // and they miss files that were deleted inside a submodule.
  const modes = [before?.mode, after?.mode];
  if (modes.includes(SYMLINK_MODE) || modes.includes(SUBMODULE_MODE)) return true;

  // Offshoot triggers a rebuild by giving a changed file a new time, and cannot do so if its name is not valid UTF-8.
  const hasInvalidName = path.includes("\ufffd");
  return hasInvalidName || BUILD_RULES.test(path);
}

/**
 * Returns the name by which a build tool looks a file up. Two files get the same name if the tool could pick either,
 * such as `util.rs` and `util/mod.rs`.
 */
function lookupName(path: string): string {
  const { dir, name } = parse(path);
  if (FOUND_BY_VPATH.test(path)) return name;
  if (FOLDER_MODULE_NAMES.has(name)) return `/${dir}`;
  if (dir === "") return `/${name}`;
  return `/${dir}/${name}`;
}
