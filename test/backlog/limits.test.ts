import { expect } from "vitest";
import { bash, say, write } from "../support/scripted-model.js";
import { test } from "../support/world.js";

const working = (turns) => Array.from({ length: turns }, (_, turn) => bash(`echo ${turn} >> progress`));

test.for([
  ["max-turns", "5"],
  ["max-cost", "0.03"],
])("%s holds across attempts, and the work is kept", async ([limit, value], { world, repo, model }) => {
  model.play(...working(2), say("Done."), ...working(20));

  const { ticket } = await world.run([`--${limit}`, value, "--verify", "false"]);

  expect(ticket).toMatchObject({ status: "failed", reason: { code: limit }, attempts: 2, costUsd: 0.03 });
  expect(model.requests).toHaveLength(5);
  expect(repo.show("offshoot/t-1", "progress")).toBe("0\n1\n0\n1");
});

test("a ticket that ends on its last allowed call succeeds, and 0 lifts a limit", async ({ world, model }) => {
  model.play(...working(1));

  const { ticket } = await world.run(["--max-turns", "2", "--max-cost", "0", "--timeout", "0", "--idle-timeout", "0"]);

  expect(ticket.status).toBe("succeeded");
});

test("the time runs out on setup", async ({ world, model }) => {
  const { ticket } = await world.run(["--setup", "sleep 600", "--timeout", "1s"]);

  expect([ticket.reason.code, ticket.cleanup.code, model.requests]).toEqual(["timeout", "removed", []]);
});

test("the time runs out on verify, and the work is kept", async ({ world, repo, model }) => {
  model.play(write("new.txt", "precious"), say("Done."));

  const { code, ticket } = await world.run(["--timeout", "6s", "--verify", "sleep 600"]);

  expect([code, ticket.reason]).toEqual([1, { code: "timeout", message: expect.stringMatching(/time limit of 6s/) }]);
  expect(repo.show("offshoot/t-1", "new.txt")).toBe("precious");
  expect(ticket.costUsd).toBeGreaterThan(0);
});
