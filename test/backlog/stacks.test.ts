import { expect } from "vitest";
import { MERGE, outcomes, playOneFileEach } from "../support/backlog.js";
import { ciEnded, commented, pushed } from "../support/github/events.js";
import { runOn, test } from "../support/github/fixture.js";
import { say, write } from "../support/scripted-model.js";
import { bases, diffOf, publish, STACK } from "./stacks.shared.js";

test("a rerun in one clone keeps a stack up to date with no model, and a ticket on two stacks waits", async ({
  hub,
  repo,
  model,
}) => {
  publish(repo, { A: "", B: "depends_on: A", X: "", Z: "depends_on: [B, X]" });
  playOneFileEach(model);
  const clone = hub.clone();
  const run = () => hub.offshoot([...STACK, "--concurrency", "1"], { cwd: clone.path });
  const first = await run();
  const numbers = Object.fromEntries(first.json.tickets.map(({ id, pullRequest }) => [id, pullRequest?.number]));
  expect(outcomes(first.json)).toEqual({ A: "succeeded", B: "succeeded", X: "succeeded", Z: "skipped: blocked" });
  expect(first.json.tickets.at(-1).reason.message).toMatch(/B \(#\d\), X \(#\d\), which are on different stacks/);

  hub.squashMerge(numbers.A);
  hub.squashMerge(numbers.X);
  clone.git("-c", `url.file://${hub.remote.path}.insteadOf=${hub.git.repositoryUrl}`, "pull");
  const { json } = await run();

  expect(json.tickets.map(({ id, attempts }) => `${id} ${attempts}`)).toEqual(["A 0", "B 0", "X 0", "Z 1"]);
  expect([hub.pull(numbers.B).base.ref, diffOf(hub, numbers.B)]).toEqual(["main", ["B.txt"]]);
  expect([hub.pull(4).base.ref, diffOf(hub, 4)]).toEqual(["offshoot/b", ["Z.txt"]]);
  expect(hub.pull(numbers.B).body.match(/Summary of B/g)).toHaveLength(1);
  expect(json.tickets.flatMap(({ warnings }) => warnings)).toEqual([]);
});

test("a ticket gets its merged dependency through the stack of the one that is not merged", async ({
  hub,
  repo,
  model,
}) => {
  publish(repo, { A: "", X: "", Z: "depends_on: [A, X]" });
  playOneFileEach(model);
  await hub.offshoot([...STACK, "--concurrency", "1"]);
  hub.squashMerge(2);

  await hub.offshoot(STACK);

  expect([hub.pulls.get(3).base, diffOf(hub, 3), hub.remote.show("offshoot/z", "X.txt")]).toEqual([
    "offshoot/a",
    ["Z.txt"],
    "x",
  ]);
});

test("a follow-up after the one below is merged goes into the real base, and sweep waits if it cannot retarget", async ({
  hub,
  repo,
  model,
}) => {
  publish(repo, { A: "", B: "depends_on: A" });
  playOneFileEach(model);
  await hub.offshoot(STACK);
  hub.squashMerge(1);

  hub.permissions["pull-requests"] = "read";
  const { json } = await hub.offshoot(["sweep", "--push"]);
  expect(json.branches[0]).toMatchObject({
    branch: "offshoot/a",
    removed: false,
    reason: expect.stringContaining("#2 goes into offshoot/a"),
  });

  hub.permissions = {};
  model.play(write("more", "x"));
  await runOn(hub, commented(hub, 2, "/offshoot more"));
  expect([bases(hub), diffOf(hub, 2)]).toEqual([
    ["main", "main"],
    ["B.txt", "more"],
  ]);
});

test("a draft of unfinished work is retargeted too, once the one below is merged", async ({ hub, repo, model }) => {
  publish(repo, { A: "", B: "depends_on: A" });
  playOneFileEach(model);
  await hub.offshoot([...STACK, "--verify", "test ! -f B.txt", "--attempts", "1"]);
  expect([bases(hub), hub.pull(2).draft]).toEqual([["main", "offshoot/a"], true]);
  hub.squashMerge(1);
  model.requests.length = 0;

  await runOn(hub, pushed(hub));

  expect([bases(hub), model.requests]).toEqual([["main", "main"], []]);
});

test("a comment on the upper ticket's issue leaves it in its stack, with auto-merge off", async ({ hub, model }) => {
  hub.addIssue();
  hub.addIssue({ body: "Depends on #1" });
  playOneFileEach(model);
  await hub.offshoot(["run", "#1", "#2", "--deliver", "pr", "--stack"]);
  model.play(write("more", "x"));

  await runOn(hub, commented(hub, 2, "/offshoot more"), { "auto-merge": "true" });

  expect([bases(hub), diffOf(hub, 4)]).toEqual([
    ["main", "offshoot/issue-1"],
    ["issue-2.txt", "more"],
  ]);
  expect([hub.pull(4).auto_merge, hub.pull(4).body]).toEqual([null, expect.stringContaining("Stacked on #3")]);
});

test("a person's commit stays when the branch below is rewritten, and an update that fails is tried once", async ({
  hub,
  world,
  repo,
  model,
}) => {
  publish(repo, { A: "", B: "depends_on: A" });
  playOneFileEach(model);
  await hub.offshoot(STACK);
  const theirs = hub.push("offshoot/b", { theirs: "x" });
  const lower = world.clone("--branch", "offshoot/a");
  lower.write({ "A.txt": "rewritten" });
  lower.git("commit", "--amend", "--all", "--no-edit");
  lower.git("push", "--force");

  await runOn(hub, ciEnded(hub));
  expect([hub.remote.tip("offshoot/b^"), diffOf(hub, 2)]).toEqual([theirs, ["B.txt", "theirs"]]);

  hub.push("offshoot/a", { later: "x" });
  hub.git.access.mayPush = false;
  const codes = [(await runOn(hub, ciEnded(hub))).code, (await runOn(hub, ciEnded(hub))).code];
  expect([codes, hub.saidOn(2).at(-1)]).toEqual([[1, 0], expect.stringMatching(/needs a person.*`push-refused`/)]);
});

test("the upper pull request is repaired though the repair of the lower changes nothing", async ({
  hub,
  repo,
  model,
}) => {
  publish(repo, { A: "", B: "depends_on: A", C: "depends_on: A" });
  playOneFileEach(model);
  await hub.offshoot([...STACK, "--concurrency", "1"]);
  hub.addCheck("offshoot/a", "flaky", "failure");
  hub.addCheck("offshoot/b", "unit", "failure");
  model.playTicket("A", say("It is a flake.")).playTicket("B", write("fix", "x"));

  const { runner } = await runOn(hub, ciEnded(hub));

  expect([outcomes(runner.result), hub.saidOn(3)]).toEqual([
    { A: "unchanged: no-change", B: "succeeded", C: "skipped: done" },
    [],
  ]);
});

test("a ticket that was merged into the one below is done once that is", async ({ hub, repo, model }) => {
  publish(repo, { A: "", B: "depends_on: A" });
  playOneFileEach(model);
  await hub.offshoot(STACK);
  hub.squashMerge(2);
  hub.squashMerge(1);

  expect(outcomes((await hub.offshoot(STACK)).json)).toEqual({ A: "skipped: done", B: "skipped: done" });
});

test("a stack that is landed with `deliver: merge` leaves no branch", async ({ hub, repo, model }) => {
  publish(repo, { A: "", B: "depends_on: A" });
  playOneFileEach(model);
  await hub.offshoot(STACK);

  const { json } = await hub.offshoot(["run", "tickets", "--push", ...MERGE]);

  expect([json.tickets.map(({ files }) => files), hub.remote.branches()]).toEqual([[["A.txt"], ["B.txt"]], ["main"]]);
});

test("`plan` lets a stack grow on a pull request to which a person has pushed", async ({ hub, repo, model }) => {
  publish(repo, { A: "", B: "depends_on: A" });
  playOneFileEach(model);
  await hub.offshoot([...STACK, "--only", "A"]);
  hub.push("offshoot/a", { polish: "x" });

  const { json } = await hub.offshoot(["plan", ...STACK.slice(1), "--shards", "1"]);

  expect(json.matrix.only).toEqual(["A,B"]);
});
