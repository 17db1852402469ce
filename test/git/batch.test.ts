import { existsSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { objectContents } from "../../src/git/batch/objects.js";
import { commitTree } from "../../src/git/commit.js";
import { isAncestor } from "../../src/git/history/history.js";
import { commitAt, moveRef, treeOf } from "../../src/git/refs/refs.js";
import { openRepository } from "../../src/git/repository.js";
import { blobSizes, changedPaths, changesBetween, linksIn, readBlobs } from "../../src/git/trees.js";
import { wrap } from "../support/faults.js";
import { Repo } from "../support/repo.js";
import { test, until } from "../support/world.js";

const open = (world, repo) => openRepository(repo.path, { env: world.env, cwd: repo.path, home: world.home });
const isAlive = (pid) => existsSync(`/proc/${pid}`);

/** Gives a function that lists the ids of the batch processes that have started. */
function recordBatches(world) {
  const log = world.file("pids", "");
  wrap(world, "git", `[[ $* == *--stdin* || $* == *--batch* ]] && echo $$ >> '${log}'`);
  return () => readFileSync(log, "utf8").split("\n").filter(Boolean).map(Number);
}

test.for(["sha1", "sha256"])(
  "shared processes give git's answers about odd files, in %s",
  async (format, { world }) => {
    const repo = Repo.init(world.path("odd"), world.home, { same: "", swapped: "" }, `--object-format=${format}`);
    const before = repo.tip();
    const large = "x\0\n".repeat(100_000);
    const likeALink = `:000000 120000 0 ${repo.tip("HEAD:same")} A`;
    repo.sh("rm swapped; mkdir d; ln -s ../same d/link");
    const after = repo.commit({ "swapped/large": large, "line\nbreak": "é", [likeALink]: "" });
    const blob = repo.tip("HEAD:swapped/large");
    const { git } = await open(world, repo);
    await using _kept = git.keepProcesses();

    const [paths, links, sizes, blobs, contents] = await Promise.all([
      changedPaths(git, before, "main"),
      linksIn(git, after),
      blobSizes(git, [blob]),
      readBlobs(git, [blob]),
      objectContents(git, [`${before}:line\nbreak`, `${after}:line\nbreak`]),
    ]);

    expect(paths).toEqual(repo.git("diff-tree", "-r", "-z", "--name-only", before, after).split("\0").filter(Boolean));
    expect([...links]).toEqual([["d/link", "../same"]]);
    expect([sizes, blobs.get(blob).toString() === large]).toEqual([[large.length], true]);
    expect(contents).toEqual([null, Buffer.from("é")]);
    expect(await changesBetween(git, after, repo.tip("HEAD^{tree}"))).toEqual([]);
  },
);

test("one process serves many requests, and none is left when the command ends", async ({ world, repo }) => {
  const started = recordBatches(world);
  const { git } = await open(world, repo);
  const kept = git.keepProcesses();

  await Promise.all([1, 2, 3].map(() => treeOf(git, repo.tip())));
  expect(started().map(isAlive)).toEqual([true]);

  await kept[Symbol.asyncDispose]();
  await treeOf(git, repo.tip());
  expect(started().map(isAlive)).toEqual([false, false]);
});

test("a process that was killed is started again", async ({ world, repo }) => {
  const started = recordBatches(world);
  const { git } = await open(world, repo);
  await using _kept = git.keepProcesses();
  const tree = await treeOf(git, repo.tip());

  process.kill(started()[0], "SIGKILL");
  await until(() => !isAlive(started()[0]));

  expect(await treeOf(git, repo.tip())).toBe(tree);
});

test("a refused move of a ref fails alone, and leaves no lock", async ({ world, repo }) => {
  const first = repo.tip();
  const second = repo.commit({ a: "" });
  const { git } = await open(world, repo);
  await using _kept = git.keepProcesses();

  const moved = await Promise.all([
    moveRef(git, "refs/heads/a", null, first),
    moveRef(git, "refs/heads/a", null, second),
    moveRef(git, "refs/heads/main", first, first),
    moveRef(git, "refs/heads/b", null, second),
  ]);

  expect([moved, repo.tip("a"), repo.tip("b")]).toEqual([[true, false, false, true], first, second]);
  expect(repo.sh("find .git -name '*.lock'").stdout).toBe("");
  await expect(moveRef(git, "refs/heads/a/b", null, first)).rejects.toThrow("'refs/heads/a' exists");
});

test("a packed commit that a gc has pruned is not found, and gets no ref", async ({ world, repo }) => {
  const dropped = repo.commit({ a: "dropped" });
  repo.git("gc", "--quiet");
  const { git } = await open(world, repo);
  await using _kept = git.keepProcesses();
  expect([await commitAt(git, dropped), await moveRef(git, "refs/heads/a", null, dropped)]).toEqual([dropped, true]);

  repo.sh("git branch -D a; git reset --hard HEAD~; git reflog expire --expire=now --all; git gc --prune=now");

  expect(await commitAt(git, dropped)).toBe(null);
  await expect(moveRef(git, "refs/heads/b", null, dropped)).rejects.toThrow("nonexistent object");
});

test("a commit is refused if one of its new files has been pruned", async ({ world, repo }) => {
  const parent = repo.tip();
  repo.sh("mkdir d; echo new > d/new; git add d");
  const tree = repo.git("write-tree");
  repo.sh(`rm -f .git/objects/${repo.tip(":d/new").replace(/^../, "$&/")}`);

  await expect(commitTree(await open(world, repo), tree, [parent], "x")).rejects.toThrow("missing blob");
  expect(repo.refs("refs/offshoot")).toEqual([]);
});

test("ancestry is git's, before and after a shallow clone is deepened", async ({ world, repo }) => {
  const older = repo.tip();
  repo.git("branch", "older");
  const newer = repo.commit({ a: "" });
  repo.git("clone", "--quiet", "--depth=1", "--no-single-branch", `file://${repo.path}`, world.path("shallow"));
  const clone = repo.at(world.path("shallow"));
  const { git } = await open(world, clone);
  await using _kept = git.keepProcesses();
  expect(await isAncestor(git, older, newer)).toBe(false);

  clone.git("fetch", "--quiet", "--unshallow");

  expect([await isAncestor(git, older, newer), await isAncestor(git, newer, older)]).toEqual([true, false]);
});

test("a partial clone fetches the file that is asked for", async ({ world, repo }) => {
  repo.commit({ a: "old" });
  const blob = repo.tip("HEAD:a");
  repo.commit({ a: "new" });
  repo.git("config", "uploadpack.allowFilter", "true");
  repo.git("clone", "--quiet", "--filter=blob:none", `file://${repo.path}`, world.path("partial"));
  const { git } = await open(world, repo.at(world.path("partial")));
  await using _kept = git.keepProcesses();

  expect((await readBlobs(git, [blob])).get(blob).toString()).toBe("old");
});
