import { rmdir } from "node:fs/promises";
import { join } from "node:path";
import { digest } from "../contract/ticket.js";
import { type Repository, recordsPath } from "../git/repository.js";
import { namesIn } from "../system/files.js";
import { livenessOf } from "../system/identity.js";
import { removeTree } from "../system/remove-tree.js";
import { tempFolder } from "../system/scratch.js";

// Each agent in a checkout has a seat: a folder named for the process that runs it, which holds its private git view.

function seatsFolder(repo: Repository, path: string): string {
  return recordsPath(repo, "views", digest(path, 24));
}

export async function takeSeat(repo: Repository, path: string): Promise<string> {
  return (await tempFolder(seatsFolder(repo, path))).path;
}

export function leaveSeat(seat: string): Promise<void> {
  return removeTree(seat);
}

/** The seats in a checkout: those of running agents, and those that a killed process left. */
export async function seatsIn(repo: Repository, path: string): Promise<{ taken: string[]; abandoned: string[] }> {
  const seats = { taken: [] as string[], abandoned: [] as string[] };
  for (const name of await namesIn(seatsFolder(repo, path))) {
    const isAlive = livenessOf(name.split(".")[0] ?? "") === "alive";
    seats[isAlive ? "taken" : "abandoned"].push(join(seatsFolder(repo, path), name));
  }
  return seats;
}

/** For a checkout that has gone. */
export async function dropSeats(repo: Repository, path: string): Promise<void> {
  await removeTree(seatsFolder(repo, path));
  await rmdir(recordsPath(repo, "views")).catch(() => {});
}
