import { expect } from "vitest";
import { bash, hang, say, write } from "../support/scripted-model.js";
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

test("calls that a shell makes to the relay count too", async ({ world, model }) => {
  const body = JSON.stringify({ model: "claude-opus-5-6", messages: [{ role: "user", content: "from a shell" }] });
  model.play(
    bash(
      `for i in $(seq 20); do curl -s $ANTHROPIC_BASE_URL/v1/messages -H "x-api-key: $ANTHROPIC_API_KEY" -d '${body}'; done`,
    ),
  );
  model.playFor("from a shell", say("Hello."));

  const { ticket } = await world.run(["--max-cost", "0.024"]);

  expect(ticket).toMatchObject({ reason: { code: "max-cost" }, costUsd: 0.024 });
  expect(model.requests).toHaveLength(4);
});

test.for([
  ["the agent", ["--timeout", "6s"], hang, /time limit of 6s/],
  ["verify", ["--timeout", "6s", "--verify", "sleep 600"], say("Done."), /time limit of 6s/],
  ["a silent model", ["--idle-timeout", "3s"], hang, /silent for 3s/],
  ["a silent command", ["--idle-timeout", "3s"], bash("sleep 600"), /silent for 3s/],
])("the time runs out on %s, and the work is kept", async ([, flags, step, message], { world, repo, model }) => {
  model.play(write("new.txt", "precious"), step);

  const { code, ticket } = await world.run(flags);

  expect([code, ticket.reason]).toEqual([1, { code: "timeout", message: expect.stringMatching(message) }]);
  expect(repo.show("offshoot/t-1", "new.txt")).toBe("precious");
  expect(ticket.costUsd).toBeGreaterThan(0);
});

test("the time runs out on setup", async ({ world, model }) => {
  const { ticket } = await world.run(["--setup", "sleep 600", "--timeout", "1s"]);

  expect([ticket.reason.code, ticket.cleanup.code, model.requests]).toEqual(["timeout", "removed", []]);
});

test("an agent that keeps working is not idle", async ({ world, model }) => {
  model.play(...Array(5).fill(bash("sleep 1; date >> progress")));

  expect((await world.run(["--idle-timeout", "4s"])).ticket.status).toBe("succeeded");
});
