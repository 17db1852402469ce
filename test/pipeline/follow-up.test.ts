import { expect } from "vitest";
import { markerIn } from "../../src/state/github/markers.js";
import { DUMMY_TOKEN } from "../support/git-server.js";
import { commented, reviewed, saidInThread } from "../support/github/events.js";
import { runOn, test } from "../support/github/fixture.js";
import { bash, say, write } from "../support/scripted-model.js";
import { BRANCH, openOwnPull } from "./follow-up.shared.js";

test("a follow-up merges a base that conflicts, and leaves one that does not", async ({ hub, model }) => {
  await openOwnPull(hub, model);
  hub.push("main", { "elsewhere.txt": "x" });
  model.play(write("more.txt", "x"));
  await runOn(hub, commented(hub, 2, "/offshoot add more"));
  expect(hub.remote.files(BRANCH)).not.toContain("elsewhere.txt");
  const head = hub.remote.tip(BRANCH);

  hub.push("main", { "new.txt": "theirs\n" });
  model.play(bash("echo both > new.txt"));
  const { code } = await runOn(hub, commented(hub, 2, "/offshoot catch up"));

  expect(model.briefOf("issue-1")).toContain("conflict with this work in: new.txt");
  expect([code, hub.remote.lines("rev-parse", `${BRANCH}^@`)]).toEqual([0, [head, hub.remote.tip("main")]]);
  expect([hub.remote.show(BRANCH, "new.txt"), hub.saidOn(2).length]).toEqual(["both", 2]);
});

test("on a person's pull request that conflicts, fix changes neither that person's files nor the base's", async ({
  hub,
  model,
}) => {
  hub.openPull({ "new.txt": "person\n", "person.txt": "lower\n" });
  hub.push("main", { "new.txt": "base\n", "base.txt": "lower\n" });
  model.play(bash("echo both > new.txt"));

  await runOn(hub, commented(hub, 1, "/offshoot catch up"), { fix: "sed -i 's/.*/\\U&/' *.txt" });

  const texts = ["new.txt", "person.txt", "base.txt"].map((path) => hub.remote.show("feature", path));
  expect(texts).toEqual(["BOTH", "lower", "lower"]);
});

test("what the agent merges from the base in a follow-up is not its work", async ({ hub, model }) => {
  await openOwnPull(hub, model);
  hub.push("main", { ".github/workflows/ci.yml": "x" });
  model.play(bash("git -c user.name=a -c user.email=a@example.com merge --no-edit origin/main && echo y > new.txt"));

  const { ticket } = await runOn(hub, commented(hub, 2, "/offshoot catch up"));

  expect(ticket).toMatchObject({ status: "succeeded", files: ["new.txt"] });
  expect([hub.remote.show(BRANCH, "new.txt"), hub.remote.tip(`${BRANCH}^2`)]).toEqual(["y", hub.remote.tip("main")]);
});

test("a question in a thread is answered there, with no commit", async ({ hub, model }) => {
  const head = await openOwnPull(hub, model);
  const root = hub.addThreadComment(2, "reviewer-app[bot]", { body: "Is this needed?" });
  model.play(say("It is."));

  const { outputs } = await runOn(
    hub,
    saidInThread(hub, 2, { body: "/offshoot answer that", in_reply_to_id: root.id }),
  );

  expect(model.briefOf("issue-1")).toContain("Is this needed?");
  expect([outputs.conclusion, outputs.commit, hub.remote.tip(BRANCH)]).toEqual(["unchanged", "", head]);
  expect(hub.pulls.get(2).threads.at(-1)).toMatchObject({
    in_reply_to_id: root.id,
    body: expect.stringMatching(/changed nothing[\s\S]*It is\./),
  });
});

test("a follow-up that fails makes the pull request a draft, and is not shown an issue that was rewritten", async ({
  hub,
  model,
}) => {
  await openOwnPull(hub, model);
  hub.issues.get(1).body = "REWRITTEN";
  hub.permissions.checks = "none";
  model.play(write("more.txt", "x"));

  const { code, ticket } = await runOn(hub, reviewed(hub, 2), { verify: "false", attempts: "1" });

  expect([code, hub.pull(2).draft, model.briefOf("issue-1").includes("REWRITTEN")]).toEqual([1, true, false]);
  expect(ticket.warnings).toEqual([
    expect.stringContaining("was edited after"),
    expect.stringContaining('Add "checks: read"'),
  ]);
});

test("a follow-up keeps to the scope and protect of the file that its ticket came from", async ({ hub, model }) => {
  hub.push("main", { "tickets/a.md": "---\nid: T-1\nscope: src\nprotect: src/schema.sql\n---\n# Change src\n" });
  model.play(write("src/b.txt", "x"));
  await hub.offshoot(["run", "tickets", "--deliver", "pr"]);
  model.play(bash("touch outside.txt src/schema.sql"));

  const { ticket } = await runOn(hub, commented(hub, 1, "/offshoot more"), { attempts: "1" });

  expect([ticket.id, ticket.reason.code]).toEqual(["T-1", "out-of-scope"]);
  expect(ticket.reason.message).toContain("outside.txt");
  expect(ticket.reason.message).toContain("protected and must not change: src/schema.sql");
});

test("a follow-up has the prompt, skill and feedback that its work started with", async ({ hub, model }) => {
  hub.push("main", { ".claude/skills/tidy/SKILL.md": "---\ndescription: Tidies.\n---\nMETHOD for $ARGUMENTS." });
  const cwd = hub.clone().path;
  const task = ["--prompt", `Tidy up\n\nPROMPT ${DUMMY_TOKEN}`, "--id", "T-1", "--skill", "tidy", "--args", "ARGS"];
  model.play(write("a.txt", "x"), say("Done."), write("b.txt", "x"));
  await hub.offshoot(["run", ...task, "--deliver", "pr"], { cwd });
  await hub.offshoot(["continue", "T-1", "FEEDBACK"], { cwd });
  model.play(say("Because."));

  const { ticket } = await runOn(hub, commented(hub, 1, "/offshoot why?"));

  expect(model.briefOf("T-1")).toMatch(/METHOD for ARGS[\s\S]*PROMPT[\s\S]*FEEDBACK[\s\S]*why\?/);
  expect(hub.pull(1).body).not.toContain(DUMMY_TOKEN);
  expect(markerIn(hub.saidOn(1)[0], "status")).toMatchObject({ isAnswer: true, spentUsd: ticket.costUsd });
});

test("a comment that is written in a thread while the agent works is given to the next one", async ({ hub, model }) => {
  await openOwnPull(hub, model);
  const root = hub.addThreadComment(2, "maintainer", { body: "First point" });
  const first = commented(hub, 2, "/offshoot see the thread");
  hub.addThreadComment(2, "maintainer", { body: "Second point", in_reply_to_id: root.id });
  model.play(say("Read it."));
  await runOn(hub, first);
  expect(model.briefOf("issue-1")).not.toContain("Second point");

  await runOn(hub, commented(hub, 2, "/offshoot and again"));

  expect(model.briefOf("issue-1")).toContain("Second point");
});

test("unfinished work does not bring back a commit that a person has pushed away, and is kept", async ({
  hub,
  world,
  model,
}) => {
  hub.openPull({ "leaked.txt": "x" });
  model.play(write("a.txt", "x"));
  const { ticket } = await runOn(hub, commented(hub, 1, "/offshoot finish it"), { verify: "false", attempts: "1" });
  const clone = world.clone();
  const head = clone.commit({ "theirs.txt": "x" });
  clone.git("push", "--force", "origin", "HEAD:feature");

  model.play(write("b.txt", "x"));
  await runOn(hub, commented(hub, 1, "/offshoot go on"));

  expect([hub.remote.tip("feature~1"), hub.remote.lines("diff", "--name-only", head, "feature")]).toEqual([
    head,
    ["b.txt"],
  ]);
  expect(hub.remote.tip("offshoot/pr-1")).toBe(ticket.commit);
});

test("a review gets a commit on the same branch, from its threads and the failing checks, and a reply", async ({
  hub,
  model,
}) => {
  const head = await openOwnPull(hub, model);
  hub.resolved.add(hub.addThreadComment(2, "maintainer", { body: "UNSEEN-resolved" }).id);
  hub.addThreadComment(2, "stranger", { body: "UNSEEN-stranger" });
  const failed = { head_sha: head, conclusion: "failure", status: "completed" };
  hub.checkRuns.push(
    { ...failed, id: 7, name: "unit", app: { slug: "github-actions" } },
    { ...failed, id: 8, name: "lint", output: { summary: "SEEN-lint" } },
    { ...failed, id: 9, name: "UNSEEN-passing", conclusion: "success" },
  );
  hub.logs[7] = `UNSEEN-start\n${"noise\n".repeat(9000)}2026-01-01T00:00:00.0Z SEEN-assertion\n2026-01-01T00:00:00.0Z ##[error]exit 1\nUNSEEN-post`;
  hub.statuses[head] = [{ context: "deploy", state: "error", description: "SEEN-status" }];
  const threads = [{ body: "SEEN-thread", path: "new.txt", line: 1, diff_hunk: "+mine" }];
  model.play(bash("echo better > new.txt"), say("Made it better."));
  hub.requests.length = 0;

  const { code, outputs } = await runOn(hub, reviewed(hub, 2, { body: "SEEN-review", threads }));

  const brief = model.briefOf("issue-1");
  expect(brief.match(/(UN)?SEEN-\w+/g)).toEqual([
    "SEEN-review",
    "SEEN-thread",
    "SEEN-assertion",
    "SEEN-lint",
    "SEEN-status",
  ]);
  expect(brief).toMatch(/Please add new\.txt\.[\s\S]*#### new\.txt:1\n/);
  expect([code, outputs["pull-request-number"], hub.remote.tip(`${BRANCH}~1`), hub.pulls.size]).toEqual([
    0,
    "2",
    head,
    1,
  ]);
  expect(hub.pulls.get(2).threads.at(-1).body).toMatch(new RegExp(`pushed ${outputs.commit}[\\s\\S]*Made it better`));
  expect(hub.saidOn(2)).toEqual([expect.stringContaining("succeeded")]);
  expect(hub.requests.length).toBeLessThanOrEqual(25);

  expect((await hub.offshoot(["run", "#1", "--deliver", "pr"])).ticket.attempts).toBe(0);
  await runOn(hub, commented(hub, 2, "/offshoot anything else?"));
  expect(model.briefOf("issue-1")).not.toContain("SEEN-thread");
});
