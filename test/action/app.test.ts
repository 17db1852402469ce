import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { expect, vi } from "vitest";
import { anotherKey, PRIVATE_KEY } from "../support/github/app.js";
import { ciEnded, labelled, pullEvent } from "../support/github/events.js";
import { runOn, test } from "../support/github/fixture.js";
import { findTool } from "../support/programs.js";
import { bash, hang, say, write } from "../support/scripted-model.js";

const SCHEDULE = { name: "schedule", payload: {} };
const TASK = { prompt: "Do the task", id: "T-1" };
const KEY_LINE = PRIVATE_KEY.split("\n")[3];
const MINUTE = 60_000;

const withoutMasks = (log) => log.replace(/^::add-mask::.*$/gm, "");

/** The values that a runner would mask, which excludes those that came while it was ignoring commands. */
const masksIn = (log) =>
  [...log.replace(/^::stop-commands::(.+)$[\s\S]*?^::\1::$/gm, "").matchAll(/^::add-mask::(.*)$/gm)].map(
    ([, value]) => value,
  );

test("with an App's key, work that outlasts a token is delivered, and no token leaks or stays valid", async ({
  hub,
  model,
}) => {
  const { app } = hub;
  Object.assign(app, { lifetimeMs: 2000, graceMs: 60 * MINUTE });
  app.granted = { ...app.granted, administration: "write", workflows: "write", members: "read", actions: undefined };
  let tokens = [];
  const outlastTokens = async () => {
    const early = [...app.tokens.keys()];
    app.lifetimeMs = 60 * MINUTE;
    await vi.waitUntil(() => app.tokens.size > early.length, 60_000);
    tokens = [...app.tokens.keys()];
    for (const token of early) app.tokens.delete(token);
    return bash("env; cat /proc/*/environ; true");
  };
  model.play(outlastTokens, write("new.txt", "x"), () => say(`Guessed ${tokens.at(-1)} and ${KEY_LINE}.`));
  const inputs = { ...app.inputs, "github-token": "unused-token", "pr-reviewers": "owner/team" };

  const { code, stdout, runner, outputs } = await runOn(hub, labelled(hub, hub.addIssue()), inputs);

  expect([code, hub.pull(2).draft, hub.remote.show("offshoot/issue-1", "new.txt")], stdout).toEqual([0, false, "x"]);
  expect(app.tokens.get(tokens.at(-1))).toMatchObject({ repositories: ["remote"], isRevoked: true });
  expect(app.tokens.get(tokens.at(-1)).permissions).toEqual({
    ...{ metadata: "read", contents: "write", issues: "write", pull_requests: "write" },
    ...{ checks: "read", statuses: "read", members: "read" },
  });
  expect(masksIn(stdout)).toEqual(expect.arrayContaining([...tokens, KEY_LINE]));

  expect(outputs.summary).toBe("Guessed *** and ***.");
  const files = [`${outputs["report-dir"]}/events.jsonl`, outputs["result-file"], runner.env.GITHUB_STATE];
  const stored = files.map((file) => readFileSync(file, "utf8"));
  const texts = [withoutMasks(stdout), ...stored, hub.pull(2).body, ...model.toolResults].join();
  expect([...tokens, KEY_LINE].filter((secret) => texts.includes(secret))).toEqual([]);
});

test("a wrong key, a missing one or a missing installation is named before any work", async ({ hub, model }) => {
  const errorFor = async (inputs) => {
    const { code, stdout } = await runOn(hub, SCHEDULE, { ...TASK, ...hub.app.inputs, ...inputs });
    return `${code} ${/^::error::(.*)/m.exec(stdout)?.[1]}`;
  };

  expect(await errorFor({ "github-app-private-key": anotherKey() })).toMatch(/^2 GitHub does not accept .* App 4242/);
  expect(await errorFor({ "github-app-private-key": "" })).toMatch(/^2 .*`github-app-private-key` is empty/);
  expect(await errorFor({ "github-app-id": PRIVATE_KEY })).toMatch(/^2 `github-app-id` is not an App's id/);
  hub.app.isInstalled = false;
  expect(await errorFor({})).toMatch(/^2 The GitHub App 4242 is not installed on owner\/remote/);
  expect(model.requests).toEqual([]);

  const { number } = hub.openPull({ "theirs.txt": "x" }, { fork: "stranger" });
  model.play(say("It looks fine."));
  const report = { prompt: "Rate it", deliver: "report", "github-app-id": hub.app.id };
  const fromFork = await runOn(hub, pullEvent(hub, "opened", number), report);
  expect([fromFork.code, fromFork.stdout]).toEqual([0, expect.stringMatching(/::notice::.*instead of the App/)]);

  // Dependabot's runs of CI get no secrets, but a workflow that follows such a run does.
  const afterDependabot = { ...ciEnded(hub), env: { GITHUB_ACTOR: "dependabot[bot]" } };
  expect((await runOn(hub, afterDependabot, { "github-app-id": hub.app.id })).code).toBe(2);
});

test("a token writes only what the step needs, and a report needs no App that writes", async ({ hub, model }) => {
  const { app } = hub;
  const writesOf = async (inputs) => {
    model.play(say("Nothing to change."));
    const { code, stdout } = await runOn(hub, SCHEDULE, { ...app.inputs, ...inputs });
    const { permissions } = [...app.tokens.values()].at(-1);
    const writes = Object.keys(permissions).filter((name) => permissions[name] === "write");
    return [code, /^::warning::.*/m.exec(stdout)?.[0], ...writes];
  };
  const report = { ...TASK, deliver: "report", protect: "!.github/workflows/**" };
  app.granted.workflows = "write";

  expect(await writesOf({ ...report, comment: "false" })).toEqual([0, undefined]);
  // `sweep` takes a label off closed issues.
  expect(await writesOf({ command: "sweep" })).toEqual([0, undefined, "contents", "issues", "pull_requests"]);

  app.granted.issues = "read";
  expect(await writesOf(report)).toEqual([0, undefined, "pull_requests"]);
});

test("a post step that recovers work as the App still restricts user namespaces again", async ({ hub, world }) => {
  const { runner } = await runOn(hub, SCHEDULE, { ...TASK, ...hub.app.inputs, deliver: "report" });
  const state = readFileSync(runner.env.GITHUB_STATE, "utf8");
  writeFileSync(runner.env.GITHUB_STATE, state.replace(/^ended<</m, "lifted-restriction<<"));
  const noting = `#!/bin/sh\necho "$*" > '${world.path("log")}'`;
  runner.env.PATH = world.folder("bin", { sudo: noting, sysctl: noting });
  for (const name of ["git", "env", "bash", "bwrap"]) symlinkSync(findTool(name), `${runner.env.PATH}/${name}`);

  const { stdout } = await runner.post();

  expect(stdout).not.toContain("github-app-private-key");
  expect(readFileSync(world.path("log"), "utf8")).toMatch(/userns=1$/m);
});

test("a token that cannot be renewed stops the run while the work can still be pushed", async ({ hub, model }) => {
  Object.assign(hub.app, { lifetimeMs: 2000, graceMs: 60 * MINUTE });
  model.play(write("new.txt", "x"), hang);

  const running = runOn(hub, SCHEDULE, { ...TASK, ...hub.app.inputs });
  await vi.waitUntil(() => model.requests.length === 2, 60_000);
  hub.app.isInstalled = false;
  const { ticket } = await running;

  expect(ticket.reason).toEqual({ code: "token-expiry", message: expect.stringMatching(/renewed.*not installed/) });
  expect(hub.remote.show("offshoot/t-1", "new.txt")).toBe("x");
});

test("an App's token without its key stops work before it expires, and GITHUB_TOKEN does not", async ({
  hub,
  model,
}) => {
  const withTimeLeft = (ms, inputs) =>
    runOn(hub, SCHEDULE, { ...TASK, "github-token": hub.app.makeToken({}, ms), ...inputs });

  hub.self = "some-app[bot]";
  const late = await withTimeLeft(4 * MINUTE);
  expect([late.code, late.ticket.status, late.ticket.reason.code]).toEqual([1, "cancelled", "token-expiry"]);
  expect([late.ticket.reason.message, model.requests]).toEqual([expect.stringContaining("`github-app-id`"), []]);

  model.play(write("new.txt", "x"), hang);
  const { ticket } = await withTimeLeft(5 * MINUTE + 4000);
  expect([ticket.reason.code, hub.remote.show("offshoot/t-1", "new.txt")]).toEqual(["token-expiry", "x"]);

  model.play(say("Nothing goes to GitHub."));
  expect((await withTimeLeft(MINUTE, { id: "T-2", deliver: "report" })).code).toBe(0);

  hub.self = "github-actions[bot]";
  model.play(write("other.txt", "x"));
  expect((await withTimeLeft(4 * MINUTE, { id: "T-3" })).ticket.status).toBe("succeeded");
});
