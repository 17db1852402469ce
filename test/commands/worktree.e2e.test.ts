import { existsSync } from "node:fs";
import { expect } from "vitest";
import { bash, hang, say, write } from "../support/scripted-model.js";
import { test, until } from "../support/world.js";

const inWorktree = (world, ...flags) =>
  world.offshoot(["run-in-worktree", "--branch", "fix/one", "--prompt", "Do it", ...flags]);

test("what the agent commits is in the worktree and not the checkout; after a merge, cleanup removes it", async ({
  world,
  repo,
  model,
}) => {
  const worktree = await world.worktree("fix/one");
  model.play(
    write("new.txt", "hello\n"),
    bash("pwd && git add . && git commit -qm 'Add a file' && git log --format=%s main..HEAD"),
    say("Added."),
  );

  const { code, json } = await world.dispatch([], { dir: worktree.path });

  expect(code).toBe(0);
  expect(json).toMatchObject({
    success: true,
    exitCode: 0,
    result: "Added.",
    costUsd: 0.018,
    dir: worktree.path,
    raw: { type: "result" },
  });
  expect(json.sessionId).toBe(json.raw.session_id);
  expect(model.toolResults[1]).toBe(`${world.path("repo-worktrees/fix/one")}\nAdd a file`);
  expect([worktree.read("new.txt"), repo.has("new.txt")]).toEqual(["hello\n", false]);
  expect(worktree.git("status", "--porcelain")).toBe("");
  expect(await world.cleanup("fix/one", ["--path", worktree.path])).toMatchObject({ removed: false, code: "unmerged" });

  repo.git("merge", "fix/one");

  expect(await world.cleanup("fix/one", ["--path", worktree.path])).toMatchObject({ removed: true, code: "removed" });
  expect([existsSync(world.path("repo-worktrees")), repo.refs(), repo.worktrees()]).toEqual([
    false,
    ["refs/heads/main"],
    [],
  ]);
});

test("dispatch on the main checkout has a private git too", async ({ world, repo, model }) => {
  repo.git("config", "http.extraheader", "a private token");
  repo.git("tag", "-am", "One", "v1");
  repo.write({ "mine.txt": "staged by me" });
  repo.git("add", "mine.txt");
  const config = repo.read(".git/config");
  model.play(
    bash(
      "git describe; git status --short; grep -rc 'private token' .git/config; git config x.y z; mkdir .git/hooks; touch .git/hooks/pre-push",
    ),
    bash("echo 1 > one && git add one && git commit -qm One one && echo 2 > two && git add two && echo 3 > three"),
  );

  await world.dispatch();

  expect(model.toolResults[0]).toBe("v1\nA  mine.txt\n0");
  expect([repo.read(".git/config"), repo.has(".git/hooks/pre-push")]).toEqual([config, false]);
  expect(repo.message("main")).toBe("One");
  expect(repo.lines("status", "--porcelain")).toEqual(["A  mine.txt", "A  two", "?? three"]);
});

test("dispatch works in a folder that is no checkout, and sees nothing above it", async ({ world, repo, model }) => {
  model.play(bash("ls -A ..; echo x > new.txt"));

  await world.dispatch([], { dir: `${repo.path}/src` });

  expect([model.toolResults, repo.has("src/new.txt")]).toEqual([["src"], true]);
});

test("the commits of a dispatch that was killed are recovered by the next", async ({ world, repo, model }) => {
  const worktree = await world.worktree("fix/one");
  model.play(bash("git commit -q --allow-empty -m Precious"), hang);
  const { child, done } = world.start(["dispatch", "--dir", worktree.path, "--prompt", "x"]);
  await until(() => model.requests.length === 2);
  expect((await world.cleanup("fix/one", ["--force"])).code).toBe("busy");

  child.kill("SIGKILL");
  await done;
  expect((await world.cleanup("fix/one")).code).toBe("dirty");
  await world.dispatch(world.fakeAgent("true"), { dir: worktree.path });

  expect(repo.message("fix/one")).toBe("Precious");
});

test("32 processes creating worktrees at once all succeed", async ({ world }) => {
  const clone = world.clone();
  const config = clone.read(".git/config");

  const made = await Promise.all(
    Array.from({ length: 32 }, (_, n) => world.worktree(`b/${n}`, ["--base", "origin/main"], { cwd: clone.path })),
  );

  expect(made.filter((worktree) => worktree.read("src/a.txt") === "one\n")).toHaveLength(32);
  expect([clone.worktrees().length, clone.read(".git/config")]).toEqual([32, config]);
});

test("run-in-worktree runs setup at the real path, and removes a worktree that holds only its result", async ({
  world,
  repo,
  model,
}) => {
  model.play(bash('test "$(cat made-at)" = "$PWD" && echo same; git status --short'));

  const { json } = await inWorktree(world, "--setup", "pwd > made-at");

  expect(model.toolResults).toEqual(["same"]);
  expect([json.cleanup.code, repo.branches()]).toEqual(["removed", ["main"]]);
});
