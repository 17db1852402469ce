import { expect } from "vitest";
import { landed } from "../support/backlog.js";
import { agentIsClaude, agentRuns, HANG, hurrying, killAll, untilHanging } from "../support/faults.js";
import { Runner } from "../support/runner.js";
import { bash, hang, say } from "../support/scripted-model.js";
import { test, until } from "../support/world.js";

const WIP = "refs/offshoot/wip/offshoot/t-1";
const FLAGS = ["--push", "--verify", "test -e fixed"];
const MERGE = [...FLAGS, "--deliver", "merge"];
const wipOn = (remote) => remote.refs("refs/offshoot/wip");

/** A first attempt fails `verify`, and the machine vanishes during the second. */
async function vanishAfterFailure(world, flags, cwd) {
  world.remote;
  agentRuns(world, `test -e first.txt && ${HANG}; echo precious > first.txt`, "My summary.");
  const run = world.startRun(flags, { cwd });
  await untilHanging(run);
  await killAll(run);
}

test("a failed attempt's work goes to a ref that is no branch; another machine goes on from it, and landing removes it", async ({
  world,
}) => {
  await vanishAfterFailure(world, MERGE);
  const { remote } = world;
  expect([remote.refs(), remote.show(WIP, "first.txt")]).toEqual([["refs/heads/main", WIP], "precious"]);
  const other = world.clone("--depth=1");
  agentRuns(world, "touch fixed");

  const { ticket } = await world.run(MERGE, { cwd: other.path });

  expect(ticket).toMatchObject({ landedOn: "main", files: ["first.txt", "fixed"], attempts: 1, warnings: [] });
  expect([remote.refs(), wipOn(other)]).toEqual([["refs/heads/main"], []]);
});

test("by the usual rules, that work needs no model once the base makes it pass", async ({ world, model }) => {
  await vanishAfterFailure(world, FLAGS);
  const other = world.clone();
  other.commit({ fixed: "" });
  agentIsClaude(world);

  const { ticket } = await world.run(FLAGS, { cwd: other.path });

  expect(ticket).toMatchObject({ status: "succeeded", attempts: 0, summary: "My summary.", files: ["first.txt"] });
  expect([wipOn(world.remote), model.requests.length]).toEqual([[], 0]);
});

test("every ten minutes the files go, while they pass the static checks, and the next agent is called", async ({
  world,
  model,
}) => {
  const { remote } = world;
  const env = { ...hurrying(world, 600_000, 300).env, TOKEN: "hunter2-hunter2" };
  const pushed = (name) => () => until(() => wipOn(remote).length > 0 && remote.files(WIP).includes(name));
  model.play(
    bash("echo 1 > one"),
    () => pushed("one")().then(() => bash("echo 2 > two")),
    () => pushed("two")().then(() => bash("echo $TOKEN > leak; sleep 1.5")),
    hang,
  );
  const run = world.startRun(["--push", "--secrets", "TOKEN"], { env });
  await until(() => model.requests.length === 4);
  await killAll(run);
  expect(remote.everything()).not.toContain("hunter2");
  model.play(say("It was all there."));

  const { ticket } = await world.run(["--push"], { cwd: world.clone().path });

  expect([ticket.files, ticket.attempts, model.lastPrompt]).toEqual([
    ["one", "two"],
    1,
    expect.stringContaining("never ended"),
  ]);
});

test("on the same machine the worktree's later files count, and what the agent deleted does not come back", async ({
  world,
}) => {
  await vanishAfterFailure(world, FLAGS);
  world.ticketWorktree.write({ "first.txt": null, "second.txt": "" });
  agentRuns(world, "touch fixed");

  const { ticket } = await world.run(FLAGS);

  expect([ticket.files, wipOn(world.remote)]).toEqual([["fixed", "second.txt"], []]);
});

test("fresh does not go on from it, and keeps it on the remote", async ({ world }) => {
  await vanishAfterFailure(world, FLAGS);
  const other = world.clone();
  agentRuns(world, "touch fixed");

  const { ticket } = await world.run([...FLAGS, "--fresh"], { cwd: other.path });

  const kept = world.remote.refs("refs/offshoot");
  expect([ticket.files, kept.map((ref) => world.remote.show(ref, "first.txt"))]).toEqual([["fixed"], ["precious"]]);
});

test("what a fresh run had set aside before it vanished does not come back", async ({ world }) => {
  agentRuns(world, "touch bad.txt");
  // The old work looks newer, as it does if its machine's clock is ahead, or if both were made in one second.
  const env = { GIT_COMMITTER_DATE: new Date(Date.now() + 3_600_000).toISOString() };
  await world.run([...FLAGS, "--attempts", "1"], { cwd: world.clone().path, env });
  await vanishAfterFailure(world, [...FLAGS, "--fresh"], world.clone().path);
  agentRuns(world, "touch fixed");

  const { ticket } = await world.run(FLAGS, { cwd: world.clone().path });

  expect([ticket.files, ticket.pushed]).toEqual([["first.txt", "fixed"], true]);
});

test("sweep leaves it while it is the only copy, and removes it once the ticket has landed", async ({ world }) => {
  await vanishAfterFailure(world, FLAGS);
  const other = world.clone();
  const sweep = async (...flags) =>
    (await world.offshoot(["sweep", "--push", "--json", ...flags], { cwd: other.path })).json.expiredRefs;
  expect(await sweep()).toEqual([]);
  agentRuns(world, "touch fixed");
  await world.run(["--deliver", "merge", "--verify", "true"], { cwd: other.path });
  other.git("push", "--quiet");

  expect([await sweep("--dry-run"), wipOn(world.remote), landed(world.remote)]).toEqual([[WIP], [WIP], ["T-1"]]);
  expect([await sweep(), wipOn(world.remote), wipOn(other)]).toEqual([[WIP], [], []]);
});

test("the post step pushes the branch in its place", async ({ world }) => {
  const runner = new Runner(world);
  agentRuns(world, `test -e first.txt && touch second.txt && ${HANG}; echo precious > first.txt`);
  const main = runner.start({ verify: "false" });
  await untilHanging(main);
  await killAll(main);
  expect(wipOn(world.remote)).toEqual([WIP]);

  await runner.post();

  expect([wipOn(world.remote), world.remote.files("offshoot/t-1")]).toEqual([
    [],
    expect.arrayContaining(["first.txt", "second.txt"]),
  ]);
});
