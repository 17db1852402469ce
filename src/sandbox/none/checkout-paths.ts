import { realpathSync } from "node:fs";
import { isAbsolute, join, relative } from "node:path";
import { isWithin } from "../../system/files.js";
import { orNull } from "../../system/identity.js";
import { routeOf } from "../../system/links.js";

/** Translates paths in the repository's other checkouts to the same places in the one where a command runs. */
export class CheckoutPaths {
  /** The innermost comes first, since a worktree may be inside the main checkout. */
  private readonly checkouts: string[];
  private readonly folder: string;

  constructor(checkouts: readonly string[], folder: string) {
    this.folder = realPath(folder);
    this.checkouts = [...checkouts.map(realPath), this.folder].sort((a, b) => b.length - a.length);
  }

  /** Null for a path that leads into no other checkout. */
  counterpartOf(path: string): string | null {
    if (!isAbsolute(path)) return null;
    const real = realPath(path);
    const checkout = this.checkouts.find((each) => isWithin(each, real));
    if (checkout === undefined || checkout === this.folder) return null;
    return join(this.folder, relative(checkout, real));
  }
}

function realPath(path: string): string {
  return orNull(() => realpathSync.native(path)) ?? routeOf(path).end;
}
