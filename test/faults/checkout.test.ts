import { expect } from "vitest";
import { landed, MERGE } from "../support/backlog.js";
import { atGit } from "../support/faults.js";
import { bash, write } from "../support/scripted-model.js";
import { test } from "../support/world.js";

const FAST_FORWARD = "merge --ff-only*";
const status = (repo) => repo.lines("status", "--porcelain", "--untracked-files=all");

test("nobody can switch branches or commit while the base moves, so the ticket lands on no other branch", async ({
  world,
  repo,
  model,
}) => {
  const asPerson = `env -i HOME="$ROOT" $REAL -C "$ROOT/repo" -c user.name=P -c user.email=p@example.com`;
  atGit(world, FAST_FORWARD, `${asPerson} switch -qc feature; ${asPerson} commit -q --allow-empty -m mine`);
  const start = repo.tip();
  model.play(write("new.txt", "x"));

  const { ticket } = await world.run(MERGE);

  expect([ticket.commit, repo.tip("feature"), status(repo)]).toEqual([repo.tip("main"), start, []]);
});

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

test.for([
  ["their git holds the index", "touch .git/index.lock", ".git/index.lock", /another git is at work/],
  [
    "an ignored file is in the way",
    "echo new.txt > .git/info/exclude; echo mine > new.txt",
    "new.txt",
    /would be overwritten/,
  ],
  ["a merge is paused", "git rev-parse HEAD > .git/MERGE_HEAD", ".git/MERGE_HEAD", /merge is under way/],
])(
  "the base stays, and so does the person's file, if %s",
  async ([, script, file, message], { world, repo, model }) => {
    repo.sh(script);
    const before = repo.read(file);
    model.play(bash("echo x > new.txt; git add -f new.txt"));

    const { ticket } = await world.run(MERGE);

    expect(ticket.reason).toEqual({ code: "base-in-use", message: expect.stringMatching(message) });
    expect([repo.read(file), landed(repo)]).toEqual([before, []]);
  },
);

test("a refusal leaves what the person has staged, even where that is the ticket's own change", async ({
  world,
  repo,
  model,
}) => {
  repo.sh("echo x > new.txt; git add new.txt; git rm -q --cached README.md; echo mine > src/a.txt");
  const before = status(repo);
  model.play(bash("echo x > new.txt; rm README.md; echo two > src/a.txt"));

  const { ticket } = await world.run(MERGE);

  expect([ticket.reason.code, status(repo)]).toEqual(["base-in-use", before]);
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
