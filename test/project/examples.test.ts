// The example workflows of docs/steps.md, each on GitHub's own payload and with only the permissions that it declares.
import { expect } from "vitest";
import { issueOpened, pullEvent, pushedRange, ranOn } from "../support/github/events.js";
import { test } from "../support/github/fixture.js";
import { runExample } from "../support/github/workflow.js";
import { bash, say, tool, write } from "../support/scripted-model.js";

const HOSTILE = "\"; exit 1 # $(exit 1) `exit 1` '";

function push(world, files, message) {
  const clone = world.clone();
  clone.commit(files, message);
  clone.git("push");
  return clone;
}

/** The workflow CI fails on a branch, in a job whose log has this text. */
function ciFailed(hub, branch, log, { startedBy = "pull_request", ...run } = {}) {
  hub.addCheck(branch, "unit", "failure");
  const job = Object.assign(hub.checkRuns.at(-1), { app: { slug: "github-actions" } });
  hub.logs[job.id] = log;

  const event = ranOn(hub, branch, run);
  Object.assign(event.payload.workflow_run, { name: "CI", event: startedBy });
  return event;
}

const newSubjects = (hub, from, branch) => hub.remote.lines("log", "--format=%s", `${from}..${branch}`);

test("fix-ci.yml commits to a person's red pull request, and opens one for a red main", async ({
  world,
  hub,
  model,
}) => {
  push(world, { ".offshoot.yml": "verify: test -f fixed.txt" });
  hub.openPull({ "theirs.txt": "x" });
  const [main, head] = [hub.remote.tip("main"), hub.remote.tip("feature")];
  const run = (...failure) => {
    model.play(write("fixed.txt", "x"), say("Fixed.\nSubject: add the missing file"));
    return runExample(hub, "fix-ci", ciFailed(hub, ...failure));
  };
  expect([await run("feature", "", { conclusion: "success" }), await run("feature", "", { fork: "x" })]).toEqual([
    {},
    {},
  ]);

  const { fix } = await run("feature", "LOG-of-feature");
  expect([fix.problems, newSubjects(hub, head, "feature")]).toEqual([[], ["fix: add the missing file"]]);
  expect([model.heard, hub.saidOn(1)]).toEqual([expect.stringContaining("LOG-of-feature"), [expect.any(String)]]);

  const onMain = await run("main", "", { startedBy: "push" });
  expect([onMain.fix.problems, hub.remote.tip("main"), hub.pull(2).base.ref]).toEqual([[], main, "main"]);
  expect(await run(hub.pull(2).head.ref, "")).toEqual({});
});

test("fix-ci.yml fixes a job that ran out of time, and leaves a run that a person cancelled", async ({
  hub,
  model,
}) => {
  hub.openPull({ "theirs.txt": "x" });
  const run = (job, why) => {
    hub.logs[hub.addCancelledJob("feature", job, why)] = "";
    const event = ranOn(hub, "feature", { conclusion: "cancelled" });
    event.payload.workflow_run.name = "CI";
    return runExample(hub, "fix-ci", event);
  };

  const { fix } = await run("stopped", "The run was canceled by @maintainer.");
  expect([fix.problems, model.requests]).toEqual([[], []]);

  await run("hanging", "The job has exceeded the maximum execution time of 10m0s");
  expect(model.heard).toContain("hanging");
});

test("fix-dependency.yml adapts the code to the new version, and may not undo the update", async ({
  world,
  hub,
  model,
}) => {
  const settings = "setup: cp package.json installed\nverify: cmp installed code.txt";
  push(world, { ".offshoot.yml": settings, ".gitignore": "installed", "package.json": "1", "code.txt": "1" });
  const branch = "dependabot/npm_and_yarn/pad-2";
  hub.openPull({ "package.json": "2" }, { user: "dependabot[bot]", head: branch, body: "NOTES-of-pad" });
  const head = hub.remote.tip(branch);
  const event = ciFailed(hub, branch, "LOG-of-update");
  const adapt = bash("git checkout -q HEAD package.json; printf 2 > code.txt");
  model.play(write("package.json", "1"), say("Undone."), adapt, say("Adapted.\nSubject: call pad 2"));

  const { fix } = await runExample(hub, "fix-dependency", event);

  expect([fix.problems, fix.offshoot.ticket.attempts]).toEqual([[], 2]);
  expect(newSubjects(hub, head, branch)).toEqual(["fix: call pad 2"]);
  expect(hub.remote.lines("diff", "--name-only", head, branch)).toEqual(["code.txt"]);
  expect(model.heard).toMatch(/NOTES-of-pad[\s\S]*LOG-of-update/);
  expect(await runExample(hub, "fix-ci", event)).toEqual({});
});

test("triage.yml labels a stranger's issue from `output`, and not without one", async ({ hub, model }) => {
  const event = issueOpened(hub, hub.addIssue({ user: "stranger", title: HOSTILE, body: "BODY-of-issue" }));
  model.play(tool("StructuredOutput", { labels: ["bug", "documentation"] }));

  const { triage } = await runExample(hub, "triage", event);

  expect(triage.commands).toEqual([["gh", "issue", "edit", "1", "--add-label", "bug,documentation"]]);
  expect([triage.problems, hub.saidOn(1), model.heard]).toEqual([[], [], expect.stringContaining("BODY-of-issue")]);

  model.play(say("I cannot tell."));
  expect((await runExample(hub, "triage", event)).triage).toMatchObject({ hasFailed: true, commands: [] });
});

test("risk.yml skips the slow tests only for a rating of low", async ({ hub, model }) => {
  hub.openPull({ "theirs.txt": "DIFF-of-pull" });
  hub.openPull({ "forks.txt": "x" }, { fork: "stranger", user: "stranger" });
  const run = async (number, reply) => {
    model.play(reply);
    const jobs = await runExample(hub, "risk", pullEvent(hub, "opened", number));
    return [jobs.rate.outputs.risk, jobs.rate.problems.length, "slow-tests" in jobs];
  };
  const rating = (risk) => tool("StructuredOutput", { reason: "Because.", risk });

  expect(await run(1, rating("low"))).toEqual(["low", 0, false]);
  expect(model.heard).toContain("DIFF-of-pull");
  expect(await run(1, rating("high"))).toEqual(["high", 0, true]);
  expect(await run(1, say("I cannot tell."))).toEqual(["", 1, true]);
  expect(await run(2, rating("low"))).toEqual(["", 0, true]);
});

test("update-docs.yml adds one commit in silence, and does not answer it", async ({ world, hub, model }) => {
  push(world, { ".offshoot.yml": "verify: exit 1" });
  hub.openPull({ "limit.js": "x" }, { title: "feat: add a limit" });
  const head = hub.remote.tip("feature");
  const run = async (action) => (await runExample(hub, "update-docs", pullEvent(hub, action, 1))).docs;

  model.play(say("Users will notice nothing.\nOutcome: already-done"));
  const idle = await run("opened");
  model.play(bash("mkdir docs; echo Limit | tee docs/limit.md CHANGELOG.md"), say("Written."));
  const written = await run("synchronize");
  const again = await run("synchronize");

  expect([idle, written, again].map(({ offshoot, problems }) => [offshoot.ticket.status, problems])).toEqual([
    ["unchanged", []],
    ["succeeded", []],
    ["skipped", []],
  ]);
  expect([newSubjects(hub, head, "feature"), hub.saidOn(1)]).toEqual([["docs: add a limit"], []]);
});

test("release-notes.yml drafts a release from the commits since the last tag", async ({ world, hub, model }) => {
  const release = (tag, message) => {
    const clone = push(world, { [tag]: "x" }, message);
    clone.git("tag", "--annotate", "--message", tag, tag);
    clone.git("push", "origin", tag);
    return pushedRange(hub, null, clone.git("rev-parse", tag), `refs/tags/${tag}`);
  };
  release("v1", "COMMIT-old");
  push(world, { "a.txt": "x" }, "COMMIT-first");
  const event = release("v2", "COMMIT-second");
  push(world, { "b.txt": "x" }, "COMMIT-later");
  model.play(tool("StructuredOutput", { notes: `# New\n${HOSTILE}` }));

  const { notes } = await runExample(hub, "release-notes", event);

  const brief = model.briefOf(notes.offshoot.ticket.id);
  expect([notes.problems, [...new Set(brief.match(/COMMIT-\w+/g))]]).toEqual([[], ["COMMIT-second", "COMMIT-first"]]);
  expect(notes.commands).toEqual([
    ["gh", "release", "create", "v2", "--draft", "--verify-tag", "--notes", `# New\n${HOSTILE}`],
  ]);
});
