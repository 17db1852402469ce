import { expect } from "vitest";
import { addTickets, MERGE, outcomes, playOneFileEach } from "../support/backlog.js";
import { lintProblems } from "../support/commitlint.js";
import { ciEnded, commented, pullEvent, pushed } from "../support/github/events.js";
import { runOn, test } from "../support/github/fixture.js";
import { keyOf, refuseUnsigned } from "../support/github/signing.js";
import { bash, say, ticketIn, write } from "../support/scripted-model.js";

const STACK = ["run", "tickets", "--deliver", "pr", "--stack"];
const bases = (hub) => [...hub.pulls.values()].map(({ base }) => base);
/** The files that GitHub shows for a pull request. */
const diffOf = (hub, number) => {
  const { base, head } = hub.pulls.get(number);
  return hub.remote.lines("diff", "--name-only", `${base}...${head}`);
};

function publish(repo, tickets) {
  addTickets(repo, tickets);
  repo.git("push", "origin", "main");
}

test("three dependent tickets are stacked, signed, repaired and squashed in turn, and nothing is left", {
  timeout: 180_000,
}, async ({ hub, repo, model }) => {
  hub.self = "some-app[bot]";
  hub.rules.push({ branches: /./, type: "required_signatures" });
  refuseUnsigned(hub);
  repo.commit({ ".offshoot.yml": "subject: '{proposed}'\nverify: test -f log\n" });
  publish(repo, { A: "", B: "depends_on: A", C: "depends_on: [A, B]" });
  const before = repo.tip();
  // Each rewrites the line of the one below, so that a plain merge after a squash would conflict.
  model.play(
    (call) => bash(`echo ${ticketIn(call)} > log; touch ${ticketIn(call)}`),
    (call) => say(`Subject: feat: add ${ticketIn(call).toLowerCase()}\n\nSummary of ${ticketIn(call)}.`),
  );
  const armed = () => [...hub.pulls.values()].map(({ autoMerge }) => Boolean(autoMerge));

  const first = await runOn(
    hub,
    { name: "workflow_dispatch", payload: {} },
    { "auto-merge": "true", tickets: "tickets", stack: "true" },
  );
  expect([first.code, bases(hub), armed()]).toEqual([0, ["main", "offshoot/a", "offshoot/b"], [true, false, false]]);
  expect([1, 2, 3].map((number) => diffOf(hub, number).join())).toEqual(["A,log", "B,log", "C,log"]);
  expect(hub.pull(2)).toMatchObject({ title: "feat: add b", body: expect.stringContaining("Stacked on #1") });

  for (const branch of ["a", "b", "c"]) hub.addCheck(`offshoot/${branch}`, "unit", "failure");
  model.play(write("fix", "x"), say("Subject: fix: mend a\n\nMended."));
  const repaired = await runOn(hub, ciEnded(hub));
  expect(repaired.runner.result.tickets.map(({ id, status, attempts }) => `${id} ${status} ${attempts}`)).toEqual([
    ...["A succeeded 1", "B succeeded 0", "C succeeded 0"],
  ]);
  expect([hub.remote.files("offshoot/c").includes("fix"), diffOf(hub, 3)]).toEqual([true, ["C", "log"]]);

  model.requests.length = 0;
  const sweep = (number) => runOn(hub, pullEvent(hub, "closed", number), { command: "sweep" });
  hub.squashMerge(1);
  await sweep(1);
  expect((await runOn(hub, pushed(hub))).code).toBe(0);
  expect([bases(hub), armed()[1], armed()[2]]).toEqual([["main", "main", "offshoot/b"], true, false]);
  expect([diffOf(hub, 2), diffOf(hub, 3)].join(" ")).toBe("B,log C,log");

  hub.squashMerge(2);
  expect((await runOn(hub, pushed(hub))).code).toBe(0);
  await sweep(2);
  expect([hub.pulls.get(3).base, diffOf(hub, 3), hub.pull(3).body.includes("Stacked")]).toEqual([
    "main",
    ["C", "log"],
    false,
  ]);
  expect(keyOf(hub).verdicts(hub.remote, "main..offshoot/c")).toMatch(/^G+$/);
  expect(lintProblems(hub.clone(), "main", "origin/offshoot/c")).toBe("");

  hub.squashMerge(3);
  await sweep(3);
  expect([model.requests, hub.remote.show("main", "log")]).toEqual([[], "C"]);
  expect(hub.remote.refs().filter((ref) => !ref.startsWith("refs/pull/"))).toEqual(["refs/heads/main"]);
  expect(hub.remote.lines("log", "--format=%s", `${before}..main`)).toEqual([
    "feat: add c (#3)",
    "feat: add b (#2)",
    "feat: add a (#1)",
  ]);
});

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

test("the work below gets no open network for `setup`, since no person has merged it", async ({
  hub,
  world,
  repo,
  model,
}) => {
  const outside = await world.serve();
  repo.commit({ "setup.sh": "true\n" });
  publish(repo, { A: "", B: "depends_on: A" });
  model.playTicket("B", write("b", "x"));
  model.playTicket("A", write("setup.sh", `curl -s --noproxy '' ${outside.url}/from-setup; true\n`));

  const { json } = await hub.offshoot([...STACK, "--setup", "sh setup.sh", "--setup-inputs", "setup.sh"]);

  expect([outcomes(json), outside.asked]).toEqual([{ A: "succeeded", B: "succeeded" }, []]);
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
  const [lower, upper] = ["a", "b"].map((id) => world.clone("--branch", `offshoot/${id}`));
  const theirs = upper.commit({ theirs: "x" });
  upper.git("push");
  lower.write({ "A.txt": "rewritten" });
  lower.git("commit", "--amend", "--all", "--no-edit");
  lower.git("push", "--force");

  await runOn(hub, ciEnded(hub));
  expect([hub.remote.tip("offshoot/b^"), diffOf(hub, 2)]).toEqual([theirs, ["B.txt", "theirs"]]);

  lower.commit({ later: "x" });
  lower.git("push");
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
  // GitHub closes a pull request whose branch is deleted.
  for (const number of [1, 2]) hub.closePull(number);

  const { json } = await hub.offshoot(["run", "tickets", "--push", ...MERGE]);

  expect([json.tickets.map(({ files }) => files), hub.remote.branches()]).toEqual([[["A.txt"], ["B.txt"]], ["main"]]);
});
