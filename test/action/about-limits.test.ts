// Where a step must hold back: what it may finish, push to, be told and answer.
import { readdirSync } from "node:fs";
import { expect } from "vitest";
import { issueOpened, labelled, pullEvent, pushedRange, ranOn, reviewed } from "../support/github/events.js";
import { runOn, test } from "../support/github/fixture.js";
import { bash, httpError, say } from "../support/scripted-model.js";

const CHANGE = { prompt: "Mend it" };

const edits = () => [bash("echo x >> made.txt"), say("Changed.")];

test("a step does not pass Offshoot's unfinished pull request off as done", async ({ hub, model }) => {
  model.play(bash("echo x > half.txt"), say("Which one?\nOutcome: needs-input"));
  await runOn(hub, labelled(hub, hub.addIssue()));

  model.play(...edits());
  const { code, ticket } = await runOn(hub, pullEvent(hub, "opened", 2), CHANGE);

  expect([code, ticket.reason?.code, hub.pull(2).draft]).toEqual([0, "not-ready", true]);
  expect(hub.issues.get(1).labels).toContain("offshoot:needs-person");
});

test("a step does not answer its own commit if that also merged the base", async ({ hub, model }) => {
  hub.openPull({ "made.txt": "theirs" });
  const base = hub.push("main", { "made.txt": "main's" });

  model.play(bash("echo both > made.txt"), say("Changed."));
  await runOn(hub, pullEvent(hub, "opened", 1), CHANGE);
  model.play(...edits());
  const { ticket } = await runOn(hub, pullEvent(hub, "synchronize", 1), CHANGE);

  expect([ticket.status, hub.remote.tip("feature^2")]).toEqual(["skipped", base]);
});

test("a step and a bot that reviews every commit do not keep each other going", async ({ hub, model }) => {
  hub.openPull({ "theirs.txt": "x" });
  const statuses = [];
  for (const by of ["critic[bot]", "critic[bot]", "maintainer"]) {
    model.play(...edits());
    const { ticket } = await runOn(hub, reviewed(hub, 1, { body: "More.", by }), CHANGE);
    statuses.push(ticket.status);
  }

  expect(statuses).toEqual(["succeeded", "skipped", "succeeded"]);
});

test("a stranger's pull request from one of our branches gets no commit pushed there", async ({ hub, model }) => {
  hub.openPull({ "ours.txt": "x" }, { user: "stranger", head: "release" });
  const release = hub.remote.tip("release");

  model.play(...edits());
  const { ticket } = await runOn(hub, pullEvent(hub, "opened", 1), CHANGE);

  expect(hub.remote.tip("release")).toBe(release);
  expect(ticket.warnings).toContainEqual(expect.stringContaining("opened by somebody without write access"));
});

test("`tickets` on a run of CI leaves out a bot's text, as a prompt does", async ({ hub, model }) => {
  hub.openPull({ "theirs.txt": "x" }, { user: "dependabot[bot]", title: "SAID-title", body: "SAID-body" });
  hub.addComment(1, "dependabot[bot]", "SAID-comment");

  model.play(...edits());
  const { ticket } = await runOn(hub, ranOn(hub, "feature"), { tickets: "#1" });

  expect([ticket.branch, model.briefOf(ticket.id).match(/SAID-\w+/g)]).toEqual(["feature", null]);
  expect(ticket.warnings).toContainEqual(expect.stringContaining("`allowed-bots`"));
});

test("a fork's run without a pull request is not read from the checkout, which may be the fork's", async ({
  hub,
  model,
}) => {
  hub.openPull({ "forks.txt": "x" }, { head: "checked-out" });
  hub.remote.git("symbolic-ref", "HEAD", "refs/heads/checked-out");
  const event = ranOn(hub, "patch", { fork: "stranger", commit: hub.remote.tip("checked-out") });

  model.play(say("It lacks a test."));
  const { ticket } = await runOn(hub, event, { ...CHANGE, setup: "test ! -f forks.txt" });

  expect([ticket.status, ticket.commit]).toEqual(["succeeded", null]);
});

test("an outage does not use up `repairs` on a person's red CI, and reaching it is said once", async ({
  hub,
  model,
}) => {
  hub.openPull({ "theirs.txt": "x" });
  const run = async (inputs) => {
    const { ticket } = await runOn(hub, ranOn(hub, "feature"), { ...CHANGE, repairs: "1", ...inputs });
    return ticket;
  };

  model.play(httpError(400));
  expect((await run()).reason.code).toBe("agent-error");
  model.play(...edits());
  expect((await run()).status).toBe("succeeded");

  const handOvers = () =>
    hub
      .saidOn(1)
      .flat()
      .filter((body) => body.includes("needs a person"));
  const { warnings } = await run({ comment: "false" });
  expect([warnings, handOvers()]).toEqual([[expect.stringContaining("#1 needs a person")], []]);

  await run();
  await run();
  expect(handOvers()).toEqual([expect.stringContaining("the 1 repair that `repairs` allows")]);
});

test("a step that ignores its event still gives an `output` that parses", async ({ hub }) => {
  const deleted = pushedRange(hub, hub.remote.tip("main"), null, "refs/heads/old");

  const { outputs } = await runOn(hub, deleted, { ...CHANGE, "output-schema": '{"type":"object"}' });

  expect(outputs).toEqual({ conclusion: "unchanged", output: "{}" });
});

test("a report's notes are kept unless it was given a stranger's text", async ({ world, hub, model }) => {
  const memory = world.path("notes");
  for (const user of ["stranger", "maintainer"]) {
    model.play(bash(`echo fact > /offshoot/memory/${user}.md`), say("It is a bug."));
    const inputs = { prompt: "Triage it", deliver: "report", "memory-dir": memory };
    await runOn(hub, issueOpened(hub, hub.addIssue({ user })), inputs);
  }

  expect(readdirSync(memory)).toEqual(["format.json", "maintainer.md"]);
});

test("on Offshoot's own pull request, reports keep apart and a step commits once", async ({ hub, model }) => {
  model.play(...edits());
  await runOn(hub, labelled(hub, hub.addIssue()));
  const run = async (step, inputs, ...replies) => {
    model.play(...replies);
    const { ticket } = await runOn(hub, { ...pullEvent(hub, "synchronize", 2), env: { GITHUB_ACTION: step } }, inputs);
    return ticket.status;
  };

  const report = { prompt: "Rate it", deliver: "report" };
  const statuses = [
    await run("risk", report, say("SAID-risk")),
    await run("docs", CHANGE, ...edits()),
    await run("docs", CHANGE, ...edits()),
  ];

  expect(statuses).toEqual(["succeeded", "succeeded", "skipped"]);
  expect(hub.saidOn(2).join()).toContain("SAID-risk");
});
