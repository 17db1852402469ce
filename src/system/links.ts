import { readlinkSync } from "node:fs";
import { join, parse, sep } from "node:path";
import { UsageError } from "../contract/errors.js";
import type { Host } from "../contract/host.js";
import { isWithin } from "./files.js";
import { tryOrNull } from "./identity.js";

// Linux follows at most this many symbolic links in one path.
const MAX_LINKS = 40;

interface Route {
  /** The path of each symbolic link that was followed. */
  links: string[];
  /** The path with all links resolved. It need not exist. */
  end: string;
}

/** Resolves an absolute path step by step, as the system would, and records each symbolic link on the way. */
export function traceSymlinks(path: string): Route {
  const links: string[] = [];
  let resolved = parse(path).root;
  const pendingNames = path.slice(resolved.length).split(sep);

  while (pendingNames.length > 0 && links.length < MAX_LINKS) {
    const next = join(resolved, pendingNames.shift() as string);
    const linkTarget = tryOrNull(() => readlinkSync(next));
    if (linkTarget === null) {
      resolved = next;
      continue;
    }

    links.push(next);
    const { root } = parse(linkTarget);
    if (root) resolved = root;
    pendingNames.unshift(...linkTarget.slice(root.length).split(sep));
  }
  return { links, end: resolved };
}

/**
 * Says whether a path, or a symbolic link on the way to it, is inside one of these folders. If so, anybody who can
 * write to that folder can change what the path refers to.
 */
export function resolvesThrough(folders: readonly string[], path: string): boolean {
  const { links, end } = traceSymlinks(path);
  return [...links, end].some((step) => isWithinAny(folders, step));
}

/**
 * Checks a path that the user wants mounted in the sandbox. It throws if a symbolic link inside a checkout leads the
 * path out of the checkouts, because an agent could point that link at any file on the machine.
 */
export function refuseAgentLink({ agentFolders }: Host, option: string, path: string): void {
  const { links, end } = traceSymlinks(path);
  const agentLink = links.find((link) => isWithinAny(agentFolders, link));
  if (!agentLink || isWithinAny(agentFolders, end)) return;

  throw new UsageError(
    `\`${option}\`: ${agentLink} is a symbolic link in a folder that agents can change, so an agent could point it at any file on this machine. Name the real path instead of the link.`,
  );
}

function isWithinAny(folders: readonly string[], path: string): boolean {
  return folders.some((folder) => isWithin(folder, path));
}
