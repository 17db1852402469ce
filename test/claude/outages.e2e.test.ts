import { expect } from "vitest";
import { addTickets, outcomes } from "../support/backlog.js";
import { API_ERRORS, inTurn, refusal, say, write } from "../support/scripted-model.js";
import { eventsOf, test } from "../support/world.js";

const SUBSCRIPTION = { env: { ANTHROPIC_API_KEY: "", CLAUDE_CODE_OAUTH_TOKEN: "sk-ant-oat01-dummy" } };
const waitsOf = (result) => eventsOf(result).flatMap(({ waitMs, message }) => (waitMs ? message : []));
const edit = write("new.txt", "x");

test("overload, and a retry-after that is longer than idle-timeout, are waited out, and the log says so", async ({
  world,
  model,
}) => {
  model.play(inTurn(...Array(3).fill(API_ERRORS.overloaded), edit), inTurn(API_ERRORS.rateLimited(5), say("Done.")));

  const { json, ticket } = await world.run(["--idle-timeout", "4s"]);

  expect(ticket.status).toBe("succeeded");
  expect(waitsOf(json)).toEqual([
    ...Array(3).fill(expect.stringContaining("is overloaded (529)")),
    expect.stringContaining("is limiting requests (429)"),
  ]);
});

test("a subscription's passing throttle is waited out, the log says so, and the model stays", async ({
  world,
  model,
}) => {
  model.play(inTurn(API_ERRORS.throttled, edit));

  const { json, ticket } = await world.run(["--idle-timeout", "4s", "--model", "opus"], SUBSCRIPTION);

  expect([ticket.status, waitsOf(json)]).toEqual([
    "succeeded",
    [expect.stringContaining("is limiting requests (429)")],
  ]);
  expect([ticket.models, ticket.warnings]).toEqual([["claude-opus-5-6"], []]);
});

test("a long retry-after is waited for until timeout, which names it", async ({ world, model }) => {
  model.play(API_ERRORS.rateLimited(600));

  const { ticket } = await world.run(["--timeout", "5s"]);

  expect(ticket.reason).toEqual({
    code: "timeout",
    message: expect.stringMatching(/^The model's API is limiting.*time limit of 5s/),
  });
});

test.for([
  ["a revoked token", API_ERRORS.revoked, SUBSCRIPTION, "failed: bad-key", "has been revoked"],
  ["a disabled organisation", API_ERRORS.disabled, {}, "failed: bad-key", "has been disabled"],
  [
    "a spent subscription",
    API_ERRORS.subscriptionSpent(Date.UTC(2099, 0, 1, 9)),
    SUBSCRIPTION,
    "cancelled: usage-limit",
    "resets at 2099-01-01 09:00 UTC",
  ],
  [
    "a spend limit",
    API_ERRORS.spendLimit("2099-02-01"),
    {},
    "cancelled: usage-limit",
    "resets at 2099-02-01 00:00 UTC",
  ],
])(
  "%s stops the run at once, whatever limit-wait is",
  async ([, error, options, outcome, words], { world, repo, model }) => {
    addTickets(repo, { A: "", B: "" });
    model.play(edit, error);

    const { json } = await world.backlog(["--concurrency", "1", "--limit-wait", "6h"], options);

    expect(outcomes(json)).toEqual({ A: outcome, B: outcome.replace("failed", "cancelled") });
    expect([json.tickets[0].reason.message, model.requests.length, repo.show("offshoot/a", "new.txt")]).toEqual([
      expect.stringContaining(words),
      2,
      "x",
    ]);
  },
);

test("limit-wait waits for the reset, and that is neither the ticket's time nor silence", async ({ world, model }) => {
  let resetsAt = null;
  model.play(() => {
    resetsAt ??= Date.now() + 9000;
    return Date.now() < resetsAt ? API_ERRORS.subscriptionSpent(resetsAt) : edit;
  });

  const { json, ticket } = await world.run(
    ["--limit-wait", "1m", "--timeout", "8s", "--idle-timeout", "4s"],
    SUBSCRIPTION,
  );

  expect([ticket.status, ticket.attempts, waitsOf(json)]).toEqual([
    "succeeded",
    1,
    [expect.stringContaining("usage limit is spent until")],
  ]);
});

test("a limit that does not reset when it said it would is waited for no longer than limit-wait", async ({
  world,
  model,
}) => {
  model.play(API_ERRORS.subscriptionSpent(Date.now()));

  const { ticket } = await world.run(["--limit-wait", "3s"], SUBSCRIPTION);

  expect(ticket.reason.code).toBe("usage-limit");
});

test("models lists who did the work, and a switch after a refusal is a warning", async ({ world, model }) => {
  const declining = ({ body }) => (body.model === "claude-opus-5-6" ? refusal : say("Done."));
  model.play(declining, declining, declining);

  const { ticket } = await world.run(["--model", "claude-opus-5-6"]);

  const used = model.requests.at(-1).body.model;
  expect([used === "claude-opus-5-6", ticket.models.at(-1), ticket.warnings]).toEqual([
    false,
    used,
    [expect.stringContaining(`was switched to ${used}`)],
  ]);
});
