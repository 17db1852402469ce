import { readlinkSync } from "node:fs";
import { join, parse, sep } from "node:path";
import { UsageError } from "../contract/errors.js";
import type { Host } from "../contract/host.js";
import { isWithin } from "./files.js";
import { orNull } from "./identity.js";

// Linux gives up after this many.
const MOST_LINKS = 40;

export interface Route {
  /** Where each link on the way is. */
  links: string[];
  /** The real path, as far as it exists. */
  end: string;
}

/** How the system would resolve an absolute path. */
export function routeOf(path: string): Route {
  const links: string[] = [];
  let end = parse(path).root;
  const pending = path.slice(end.length).split(sep);
  for (let name = pending.shift(); name !== undefined && links.length < MOST_LINKS; name = pending.shift()) {
    const next = join(end, name);
    const text = orNull(() => readlinkSync(next));
    if (text === null) {
      end = next;
      continue;
    }
    links.push(next);
    const { root } = parse(text);
    end = root || end;
    pending.unshift(...text.slice(root.length).split(sep));
  }
  return { links, end };
}

/** Whether somebody who can write to these folders could change what a path is. */
export function leadsThrough(folders: readonly string[], path: string): boolean {
  const { links, end } = routeOf(path);
  return [...links, end].some((step) => folders.some((folder) => isWithin(folder, step)));
}

/** For a path that the user wants mounted. It may be in a checkout, but a link there must not choose one outside. */
export function refuseAgentLink({ agentFolders }: Host, option: string, path: string): void {
  const { links, end } = routeOf(path);
  const isAgents = (step: string): boolean => agentFolders.some((folder) => isWithin(folder, step));
  const link = links.find(isAgents);
  if (!link || isAgents(end)) return;
  throw new UsageError(
    `\`${option}\`: ${link} is a link that an agent's work could change. Name the real path instead.`,
  );
}
