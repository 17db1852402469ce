// An agent can take any permission from its files. Git records none of these, so giving them back changes no commit.

import { chmodSync, constants, lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as nextTick } from "node:timers/promises";
import { orNull } from "./identity.js";

/** Lets the owner list, enter and change a folder, or read a file. No link is followed. Says whether it is a folder. */
export function grantAccess(path: string | Buffer): boolean {
  const entry = orNull(() => lstatSync(path));
  const wanted = entry?.isDirectory() ? constants.S_IRWXU : entry?.isFile() ? constants.S_IRUSR : 0;
  // It may be somebody else's, and then whatever needs it says so.
  if (entry && (entry.mode & wanted) !== wanted) orNull(() => chmodSync(path, (entry.mode & 0o7777) | wanted));
  return entry?.isDirectory() ?? false;
}

/** The same for a folder and all that is in it. */
export async function grantAccessToTree(top: string): Promise<void> {
  const pending = [Buffer.from(top)];
  for (let seen = 1, path = pending.pop(); path; path = pending.pop(), seen++) {
    const folder = path;
    const names = grantAccess(folder) ? orNull(() => readdirSync(folder, "buffer")) : null;
    for (const name of names ?? []) pending.push(Buffer.concat([folder, Buffer.from("/"), name]));
    if (seen % 2000 === 0) await nextTick();
  }
}

/** The same for each of these paths below `top`, and the folders on the way to it. */
export function grantAccessTo(top: string, paths: readonly string[]): void {
  for (const path of paths) {
    let at = top;
    for (const name of path.split("/")) {
      if (!grantAccess(at)) break;
      at = join(at, name);
    }
    grantAccess(at);
  }
}
