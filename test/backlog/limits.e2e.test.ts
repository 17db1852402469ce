import { expect } from "vitest";
import { bash, hang, say, write } from "../support/scripted-model.js";
import { test } from "../support/world.js";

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

test("an agent that keeps working is not idle", async ({ world, model }) => {
  model.play(...Array(5).fill(bash("sleep 1; date >> progress")));

  expect((await world.run(["--idle-timeout", "4s"])).ticket.status).toBe("succeeded");
});

test.for([
  ["the agent", ["--timeout", "6s"], hang, /time limit of 6s/],
  ["a silent model", ["--idle-timeout", "3s"], hang, /silent for 3s/],
  ["a silent command", ["--idle-timeout", "3s"], bash("sleep 600"), /silent for 3s/],
])("the time runs out on %s, and the work is kept", async ([, flags, step, message], { world, repo, model }) => {
  model.play(write("new.txt", "precious"), step);

  const { code, ticket } = await world.run(flags);

  expect([code, ticket.reason]).toEqual([1, { code: "timeout", message: expect.stringMatching(message) }]);
  expect(repo.show("offshoot/t-1", "new.txt")).toBe("precious");
  expect(ticket.costUsd).toBeGreaterThan(0);
});
