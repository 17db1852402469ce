import { expect } from "vitest";
import { BRANCH, openOwnPull } from "../pipeline/follow-up.shared.js";
import { ciEnded, commented, labelled, pullEvent, reviewed, saidInThread } from "../support/github/events.js";
import { runOn, test } from "../support/github/fixture.js";
import { say, tool, write } from "../support/scripted-model.js";

const QUIET = { comment: "false" };
const RATE = { prompt: "Rate it", deliver: "report" };
const SCHEMA = JSON.stringify({ type: "object", properties: { risk: { type: "string" } } });

const writes = (hub) => hub.requests.filter((route) => !/^GET|graphql/.test(route));

test("`comment: false` leaves an issue alone, and says what a backlog cannot remember", async ({ hub, model }) => {
  const event = labelled(hub, hub.addIssue());
  const unstarted = await runOn(hub, event, { ...QUIET, "anthropic-api-key": "" });
  model.play(say("The answer."));
  const report = await runOn(hub, event, { ...QUIET, deliver: "report" });
  model.play(say("Nothing to change."));
  const { ticket } = await hub.offshoot(["run", "--label", "offshoot", "--no-comment"]);
  const audit = await runOn(hub, event, { ...QUIET, command: "audit", "file-issues": "true" });

  expect([unstarted.code, report.code, audit.code, writes(hub)]).toEqual([2, 0, 2, []]);
  expect(report.runner.summary).toContain("The answer.");
  expect(ticket.warnings).toContainEqual(expect.stringContaining("Only this clone remembers"));
  expect(audit.stdout).toContain("`file-issues` cannot be used with `comment: false`");
});

test("`comment: false` still pushes, warns of a review that asks twice, and hands over once", async ({
  hub,
  model,
}) => {
  const head = await openOwnPull(hub, model);
  const { comment } = saidInThread(hub, 2, { body: "/offshoot here" }).payload;
  const review = reviewed(hub, 2);
  hub.pulls.get(2).threads.find(({ id }) => id === comment.id).pull_request_review_id = review.payload.review.id;
  hub.requests.length = 0;
  model.play(write("more.txt", "x"));
  const followUp = await runOn(hub, review, QUIET);

  hub.addCheck(BRANCH, "unit", "failure");
  model.play(say("It is not this change."));
  const repair = await runOn(hub, ciEnded(hub), QUIET);
  const again = await runOn(hub, ciEnded(hub), QUIET);

  expect([hub.remote.tip(`${BRANCH}^`), writes(hub).filter((route) => /comments|labels/.test(route))]).toEqual([
    head,
    [],
  ]);
  expect(followUp.stdout).toContain("::warning::This review asks for work in several places");
  expect(repair.ticket.warnings).toContainEqual(expect.stringContaining("#2 needs a person."));
  expect([again.code, again.ticket]).toEqual([0, undefined]);
});

test("a token that only reads is enough for a report with `output`, and not for a plain one", async ({
  hub,
  model,
}) => {
  hub.openPull({ "theirs.txt": "x" }, { fork: "stranger/remote" });
  hub.addIssue();
  const refs = hub.remote.lines("for-each-ref");
  const reads = { contents: "read", checks: "none", statuses: "none", actions: "none" };
  const rate = async (event, inputs) => {
    model.play(tool("StructuredOutput", { risk: "low" }));
    const { code, outputs, ticket } = await runOn(hub, event, { ...inputs, "output-schema": SCHEMA });
    return [code, outputs.output, ticket.warnings];
  };

  hub.permissions = { ...reads, issues: "read", "pull-requests": "none" };
  const onIssue = await rate({ name: "workflow_dispatch", payload: {} }, { tickets: "#2", deliver: "report" });
  hub.permissions = { ...reads, issues: "none", "pull-requests": "read" };
  const onFork = await rate(pullEvent(hub, "opened", 1), RATE);
  model.play(say("Low."));
  const plain = await runOn(hub, pullEvent(hub, "opened", 1), RATE);

  expect([onIssue, onFork]).toEqual(Array(2).fill([0, '{"risk":"low"}', []]));
  expect(plain.ticket.reason).toEqual({
    code: "comment-refused",
    message: expect.stringContaining("`comment: false`"),
  });
  expect(hub.remote.lines("for-each-ref")).toEqual(refs);
});

test("a fork's pull request without secrets ends green, before any request", async ({ hub }) => {
  hub.openPull({ "theirs.txt": "x" }, { fork: "stranger/remote" });

  const { code, outputs, stdout } = await runOn(hub, pullEvent(hub, "opened", 1), { ...RATE, "anthropic-api-key": "" });

  expect([code, outputs, hub.requests]).toEqual([0, { conclusion: "unchanged", output: "{}" }, []]);
  expect(stdout).toMatch(/::notice::.*no secrets to a fork's pull request/);
});

test("a person's pull request gets one commit with the `subject`, whatever came before", async ({ hub, model }) => {
  hub.openPull({ "theirs.txt": "x" }, { title: "feat(api): add a limit" });
  const inputs = { verify: "test -f b.txt", attempts: "1", subject: "docs: {title}" };
  const ask = () => runOn(hub, commented(hub, 1, "/offshoot go on"), inputs);
  model.play(write("a.txt", "first"));
  const checkpoint = (await ask()).ticket.commit;

  hub.push("feature", { "later.txt": "x" });
  let head = "";
  const pushMeanwhile = () => {
    head = hub.push("feature", { "meanwhile.txt": "x" });
    return write("b.txt", "x");
  };
  model.play(write("a.txt", "second"), pushMeanwhile);
  const { outputs, ticket } = await ask();

  expect(hub.remote.lines("log", "--format=%H %P %s", `${head}..feature`)).toEqual([
    `${outputs.commit} ${head} docs: add a limit`,
  ]);
  expect([hub.remote.branches(), ticket.cleanup.code]).toEqual([["feature", "main"], "removed"]);

  // A run that dies after its push leaves the checkpoint's branch behind. The base now conflicts too.
  hub.remote.git("branch", "offshoot/pr-1", checkpoint);
  const base = hub.push("main", { "theirs.txt": "other" });
  model.play(write("theirs.txt", "both"));
  await ask();

  expect(hub.remote.lines("rev-parse", "feature^@")).toEqual([outputs.commit, base]);
  expect(hub.remote.show("feature", "a.txt")).toBe("second");
});
