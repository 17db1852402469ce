import { expect } from "vitest";
import { landed, MERGE } from "../support/backlog.js";
import { atGit } from "../support/faults.js";
import { bash, write } from "../support/scripted-model.js";
import { test } from "../support/world.js";

const status = (repo) => repo.lines("status", "--porcelain", "--untracked-files=all");

test("a person who has switched branches just before keeps their files, and the base moves alone", async ({
  world,
  repo,
  model,
}) => {
  atGit(world, "update-ref -m offshoot: land*", `env -i $REAL -C "$ROOT/repo" switch -qc feature`);
  model.play(write("new.txt", "x"));

  await world.run(MERGE);

  expect([landed(repo), landed(repo, "feature"), repo.has("new.txt"), status(repo)]).toEqual([["T-1"], [], false, []]);
});

test("the base stays, and so does the person's file, if an ignored file is in the way", async ({
  world,
  repo,
  model,
}) => {
  repo.sh("echo new.txt > .git/info/exclude; echo mine > new.txt");
  model.play(bash("echo x > new.txt; git add -f new.txt"));

  const { ticket } = await world.run(MERGE);

  expect(ticket.reason).toEqual({ code: "base-in-use", message: expect.stringMatching(/would be overwritten/) });
  expect([repo.read("new.txt"), landed(repo)]).toEqual(["mine\n", []]);
});

test("a sparse checkout gets no file from outside its folders", async ({ world, repo, model }) => {
  repo.commit({ "other/b.txt": "b\n" });
  repo.git("sparse-checkout", "set", "src");
  model.play(bash("mkdir -p other; echo c > other/c.txt; echo two > src/a.txt"));

  await world.run(MERGE);

  expect([repo.show("main", "other/c.txt"), repo.has("other"), repo.read("src/a.txt"), status(repo)]).toEqual([
    "c",
    false,
    "two\n",
    [],
  ]);
});
