import { expect } from "vitest";
import { bash } from "../support/scripted-model.js";
import { test } from "../support/world.js";
import { addSubmodules, BRANCH, mergeAndClean, useLfs } from "./repositories.shared.js";

const settingsOf = (repo) => repo.sh("cat .git/config; ls -A . .git/hooks").stdout;

test("a repository cannot name a folder of the machine as its submodule", async ({ world }) => {
  addSubmodules(world);

  const { ticket } = await world.run([], { cwd: world.clone().path });

  expect(ticket.reason.message).toContain("transport 'file' not allowed");
});

test("a custom core.hooksPath does not run, on a push either", async ({ world, repo }) => {
  world.remote;
  const failing = "#!/bin/sh\nexit 1";
  repo.commit({ ".husky/pre-push": failing, ".husky/post-checkout": failing, ".husky/reference-transaction": failing });
  repo.git("config", "core.hooksPath", `${repo.path}/.husky`);
  repo.git("config", "commit.gpgSign", "true");

  const { ticket } = await world.run(["--push", ...world.fakeAgent("touch new.txt")]);

  expect(ticket).toMatchObject({ status: "succeeded", pushed: true });
});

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
