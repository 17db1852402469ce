// Each agent that works in a checkout has a private folder, which holds the separate git folder that the agent gets in
// place of the real one. The private folder is named after the process that runs the agent, so it also shows whether
// that agent is still working.

import { rmdir } from "node:fs/promises";
import { join } from "node:path";
import { shortSha256 } from "../../contract/ticket.js";
import { type Repo, recordsPath } from "../../git/repository.js";
import { namesIn } from "../../system/files.js";
import { livenessOf } from "../../system/identity.js";
import { removeTree } from "../../system/remove-tree.js";
import { tempFolder } from "../../system/scratch.js";

interface PrivateFolders {
  /** The folders of agents that are running. */
  active: string[];
  /** The folders that killed processes left behind. */
  abandoned: string[];
}

export async function createPrivateFolder(repo: Repo, checkoutPath: string): Promise<string> {
  const folder = await tempFolder(parentFolderFor(repo, checkoutPath));
  return folder.path;
}

/** Lists the folders that hold each agent's separate git data for a checkout, by whether the agent is still running. */
export async function listPrivateFolders(repo: Repo, checkoutPath: string): Promise<PrivateFolders> {
  const parent = parentFolderFor(repo, checkoutPath);
  const folders: PrivateFolders = { active: [], abandoned: [] };
  for (const name of await namesIn(parent)) {
    const [owner = ""] = name.split(".");
    if (livenessOf(owner) === "alive") folders.active.push(join(parent, name));
    else folders.abandoned.push(join(parent, name));
  }
  return folders;
}

/** Deletes the separate git data of every agent that worked in a checkout. Call it once the checkout is removed. */
export async function deletePrivateFolders(repo: Repo, checkoutPath: string): Promise<void> {
  await removeTree(parentFolderFor(repo, checkoutPath));
  await rmdir(recordsPath(repo, "views")).catch(() => {});
}

function parentFolderFor(repo: Repo, checkoutPath: string): string {
  return recordsPath(repo, "views", shortSha256(checkoutPath, 24));
}
