import { expect } from "vitest";
import { Repo } from "../support/repo.js";
import { bash, write } from "../support/scripted-model.js";
import { test } from "../support/world.js";

const BRANCH = "offshoot/t-1";
const settingsOf = (repo) => repo.sh("cat .git/config; ls -A . .git/hooks").stdout;

async function mergeAndClean(world, repo) {
  repo.squashMerge(BRANCH);
  return (await world.cleanup(BRANCH, [], { cwd: repo.path })).code;
}

function addSubmodules(world) {
  Repo.init(world.path("inner"), world.home, { deep: "deep\n" });
  const library = Repo.init(world.path("library"), world.home, { code: "library\n" });
  library.git("submodule", "add", "../inner", "inner");
  library.commit({});
  world.repo.git("submodule", "add", "../library", "vendor/lib");
  world.repo.git("submodule", "update", "--init", "--recursive");
  world.repo.commit({});
}

test.for(["the main checkout has them", "they must be fetched"])(
  "submodules are filled in and removable when %s",
  async (how, { world, model }) => {
    addSubmodules(world);
    const repo = how === "they must be fetched" ? world.clone("--depth=1") : world.repo;
    if (repo !== world.repo) world.file("home/.gitconfig", '[protocol "file"]\nallow = always');
    const before = repo.read(".git/config");
    const look =
      "cat vendor/lib/code vendor/lib/inner/deep && git status --short && git -C vendor/lib log -1 --format=%s";
    model.play(bash(`${look} && touch new.txt`));

    const { ticket } = await world.run(["--verify", look], { cwd: repo.path });

    expect(model.toolResults).toEqual(["library\ndeep\nChange"]);
    expect(ticket).toMatchObject({ status: "succeeded", files: ["new.txt"] });
    expect([await mergeAndClean(world, repo), repo.read(".git/config")]).toEqual(["removed", before]);
  },
);

test("a repository cannot name a folder of the machine as its submodule", async ({ world }) => {
  addSubmodules(world);

  const { ticket } = await world.run([], { cwd: world.clone().path });

  expect(ticket.reason.message).toContain("transport 'file' not allowed");
});

test.for([
  ["an edit", "echo changed > vendor/lib/code"],
  ["a commit", "echo changed > vendor/lib/code && git -C vendor/lib commit -qam change"],
])("%s in a submodule is not passed off as delivered, and is kept", async ([, script], { world, model }) => {
  addSubmodules(world);
  model.play(bash(script));

  const { ticket } = await world.run(["--attempts", "1"]);

  expect(ticket).toMatchObject({ reason: { code: "nested-repository" }, cleanup: { code: "dirty" } });
  expect(world.ticketWorktree.read("vendor/lib/code")).toBe("changed\n");
});

test("dispatch on a main checkout with submodules has a working git", async ({ world, model }) => {
  addSubmodules(world);
  model.play(bash("git status --short && git submodule foreach -q --recursive git log -1 --format=%s"));

  await world.dispatch();

  expect(model.toolResults).toEqual(["Change\nStart"]);
});

function useLfs(world) {
  world.repo.git("lfs", "install", "--skip-repo");
  world.repo.commit({ ".gitattributes": "*.bin filter=lfs -text\n", "old.bin": "old content" });
  world.remote;
  world.repo.git("lfs", "push", "--all", "origin");
}

test("with Git LFS, the agent and verify see content, and a fresh clone gets the new content", async ({
  world,
  model,
}) => {
  useLfs(world);
  const runner = world.clone("--depth=1");
  runner.sh("rm -r .git/hooks/*");
  const before = settingsOf(runner);
  model.play(bash("cat old.bin; git status --short; echo new content > new.bin"));

  const { ticket } = await world.run(
    ["--push", "--verify", "grep 'new content' new.bin && grep 'old content' old.bin"],
    { cwd: runner.path },
  );

  expect([ticket.status, model.toolResults, settingsOf(runner)]).toEqual(["succeeded", ["old content"], before]);
  expect(world.remote.show(BRANCH, "new.bin")).toMatch(/^version https:\/\/git-lfs/);
  expect(world.clone(`--branch=${BRANCH}`).read("new.bin")).toBe("new content\n");
  expect(await mergeAndClean(world, runner)).toBe("removed");
});

test("a secret in an LFS file is found, and a bundle brings LFS content with it", async ({ world, model }) => {
  useLfs(world);
  const other = world.clone();
  model.play(bash("echo $TOKEN > leak.bin; echo new content > new.bin"));

  const { ticket } = await world.run(["--push", "--secrets", "TOKEN", "--attempts", "1"], {
    env: { TOKEN: "a-secret-value" },
  });

  expect(ticket.reason.code).toBe("secret-in-diff");
  other.sh(`${ticket.restore} && git switch -q $(git branch --list 'offshoot/*')`);
  expect([other.read("new.bin"), other.read("leak.bin")]).toEqual(["new content\n", "***\n"]);
});

test("an LFS file over the size limit is searched to its end, and one with a secret stays out of the bundle", async ({
  world,
  repo,
  model,
}) => {
  useLfs(world);
  const other = world.clone();
  model.play(bash("truncate -s 101M large.bin; echo $TOKEN >> large.bin; echo new content > new.bin"));

  const { ticket } = await world.run(["--secrets", "TOKEN", "--attempts", "1"], { env: { TOKEN: "a-secret-value" } });

  expect(ticket.reason.message).toContain("TOKEN in large.bin");
  other.sh(`${ticket.restore} && git switch -q $(git branch --list 'offshoot/*')`);
  expect([other.has("new.bin"), other.has("large.bin")]).toEqual([true, false]);
  expect(repo.refs("refs/offshoot/held").filter((ref) => repo.files(ref).includes("large.bin"))).toHaveLength(1);
});

test.for(["--filter=blob:none", "--filter=tree:0", "--sparse"])(
  "a clone made with %s works",
  async (flag, { world, repo, model }) => {
    repo.commit({ "src/a.txt": "two\n" });
    const clone = world.clone(flag);
    if (flag === "--sparse") clone.git("sparse-checkout", "set", "src");
    model.play(bash("git log --format=%s && echo three >> src/a.txt && git commit -qam three"));

    const { ticket } = await world.run(["--push", "--verify", "grep two src/a.txt"], { cwd: clone.path });

    expect(model.toolResults).toEqual(["Change\nStart"]);
    expect([ticket.status, world.remote.show(BRANCH, "src/a.txt")]).toEqual(["succeeded", "two\nthree"]);
    expect(await mergeAndClean(world, clone)).toBe("removed");
  },
);

test("a full clone stays full, and a shallow one is deepened only when its history is needed", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({ b: "1" });
  const [full, shallow] = [world.clone(), world.clone("--depth=1")];
  model.play(bash("git log --oneline | wc -l | tee count"));

  await world.run(["--push"], { cwd: full.path });
  const { ticket } = await world.offshoot(["run", "--json", "--push", "--prompt", "x"], { cwd: shallow.path });

  expect([full.has(".git/shallow"), shallow.has(".git/shallow")]).toEqual([false, true]);
  expect([ticket.status, model.toolResults]).toEqual(["succeeded", ["1"]]);
});

test("a custom core.hooksPath does not run, on a push either", async ({ world, repo, model }) => {
  world.remote;
  const failing = "#!/bin/sh\nexit 1";
  repo.commit({ ".husky/pre-push": failing, ".husky/post-checkout": failing, ".husky/reference-transaction": failing });
  repo.git("config", "core.hooksPath", `${repo.path}/.husky`);
  repo.git("config", "commit.gpgSign", "true");
  model.play(write("new.txt", "x"));

  expect((await world.run(["--push"])).ticket).toMatchObject({ status: "succeeded", pushed: true });
});

test("tags named like the branch and the base mislead nothing", async ({ world, repo, model }) => {
  const { remote } = world;
  for (const name of [BRANCH, "main"]) repo.git("tag", name);
  repo.git("push", "--quiet", "--tags", "origin");
  const base = repo.commit({ b: "1" });
  model.play(write("new.txt", "x"));

  const { ticket } = await world.run(["--push", "--base", "main"]);

  expect([remote.tip(`refs/heads/${BRANCH}~1`), ticket.cleanup.code]).toEqual([base, "unmerged"]);
  expect((await world.cleanup(BRANCH)).code).toBe("unmerged");
  repo.git("merge", `refs/heads/${BRANCH}`);
  expect([(await world.cleanup(BRANCH)).code, repo.refs("refs/tags").length]).toEqual(["removed", 2]);
});

test("repo may itself be a linked worktree, or a folder in one", async ({ world, repo, model }) => {
  repo.git("worktree", "add", "-b", "feature", world.path("linked"));
  const linked = repo.at(world.path("linked"));
  const base = linked.commit({ b: "1" });
  model.play(write("new.txt", "x"));

  const { ticket } = await world.run(["--repo", `${linked.path}/src`, "--verify", "test -f b"]);

  expect([ticket.worktreePath, repo.tip(`${BRANCH}~1`)]).toEqual([world.path("linked-worktrees", BRANCH), base]);
  expect(await mergeAndClean(world, linked)).toBe("removed");
});

test("a detached HEAD is a base too", async ({ world, repo, model }) => {
  repo.git("switch", "--detach");
  model.play(write("new.txt", "x"));

  expect((await world.run()).ticket).toMatchObject({ status: "succeeded", cleanup: { code: "unmerged" } });
  expect(await mergeAndClean(world, repo)).toBe("removed");
});
