import { Repo } from "../support/repo.js";

export const BRANCH = "offshoot/t-1";

export async function mergeAndClean(world, repo) {
  repo.squashMerge(BRANCH);
  return (await world.cleanup(BRANCH, [], { cwd: repo.path })).code;
}

export function addSubmodules(world) {
  Repo.init(world.path("inner"), world.home, { deep: "deep\n" });
  const library = Repo.init(world.path("library"), world.home, { code: "library\n" });
  library.git("submodule", "add", "../inner", "inner");
  library.commit({});
  world.repo.git("submodule", "add", "../library", "vendor/lib");
  world.repo.git("submodule", "update", "--init", "--recursive");
  world.repo.commit({});
}

export function useLfs(world) {
  world.repo.git("lfs", "install", "--skip-repo");
  world.repo.commit({ ".gitattributes": "*.bin filter=lfs -text\n", "old.bin": "old content" });
  world.remote;
  world.repo.git("lfs", "push", "--all", "origin");
}
