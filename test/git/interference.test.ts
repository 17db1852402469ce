// What another git, or a signal, can do to Offshoot's git while it works.
import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { PassThrough } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { expect } from "vitest";
import { isAncestor } from "../../src/git/history/history.js";
import { pinCommit } from "../../src/git/refs/pins.js";
import { wasPruned } from "../../src/git/refs/pruned.js";
import { commitAt, listRefs, moveRef, treeOf } from "../../src/git/refs/refs.js";
import { openRepository } from "../../src/git/repository.js";
import { changedPaths } from "../../src/git/trees.js";
import { wrap } from "../support/faults.js";
import { test, until } from "../support/world.js";

const open = (world, repo) => openRepository(repo.path, { env: world.env, cwd: repo.path, home: world.home });

// With several threads git opens the pack again, and so fails at another step.
test.for([1, 2])(
  "a prune of a pack that git is receiving is known, with %i threads",
  async (threads, { world, repo }) => {
    const large = randomBytes(50_000).toString("hex");
    repo.commit({ large, similar: `${large}.` });
    const { git } = await open(world, repo);
    const pack = await git.bytes(["pack-objects", "--revs", "--stdout"], { input: "HEAD\n" });
    const input = new PassThrough();
    const receiving = git
      .run(["index-pack", "--stdin", "--strict", `--threads=${threads}`], { input })
      .catch((error) => error);
    input.write(pack.subarray(0, 20_000));
    await until(() => readdirSync(`${repo.path}/.git/objects/pack`).some((name) => name.startsWith("tmp_")));

    repo.git("prune", "--expire=now");
    input.end(pack.subarray(20_000));

    const error = await receiving;
    expect([error.stderr, await wasPruned(git, error)]).toEqual([expect.stringContaining("objects/pack/"), true]);
  },
);

test("a commit that is pruned just after it got its ref is refused", async ({ world, repo }) => {
  const commit = repo.git("commit-tree", "-m", "x", "HEAD^{tree}");
  const file = `${repo.path}/.git/objects/${commit.replace(/^../, "$&/")}`;
  wrap(world, "git", `[[ $1 == rev-list ]] && rm -f '${file}'`);
  const opened = await open(world, repo);

  const error = await pinCommit(opened, commit, []).catch((thrown) => thrown);

  expect([await wasPruned(opened.git, error), repo.refs("refs/offshoot")]).toEqual([true, []]);
});

test("no ref is missed or goes back while git moves, packs and prunes them", async ({ world, repo }) => {
  const commits = Array.from({ length: 15 }, (_, index) => repo.commit({ a: String(index) }));
  const refs = ["refs/heads/t/a", "refs/heads/t/deep/b"];
  for (const ref of refs) repo.git("update-ref", ref, commits[0]);
  const { git } = await open(world, repo);
  const script = `for id in ${commits.join(" ")}; do
    for ref in ${refs.join(" ")}; do git update-ref $ref $id; done
    git pack-refs --all --prune
  done`;
  const packing = spawn("sh", ["-ec", script], { cwd: repo.path, env: world.env });
  const ended = once(packing, "exit");

  const newest = new Map();
  const wrong = [];
  while (packing.exitCode === null) {
    const listed = await listRefs(git, "refs/heads/t");
    const resolved = new Map([[refs[1], await commitAt(git, refs[1])]]);
    if (listed.size !== refs.length) wrong.push([...listed.keys()]);
    for (const [ref, id] of [...listed, ...resolved]) {
      const index = commits.indexOf(id);
      if (index < (newest.get(ref) ?? 0)) wrong.push([ref, id]);
      newest.set(ref, index);
    }
    await nextTurn();
  }

  expect([(await ended)[0], wrong]).toEqual([0, []]);
});

test("shared processes see what is fetched into a shallow clone after they started", async ({ world, repo }) => {
  const oldest = repo.tip();
  const first = repo.commit({ a: "" });
  repo.git("clone", "--quiet", "--depth=1", `file://${repo.path}`, world.path("shallow"));
  const clone = repo.at(world.path("shallow"));
  repo.commit({ b: "" });
  const last = repo.commit({ c: "" });
  const { git } = await open(world, clone);
  await using _kept = git.keepProcesses();
  expect([await commitAt(git, last), await isAncestor(git, oldest, first).catch(() => null)]).toEqual([null, null]);
  await moveRef(git, "refs/heads/x", null, first);

  clone.git("fetch", "--quiet", "--depth=1");
  expect([await changedPaths(git, first, last), await isAncestor(git, first, last)]).toEqual([["b", "c"], false]);

  clone.git("fetch", "--quiet", "--deepen=5");
  expect([await isAncestor(git, oldest, last), await moveRef(git, "refs/heads/x", first, oldest)]).toEqual([
    true,
    true,
  ]);
});

/** Gives a function that lists the ids of the batch processes that have started. */
function recordBatches(world) {
  const log = world.file("pids", "");
  wrap(world, "git", `[[ $* == *--batch* ]] && echo $$ >> '${log}'`);
  return () => readFileSync(log, "utf8").split("\n").filter(Boolean).map(Number);
}

test("a shared process that is stopped does not keep the command from ending", async ({ world, repo }) => {
  const started = recordBatches(world);
  const { git } = await open(world, repo);
  const kept = git.keepProcesses();
  await treeOf(git, repo.tip());

  process.kill(started()[0], "SIGSTOP");
  await kept[Symbol.asyncDispose]();

  expect(existsSync(`/proc/${started()[0]}`)).toBe(false);
});

test("a question is answered although its process was ended just before", async ({ world, repo }) => {
  const started = recordBatches(world);
  const { git } = await open(world, repo);
  const commit = repo.tip();
  await using _kept = git.keepProcesses();
  const tree = await treeOf(git, commit);

  // A stopped process takes the question, and cannot answer it before it is killed.
  process.kill(started()[0], "SIGSTOP");
  const asking = treeOf(git, commit);
  setTimeout(() => process.kill(started()[0], "SIGKILL"), 50);

  expect(await asking).toBe(tree);
});
