import { existsSync, rmSync, utimesSync } from "node:fs";
import { dirname } from "node:path";
import { expect } from "vitest";
import { addTickets, playOneFileEach } from "../support/backlog.js";
import { bash } from "../support/scripted-model.js";
import { test, until } from "../support/world.js";

async function deliver(world, id, ...flags) {
  world.model.play(bash(`echo ${id} > ${id}.txt`));
  return (await world.offshoot(["run", "--json", "--id", id, "--prompt", id, ...flags])).json;
}

const sweep = async (world, ...flags) => (await world.offshoot(["sweep", "--json", ...flags])).json;
const codesOf = ({ branches }) => branches.map(({ where, branch, code }) => `${where} ${branch} ${code}`);

test("sweep removes what Offshoot made and is merged, and touches nothing else", async ({ world, repo, model }) => {
  addTickets(repo, { merged: "", open: "", deleted: "" });
  playOneFileEach(model);
  await world.backlog();
  for (const id of ["merged", "deleted"]) repo.squashMerge(`offshoot/${id}`);
  rmSync(world.path("repo-worktrees/offshoot/deleted"), { recursive: true });
  repo.git("branch", "offshoot/by-a-person");
  repo.git("branch", "attached");
  await world.worktree("attached");
  repo.git("worktree", "add", "-b", "mine", world.path("mine"));
  repo.git("worktree", "add", "-b", "unplugged", world.path("unplugged"));
  rmSync(world.path("unplugged"), { recursive: true });
  const before = [repo.refs(), repo.worktrees()];
  const expected = [
    "local attached removed",
    "local offshoot/deleted missing",
    "local offshoot/merged removed",
    "local offshoot/open unmerged",
  ];

  expect(codesOf(await sweep(world, "--dry-run"))).toEqual(expected);
  expect([repo.refs(), repo.worktrees()]).toEqual(before);
  expect(codesOf(await sweep(world))).toEqual(expected);

  expect(repo.branches()).toEqual(["attached", "main", "mine", "offshoot/by-a-person", "offshoot/open", "unplugged"]);
  expect(repo.worktrees().sort()).toEqual(
    ["mine", "repo-worktrees/offshoot/open", "unplugged"].map((name) => world.path(name)),
  );
});

test("with push, sweep removes the remote's branches that are merged there", async ({ world, repo, model }) => {
  addTickets(repo, { merged: "", "merged-here": "", "moved-on": "" });
  const { remote } = world;
  playOneFileEach(model);
  await world.backlog(["--push"]);
  const maintainer = world.clone();
  for (const id of ["merged", "moved-on"]) maintainer.squashMerge(`origin/offshoot/${id}`);
  maintainer.git("push", "--quiet", "origin", "main", "main:offshoot/by-a-person");
  maintainer.git("switch", "--quiet", "offshoot/moved-on");
  maintainer.commit({ later: "x" });
  maintainer.git("push", "--quiet");
  repo.git("merge", "offshoot/merged-here");

  await sweep(world, "--push");

  expect(remote.branches()).toEqual(["main", "offshoot/by-a-person", "offshoot/merged-here", "offshoot/moved-on"]);
  expect(repo.branches()).toEqual(["main"]);
});

test("old backups and run records expire, but nothing that may be the last trace of some work", async ({
  world,
  repo,
}) => {
  const [old, recent, bundled] = [
    await deliver(world, "a"),
    await deliver(world, "b"),
    await deliver(world, "c", "--scope", "src", "--attempts", "1"),
  ];
  repo.squashMerge("offshoot/b");
  for (const { reportDir } of [old, bundled]) utimesSync(`${reportDir}/events.jsonl`, 1e9, 1e9);
  for (const shelf of ["backup", "kept"]) repo.git("update-ref", `refs/offshoot/${shelf}/x/1000000000-abc`, "HEAD");

  const result = await sweep(world);

  expect(result).toMatchObject({ expiredRefs: ["refs/offshoot/backup/x/1000000000-abc"], expiredRuns: [old.runId] });
  expect(repo.refs("refs/offshoot").map(dirname)).toEqual(
    ["backup/offshoot/b", "held/offshoot/c", "kept/x"].map((each) => `refs/offshoot/${each}`),
  );
  expect([old, recent, bundled].map(({ reportDir }) => existsSync(reportDir))).toEqual([false, true, true]);
});

test("a dry run beside a run does not make it skip its ticket", async ({ world }) => {
  await deliver(world, "open");
  const [paused, resumed] = [world.path("paused"), world.path("resumed")];
  const pause = `case "$*" in *merge-base*) touch '${paused}'; until test -e '${resumed}'; do sleep 0.05; done;; esac`;
  const bin = world.folder("bin", { git: `#!/bin/sh\n${pause}\nexec /usr/bin/git "$@"` });
  const looking = world.offshoot(["sweep", "--dry-run"], { env: { PATH: `${bin}:${world.env.PATH}` } });
  await until(() => existsSync(paused));

  const { tickets } = await deliver(world, "open");
  world.file("resumed", "");

  expect([tickets[0].status, (await looking).code]).toEqual(["succeeded", 0]);
});
