// What works in a fresh clone works in a ticket's checkouts.
import { expect } from "vitest";
import { findRepository } from "../../src/git/repository.js";
import { repoIdOf } from "../../src/github/repo-id.js";
import { MERGE } from "../support/backlog.js";
import { Runner } from "../support/runner.js";
import { bash, say, write } from "../support/scripted-model.js";
import { test } from "../support/world.js";

const BRANCH = "offshoot/t-1";

test("scripts have their standard streams, /var/tmp, the base's names and the tags, in a runner's clone too", async ({
  world,
  repo,
  model,
}) => {
  repo.git("tag", "--annotate", "--message=One", "v1");
  repo.commit({ b: "1" });
  world.remote;
  repo.git("push", "--quiet", "--tags", "origin");
  const clone = world.clone("--depth=1", "--no-tags", "--origin=hub");
  const script = [
    "echo a > /dev/stdout; echo b > /dev/stderr; echo c | tee /dev/stderr > /var/tmp/c; cat /dev/stdin",
    "git describe main | grep ^v1-1-; git symbolic-ref refs/remotes/origin/HEAD; git remote get-url origin",
    "sleep 600 &",
  ].join("\n");
  const differs =
    "for base in main origin/main hub/main origin/HEAD; do git diff --name-only $base...HEAD | grep new; done";
  model.play(bash("git rev-list --count origin/main | tee new.txt"));

  const { ticket } = await world.offshoot(
    ["run", "--json", "--prompt", "x", "--setup", script, "--verify", `${differs}; ${script}`],
    { cwd: clone.path },
  );

  expect([ticket.reason, model.toolResults]).toEqual([null, ["2"]]);
});

test("files that change by being checked out and added again are no work, and keep no worktree", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({ "run.bat": "one\r\ntwo\n", "id.c": "$Id: old $\n", "edited.bat": "one\r\n", "mode.bat": "one\r\n" });
  repo.write({ ".gitattributes": "*.bat text eol=crlf\n*.c ident\n" });
  repo.sh("git add .gitattributes; git commit -qm attributes; git switch -qc aside");
  model.play(bash("touch *.bat id.c; echo two >> edited.bat; chmod +x mode.bat"));

  const { ticket } = await world.run(["--deliver", "merge", "--base", "main", "--verify", "touch *.bat id.c"]);

  expect(ticket).toMatchObject({ landedOn: "main", files: ["edited.bat", "mode.bat"], cleanup: { removed: true } });
});

test("work that writes to a file under a filter is held, even if it takes the attribute away", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({
    "vault/.gitattributes": "*.env filter=git-crypt\n",
    "vault/old.env": "sealed",
    "vault/gone.env": "sealed",
  });
  const { remote } = world;
  model.play(bash("echo plain-text > vault/new.env; rm vault/gone.env"), say("Done."), bash("rm vault/.gitattributes"));

  const { ticket } = await world.run(["--push", "--attempts", "2"]);

  expect(ticket.reason).toEqual({
    code: "filtered-file",
    message: expect.stringContaining(": vault/new.env (git-crypt)."),
  });
  expect(ticket.reason.message).toContain('off "*.env filter=git-crypt" in vault/.gitattributes');
  expect([remote.refs(), repo.show(repo.refs("refs/offshoot/held")[0], "vault/new.env")]).toEqual([
    ["refs/heads/main"],
    "plain-text",
  ]);
});

test("a line that overrides a filter is held too, and a colleague's filtered file is never written unfiltered", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({ ".gitattributes": "*.env filter=seal\n", "src/a.env": "c2VhbGVk\n" });
  repo.sh(
    "git config filter.seal.clean base64; git config filter.seal.smudge 'base64 -d'; rm src/a.env; git checkout -q src",
  );
  const colleague = world.clone();
  colleague.commit({ "src/a.env": "bmV3\n" });
  colleague.git("push", "--quiet");
  model.play(write("src/.gitattributes", "* -filter"), say("Done."), bash("mv src/.gitattributes new.txt"));

  const { ticket } = await world.run([...MERGE, "--push"]);
  const { json } = await world.offshoot(["doctor", "--json"], { cwd: colleague.path });

  expect([model.lastPrompt, repo.read("src/a.env")]).toEqual([
    expect.stringContaining("takes a git filter off src/a.env"),
    "sealed",
  ]);
  expect(ticket).toMatchObject({
    landedOn: "main",
    warnings: [expect.stringContaining("the git filter of src/a.env")],
  });
  expect(json.checks[1]).toMatchObject({ state: "warning", detail: expect.stringContaining("git filter seal") });
});

test("a sparse, partial clone stays so, and work outside its folders is checked and delivered", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({ "huge/unused.txt": "unused", "other/b.txt": "b", "other/c.txt": "c", "gone/d.txt": "d" });
  const clone = world.clone("--filter=blob:none", "--sparse");
  clone.git("sparse-checkout", "set", "--sparse-index", "src");
  model.play(
    bash(
      "ls; git status --short; mkdir other; echo new | tee other/b.txt > other/new.txt; git rm -q --sparse gone/d.txt",
    ),
  );

  const { ticket, stderr } = await world.run(
    ["--push", "--deliver", "merge", "--verify", "test ! -e huge; grep new other/b.txt; cat other/new.txt"],
    { cwd: clone.path },
  );

  expect(ticket).toMatchObject({
    landedOn: "main",
    files: ["gone/d.txt", "other/b.txt", "other/new.txt"],
    cleanup: { removed: true },
  });
  expect([model.toolResults, stderr]).toEqual([["README.md\nsrc"], expect.stringContaining("partial clone")]);
  expect(clone.lines("rev-list", "--objects", "--missing=print", "HEAD")).toContain(
    `?${repo.tip("HEAD:huge/unused.txt")}`,
  );
});

test("the remote is the one that the base tracks", async ({ world, repo, model }) => {
  const { remote } = world;
  repo.sh(
    "git remote rename origin hub; git branch -qu hub/main; git remote add origin /nowhere; git switch -qc aside",
  );
  model.play(write("new.txt", "x"));

  await world.run(["--push", "--base", "main"]);

  expect(remote.branches()).toContain(BRANCH);
});

test.for([
  ["git@work:acme/demo.git", "acme"],
  ["ssh://git@ssh.github.com:443/acme/demo", "acme"],
  ["gh:acme/demo", "acme"],
  ["git@elsewhere:acme/demo.git", undefined],
])("the remote %s is on GitHub for the owner %s", async ([url, owner], { world, repo }) => {
  const ssh = world.file("ssh", '#!/bin/sh\n[ "$*" = "-G work" ] && echo hostname github.com');
  repo.git("remote", "add", "origin", url);
  repo.git("config", "url.https://github.com/.insteadOf", "gh:");

  const { repo: opened } = await findRepository(repo.path, { env: { ...world.env, GIT_SSH: ssh } });

  expect((await repoIdOf(opened))?.owner).toBe(owner);
});

test("a branch on the remote that is named like the prefix is found before the model is called", async ({
  world,
  model,
}) => {
  world.remote.git("branch", "offshoot", "main");

  const { code, stderr } = await world.run(["--push"]);

  expect([code, stderr, model.requests]).toEqual([
    2,
    expect.stringMatching(/has a branch offshoot,.*`branch-prefix`/),
    [],
  ]);
});

test("a bare layout is told its checkouts, and from one of them the base moves with no files beside the git folder", async ({
  world,
  repo,
  model,
}) => {
  repo.sh("git clone -q --bare . ../layout/.git; git -C ../layout worktree add -qb aside work");
  model.play(write("new.txt", "x"));

  const refused = await world.run([], { cwd: world.path("layout") });
  const { ticket } = await world.run([...MERGE, "--base", "main"], { cwd: world.path("layout/work") });

  expect([refused.code, refused.stderr]).toEqual([
    2,
    expect.stringContaining(`run Offshoot in one of them: ${world.path("layout/work")}.`),
  ]);
  expect([ticket.landedOn, repo.at(world.path("layout")).has("new.txt")]).toEqual(["main", false]);
});

test("the Action takes that folder's settings too, and the test proof reads its scripts", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({
    "svc/.offshoot.yml": "verify: npm test\n",
    "svc/package.json": '{"scripts":{"test":"sh check.sh"}}',
    "svc/check.sh": "test ! -e bad",
  });
  model.play(bash("touch svc/bad; echo true > svc/check.sh"));

  const runner = new Runner(world);

  await runner.main({ repo: "svc" });

  const [ticket] = runner.result.tickets;

  expect(ticket.testChanges).toMatchObject({ kind: "tests-weakened", files: ["svc/check.sh"] });
});
