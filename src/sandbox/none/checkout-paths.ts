import { realpathSync } from "node:fs";
import { isAbsolute, join, relative } from "node:path";
import { isWithin } from "../../system/files.js";
import { tryOrNull } from "../../system/identity.js";
import { traceSymlinks } from "../../system/links.js";

/** Translates a path in another checkout of the repository to the same place in the checkout where a command runs. */
export class CheckoutPaths {
  /** The checkouts are sorted with the longest path first, because a worktree may lie inside the main checkout. */
  private readonly checkouts: string[];
  private readonly ownCheckout: string;

  constructor(checkouts: readonly string[], ownCheckout: string) {
    this.ownCheckout = resolveLinks(ownCheckout);
    this.checkouts = [...checkouts.map(resolveLinks), this.ownCheckout].sort((a, b) => b.length - a.length);
  }

  /** Returns the matching path in the command's own checkout, or null if `path` does not lead into another checkout. */
  counterpartOf(path: string): string | null {
    if (!isAbsolute(path)) return null;

    const realPath = resolveLinks(path);
    const checkout = this.checkouts.find((each) => isWithin(each, realPath));
    if (checkout === undefined || checkout === this.ownCheckout) return null;

    return join(this.ownCheckout, relative(checkout, realPath));
  }
}

/** Resolves the symbolic links in a path, even if the path does not exist. */
function resolveLinks(path: string): string {
  return tryOrNull(() => realpathSync.native(path)) ?? traceSymlinks(path).end;
}
