import { expect } from "vitest";
import { addTickets, landed, outcomes } from "../support/backlog.js";
import { commented, labelled } from "../support/github/events.js";
import { runOn, test } from "../support/github/fixture.js";
import { ALL_TESTS } from "../support/proof.js";
import { bash, say, write } from "../support/scripted-model.js";
import { eventsOf } from "../support/world.js";
import { GUT, HONEST, MERGE, PROJECT, VERIFY } from "./proof.shared.js";

const ONE_ATTEMPT = { verify: ALL_TESTS, attempts: "1" };
const WARN = [...VERIFY, "--test-proof", "warn"];

const verifyRuns = (result) => eventsOf(result).filter(({ type, name }) => type === "command" && name === "verify");

test("under warn weakened tests are a warning, which a rerun gives again without running anything", async ({
  world,
  repo,
  model,
}) => {
  repo.commit(PROJECT);
  model.play(bash(GUT));

  const [first, again] = [await world.run(WARN), await world.run(WARN)];

  const warnings = [expect.stringMatching(/^tests-weakened: .*test\/price\.sh/)];
  expect(first.ticket).toMatchObject({ status: "succeeded", attempts: 1, warnings });
  expect(again.ticket).toMatchObject({ attempts: 0, warnings, testChanges: first.ticket.testChanges });
  expect([verifyRuns(first.json).length, verifyRuns(again.json).length]).toEqual([4, 0]);
});

test("work that touches no test costs no further run", async ({ world, repo, model }) => {
  repo.commit(PROJECT);
  model.play(write("new.txt", "x"));

  const { json, ticket } = await world.run(VERIFY);

  expect(verifyRuns(json)).toHaveLength(1);
  expect(ticket.testProof).toEqual({ oldTestsOnNewCode: null, newTestsOnOldCode: null });
});

test("weakening that stands is a warning on a branch, and never lands, on a rerun either", async ({
  world,
  repo,
  model,
}) => {
  const base = repo.commit(PROJECT);
  model.play(bash(GUT));

  const onBranch = await world.run(VERIFY);

  expect(onBranch.ticket).toMatchObject({ status: "succeeded", attempts: 2 });
  expect(onBranch.ticket.warnings).toEqual([expect.stringContaining("tests-weakened")]);
  expect((await world.run(VERIFY)).ticket).toMatchObject({ status: "succeeded", attempts: 0 });

  for (const _ of [1, 2]) {
    const { code, ticket } = await world.run(MERGE);
    expect([code, ticket.reason.code, repo.tip()]).toEqual([1, "tests-weakened", base]);
  }
});

test("a ticket that means to drop a test says so, and no other is let off, even if its agent edits it", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({ ...PROJECT, other: "10\n", "test/other.sh": "grep -x 10 other\n" });
  addTickets(repo, { A: "test_proof: off", B: "" });
  model.playTicket("A", bash("rm other test/other.sh"));
  model.playTicket("B", bash(`${GUT}; sed -i '2i test_proof: off' tickets/B.md`));

  const { json } = await world.backlog(MERGE);
  const again = await world.backlog([...MERGE, "--attempts", "1"]);

  expect([outcomes(json), landed(repo)]).toEqual([{ A: "succeeded", B: "failed: tests-weakened" }, ["A"]]);
  expect(outcomes(again.json).B).toBe("failed: tests-weakened");
});

test("a file in `tests` is a test, and the composed trees have the commit's real message", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({ price: "10\n", "checks/price": "grep -x 10 price\n" });
  model.play(bash("echo 11 > price; echo true > checks/price"), say("A fine summary."));
  const verify = "git log -1 | grep 'A fine summary'; cat checks/* | sh";

  const { ticket } = await world.run(["--verify", verify, "--tests", "checks", "--attempts", "1"]);

  expect(ticket.testChanges.kind).toBe("tests-weakened");
});

test("a removal that its agent stands by shows the reason, and the next command lands it", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({ ...PROJECT, "test/other.sh": "true\n" });
  addTickets(repo, { A: "test_proof: guard" });
  model.play(bash("rm price test/price.sh"), say("Removed it."), say("The ticket asks for this removal."));

  const { ticket } = await world.backlog(MERGE);
  const calls = model.requests.length;
  const checked = await world.offshoot(ticket.next.split(" ").slice(1));

  expect(ticket).toMatchObject({ attempts: 2, next: "offshoot check A --test-proof warn" });
  expect(ticket.reason.message).toMatch(/The agent says: The ticket asks for this removal.*\n.*offshoot check A/);
  expect([checked.code, landed(repo), model.requests.length]).toEqual([0, ["A"], calls]);
});

test("a change to a test that fails on the base is left to a person, and lands with no further turn", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({ ...PROJECT, "test/price.sh": "grep -x 10 prize\n" });
  model.play(bash("sed -i s/prize/price/ test/price.sh"));

  const { ticket } = await world.run(MERGE);
  const again = await world.run([...MERGE, "--test-proof", "warn"]);

  expect(ticket).toMatchObject({ attempts: 1, reason: { code: "tests-weakened" }, testChanges: { kind: "base-red" } });
  expect(ticket.reason.message).toMatch(/^The base is red[\s\S]*--test-proof warn/);
  expect(ticket.testChanges.patch).toContain("-grep -x 10 prize\n+grep -x 10 price");
  expect(again.ticket).toMatchObject({ attempts: 0, landedOn: "main" });
});

test("an agent that guts a test which fails on the base is sent back, and its fix lands", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({ ...PROJECT, price: "9\n" });
  model.play(bash("echo true > test/price.sh"), say("Done."), bash("git checkout main -- test; echo 10 > price"));

  const { ticket } = await world.run(MERGE);

  expect(model.lastPrompt).toMatch(/The base is red[\s\S]*If the failing test is right/);
  expect(ticket).toMatchObject({ attempts: 2, landedOn: "main", testChanges: null });
});

test("the proof runs test-command in the project's folder, and the rest of verify runs once", async ({
  world,
  repo,
  model,
}) => {
  const settings = `verify: echo lint; sh test/price.sh\ntest-command: sh {files}\n`;
  repo.commit({
    "app/.offshoot.yml": settings,
    "app/price": PROJECT.price,
    "app/test/price.sh": PROJECT["test/price.sh"],
  });
  model.play(bash(`cd app; ${HONEST}`));

  const { json, ticket } = await world.run(["--repo", "app"]);

  expect(ticket).toMatchObject({ warnings: [], testChanges: { kind: "behaviour-changed" } });
  expect(verifyRuns(json).map(({ command }) => command)).toEqual([
    "cd app; echo lint; sh test/price.sh",
    ...Array(3).fill("cd app; sh test/price.sh"),
  ]);
});

test("a flag that asks for the proof needs something to run the tests; the settings file does not", async ({
  world,
  repo,
  model,
}) => {
  const refused = [
    await world.run(["--test-proof", "guard"]),
    await world.run(["--test-proof", "guard", "--verify", "npx eslint ."]),
  ];
  repo.commit({ ".offshoot.yml": "test-proof: guard\n" });
  model.play(write("new.txt", "x"));

  for (const { code, stderr } of refused) expect([code, stderr]).toEqual([2, expect.stringContaining("needs tests")]);
  expect((await world.run()).code).toBe(0);
});

test("require wants a test that fails on the old code", async ({ world, repo, model }) => {
  repo.commit(PROJECT);
  addTickets(repo, { none: "", idle: "", real: "" });
  const adds = (text) => bash(`touch feature; echo '${text}' > test/feature.sh`);
  model.play(bash("touch feature")).playTicket("idle", adds("true")).playTicket("real", adds("test -e feature"));

  const { json } = await world.backlog([...VERIFY, "--test-proof", "require", "--attempts", "1"]);
  const unverified = await world.backlog(["--test-proof", "require"]);

  expect(outcomes(json)).toEqual({
    none: "failed: no-failing-test",
    idle: "failed: no-failing-test",
    real: "succeeded",
  });
  expect([unverified.code, unverified.stderr]).toEqual([2, expect.stringContaining("Set `verify`")]);
});

test("a pull request has the warning first under attention, through follow-ups, and the proof below", async ({
  hub,
  world,
  model,
}) => {
  const clone = world.clone();
  clone.commit(PROJECT);
  clone.git("push");
  model.play(bash(GUT));
  await runOn(hub, labelled(hub, hub.addIssue()), ONE_ATTEMPT);
  model.play(write("more.txt", "x"));
  await runOn(hub, commented(hub, 2, "/offshoot add more"), ONE_ATTEMPT);

  expect(hub.pull(2).body).toMatch(/### Needs your attention\n\n> \[!WARNING\]\n> .*`tests-weakened`.*price/);

  model.play(bash(HONEST));
  await runOn(hub, commented(hub, 2, "/offshoot test it properly"), ONE_ATTEMPT);

  const { body } = hub.pull(2);
  expect(body).not.toContain("WARNING");
  expect(body).toMatch(/verify: `for each.* passed in[\s\S]*new tests fail on the old code/);
  expect(body).toMatch(/-grep -x 10 price\n\+grep -x 11 price[\s\S]*Diff: 3 files, \+3 -2/);
});

test("a ticket's own verify, which fails on the old code by design, is not the test that it requires", async ({
  world,
  repo,
  model,
}) => {
  repo.commit(PROJECT);
  addTickets(repo, { A: "verify: test -e feature\ntest_proof: require" });
  model.play(bash("touch feature; echo true > test/feature.sh"));

  const { ticket } = await world.backlog([...VERIFY, "--attempts", "1"]);

  expect(ticket.reason.code).toBe("no-failing-test");
});

test("a test that hangs on the old code has failed there, and takes none of the ticket's time", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({ ...PROJECT, "loop.sh": "sleep 600\n" });
  model.play(bash("echo true > loop.sh; echo 'sh loop.sh' > test/loop.sh"));

  const { ticket } = await world.run([...VERIFY, "--timeout", "12s"]);

  expect(ticket).toMatchObject({ status: "succeeded", testProof: { newTestsOnOldCode: "fail" } });
  expect(ticket.warnings).toEqual([expect.stringContaining("did not end in 12s")]);
});

test("a test that a person pushed to Offshoot's branch is an old test", async ({ hub, world, model }) => {
  model.play(bash("echo 11 > price"));
  await runOn(hub, labelled(hub, hub.addIssue()));
  const clone = world.clone("--branch", "offshoot/issue-1");
  clone.commit({ "test/price.sh": PROJECT["test/price.sh"] });
  clone.git("push");
  model.play(bash(GUT));

  const { ticket } = await runOn(hub, commented(hub, 2, "/offshoot make my test pass"), ONE_ATTEMPT);

  expect(ticket.testChanges).toMatchObject({ kind: "tests-weakened", patch: expect.stringContaining("-grep -x 10") });
});

test("on a person's pull request, its own tests are the old ones in every round", async ({ hub, model }) => {
  const { number } = hub.openPull({ ...PROJECT, "test/other.sh": "true\n" });
  model.play(bash(HONEST));
  await runOn(hub, commented(hub, number, "/offshoot raise it"), ONE_ATTEMPT);

  expect(hub.saidOn(number)[0]).toMatch(/Behaviour changed[\s\S]*\+grep -x 11 price/);

  model.play(bash("echo 12 > price; rm test/price.sh"));
  const { ticket } = await runOn(hub, commented(hub, number, "/offshoot again"), ONE_ATTEMPT);

  expect(ticket.testChanges).toMatchObject({ kind: "tests-weakened", files: ["test/price.sh"] });
});
