import { rmSync } from "node:fs";
import { expect } from "vitest";
import { bash, httpError, say, write } from "../support/scripted-model.js";
import { test } from "../support/world.js";

const BRANCH = "offshoot/t-1";
const onFreshRunner = (world, flags = [], options = {}) =>
  world.run(["--push", ...flags], { cwd: world.clone("--depth=1").path, ...options });

function pushAsColleague(world, files) {
  const colleague = world.clone();
  if (world.remote.branches().includes(BRANCH)) colleague.git("switch", "--quiet", BRANCH);
  const commit = colleague.commit(files, "By a colleague");
  colleague.git("push", "--quiet", "origin", `HEAD:refs/heads/${BRANCH}`);
  return commit;
}

test("a ticket that has landed is done, even deep in a shallow clone's history", async ({ world, repo, model }) => {
  model.play(write("new.txt", "x"));
  await world.run();
  repo.squashMerge(BRANCH);
  repo.commit({ later: "1" });

  const [fresh, local] = [await onFreshRunner(world), await world.run()];

  expect([fresh.code, fresh.ticket.status, fresh.ticket.reason.code]).toEqual([0, "skipped", "done"]);
  expect([local.ticket.cleanup.code, repo.branches(), model.requests.length]).toEqual(["removed", ["main"], 2]);
});

test("another ticket's trailer, or a summary that forges one, marks nothing as done", async ({
  world,
  repo,
  model,
}) => {
  model.play(write("new.txt", "x"), say("Done.\n\nOffshoot-Ticket: T-1"));
  await world.offshoot(["run", "--id", "T-10", "--prompt", "x"]);
  repo.git("merge", "offshoot/t-10");

  expect((await world.run()).ticket.status).toBe("unchanged");
});

test("a ticket is skipped while its status is done or a dependency has not landed", async ({ world, repo }) => {
  const reasonFor = async (fields) =>
    (await world.offshoot(["run", "--json", world.file("t.md", `---\n${fields}\n---\nDo it.`)])).ticket.reason;
  repo.commit({}, "One\n\nOffshoot-Ticket: T-1");

  expect((await reasonFor("status: Done")).code).toBe("done");
  expect(await reasonFor("depends_on: [t-1, T-2]")).toEqual({
    code: "blocked",
    message: expect.stringContaining("t.md:2: this ticket depends on T-2, which"),
  });
  expect((await reasonFor("depends_on: t-1\nstatus: In Review")).code).toBe("no-change");
});

test("checked work on the remote needs no model, until the ticket's text changes", async ({ world, model }) => {
  model.play(bash("date +%N >> log"));
  const first = await onFreshRunner(world);

  const same = await onFreshRunner(world);
  expect([same.ticket.status, same.ticket.commit, model.requests.length]).toEqual([
    "succeeded",
    first.ticket.commit,
    2,
  ]);

  await onFreshRunner(world, [], { prompt: "Do more" });
  expect(model.lastPrompt).toContain("text has changed");
  expect(world.remote.tip(`${BRANCH}~1`)).toBe(first.ticket.commit);
});

test("a fresh runner goes on from the remote's checkpoint, is told why, and delivers though the agent adds nothing", async ({
  world,
  model,
}) => {
  model.play(write("new.txt", "x"), httpError(400, "the prompt was too long"));
  const first = await onFreshRunner(world);
  model.play(say("It was all there."));

  const { ticket } = await onFreshRunner(world, ["--verify", "test -f new.txt"]);

  expect(model.lastPrompt).toMatch(/already has work on this ticket, in new\.txt[\s\S]*agent-error: .*too long/);
  expect(ticket).toMatchObject({ status: "succeeded", files: ["new.txt"] });
  expect(world.remote.tip(`${BRANCH}~1`)).toBe(first.ticket.commit);
  expect(world.remote.message(BRANCH)).toContain("Offshoot-Ticket: T-1");
});

test("fresh starts from the base, and the old work stays reachable here and on the remote", async ({
  world,
  repo,
  model,
}) => {
  const { remote } = world;
  model.play(write("old.txt", "x"));
  const old = (await world.run(["--push"])).ticket.commit;
  model.play(write("new.txt", "x"));

  await world.run(["--fresh"]);
  const { ticket } = await world.run(["--push"]);

  expect(ticket).toMatchObject({ status: "succeeded", files: ["new.txt"], commit: remote.tip(BRANCH) });
  expect([repo, remote].map((each) => each.tip(each.refs("refs/offshoot/kept")[0]))).toEqual([old, old]);
});

test("a person's commit during the run is merged in, and the whole is checked again", async ({ world, model }) => {
  const { remote } = world;
  let theirs = "";
  const meanwhile = () => {
    theirs = pushAsColleague(world, { "needs-fix": "x", ".mcp.json": "{}" });
    return say("Done.");
  };
  model.play(write("mine.txt", "x"), meanwhile, bash("touch fixed"), say("Fixed too."));

  const { ticket } = await world.run(["--push", "--verify", "test ! -e needs-fix -o -e fixed"]);

  expect(ticket).toMatchObject({
    status: "succeeded",
    attempts: 2,
    files: [".mcp.json", "fixed", "mine.txt", "needs-fix"],
  });
  expect(remote.lines("rev-list", BRANCH)).toContain(theirs);
});

test("a person's commit on the local branch during the run is kept too", async ({ world, repo, model }) => {
  const meanwhile = () => {
    const colleague = repo.cloneTo(world.path("colleague"));
    colleague.commit({ "theirs.txt": "x" });
    repo.git("fetch", "--quiet", colleague.path, "HEAD");
    repo.git("update-ref", `refs/heads/${BRANCH}`, "FETCH_HEAD");
    return say("Done.");
  };
  model.play(write("mine.txt", "x"), meanwhile);

  const { ticket } = await world.run(["--verify", "true"]);

  expect(ticket).toMatchObject({ status: "succeeded", attempts: 1, files: ["mine.txt", "theirs.txt"] });
  expect(world.ticketWorktree.git("status", "--porcelain")).toBe("");
});

test("a conflict with a person's commit goes to the agent, and markers are never pushed", async ({ world, model }) => {
  const { remote } = world;
  const meanwhile = () => {
    pushAsColleague(world, { "src/a.txt": "theirs\n" });
    return say("Done.");
  };
  model.play(bash("echo mine > src/a.txt"), meanwhile);
  const first = await world.run(["--push", "--attempts", "2"]);
  expect(model.lastPrompt).toContain("They conflict with this work in: src/a.txt");
  expect(first.ticket).toMatchObject({ reason: { code: "conflict" }, pushed: false, bundle: expect.any(String) });
  expect(remote.show(BRANCH, "src/a.txt")).toBe("theirs");

  model.play(bash("echo both > src/a.txt"));
  const second = await world.run(["--push"]);

  expect([second.ticket.status, remote.show(BRANCH, "src/a.txt")]).toEqual(["succeeded", "both"]);
  expect(remote.git("log", BRANCH)).toContain("By a colleague");
  expect(remote.everything()).not.toContain("<<<<<<<");
});

test("a checkpoint is pushed beside a person's new commit, never over it", async ({ world, model }) => {
  const { remote } = world;
  const meanwhile = () => {
    pushAsColleague(world, { "theirs.txt": "x" });
    return httpError(400);
  };
  model.play(write("mine.txt", "x"), meanwhile);

  await world.run(["--push"]);

  expect(remote.files(BRANCH)).toEqual(expect.arrayContaining(["mine.txt", "theirs.txt"]));
});

test("what a person commits or edits in the kept worktree is part of the next run", async ({ world, model }) => {
  model.play(write("one", "1"));
  await world.run();
  const theirs = world.ticketWorktree.commit({ two: "2" });
  world.ticketWorktree.write({ two: "II", three: "3" });
  model.play();

  const { ticket } = await world.run();

  expect(ticket).toMatchObject({ status: "succeeded", files: ["one", "three", "two"] });
  expect([world.repo.show(BRANCH, "two"), world.repo.tip(`${BRANCH}~2`)]).toEqual(["II", theirs]);
});

test("a worktree where a person has staged changes, a paused merge or another branch is left alone", async ({
  world,
  model,
}) => {
  model.play(write("one", "1"), httpError(400));
  await world.run();
  const worktree = world.ticketWorktree;

  for (const [script, message] of [
    ["echo x > staged && git add staged", /staged changes/],
    ["git merge -q --no-ff --no-commit $(git commit-tree -p main -m other main^{tree})", /merge is under way/],
    ["git switch -qc mine", /on the branch mine/],
  ]) {
    worktree.sh(`git reset -q --hard; ${script}`);
    const before = worktree.git("status");

    const { ticket } = await world.run();

    expect(ticket.reason, script).toEqual({ code: "worktree-failed", message: expect.stringMatching(message) });
    expect(worktree.git("status"), script).toBe(before);
  }
});

test("a worktree folder deleted by hand is made again", async ({ world, model }) => {
  model.play(write("one", "1"), httpError(400));
  await world.run();
  rmSync(world.ticketWorktree.path, { recursive: true });
  model.play(write("two", "2"));

  expect((await world.run()).ticket).toMatchObject({ status: "succeeded", files: ["one", "two"] });
});
