import { expect, test } from "vitest";
import { Budget } from "../../src/claude/budget.js";
import { ModelsSeen } from "../../src/claude/models.js";
import { Retries } from "../../src/claude/retries.js";
import { findAccountRefusal, findSpentLimitInError } from "../../src/claude/verdict/refusals.js";
import { Progress } from "../../src/report/progress.js";
import { heartbeat, liveLines } from "../../src/report/terminal/live.js";
import { Deadline } from "../../src/system/deadline.js";

function follow(limitWaitMs = 0) {
  const [events, halts] = [[], []];
  const controls = { deadline: new Deadline(0), silence: new Deadline(0), budget: new Budget(0, limitWaitMs) };
  const retries = new Retries({ ...controls, emit: (event) => events.push(event), halt: (why) => halts.push(why) });
  return { retries, events, halts };
}

test.for([
  ["Server is temporarily limiting requests (not your usage limit)", null],
  ["This request would exceed the rate limit for your organization.", null],
  ["Your API key does not have permission to use the specified resource.", null],
  ["Your credit balance is too low to access the Anthropic API.", "spent"],
  ["You've hit your session limit · resets 3pm", "spent"],
  ["Failed to authenticate: OAuth token revoked.", "account"],
  ["Your ANTHROPIC_API_KEY belongs to a disabled organization", "account"],
  ["Your organization has disabled Claude subscription access", "account"],
])("%s means %s", ([error, kind]) => {
  expect((findSpentLimitInError(error) && "spent") ?? (findAccountRefusal(error) && "account")).toBe(kind);
});

test("overload is waited out however long it lasts, and an API that gives no answer is not", () => {
  const { retries, halts } = follow();
  const unanswered = () => {
    retries.onUnreachable("Offshoot could not reach it");
    retries.onRetry({ error_status: 502 });
  };
  for (const error_status of [529, 502]) for (let tries = 0; tries < 50; tries++) retries.onRetry({ error_status });
  retries.onRetry({ error_status: null });
  for (let tries = 0; tries < 7; tries++) unanswered();
  expect(halts).toEqual([]);

  unanswered();

  expect(halts).toEqual([{ code: "agent-error", message: expect.stringContaining("could not reach it") }]);
});

test.for([
  [0, ["usage-limit"]],
  [59 * 60_000, ["usage-limit"]],
  [61 * 60_000, []],
])("with no relay and a limit-wait of %i ms, a reset in an hour stops the run: %j", ([limitWaitMs, codes]) => {
  const { retries, halts } = follow(limitWaitMs);

  retries.onRetry({ error_status: 429, usage_limit: { resets_at: Date.now() / 1000 + 3600 } });

  expect(halts.map(({ code }) => code)).toEqual(codes);
});

test("the live view and the Action's heartbeat show a wait until the agent goes on", () => {
  const { retries, events } = follow();
  const progress = new Progress();
  const take = (event) => progress.apply({ time: new Date(0).toISOString(), ticket: "A", ...event });
  const views = () => [liveLines(progress, 0, 9)[0], heartbeat(progress, 0)];
  take({ type: "run_started", tickets: [{ id: "A", state: "ready" }] });
  take({ type: "ticket_started" });

  retries.onRetry({ error_status: 529, retry_delay_ms: 90_000 });
  take(events[0]);
  for (const view of views()) expect(view).toContain("The model's API is overloaded (529). Trying again in 1m30s.");
  take({ type: "text", text: "Back." });

  expect(views().join()).not.toContain("overloaded");
});

test.for([
  ["claude-sonnet-4-5", "claude-sonnet-4-5-20250929", false],
  ["claude-opus-4-0", "claude-opus-4-20250514", false],
  ["claude-opus-5-6[1m]", "claude-opus-5-6", false],
  ["us.anthropic.claude-opus-5-6-v1:0", "claude-opus-5-6", false],
  ["claude-3-5-haiku-latest", "claude-3-5-haiku-20241022", false],
  ["our-deployment", "claude-opus-5-6", false],
  ["claude-opus-5-6", "claude-opus-4-8", true],
  ["claude-opus-4", "claude-opus-4-8", true],
  ["claude-3-5-sonnet-latest", "claude-3-5-haiku-20241022", true],
])("from %s to %s is a switch: %s", ([asked, answered, isSwitch]) => {
  const warnings = [];
  const models = new ModelsSeen((warning) => warnings.push(warning));
  models.recordInitialModel(asked);

  models.recordAnswer("claude-haiku-4-5", true);
  models.recordAnswer(answered, false);

  expect([warnings.length > 0, [...models.names]]).toEqual([isSwitch, ["claude-haiku-4-5", answered]]);
});
