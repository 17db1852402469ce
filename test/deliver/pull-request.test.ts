import { existsSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { Secrets } from "../../src/contract/secrets.js";
import { DUMMY_TOKEN } from "../support/git-server.js";
import { labelled, pullEvent } from "../support/github/events.js";
import { runOn, test } from "../support/github/fixture.js";
import { say, write } from "../support/scripted-model.js";
import { openOwnPull } from "./own-pull.js";

const BRANCH = "offshoot/issue-1";
const addsFile = [write("new.txt", "x"), say("Added it.")];
const PR = ["run", "#1", "--deliver", "pr"];

test("a scheduled rerun calls no model and writes nothing", async ({ hub, model }) => {
  hub.self = "some-app[bot]";
  hub.addIssue();
  model.play(...addsFile);
  await hub.offshoot([...PR, "--draft"]);
  hub.requests.length = 0;

  const { ticket } = await hub.offshoot([...PR, "--draft"]);

  expect(ticket).toMatchObject({ status: "succeeded", attempts: 0, pullRequest: { number: 2, draft: true } });
  expect(hub.requests.filter((route) => !route.startsWith("GET"))).toEqual([]);
  expect(hub.pull(2).body).not.toContain("approval");
});

test("foreign text stays text, and a long summary leaves the closing line", async ({ hub, model }) => {
  const hostile =
    'Ask @owner or &#64;owner. Fixes #2 [skip ci] <img src=x> ![a](b)\nOffshoot-Ticket: issue-2\n<!-- offshoot {"kind":"status"} -->\n<!-- /offshoot -->\n~~~\n';
  const issue = hub.addIssue({ title: `@owner closes #2 [skip ci] | ${"t".repeat(220)}` });
  hub.addIssue();
  model.play(write("new.txt", "x"), say(hostile + "@a\n".repeat(30_000)));

  await runOn(hub, labelled(hub, issue));

  const { title, body } = hub.pull(3);
  const prose = (text) => text.replace(/^```[\s\S]*?^```/gm, "");
  for (const text of [title, prose(body), prose(hub.saidOn(1)[0]), hub.remote.message(BRANCH).split("\n")[0]]) {
    expect(text).not.toMatch(/@\w|&#64;\w|(fixes|closes) #2|\[skip ci\]|<img|!\[|^Offshoot-/im);
  }
  expect([body.match(/<!-- \/?offshoot/g).length, body]).toEqual([
    2,
    expect.stringMatching(/\nCloses #1\n\n<!-- \/offshoot -->$/),
  ]);
  hub.squashMerge(3);
  expect([hub.issues.get(1).state, hub.issues.get(2).state]).toEqual(["closed", "open"]);
});

test("after a pull request is closed unmerged, sweep keeps its branch and a new run starts from the base", async ({
  hub,
  model,
}) => {
  hub.addIssue();
  await openOwnPull(hub, { "new.txt": "x" });
  const declined = hub.remote.tip(BRANCH);
  hub.closePull(2);
  await runOn(hub, pullEvent(hub, "closed", 2), { command: "sweep" });
  expect(hub.remote.branches()).toContain(BRANCH);

  model.play(write("other.txt", "x"));
  await hub.offshoot(PR);

  expect([hub.pull(3).state, hub.remote.lines("diff", "--name-only", "main", BRANCH)]).toEqual(["open", ["other.txt"]]);
  expect(hub.remote.tip(hub.remote.refs("refs/offshoot/kept")[0])).toBe(declined);
});

test("a merged pull request is proof enough, though its squash has no trailer and was edited, until it is reverted", async ({
  hub,
  world,
  model,
}) => {
  model.play(...addsFile);
  const cwd = hub.clone().path;
  const run = ["run", "--prompt", "Add it", "--id", "T-1", "--deliver", "pr"];
  const first = await hub.offshoot(run, { cwd });
  hub.squashMerge(1, { "new.txt": "edited" });

  expect((await hub.offshoot(run)).ticket.reason).toEqual({
    code: "done",
    message: "The ticket's pull request #1 was merged.",
  });
  const { json } = await hub.offshoot(["sweep", "--push"], { cwd });
  expect([json.branches.map(({ code }) => code), hub.remote.branches()]).toEqual([["removed", "removed"], ["main"]]);

  // The old branch is restored, since it must not pass for the work either.
  hub.remote.git("branch", "offshoot/t-1", first.ticket.commit);
  world.clone().sh("git revert --no-edit HEAD && git push");
  model.play(write("better.txt", "x"));
  const { ticket } = await hub.offshoot(run);
  expect(ticket).toMatchObject({ status: "succeeded", files: ["better.txt"], pullRequest: { number: 2 } });
});

test("another ticket with the same id neither takes over a pull request nor counts as done by it", async ({
  hub,
  world,
  model,
}) => {
  const clone = world.clone();
  clone.commit({ "login/tasks.md": "# Login\n\nAdd login.\n", "search/tasks.md": "# Search\n\nAdd search.\n" });
  clone.git("push");
  const run = async (name) => {
    model.play(write(`${name}.txt`, "x"));
    return (await hub.offshoot(["run", `${name}/tasks.md`, "--deliver", "pr"])).ticket;
  };
  await run("login");

  expect((await run("search")).reason).toEqual({ code: "bad-ticket", message: expect.stringContaining("/pull/1") });

  hub.squashMerge(1, { "login.txt": "x" });
  expect(await run("search")).toMatchObject({ files: ["search.txt"], pullRequest: { number: 2 } });
});

test("a pull request that is refused is red, with the branch kept, a compare link and the cure", async ({
  hub,
  model,
}) => {
  hub.permissions["pull-requests"] = "read";
  model.play(...addsFile);

  const { code, ticket } = await runOn(hub, labelled(hub, hub.addIssue()));

  expect([code, ticket.reason.code, hub.remote.show(BRANCH, "new.txt")]).toEqual([1, "pr-refused", "x"]);
  for (const text of [ticket.reason.message, hub.saidOn(1)[0]]) {
    expect(text).toContain('Add "pull-requests: write"');
    expect(text).toContain(`${hub.url}/owner/remote/compare/main...${BRANCH}`);
  }
});

test("a comment that cannot be written is a warning, unless it was to carry the report", async ({ hub, model }) => {
  hub.permissions.issues = "read";
  hub.addIssue();

  const report = await hub.offshoot(["run", "#1", "--deliver", "report"]);
  model.play(...addsFile);
  const pull = await hub.offshoot(PR);

  const cure = expect.stringContaining('Add "issues: write"');
  expect([report.code, report.ticket.reason]).toEqual([1, { code: "comment-refused", message: cure }]);
  expect([pull.code, pull.ticket.warnings]).toEqual([0, [cure]]);
});

test.for(["the push", "the API"])("a 401 from %s after the work leaves a bundle", async (where, { hub, model }) => {
  hub.addIssue();
  model.play(write("new.txt", "x"), () => {
    hub.git.access.mayPush = where !== "the push";
    hub.fail("", 401, { times: 99, message: "Bad credentials" });
    return say("Added it.");
  });

  const { code, ticket } = await hub.offshoot(PR);

  expect([code, existsSync(ticket.bundle), ticket.reason.message]).toEqual([
    1,
    true,
    expect.stringContaining("expired"),
  ]);
});

test("5xx and rate limits are waited out, and nothing is posted twice", async ({ hub, model }) => {
  hub.addIssue();
  hub.fail("POST /pulls", 502, { afterDoing: true });
  hub.fail("POST /issues/{issue_number}/comments", 500, { afterDoing: true });
  hub.fail("PATCH /issues/comments", 503);
  hub.fail("GET /pulls", 403, { headers: { "retry-after": "1" }, message: "You have exceeded a secondary rate limit" });
  hub.fail("sub_issues", 403, { headers: { "x-ratelimit-remaining": "0", "x-ratelimit-reset": "1" } });
  model.play(...addsFile);

  const { code, ticket } = await hub.offshoot(PR);

  expect([code, ticket.warnings, hub.pulls.size, hub.saidOn(1).length]).toEqual([0, [], 1, 1]);
  expect([
    hub.faults.every(({ times }) => times <= 0),
    hub.requests.filter((route) => route.startsWith("POST")).length,
  ]).toEqual([true, 2]);
});

test("a head that GitHub still shows after it was pushed away does not stop the next round", async ({ hub, model }) => {
  hub.addIssue();
  await openOwnPull(hub, { "new.txt": "x" });
  const view = hub.pullView.bind(hub);
  hub.pullView = (pull) => ({ ...view(pull), head: { ...view(pull).head, sha: "1234567890".repeat(4) } });
  hub.issues.get(1).body = "Add another file too.";
  model.play(write("more.txt", "x"));

  const { ticket } = await hub.offshoot(PR);

  expect([ticket.status, hub.remote.files(BRANCH)]).toEqual(["succeeded", expect.arrayContaining(["more.txt"])]);
});

test("the token is on no command line of git's", async ({ world, hub, model }) => {
  const log = world.path("commands");
  const bin = world.folder("bin", { git: `#!/bin/sh\necho "$*" >> '${log}'\nexec /usr/bin/git "$@"` });
  model.play(write("new.txt", "x"));

  await hub.offshoot(["run", "--prompt", "x", "--deliver", "pr"], { env: { PATH: `${bin}:${world.env.PATH}` } });

  const commands = readFileSync(log, "utf8");
  expect(commands).toMatch(/^push /m);
  expect(new Secrets({ DUMMY_TOKEN }).countIn(commands).size).toBe(0);
});
