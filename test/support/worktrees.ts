import { requireBase } from "../../src/git/base.js";
import { openRepository } from "../../src/git/repository.js";
import { cleanupWorktree } from "../../src/worktree/cleanup/cleanup.js";
import { createWorktree } from "../../src/worktree/create.js";

// The same as the building blocks, without a process for each of the many scenarios.

const open = (world, repo) => openRepository(repo.path, { env: world.env, cwd: repo.path, home: world.home });

/** Makes a worktree on the branch `work`. */
export async function makeWorktree(world, repo = world.repo) {
  const opened = await open(world, repo);
  const { path } = await createWorktree(opened, {
    branch: "work",
    path: world.path("work"),
    base: await requireBase(opened),
  });
  return repo.at(path);
}

export async function cleanUp(world, request = {}, repo = world.repo) {
  return cleanupWorktree(await open(world, repo), { branch: "work", path: world.path("work"), ...request });
}
