import { existsSync } from "node:fs";
import { expect } from "vitest";
import { Repo } from "../support/repo.js";
import { cleanUp, makeWorktree } from "../support/worktrees.js";
import { test } from "../support/world.js";

const edit = "echo two > src/a.txt";
const sideCommit = "$(git commit-tree -p HEAD -m side HEAD^{tree})";

test.for([
  ["an edit", edit, /uncommitted changes \(src\/a\.txt\)/],
  ["a deletion", "rm README.md", /uncommitted/],
  ["a change of mode", "chmod +x README.md", /uncommitted/],
  ["an edit that is only staged", `${edit}; git add .; echo one > src/a.txt`, /staged/],
  [
    "an untracked file that status is told to hide",
    "git config status.showUntrackedFiles no; touch notes",
    /untracked files \(notes\)/,
  ],
  ["an edit under assume-unchanged", `git update-index --assume-unchanged src/a.txt; ${edit}`, /uncommitted/],
  ["an edit under skip-worktree", `git update-index --skip-worktree src/a.txt; ${edit}`, /uncommitted/],
  [
    "an edit under core.ignoreStat",
    `git config core.ignoreStat true; rm src/a.txt; git checkout -q .; ${edit}`,
    /uncommitted/,
  ],
  ["a commit on a detached HEAD", `git switch -q --detach ${sideCommit}`, /detached HEAD/],
  ["a commit under refs/worktree", `git update-ref refs/worktree/mine ${sideCommit}`, /refs\/worktree\/mine/],
  [
    "a paused rebase with its autostash",
    `${edit}; GIT_SEQUENCE_EDITOR='sed -i 1ibreak' git rebase -qi --autostash HEAD`,
    /rebase/,
  ],
  ["a paused merge", `git merge -q --no-ff --no-commit ${sideCommit}`, /merge/],
  ["a bisect", "git bisect start", /bisect/],
  ["an ignored repository", "git init -q build/deep/clone", /another repository \(build\/deep\/clone\)/],
  ["a repository in a tracked folder", "git init -q src", /another repository \(src\)/],
])("a worktree with %s stays", async ([, script, reason], { world, repo }) => {
  repo.commit({ ".gitignore": "build\n" });
  const worktree = await makeWorktree(world);
  worktree.sh(script);

  expect(await cleanUp(world)).toEqual({ removed: false, code: "dirty", reason: expect.stringMatching(reason) });
  expect([existsSync(worktree.path), repo.branches()]).toEqual([true, ["main", "work"]]);
});

test.for([
  ["ignored build output", "mkdir build; touch build/out"],
  ["files that were only touched", "touch -d '1 hour ago' README.md"],
  ["unedited files under assume-unchanged", "git update-index --assume-unchanged README.md"],
  ["a sparse checkout", "git sparse-checkout set nothing"],
  ["a detached HEAD with no commits of its own", "git switch -q --detach"],
])("a worktree with %s goes", async ([, script], { world, repo }) => {
  repo.commit({ ".gitignore": "build\n" });
  const worktree = await makeWorktree(world);
  expect(worktree.sh(script).status).toBe(0);

  expect(await cleanUp(world)).toMatchObject({ removed: true, code: "removed" });
  expect([existsSync(worktree.path), repo.refs()]).toEqual([false, ["refs/heads/main"]]);
});

test.for([
  ["files in an uninitialised submodule", "rm lib/.git", "dirty"],
  ["a stash in a submodule", "cd lib; echo x > code; git stash -q", "dirty"],
  [
    "a merged commit of a submodule's that exists nowhere else",
    "git -C lib commit -qm x --allow-empty; git commit -qam bump; git -C ../repo merge -q work",
    "dirty",
  ],
  [
    "a clean submodule that git itself initialised",
    "rm -r lib $(git rev-parse --git-dir)/modules; git -c protocol.file.allow=always submodule -q update --init",
    "removed",
  ],
])("a worktree with %s", async ([, script, code], { world, repo }) => {
  repo.git("submodule", "add", Repo.init(world.path("library"), world.home, { code: "1" }).path, "lib");
  repo.commit({});
  expect((await makeWorktree(world)).sh(script).status).toBe(0);

  expect((await cleanUp(world)).code).toBe(code);
});

test("force removes a dirty and unmerged worktree, and keeps its commits on a ref", async ({ world, repo }) => {
  const worktree = await makeWorktree(world);
  const tip = worktree.commit({ b: "1" });
  worktree.write({ c: "1" });

  expect(await world.cleanup("work", ["--force"])).toMatchObject({ removed: true });
  expect([repo.branches(), repo.tip(repo.refs("refs/offshoot/kept")[0])]).toEqual([["main"], tip]);
});

test("keep-branch removes the worktree alone", async ({ world, repo }) => {
  await makeWorktree(world);

  expect((await world.cleanup("work", ["--keep-branch"])).removed).toBe(true);
  expect([repo.branches(), repo.worktrees()]).toEqual([["main", "work"], []]);
});

test("not even force removes a folder that is not that branch's worktree, or a locked one", async ({ world, repo }) => {
  const worktree = await makeWorktree(world);
  const force = async (request) => (await cleanUp(world, { force: true, ...request })).code;

  expect(await force({ path: world.folder("other", { a: "1" }) })).toBe("missing");
  expect(await force({ path: repo.path, branch: "main" })).toBe("unknown");
  expect(await force({ branch: "main" })).toBe("unknown");
  repo.git("worktree", "lock", worktree.path);
  expect(await force({})).toBe("busy");
  expect([repo.has("README.md"), worktree.has("README.md"), existsSync(world.path("other/a"))]).toEqual([
    true,
    true,
    true,
  ]);
});

test("a worktree whose folder was deleted by hand is tidied, unless its branch is unmerged", async ({
  world,
  repo,
}) => {
  const worktree = await makeWorktree(world);
  worktree.commit({ b: "1" });
  repo.sh("rm -r ../work");

  expect((await cleanUp(world)).code).toBe("unmerged");
  repo.git("merge", "work");
  expect([(await cleanUp(world)).code, repo.branches(), repo.worktrees()]).toEqual(["missing", ["main"], []]);
});
