import { expect } from "vitest";
import { labelled } from "../support/github/events.js";
import { startOn, test } from "../support/github/fixture.js";
import { hang, write } from "../support/scripted-model.js";
import { DUMMY_KEY, until } from "../support/world.js";

const SECRET = "a-secret-value";

test.beforeEach(({ world }) => {
  world.env.TOKEN = SECRET;
});

test("the post step pushes no commit with a secret", async ({ hub, model }) => {
  model.play(write("a", "x"), hang);
  const { runner, child, done } = startOn(hub, labelled(hub, hub.addIssue()));
  await until(() => model.requests.length === 2);
  child.kill("SIGKILL");
  await done;
  const { checkout } = runner;
  const ref = "refs/heads/offshoot/issue-1";
  checkout.git("update-ref", ref, checkout.git("commit-tree", "-p", ref, "-m", DUMMY_KEY, "HEAD^{tree}"));

  await runner.post();

  expect(runner.result.tickets[0].warnings).toEqual([
    expect.stringContaining("The bundle has the work as one commit"),
    expect.stringContaining("would send the value of a secret"),
  ]);
  expect(hub.remote.refs()).toEqual(["refs/heads/main"]);
});
