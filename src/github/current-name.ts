// GitHub goes on serving a repository under its old name after a rename or a move to another owner.
// So a clone's remote may have one name, while every reply has another.

import * as z from "zod";
import type { GitHub } from "./client.js";
import { orIfMissing } from "./errors.js";
import { isSameRepo } from "./repo-id.js";

const repositorySchema = z.object({ full_name: z.string().optional() });

/** The repository's `owner/name` today. */
async function currentName(github: GitHub): Promise<string> {
  const { owner, name } = github.repoId;
  const ask = () => orIfMissing(github.send({ route: "GET ~", needs: "contents: read" }, repositorySchema), {});

  // The first redirect may mean that the repository has moved during this run, so it is asked for once more.
  const key = github.wasRedirected ? "name after a redirect" : "name";
  try {
    const repository = await github.cached(key, ask);
    return repository.full_name ?? `${owner}/${name}`;
  } catch (error) {
    // One outage must not fail every later ticket of the run.
    github.forget(key);
    throw error;
  }
}

export async function currentOwner(github: GitHub): Promise<string> {
  const name = await currentName(github);
  return name.slice(0, name.indexOf("/"));
}

/** Whether `slug` names this repository, as its remote does or as GitHub does today. */
export async function isThisRepo(github: GitHub, slug: string | undefined): Promise<boolean> {
  if (slug === undefined) return false;
  if (isSameRepo(github.repoId, slug)) return true;

  const name = await currentName(github);
  return name.toLowerCase() === slug.toLowerCase();
}
