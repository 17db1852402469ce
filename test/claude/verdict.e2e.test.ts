import { describe, expect } from "vitest";
import { bash, hang, httpError, say, write } from "../support/scripted-model.js";
import { FAKE_RESULT, processesWith, test, until } from "../support/world.js";

test.for([400, 404, 429, 500, 529])(
  "an API error %i is a failure, though claude's subtype is success",
  async (status, { world, model }) => {
    model.play(httpError(status));

    const { code, json } = await world.dispatch([], { env: { CLAUDE_CODE_MAX_RETRIES: "0" } });

    expect(code).toBe(1);
    expect(json).toMatchObject({
      success: false,
      exitCode: 1,
      reason: { code: "agent-error" },
      raw: { subtype: "success" },
      costUsd: 0,
    });
  },
);

test("an API that cannot be reached is a failure that names it", async ({ world, model }) => {
  model.close();

  const { json } = await world.dispatch([], { env: { CLAUDE_CODE_MAX_RETRIES: "0" } });

  expect(json.reason.message).toContain(`could not reach ${model.url}`);
});

test("a bad key fails after one retry, not three minutes of them", async ({ world, model }) => {
  model.play(httpError(401));

  const { code, ticket } = await world.run();

  expect(code).toBe(1);
  expect(ticket.reason.code).toBe("bad-key");
  expect(model.requests.length).toBeLessThanOrEqual(3);
});

test("every tool denied is a failure, though claude exits with 0", async ({ world, model }) => {
  model.play(write("new.txt", "x"), say("Done it."));

  const { code, json } = await world.dispatch(["--permission-mode", "dontAsk"]);

  expect(code).toBe(1);
  expect(json).toMatchObject({ success: false, deniedTools: ["Write"], raw: { is_error: false } });
});

test("a task that is a slash command goes to the model", async ({ world, repo, model }) => {
  const { json } = await world.offshoot(["dispatch", "--dir", repo.path, "--prompt", "/clear everything"]);

  expect(json.success).toBe(true);
  expect(model.lastPrompt).toContain("/clear everything");
});

const printing = (fields) => `echo '${JSON.stringify({ ...FAKE_RESULT, ...fields })}'`;

test("a process that lingers after its result is stopped, and its work counts", async ({ world }) => {
  const { ticket } = await world.run(world.fakeClaude(`echo x > new.txt; ${printing({})}; trap '' INT; sleep 600`));

  expect(ticket).toMatchObject({ status: "succeeded", files: ["new.txt"] });
});

describe.for(["sandbox", "none"])("with isolation %s, the whole process tree stops", (isolation) => {
  function start(world, flags, then) {
    const marker = `${600 + Math.random()}`;
    const daemons = `nohup setsid sleep ${marker} >/dev/null 2>&1 & (trap '' INT TERM; sleep ${marker} >/dev/null 2>&1) & sleep 0.2`;
    let seen = [];
    const look = () => {
      seen = processesWith(`sleep\0${marker}`);
      return then;
    };
    world.model.play(bash(daemons), look);
    const args = [
      "dispatch",
      "--dir",
      world.repo.path,
      "--prompt",
      "x",
      ...flags,
      ...(isolation === "none" ? world.unconfined : []),
    ];
    return { ...world.start(args), started: () => seen.length, alive: () => processesWith(`sleep\0${marker}`) };
  }

  test("when claude ends", async ({ world }) => {
    const { done, started, alive } = start(world, [], say("Done."));

    expect((await done).code).toBe(0);
    expect([started(), alive()]).toEqual([2, []]);
  });

  test("on a timeout", async ({ world }) => {
    const { done, started, alive } = start(world, ["--timeout-ms", "5000"], hang);

    expect((await done).json).toMatchObject({ success: false, exitCode: 1, reason: { code: "timeout" } });
    expect([started(), alive()]).toEqual([2, []]);
  });

  test.for([
    ["SIGINT", 130],
    ["SIGTERM", 143],
  ])("on %s", async ([signal, code], { world }) => {
    const { child, done, started, alive } = start(world, [], hang);
    await until(() => started() === 2);

    child.kill(signal);

    expect(await done).toMatchObject({ code, json: { success: false, exitCode: code, reason: { code: "signal" } } });
    expect(alive()).toEqual([]);
  });
});
