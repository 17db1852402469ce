import { expect } from "vitest";
import { bash, write } from "../support/scripted-model.js";
import { test } from "../support/world.js";
import { addSubmodules, BRANCH, mergeAndClean, useLfs } from "./repositories.shared.js";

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

test("LFS files are searched for secrets to their ends, and a bundle brings their content, but not a large one's with a secret", async ({
  world,
  repo,
  model,
}) => {
  useLfs(world);
  const other = world.clone();
  model.play(bash("truncate -s 101M large.bin; echo $TOKEN | tee leak.bin >> large.bin; echo new content > new.bin"));

  const { ticket } = await world.run(["--push", "--secrets", "TOKEN", "--attempts", "1"], {
    env: { TOKEN: "a-secret-value" },
  });

  expect(ticket.reason.code).toBe("secret-in-diff");
  for (const name of ["leak.bin", "large.bin"]) expect(ticket.reason.message).toContain(`TOKEN in ${name}`);
  other.sh(`${ticket.restore} && git switch -q $(git branch --list 'offshoot/*')`);
  expect([other.read("new.bin"), other.read("leak.bin")]).toEqual(["new content\n", "***\n"]);
  expect(other.has("large.bin")).toBe(false);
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
