import { expect } from "vitest";
import { fastForward } from "../../src/deliver/queue/fast-forward.js";
import { openRepository } from "../../src/git/repository.js";
import { atGit } from "../support/faults.js";
import { test } from "../support/world.js";

const status = (repo) => repo.lines("status", "--porcelain", "--untracked-files=all");

/** Makes the commit that is to land, and leaves main where it was. */
function prepareWork(repo, files) {
  const [from, to] = [repo.tip(), repo.commit(files)];
  repo.git("reset", "--quiet", "--hard", from);
  return { from, to };
}

async function land({ repo, env, home }, { from, to }) {
  return fastForward(await openRepository(repo.path, { env, cwd: repo.path, home }), "main", from, to);
}

test("nobody can switch branches or commit while the base moves, so the work lands on no other branch", async ({
  world,
  repo,
}) => {
  const work = prepareWork(repo, { "new.txt": "x" });
  const asPerson = `env -i HOME="$ROOT" $REAL -C "$ROOT/repo" -c user.name=P -c user.email=p@example.com`;
  atGit(world, "merge --ff-only*", `${asPerson} switch -qc feature; ${asPerson} commit -q --allow-empty -m mine`);

  const { kind } = await land(world, work);

  expect([kind, repo.tip("main"), repo.tip("feature"), status(repo)]).toEqual(["moved", work.to, work.from, []]);
});

test.for([
  ["their git holds the index", "touch .git/index.lock", ".git/index.lock", /another git is at work/],
  ["a merge is paused", "git rev-parse HEAD > .git/MERGE_HEAD", ".git/MERGE_HEAD", /merge is under way/],
])("the base stays, and so does the person's file, if %s", async ([, script, file, cause], { world, repo }) => {
  const work = prepareWork(repo, { "new.txt": "x" });
  repo.sh(script);
  const before = repo.read(file);

  expect(await land(world, work)).toEqual({ kind: "in-use", cause: expect.stringMatching(cause) });
  expect([repo.read(file), repo.tip("main")]).toEqual([before, work.from]);
});

test("a refusal leaves what the person has staged, even where that is the work's own change", async ({
  world,
  repo,
}) => {
  const work = prepareWork(repo, { "new.txt": "x\n", "README.md": null, "src/a.txt": "two\n" });
  repo.sh("echo x > new.txt; git add new.txt; git rm -q --cached README.md; echo mine > src/a.txt");
  const before = status(repo);

  const { kind } = await land(world, work);

  expect([kind, status(repo)]).toEqual(["in-use", before]);
});
