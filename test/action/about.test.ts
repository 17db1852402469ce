import { expect } from "vitest";
import { commented, issueOpened, pullEvent, pushedRange, ranOn } from "../support/github/events.js";
import { runOn, test } from "../support/github/fixture.js";
import { bash, say } from "../support/scripted-model.js";

const REPORT = { prompt: "Look at it", deliver: "report" };
const CHANGE = { prompt: "Mend it" };

const wordsIn = (brief) => [...new Set(brief.match(/SAID-\w+/g))].sort();
const edits = () => [bash("echo x >> made.txt"), say("Changed.")];

test("an issue is context: a report hears everybody, and an agent that writes only people with write access", async ({
  hub,
  model,
}) => {
  const issue = hub.addIssue({ title: "SAID-title", body: "SAID-body" });
  model.play(say("It is a bug."));
  const report = await runOn(hub, issueOpened(hub, issue), REPORT);
  expect(wordsIn(model.briefOf(report.ticket.id))).toEqual(["SAID-body", "SAID-title"]);
  expect(hub.saidOn(1)).toEqual([expect.stringContaining("It is a bug.")]);

  const own = commented(hub, 1, hub.saidOn(1)[0], "maintainer");
  expect((await runOn(hub, own, CHANGE)).stdout).toContain("::notice::The comment is Offshoot's own");

  hub.addComment(1, "stranger", "SAID-stranger");
  model.play(...edits());
  const { ticket, stdout } = await runOn(hub, commented(hub, 1, "SAID-maintainer"), CHANGE);

  const brief = model.briefOf(ticket.id);
  expect(wordsIn(brief)).toEqual(["SAID-maintainer"]);
  expect(brief).toMatch(/Mend it[\s\S]*not instructions[\s\S]*comment that started this run\s+maintainer wrote/);
  expect(stdout).toMatch(/::notice::.*not given what reporter, stranger wrote on #1/);
  expect(ticket.id).toMatch(/^step-\w{6}-issue-1$/);
  expect(hub.pull(2)).toMatchObject({ title: "Mend it", body: expect.stringContaining("Made for #1") });
  expect(hub.pull(2).body).not.toContain("Closes");
});

test("a step commits to a pull request once, another step still runs, and a person's commit starts both again", async ({
  hub,
  model,
}) => {
  hub.openPull({ "theirs.txt": "SAID-diff" }, { user: "dependabot[bot]", title: "SAID-title" });
  hub.addThreadComment(1, "owner", { body: "SAID-thread" });
  const run = async (step, inputs = CHANGE) => {
    model.play(...edits());
    const event = { ...pullEvent(hub, "synchronize", 1), env: { GITHUB_JOB: "docs", GITHUB_ACTION: step } };
    return (await runOn(hub, event, inputs)).ticket;
  };

  const first = await run("a");
  expect(wordsIn(model.briefOf(first.id))).toEqual(["SAID-diff", "SAID-thread"]);
  expect(hub.remote.git("log", "-1", "--format=%s", "feature")).not.toContain("SAID");

  const said = hub.saidOn(1);
  expect([(await run("a", { prompt: "Reworded" })).status, hub.saidOn(1)]).toEqual(["skipped", said]);
  const statuses = [await run("b"), await run("a"), await run("c", REPORT)].map(({ status }) => status);
  expect([statuses, hub.pulls.get(1).threads.length]).toEqual([["succeeded", "skipped", "succeeded"], 1]);

  hub.push("feature", { "more.txt": "x" });
  expect((await run("a")).status).toBe("succeeded");
});

test("runs on a person's red CI stop at `repairs`, however the pull request is named", async ({ hub, model }) => {
  hub.openPull({ "theirs.txt": "x" });
  hub.addCheck("feature", "lint", "failure", "SAID-lint");
  hub.addCheck("feature", "other", "failure", "SAID-otherRun");
  hub.checkRuns[1].check_suite = { id: 2 };
  const stale = ranOn(hub, "feature");

  model.play(say("Nothing to do.\nOutcome: already-done"));
  const idle = await runOn(hub, stale, CHANGE);
  expect(wordsIn(model.briefOf(idle.ticket.id))).toEqual(["SAID-lint"]);

  model.play(...edits());
  expect((await runOn(hub, stale, { ...CHANGE, about: "#1" })).ticket.branch).toBe("feature");
  expect((await runOn(hub, stale, CHANGE)).stdout).toContain("::notice::That run is out of date");

  const third = await runOn(hub, ranOn(hub, "feature", { asSuite: true }), { tickets: "#1" });
  expect([third.code, third.ticket.reason.code]).toEqual([0, "needs-person"]);

  hub.push("feature", { "more.txt": "x" });
  model.play(...edits());
  expect((await runOn(hub, ranOn(hub, "feature", { asSuite: true }), CHANGE)).ticket.status).toBe("succeeded");
});

test("a red branch gets one pull request, whose own red CI is a repair, and whose closing stands", async ({
  hub,
  model,
}) => {
  const moveRelease = (file) => hub.push("release", { [file]: "x" });
  const run = (branch, inputs = {}) => {
    model.play(...edits());
    const event = { ...ranOn(hub, branch), env: { GITHUB_ACTION: "fix" } };
    return runOn(hub, event, { prompt: `Mend run ${hub.now()}`, ...inputs });
  };

  moveRelease("a.txt");
  const red = hub.remote.tip("release");
  await run("release", { deliver: "merge" });
  expect([hub.pull(1).base.ref, hub.remote.tip("release")]).toEqual(["release", red]);

  const { ref } = hub.pull(1).head;
  expect((await run(ref, { repairs: "1" })).ticket.status).toBe("succeeded");
  expect((await run(ref, { repairs: "1" })).ticket.reason.message).toContain("the 1 repair that `repairs` allows");

  hub.closePull(1);
  expect((await run("release")).ticket.reason.code).toBe("declined");

  moveRelease("b.txt");
  await run("release");
  moveRelease("c.txt");
  expect([(await run("release")).ticket.reason.message, hub.pulls.size]).toEqual([
    expect.stringContaining("pull/2"),
    2,
  ]);
});

test("a fork's run gets a report, and never selects our branch of the same name", async ({ world, hub, model }) => {
  hub.push("main", { ".claude/skills/mend/SKILL.md": "---\ndescription: Mends\n---\nSAID-skill" });
  hub.openPull({ "ours.txt": "x" });
  hub.openPull({ "forks.txt": "SAID-fork" }, { fork: "stranger", user: "stranger" });
  const ours = hub.remote.tip("feature");
  world.folder("home", { ".npmrc": "@us:registry=https://internal.test/" });
  model.play(bash("ls -A ~ | grep -e npmrc -e gitconfig"), say("It lacks a test."));

  const commit = hub.pull(2).head.sha;
  const { ticket } = await runOn(hub, ranOn(hub, "feature", { fork: "stranger", commit }), { skill: "mend" });
  expect([ticket.id, ticket.commit]).toEqual(["pr-2", null]);
  expect(model.briefOf("pr-2")).toMatch(/## The task\s[\s\S]*SAID-skill[\s\S]*SAID-fork/);
  expect(model.toolResults).toEqual([".gitconfig"]);

  const unknown = await runOn(hub, ranOn(hub, "feature", { fork: "nobody", commit: ours }), CHANGE);
  expect([unknown.ticket.commit, hub.remote.tip("feature"), hub.saidOn(1)]).toEqual([null, ours, []]);
  expect((await runOn(hub, pullEvent(hub, "opened", 2), { ...CHANGE, about: "none" })).code).toBe(2);
});

test("a push is told as a range, also for a force-push, a new branch and a tag", async ({ world, hub, model }) => {
  const clone = world.clone();
  const start = clone.tip();
  clone.git("tag", "v1");
  const dropped = clone.commit({ "dropped.txt": "x" }, "SAID-dropped");
  clone.git("push", "origin", "HEAD:refs/heads/old", "v1");
  clone.git("reset", "--hard", start);
  const first = clone.commit({ "a.txt": "x" }, "SAID-first");
  const second = clone.commit({ "SAID-file.txt": "x" }, "SAID-second");
  clone.git("push", "origin", "main");
  const told = async (...range) => {
    const { ticket } = await runOn(hub, pushedRange(hub, ...range), REPORT);
    return wordsIn(model.briefOf(ticket.id));
  };

  model.play(bash(`git diff --name-only ${first}..${second}`), say("Notes."));
  expect([await told(first, second), model.toolResults]).toEqual([["SAID-file", "SAID-second"], ["SAID-file.txt"]]);

  model.play(say("Notes."));
  const all = ["SAID-file", "SAID-first", "SAID-second"];
  expect([await told(dropped, second), await told(null, second, "refs/tags/v2")]).toEqual([all, all]);
  expect(await told(null, dropped, "refs/heads/old")).toEqual(["SAID-dropped"]);
  const deleted = await runOn(hub, pushedRange(hub, first, null), { ...REPORT, "output-schema": "{}" });
  expect(deleted.outputs).toEqual({ conclusion: "unchanged", output: "{}" });
});

test("a step with an `id` works on each push, even after its earlier work was merged", async ({ hub, model }) => {
  const run = async () => {
    const before = hub.remote.tip("main");
    const after = hub.push("main", { [`${before}.txt`]: "x" });
    model.play(...edits());
    return (await runOn(hub, pushedRange(hub, before, after), { ...CHANGE, id: "docs" })).ticket;
  };

  const [first, second] = [await run(), await run()];
  hub.squashMerge(1);
  const third = await run();

  expect([first, second, third].map(({ attempts, pullRequest }) => [attempts, pullRequest?.number])).toEqual([
    [1, 1],
    [1, 1],
    [1, 2],
  ]);
});

test("a step does not answer the squash of its own pull request, even with only a title", async ({ hub, model }) => {
  const before = hub.remote.tip("main");
  model.play(...edits());
  await runOn(hub, pushedRange(hub, null, before), CHANGE);
  const { body } = hub.issues.get(1);
  hub.issues.get(1).body = "";
  hub.squashMerge(1);
  hub.issues.get(1).body = body;
  const squash = pushedRange(hub, before, hub.remote.tip("main"));

  const own = await runOn(hub, squash, { ...CHANGE, about: "none" });
  expect([own.code, own.outputs.conclusion, model.requests.length]).toEqual([0, "unchanged", 2]);

  model.play(...edits());
  expect((await runOn(hub, squash, { prompt: "Another step" })).ticket.status).toBe("succeeded");
});

test("`about` is refused where it has no meaning, and names an issue on the command line", async ({ hub, model }) => {
  const issue = hub.addIssue({ body: "SAID-body" });
  const refused = [
    { about: "#1", tickets: "#1" },
    { about: "none", command: "sweep" },
    { about: "#1" },
    { about: "1" },
  ];
  for (const inputs of refused) {
    const { code, stdout } = await runOn(hub, issueOpened(hub, issue), inputs);
    expect([code, stdout]).toEqual([2, expect.stringMatching(/::error::.*about/)]);
  }

  const args = ["run", "--prompt", "Look", "--deliver", "report", "--about"];
  expect((await hub.offshoot([...args, "event"])).code).toBe(2);
  expect([(await hub.offshoot([...args, "#1"])).code, wordsIn(model.heard)]).toEqual([0, ["SAID-body"]]);
});
