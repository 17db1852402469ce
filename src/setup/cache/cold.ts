import { type Change, SUBMODULE_MODE, SYMLINK_MODE } from "../../git/trees.js";

// make does not rebuild for a changed recipe or flag. The other two change which files count, and how they are written.
const RULES = /(^|\/)((GNUm|[Mm])akefile|[^/]+\.mk|\.gitignore|\.gitattributes)$/;

/** Why outputs from before these changes could pass for current ones, if they could. */
export function whyCold(changes: readonly Change[]): string | null {
  for (const { path, before, after } of changes) {
    if (!after) return `${path} is deleted or renamed`;
    // A build reads the time of what a link leads to, and a submodule may have lost files.
    const isIndirect = [before, after].some((entry) => entry?.mode === SYMLINK_MODE || entry?.mode === SUBMODULE_MODE);
    // A name that is not UTF-8 cannot be given a time.
    if (isIndirect || RULES.test(path) || path.includes("\ufffd")) return `${path} has changed`;
  }
  return null;
}
