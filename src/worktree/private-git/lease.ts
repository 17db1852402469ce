import { rmdir } from "node:fs/promises";
import { join } from "node:path";
import { digest } from "../../contract/ticket.js";
import { type Repo, recordsPath } from "../../git/repository.js";
import { namesIn } from "../../system/files.js";
import { livenessOf } from "../../system/identity.js";
import { removeTree } from "../../system/remove-tree.js";
import { tempFolder } from "../../system/scratch.js";

// Each agent in a checkout has a lease: a folder named for the process that runs it, which holds its private git.

function leasesFolder(repo: Repo, path: string): string {
  return recordsPath(repo, "views", digest(path, 24));
}

export async function takeLease(repo: Repo, path: string): Promise<string> {
  return (await tempFolder(leasesFolder(repo, path))).path;
}

export function releaseLease(lease: string): Promise<void> {
  return removeTree(lease);
}

/** The leases on a checkout: those of running agents, and those that a killed process left. */
export async function leasesIn(repo: Repo, path: string): Promise<{ active: string[]; abandoned: string[] }> {
  const leases = { active: [] as string[], abandoned: [] as string[] };
  for (const name of await namesIn(leasesFolder(repo, path))) {
    const isAlive = livenessOf(name.split(".")[0] ?? "") === "alive";
    leases[isAlive ? "active" : "abandoned"].push(join(leasesFolder(repo, path), name));
  }
  return leases;
}

/** For a checkout that has gone. */
export async function dropLeases(repo: Repo, path: string): Promise<void> {
  await removeTree(leasesFolder(repo, path));
  await rmdir(recordsPath(repo, "views")).catch(() => {});
}
