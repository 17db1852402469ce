import { expect } from "vitest";
import { commitTree } from "../../src/git/commit.js";
import { GitError } from "../../src/git/errors.js";
import { mergeTrees } from "../../src/git/history/history.js";
import { wasPruned } from "../../src/git/refs/pruned.js";
import { openRepository } from "../../src/git/repository.js";
import { changesBetween, editTree, readBlobs } from "../../src/git/trees.js";
import { wrap } from "../support/faults.js";
import { test } from "../support/world.js";

const open = (world, repo) => openRepository(repo.path, { env: world.env, cwd: repo.path, home: world.home });
const failure = (args, stderr) => new GitError(args, { code: 128, stderr });

test.for([
  ["commit", ({ git }, ids) => mergeTrees(git, ids.base, ids.commit)],
  ["tree", (repo, ids) => commitTree(repo, ids.tree, [ids.base], "x")],
  ["tree", ({ git }, ids) => changesBetween(git, ids.base, ids.tree)],
  ["folder", ({ git }, ids) => changesBetween(git, ids.base, ids.tree)],
  ["file", ({ git }, ids) => readBlobs(git, [ids.file])],
  ["file", ({ git }, ids) => git.run(["diff-tree", "--patch", ids.base, ids.tree])],
  ["file", ({ git }, ids) => git.run(["log", "--patch", `${ids.base}..${ids.commit}`])],
  [
    "file",
    ({ git, path }, ids) => editTree(git, ids.base, [{ path: "a", file: { mode: "100644", id: ids.file } }], path),
  ],
])("a step that fails for a pruned %s is known by that (%#)", async ([gone, step], { world, repo }) => {
  const base = repo.tip();
  const commit = repo.commit({ "d/new": "new" });
  const ids = { base, commit, tree: repo.tip("HEAD^{tree}"), folder: repo.tip("HEAD:d"), file: repo.tip("HEAD:d/new") };
  repo.sh(`git reset --hard HEAD~; rm -f .git/objects/${ids[gone].replace(/^../, "$&/")}`);
  const opened = await open(world, repo);

  const error = await step(opened, ids).catch((thrown) => thrown);

  expect(await wasPruned(opened.git, error)).toBe(true);
});

test("words that sound like a prune count for nothing while the objects are there", async ({ world, repo }) => {
  const { git } = await open(world, repo);
  const unknown = "1".repeat(40);
  const errors = [
    new Error("ENOENT: no such file or directory, open 'a'"),
    failure(["diff-tree", repo.tip()], "fatal: cannot exec helper: No such file or directory"),
    failure(["log", repo.tip(), "--", unknown], `fatal: unable to read 'bad object ${unknown}'`),
    failure(["fetch", "origin", unknown], "fatal: bad object"),
  ];

  for (const error of errors) expect([error.message, await wasPruned(git, error)]).toEqual([error.message, false]);
});

test("a git that fails at everything is no sign of a prune", async ({ world, repo }) => {
  wrap(world, "git", "[[ $1 == rev-list ]] && exit 128");
  const { git } = await open(world, repo);

  expect(await wasPruned(git, failure(["diff-tree", repo.tip()], ""))).toBe(false);
});

test("a prune that takes the folder in which git is writing an object is one", async ({ world, repo }) => {
  const { git } = await open(world, repo);
  const said = "error: unable to create temporary file: No such file or directory\nfatal: failed to write object";

  expect(await wasPruned(git, failure(["unpack-objects"], said))).toBe(true);
});
