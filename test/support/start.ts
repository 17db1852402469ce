// Every world starts with the same repository and remote. Git makes each once, and later worlds get a copy of the files.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Repo } from "./repo.js";

const FILES = { "README.md": "A project.\n", "src/a.txt": "one\n" };

/** What the first push makes. */
const PUSHED = ["remote.git", "repo/.git/refs/remotes/origin", "repo/.git/logs/refs/remotes/origin"];

let firstRepo = null;
let firstRemote = null;

function copyOf(root, folders) {
  const paths = folders.flatMap((folder) => {
    const below = readdirSync(join(root, folder), { recursive: true });
    return [folder, ...below.map((name) => join(folder, name))];
  });
  return paths.sort().map((path) => {
    const stats = statSync(join(root, path));
    return { path, mode: stats.mode, content: stats.isFile() ? readFileSync(join(root, path)) : null };
  });
}

function writeCopy(root, entries) {
  for (const { path, mode, content } of entries) {
    if (content) writeFileSync(join(root, path), content, { mode });
    else mkdirSync(join(root, path), { recursive: true });
  }
}

/** Makes `repo` in this folder, with one commit. */
export function startRepo(root, home) {
  if (!firstRepo) {
    const repo = Repo.init(join(root, "repo"), home, FILES);
    firstRepo = { commit: repo.tip(), entries: copyOf(root, ["repo"]) };
    return repo;
  }

  writeCopy(root, firstRepo.entries);
  const repo = new Repo(join(root, "repo"), home);
  // The index has the times of the first world's files.
  repo.git("update-index", "--refresh");
  return repo;
}

/** Makes `remote.git` in this folder, with the commits of the repository that `startRepo` gave. */
export function startRemote(root, repo) {
  const path = join(root, "remote.git");
  if (repo.tip("main") !== firstRepo.commit) return repo.addRemote(path);
  if (!firstRemote) {
    const remote = repo.addRemote(path);
    firstRemote = copyOf(root, PUSHED);
    return remote;
  }

  writeCopy(root, firstRemote);
  repo.addOrigin(path);
  return repo.at(path);
}
