import { existsSync } from "node:fs";
import { expect } from "vitest";
import { DUMMY_TOKEN, gitServer } from "../support/git-server.js";
import { say, write } from "../support/scripted-model.js";
import { test } from "../support/world.js";

test("an expired token fails the ticket with a bundle, and a rerun pushes without the model", async ({
  world,
  repo,
  model,
}) => {
  const [server, other] = [await gitServer(world), world.clone()];
  repo.git("remote", "set-url", "origin", server.repositoryUrl);
  const env = { GH_TOKEN: DUMMY_TOKEN, GITHUB_SERVER_URL: server.url };
  server.access.mayPush = false;
  model.play(write("new.txt", "precious"), say("Added it."));

  const first = await world.run(["--push"], { env });
  expect([first.code, first.ticket.reason.code]).toEqual([1, "push-refused"]);
  other.sh(first.ticket.restore);
  expect(other.show(other.branches().at(-1), "new.txt")).toBe("precious");

  server.access.mayPush = true;
  const second = await world.run(["--push"], { env });
  expect(second.ticket).toMatchObject({
    status: "succeeded",
    summary: "Added it.",
    attempts: 0,
    costUsd: 0,
    commit: first.ticket.commit,
  });
  expect([world.remote.tip("offshoot/t-1"), model.requests.length]).toEqual([first.ticket.commit, 2]);
});

test.for([
  [
    "refuses a workflow file",
    "pre-receive",
    "echo refusing to allow a GitHub App to create or update workflow; exit 1",
    /workflows permission/,
  ],
  [
    "says yes and keeps nothing",
    "post-receive",
    "git update-ref -d refs/heads/offshoot/t-1",
    /does not have the commit/,
  ],
])("a remote that %s is a failure, with a bundle", async ([, hook, script, message], { world, model }) => {
  world.remote.write({ [`hooks/${hook}`]: `#!/bin/sh\n${script}` });
  model.play(write("new.txt", "x"));

  const { ticket } = await world.run(["--push"]);

  expect(ticket).toMatchObject({
    status: "failed",
    pushed: false,
    reason: { code: "push-refused", message: expect.stringMatching(message) },
  });
  expect(existsSync(ticket.bundle)).toBe(true);
});
