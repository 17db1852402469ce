import { rmSync } from "node:fs";
import { expect } from "vitest";
import { bash, write } from "../support/scripted-model.js";
import { test } from "../support/world.js";

const inWorktree = (world, ...flags) =>
  world.offshoot(["run-in-worktree", "--branch", "fix/one", "--prompt", "Do it", ...flags]);

test("commits on a branch that the agent made still reach the worktree's branch", async ({ world, repo, model }) => {
  model.play(bash("git switch -qc feature && echo 1 > one && git add . && git commit -qm One"));

  const { json } = await inWorktree(world);

  expect(repo.message("fix/one")).toBe("One");
  expect(json).toMatchObject({ branch: "fix/one", worktreePath: json.dir, cleanup: { code: "unmerged" } });
});

test("an agent that rewrites history loses none of it", async ({ world, repo, model }) => {
  const before = repo.commit({ "precious.txt": "x" });
  model.play(bash("git reset -q --hard HEAD~1"));

  const { stderr } = await world.dispatch();

  expect(stderr).toContain("The agent rewrote main");
  expect(repo.tip(repo.refs("refs/offshoot/kept")[0])).toBe(before);
});

test.for([
  ["a stash", "echo precious > src/a.txt && git stash -q && echo other > src/a.txt && git stash -q"],
  ["a side branch", "git switch -qc side && echo precious > src/a.txt && git commit -qam x && git switch -q -"],
  [
    "a paused rebase's autostash",
    "echo precious > src/a.txt && GIT_SEQUENCE_EDITOR='sed -i 1ibreak' git rebase -qi --autostash HEAD",
  ],
])("%s counts as work", async ([, script], { world, repo, model }) => {
  model.play(bash(script));

  const { json } = await inWorktree(world);

  expect(json.cleanup).toMatchObject({ code: "dirty", reason: expect.stringContaining("refs/offshoot/side/fix/one/") });
  expect(repo.everything()).toContain("precious");
});

test("run-in-worktree leaves uncommitted edits in the worktree, and commits nothing", async ({
  world,
  repo,
  model,
}) => {
  model.play(write("new.txt", "x"));

  const { json } = await inWorktree(world);

  expect(json.cleanup.code).toBe("dirty");
  expect([repo.tip("fix/one"), repo.at(json.worktreePath).has("new.txt")]).toEqual([repo.tip("main"), true]);
});

test("with keep, run-in-worktree does not clean up", async ({ world }) => {
  expect((await inWorktree(world, "--keep")).json.cleanup).toBeNull();
});

test("create reuses its worktree, attaches an existing branch, and refuses any other folder", async ({
  world,
  repo,
}) => {
  repo.git("branch", "old");
  const newer = repo.commit({ "b.txt": "b" });
  const first = await world.worktree("new");
  first.write({ "edit.txt": "kept" });
  const create = (...flags) => world.offshoot(["worktree", "create", ...flags]);

  expect((await world.worktree("new")).read("edit.txt")).toBe("kept");
  expect([first.tip(), (await world.worktree("old")).tip()]).toEqual([newer, repo.tip("main~1")]);
  expect((await world.worktree("based", ["--base", "main~1", "--path", "../elsewhere"])).has("b.txt")).toBe(false);
  expect(await create("--branch", "x", "--path", world.folder("empty"))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("is not a worktree"),
  });
  expect(await create("--branch", "x", "--path", first.path)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("on the branch new"),
  });
  expect(await create("--branch", "main")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("is checked out at"),
  });
  expect(repo.branches()).toEqual(["based", "main", "new", "old"]);

  rmSync(first.path, { recursive: true });
  expect((await world.worktree("new")).has("b.txt")).toBe(true);
});
