import { posix } from "node:path";

/** Every symbolic link of a tree: its text, by its path. */
export type Links = ReadonlyMap<string, string>;

/** Through a link, the files at `target` are also reached as `name`. */
export interface Alias {
  name: string;
  target: string;
  /** The paths that are looked up on the way. A link at any of them would lead elsewhere. */
  route: string[];
}

// Linux gives up after this many.
const MOST_HOPS = 40;

/** The aliases that the links with a wanted name make, and those of the links that are reached through them. */
export function aliasesOf(links: Links, isWanted: (name: string) => boolean): Alias[] {
  const aliases: Alias[] = [];
  const names = new Map([...links.keys()].filter(isWanted).map((path) => [path, path]));
  for (const [path, name] of names) {
    const alias = { name, ...follow(links, path) };
    aliases.push(alias);
    for (const other of links.keys()) {
      const otherName = nameThrough(alias, other);
      if (otherName !== null && !names.has(other) && isWanted(otherName)) names.set(other, otherName);
    }
  }
  return aliases;
}

/** The name that a path has through an alias, if it has one. In any letter case, as on a Mac. */
export function nameThrough({ name, target }: Alias, path: string): string | null {
  if (target === ".") return `${name}/${path}`;
  return `${path}/`.toLowerCase().startsWith(`${target}/`.toLowerCase()) ? name + path.slice(target.length) : null;
}

/** A target outside the repository starts with `..` or `/`, and so matches no path. */
function follow(links: Links, link: string): Omit<Alias, "name"> {
  const route: string[] = [];
  const pending = [posix.basename(link)];
  let target = posix.dirname(link);
  for (let hops = 0; pending.length > 0 && hops < MOST_HOPS; ) {
    const next = posix.join(target, pending.shift() ?? "");
    const text = links.get(next);
    route.push(next);
    if (text === undefined) {
      target = next;
    } else {
      hops += 1;
      if (posix.isAbsolute(text)) target = "/";
      pending.unshift(...text.split("/"));
    }
  }
  return { target, route };
}
