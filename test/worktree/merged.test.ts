import { expect } from "vitest";
import { cleanUp, makeWorktree } from "../support/worktrees.js";
import { test } from "../support/world.js";

// Each history is a script in the main checkout. The branch starts with two commits: it edits src/a.txt and adds b.
const HELPERS = `set -e
change() { echo "$2" > "$1"; git add -A; git commit -qm "$1"; }
on_branch() { (cd ../work; "$@"); }
squash() { git merge -q --squash work; git commit -qm squash; }
`;

async function historyOf(world, script) {
  const worktree = await makeWorktree(world);
  worktree.commit({ "src/a.txt": "two\n" });
  worktree.commit({ b: "b\n" });
  expect(world.repo.sh(HELPERS + script)).toMatchObject({ status: 0 });
  return world.repo.tip("work");
}

test.for([
  ["a fast-forward", "git merge -q --ff-only work", false],
  ["a true merge", "change c c; git merge -q --no-edit work", false],
  ["a squash", "change c c; squash", true],
  ["a squash, after which the same lines change again", "squash; change src/a.txt II", true],
  ["a squash that was reverted", "squash; git revert --no-edit HEAD", true],
  [
    "a squash of a branch that had merged the base",
    "change c c; on_branch git merge -q --no-edit main; change d d; squash",
    true,
  ],
  ["a rebase", "change c c; git cherry-pick main..work; change b later", true],
  [
    "a rebase that dropped an empty commit",
    "on_branch git commit -qm empty --allow-empty; change c c; git cherry-pick work~2 work~1",
    true,
  ],
])("after %s the worktree goes", async ([, script, needsBackup], { world, repo }) => {
  const tip = await historyOf(world, script);

  expect(await cleanUp(world)).toMatchObject({ removed: true });
  expect([repo.branches(), repo.worktrees()]).toEqual([["main"], []]);
  expect(repo.refs("refs/offshoot/backup").map((ref) => repo.tip(ref))).toEqual(needsBackup ? [tip] : []);
});

test.for([
  ["no merge", "change c c"],
  ["a commit after the merge", "git merge -q work; on_branch change late x"],
  ["a commit after the squash", "squash; on_branch change late x"],
  [
    "a branch that undid part of itself after its squash",
    "squash; on_branch git rm -q b; on_branch git commit -qm undo",
  ],
  ["a branch that undid all of itself", "on_branch git revert --no-edit HEAD HEAD~1; change c c"],
  ["only one of its commits picked", "change c c; git cherry-pick work"],
  ["a change that differs in white space", "git merge -q --squash work; change b '  b'"],
  [
    "a merge driver that drops the branch's side",
    "git config merge.ours.driver true; change .gitattributes '* merge=ours'; change src/a.txt other; change b b",
  ],
])("with %s it stays", async ([, script], { world, repo }) => {
  const tip = await historyOf(world, script);

  expect(await cleanUp(world)).toMatchObject({
    removed: false,
    code: "unmerged",
    reason: expect.stringMatching(/commits? that main does not have/),
  });
  expect(repo.tip("work")).toBe(tip);
});

test("merged is measured against --base, else the base it was made from, else HEAD", async ({ world, repo }) => {
  await historyOf(world, "git switch -qc other; git merge -q work");

  expect((await world.cleanup("work")).code).toBe("unmerged");
  expect((await world.cleanup("work", ["--base", "work"])).code).toBe("unknown");
  expect((await world.cleanup("work", ["--base", "other"])).code).toBe("removed");

  repo.git("worktree", "add", "-b", "by-hand", world.path("by-hand"));
  expect((await world.cleanup("by-hand", ["--path", "../by-hand"])).code).toBe("removed");
});

test("a shallow clone is deepened to find the merge, and is unknown if it cannot be", async ({ world, repo }) => {
  const { remote } = world;
  const clone = world.clone("--depth=1");
  (await makeWorktree(world, clone)).commit({ b: "b" });
  repo.commit({ b: "b" }, "The squash");
  repo.commit({ c: "c" });
  repo.git("push", "--quiet", "origin", "main");
  clone.sh("git fetch -q --depth=1 && git reset -q --hard origin/main && git remote set-url origin /nowhere");

  expect(await cleanUp(world, {}, clone)).toMatchObject({
    code: "unknown",
    reason: expect.stringContaining("too shallow"),
  });
  clone.git("remote", "set-url", "origin", `file://${remote.path}`);
  expect((await cleanUp(world, {}, clone)).code).toBe("removed");
});

test("a branch that moves after the proof is not deleted", async ({ world, repo }) => {
  const worktree = await makeWorktree(world);
  const later = repo.git("commit-tree", "-p", "HEAD", "-m", "later", "HEAD^{tree}");
  const moving = `#!/bin/sh\n/usr/bin/git "$@"; code=$?\ntest "$1" = update-index && /usr/bin/git update-ref refs/heads/work ${later}\nexit $code`;
  world.env.PATH = `${world.folder("bin", { git: moving })}:${world.env.PATH}`;

  expect(await cleanUp(world)).toMatchObject({ code: "busy", reason: expect.stringContaining("moved") });
  expect([repo.tip("work"), worktree.has("README.md")]).toEqual([later, true]);
});
