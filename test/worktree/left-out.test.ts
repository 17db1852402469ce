import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { cleanUp, makeWorktree } from "../support/worktrees.js";
import { test } from "../support/world.js";

const IGNORED = ["*.local", ".env", "data", "build", "dist", "node_modules", "env", "*.pyc", "*.log"].join("\n");
const keptFolder = (reason) => /kept in (.+?): /.exec(reason)?.[1];

test.for([
  ["notes", "notes.local"],
  ["settings", ".env"],
  ["a database", "data/deep/dev.sqlite"],
  ["a log", "crash.log"],
  ["a script in a build's folder", "build/release.sh"],
  ["a module that is named like a build's folder", "src/build/plan.js"],
])("a person's ignored file is kept when its worktree goes: %s", async ([, path], { world, repo }) => {
  repo.commit({ ".gitignore": IGNORED });
  const worktree = await makeWorktree(world);
  worktree.write({ [path]: "mine" });

  const { removed, reason } = await cleanUp(world);

  expect([removed, existsSync(worktree.path), repo.refs()]).toEqual([true, false, ["refs/heads/main"]]);
  expect(readFileSync(join(keptFolder(reason), path), "utf8")).toBe("mine");
});

test("what a person has built or installed goes with the worktree", async ({ world, repo }) => {
  repo.commit({ ".gitignore": IGNORED });
  const worktree = await makeWorktree(world);
  const paths = ["dist/app.js", "node_modules/x/README.md", "env/pyvenv.cfg", "env/lib/x.py", "src/a.pyc"];
  worktree.write(Object.fromEntries(paths.map((path) => [path, "made"])));

  expect(await cleanUp(world)).toEqual({ removed: true, code: "removed", reason: "The branch held no work." });
  expect(repo.has(".git/offshoot/kept-files")).toBe(false);
});

test("a name that is not UTF-8 is kept, a link is not followed, and a dry run keeps nothing", async ({
  world,
  repo,
}) => {
  repo.commit({ ".gitignore": IGNORED });
  const outside = world.folder("outside", { private: "x" });
  const worktree = await makeWorktree(world);
  worktree.sh(`echo mine > "$(printf 'caf\\351.local')"; ln -s '${outside}' data`);

  expect((await cleanUp(world, { dryRun: true })).reason).toMatch(/which are in no commit: caf.\.local\.$/);
  expect(repo.has(".git/offshoot/kept-files")).toBe(false);

  expect(readdirSync(keptFolder((await cleanUp(world)).reason), "latin1")).toEqual(["café.local"]);
});
