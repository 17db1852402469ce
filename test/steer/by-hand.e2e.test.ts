import { expect } from "vitest";
import { hang, write } from "../support/scripted-model.js";
import { test, until } from "../support/world.js";
import { json, NO_MODEL, states } from "./by-hand.shared.js";

const failsVerify = (world, ...flags) =>
  world.run(["--attempts", "1", "--verify", "grep -q good x", ...flags, ...world.fakeAgent("echo bad > x")]);

test("a running ticket is refused; once it is killed, discard keeps its unsaved files", async ({
  world,
  repo,
  model,
}) => {
  model.play(write("half", "x"), hang);
  const { child, done } = world.startRun();
  await until(() => model.requests.length === 2);
  for (const args of [
    ["discard", "T-1"],
    ["check", "T-1"],
    ["shell", "T-1"],
    ["continue", "T-1", "More"],
  ]) {
    const { code, stderr } = await world.offshoot(args);
    expect([code, stderr]).toEqual([2, expect.stringContaining("T-1 is running")]);
  }
  expect(await states(world)).toEqual(["T-1 running"]);
  child.kill("SIGKILL");
  await done;
  expect(await states(world)).toEqual(["T-1 killed"]);

  const { ref, restore } = (await json(world, "discard", "T-1")).json;

  expect([repo.show(ref, "half"), repo.branches(), repo.worktrees(), world.scratch()]).toEqual(["x", ["main"], [], []]);
  expect((await world.offshoot(["check", "T-1"])).stderr).toContain(`was discarded. To bring it back: ${restore}`);
});

test("an open shell is not taken for a run, before or after it is killed", async ({ world }) => {
  await failsVerify(world);
  const shell = world.start(["shell", "T-1", "--", "echo good > x; echo ready; sleep 60"]);
  await until(() => shell.seen.stdout.includes("ready"));

  expect([await states(world), (await json(world, "check", "T-1")).stderr]).toEqual([
    ["T-1 in-shell"],
    expect.stringContaining("has a shell open"),
  ]);
  shell.child.kill("SIGKILL");
  await shell.done;
  expect([await states(world), (await json(world, "check", "T-1")).code]).toEqual([["T-1 edited"], 0]);
});

test("an edit in the shell is checked as an agent's, committed or not, and stays there to be mended", async ({
  world,
  repo,
}) => {
  await failsVerify(world, "--scope", "x");
  const shell = (...words) => world.offshoot(["shell", "T-1", "--", ...words], { ...NO_MODEL, input: "good\n" });

  const edit = await shell("cat > x; echo more >> README.md; git commit -qam mine; echo out; exit 7");
  expect([edit.code, edit.stdout, edit.stderr]).toEqual([
    7,
    "out\n",
    expect.stringContaining("are not kept, but the files are"),
  ]);
  const { ticket } = await json(world, "check", "T-1");
  expect([ticket.reason.code, ticket.next]).toEqual(["out-of-scope", "offshoot shell T-1; offshoot check T-1"]);

  expect((await shell("sh", "-c", 'git checkout README.md; cat "$0"', `${repo.path}/README.md`)).code).toBe(1);
  expect((await json(world, "check", "T-1")).ticket).toMatchObject({ status: "succeeded", files: ["x"] });
});
