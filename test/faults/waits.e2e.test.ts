import { existsSync } from "node:fs";
import { expect } from "vitest";
import { MERGE } from "../support/backlog.js";
import { agentRuns, atGit, hurrying, preloading, verifyCalling, wrap } from "../support/faults.js";
import { say, write } from "../support/scripted-model.js";
import { processesWith, test, until } from "../support/world.js";
import { beforeFetch } from "./waits.shared.js";

const reached = (world) => until(() => existsSync(world.path("reached")));

test("a signal while a sandbox starts ends the run, saves the work and leaves no process", async ({ world, repo }) => {
  // With its pipe full, bwrap has forked and cannot yet name its child.
  wrap(
    world,
    "bwrap",
    `if [[ $* == *slow-start* ]]; then
    mkfifo "$ROOT/full"; exec 3<>"$ROOT/full"; head -c 65536 /dev/zero >&3; fi`,
  );
  agentRuns(world, "echo precious > new.txt");
  const { child, done } = world.startRun(["--verify", `: slow-start '${world.root}'`]);
  const sandboxes = () =>
    processesWith(`; : slow-start '${world.root}'`).filter((pid) => processesWith("bwrap\0--unshare").includes(pid));
  await until(() => sandboxes().length === 2);

  child.kill("SIGTERM");

  expect([(await done).code, sandboxes(), repo.show("offshoot/t-1", "new.txt")]).toEqual([143, [], "precious"]);
});

test.for([
  ["the first fetch", ["run", "--prompt", "x", "--push", ...MERGE]],
  ["a ticket's own fetch", ["run", "--prompt", "x", "--id", "T-1", "--push"]],
  ["a sweep's fetch", ["sweep", "--push"]],
])("a signal ends %s, and what that started", async ([, args], { world }) => {
  const marker = `${600 + Math.random()}`;
  beforeFetch(world, `trap '' INT; mkdir -p reached; sleep ${marker}`);
  const { child, done } = world.start(args);
  await reached(world);

  child.kill("SIGINT");

  expect([(await done).code, processesWith(`sleep\0${marker}`)]).toEqual([130, []]);
});

test("a signal ends a local git that hangs", async ({ world }) => {
  atGit(world, "worktree add*", "sleep 600");
  const { child, done } = world.startRun([], hurrying(world, 10_000, 100));
  await reached(world);

  child.kill("SIGTERM");

  expect(await done).toMatchObject({ code: 143, ticket: { status: "cancelled", reason: { code: "signal" } } });
});

test("a signal ends the wait for a prompt on standard input", async ({ world }) => {
  const script = `mkfifo "$2/input"; exec "$0" "$1" run --prompt-file - <>"$2/input"`;
  const started = preloading(
    world,
    `process.stdin.once("newListener", () => require("fs").mkdirSync(${JSON.stringify(world.path("reached"))}))`,
  );
  const { child, done } = world.spawn(
    "sh",
    ["-c", script, process.execPath, `${world.product}/dist/cli/index.js`, world.root],
    started,
  );
  await reached(world);

  child.kill("SIGINT");

  expect(await done).toMatchObject({ code: 130, stderr: expect.stringContaining("Stopped by SIGINT") });
});

test("a fetch that never ends is given up on", async ({ world }) => {
  beforeFetch(world, "sleep 600");

  const { code, stderr } = await world.run(["--push", ...MERGE], hurrying(world, 15 * 60_000, 200));

  expect([code, stderr]).toEqual([2, expect.stringContaining("The command did not end within 15m")]);
});

test("a step of the wall clock uses up none of a ticket's time", async ({ world, repo, model }) => {
  let calls = 0;
  // The step comes before the wait in the queue, which stops the ticket's clock, and the conflict needs more time.
  const verify = await verifyCalling(world, () => {
    if (calls++ === 0) repo.commit({ "new.txt": "theirs", "../stepped": "" });
  });
  model.play(write("new.txt", "ours"), say("Done."), write("new.txt", "both"));
  const stepped = `require("fs").existsSync(${JSON.stringify(world.path("stepped"))})`;

  const { ticket } = await world.run(
    ["--deliver", "merge", ...verify],
    preloading(world, `const { now } = Date; Date.now = () => now() + (${stepped} ? 72e5 : 0)`),
  );

  expect([ticket.status, ticket.durationMs < 36e5, repo.read("new.txt")]).toEqual(["succeeded", true, "both"]);
});
