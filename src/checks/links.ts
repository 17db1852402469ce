import { posix } from "node:path";

/** The symbolic links of a git tree: for the path of each link, the path that the link contains. */
export type Links = ReadonlyMap<string, string>;

/** A second name that a symbolic link gives to files: whatever is at `target` can also be reached as `name`. */
export interface Alias {
  name: string;
  target: string;
  /** Every path that is looked up to resolve the link. Putting a new link at one of them would change the target. */
  route: string[];
}

/** Linux gives up on a path after following this many symbolic links. */
const MAX_LINKS_FOLLOWED = 40;

/** Finds the aliases whose names `isWanted` accepts, including those of links that are reached through another link. */
export function aliasesOf(links: Links, isWanted: (name: string) => boolean): Alias[] {
  const wantedLinks = [...links.keys()].filter(isWanted);
  const nameByPath = new Map(wantedLinks.map((path) => [path, path]));

  // An entry that the loop adds to `nameByPath` is visited too, so links inside a linked folder are followed.
  const aliases: Alias[] = [];
  for (const [path, name] of nameByPath) {
    const alias = { name, ...resolveLink(links, path) };
    aliases.push(alias);

    for (const other of links.keys()) {
      const otherName = nameThrough(alias, other);
      if (otherName !== null && !nameByPath.has(other) && isWanted(otherName)) nameByPath.set(other, otherName);
    }
  }
  return aliases;
}

/** Returns the name by which `path` is reached through an alias, or null. Letter case is ignored, as it is on a Mac. */
export function nameThrough({ name, target }: Alias, path: string): string | null {
  if (target === ".") return `${name}/${path}`;

  const isWithinTarget = `${path}/`.toLowerCase().startsWith(`${target}/`.toLowerCase());
  if (!isWithinTarget) return null;
  return name + path.slice(target.length);
}

/**
 * Follows a symbolic link, and any links that it leads to. A target outside the repository starts with `..` or `/`, so
 * it never equals the path of a changed file.
 */
function resolveLink(links: Links, link: string): Omit<Alias, "name"> {
  const route: string[] = [];
  const pendingParts = [posix.basename(link)];
  let target = posix.dirname(link);
  let linksFollowed = 0;

  while (pendingParts.length > 0 && linksFollowed < MAX_LINKS_FOLLOWED) {
    const next = posix.join(target, pendingParts.shift() ?? "");
    route.push(next);

    const linkText = links.get(next);
    if (linkText === undefined) {
      target = next;
      continue;
    }

    linksFollowed += 1;
    if (posix.isAbsolute(linkText)) target = "/";
    pendingParts.unshift(...linkText.split("/"));
  }
  return { target, route };
}
