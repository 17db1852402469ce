// Saves all that Offshoot has stored in a world as one JSON value, and puts that into another world.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

const FOLDERS = ["home/.local/state/offshoot/projects", "repo/.git/offshoot/worktrees"];

/** What differs from one world to the next. The name of a project's folder is part of the format. */
function placeholders({ world, url }) {
  const digest = createHash("sha256").update(world.path("repo/.git")).digest("hex");
  return Object.entries({ "{root}": world.root, "{project}": `repo-${digest.slice(0, 8)}`, "{github}": url });
}

const lines = (text) => text.split("\n");

export function capture(hub) {
  const { world } = hub;
  const { repo, remote } = world;
  const stored = FOLDERS.flatMap((folder) =>
    readdirSync(world.path(folder), { recursive: true }).map((name) => join(folder, name)),
  ).filter((path) => statSync(world.path(path)).isFile());
  const branches = repo.branches().filter((branch) => branch !== "main");
  const unsaved = branches.flatMap((branch) => {
    const folder = `repo-worktrees/${branch}`;
    const names = repo.at(world.path(folder)).lines("ls-files", "--others", "--modified");
    return names.map((name) => join(folder, name));
  });
  const text = JSON.stringify({
    repo: lines(repo.sh("git fast-export --branches").stdout),
    remote: lines(remote.sh("git fast-export --branches").stdout),
    branches,
    files: Object.fromEntries([...stored, ...unsaved].map((path) => [path, readFileSync(world.path(path), "utf8")])),
    github: { issues: [...hub.issues], pulls: [...hub.pulls], comments: hub.comments, now: hub.now() },
  });
  return JSON.parse(placeholders(hub).reduce((all, [name, value]) => all.replaceAll(value, name), text));
}

export function restore(hub, text) {
  const { world } = hub;
  const saved = JSON.parse(placeholders(hub).reduce((all, [name, value]) => all.replaceAll(name, value), text));
  for (const name of ["repo", "remote"]) {
    const stream = world.file(`${name}.export`, saved[name].join("\n"));
    const { status, stderr } = world[name].sh(`git fast-import --force < '${stream}'`);
    if (status !== 0) throw new Error(stderr);
  }
  world.repo.git("reset", "--hard");
  for (const branch of saved.branches) world.repo.git("worktree", "add", `../repo-worktrees/${branch}`, branch);
  world.folder(".", saved.files);
  const { issues, pulls, comments, now } = saved.github;
  Object.assign(hub, { issues: new Map(issues), pulls: new Map(pulls), comments });
  while (hub.now() < now);
  return saved;
}
