import { expect } from "vitest";
import { commented, labelled, pullEvent, reviewed } from "../support/github/events.js";
import { runOn, test } from "../support/github/fixture.js";
import { commandsIn } from "../support/runner.js";
import { say } from "../support/scripted-model.js";

const REPORT = { deliver: "report" };

test("any other event is a quiet success that starts nothing", async ({ hub, model }) => {
  const issue = hub.addIssue();
  const { number } = hub.openPull({ "theirs.txt": "x" });
  const events = [
    { name: "push", payload: {} },
    labelled(hub, issue, { name: "bug" }),
    commented(
      hub,
      1,
      "Try /offshoot here.\n\n> /offshoot quoted\n\n```\n/offshoot\n```\n\n    /offshoot\n\n<!--\n/offshoot\n-->\n\n/offshooter",
    ),
    reviewed(hub, number),
    pullEvent(hub, "opened", number),
  ];

  for (const event of events) {
    const { code, outputs, stdout } = await runOn(hub, event, { "anthropic-api-key": "" });
    expect([code, outputs, commandsIn(stdout)]).toEqual([0, { conclusion: "unchanged" }, ["add-mask"]]);
  }
  expect([hub.requests, model.requests]).toEqual([[], []]);
});

test.for([
  ["stranger", "/offshoot", "Refused stranger: they need write access to start work, and their permission is read."],
  ["nobody", "/offshoot", "Refused nobody: they need write access to start work, and their permission is none."],
  ["other-app[bot]", "/offshoot", "Refused other-app[bot]: it is a bot that is not listed in `allowed-bots`."],
  ["maintainer", '<!-- offshoot {"version":9} -->\n\n/offshoot', "Refused maintainer: the comment is Offshoot's own."],
])("%s is refused for %j, with the reason in the log", async ([login, body, message], { hub, model }) => {
  hub.addIssue();

  const { code, stdout } = await runOn(hub, commented(hub, 1, body, login), { "allowed-bots": "listed-app" });

  expect([code, model.requests, hub.commentsOn(1).length]).toEqual([0, [], 1]);
  expect(stdout).toContain(`::notice::${message}`);
});

test("a listed bot, another phrase and another label all trigger", async ({ hub }) => {
  const issue = hub.addIssue();
  const inputs = { ...REPORT, "allowed-bots": "listed-app", "trigger-phrase": "@helper", "trigger-label": "agent" };

  const byBot = await runOn(hub, commented(hub, 1, "Hello.\r\n@Helper, have a look", "listed-app[bot]"), inputs);
  const byLabel = await runOn(hub, labelled(hub, issue, { name: "Agent" }), inputs);

  expect([byBot.outputs.conclusion, byLabel.outputs.conclusion]).toEqual(["success", "success"]);
});

test("the task is the issue as it stood, with its author's and writers' comments, and nothing hidden", async ({
  hub,
  model,
}) => {
  const issue = hub.addIssue({
    title: "Add\u200b a file",
    body: "---\nverify: exit 1\n---\nSEEN-body<!-- HIDDEN-comment -->\u{E0041}\n\n![HIDDEN-alt](a.png)\n\n`<!-- SEEN-code -->`",
  });
  for (let n = 0; n < 110; n++) hub.addComment(1, "stranger", "HIDDEN-stranger");
  hub.addComment(1, "reporter", "SEEN-author");
  hub.addComment(1, "owner", "SEEN-admin");
  const edited = hub.addComment(1, "reporter", "Harmless.");
  const event = commented(hub, 1, "/offshoot SEEN-request");
  Object.assign(edited, { body: "HIDDEN-edit", updated_at: hub.now() });
  hub.addComment(1, "reporter", "HIDDEN-late");
  issue.body = "HIDDEN-rewritten";
  model.play(say("Read it."));

  const { code } = await runOn(hub, event, REPORT);

  const brief = model.briefOf("issue-1");
  expect([code, brief.match(/(SEEN|HIDDEN)-\w+/g)]).toEqual([
    0,
    ["SEEN-body", "SEEN-code", "SEEN-author", "SEEN-admin", "SEEN-request"],
  ]);
  expect(brief).toContain("Title: Add a file\n");
  expect(brief).not.toContain("\u{E0041}");
  expect(hub.saidOn(1)).toEqual([expect.stringContaining("> Read it.")]);
});

test("a run that cannot start says so on the issue", async ({ hub }) => {
  const { code } = await runOn(hub, labelled(hub, hub.addIssue()), { "anthropic-api-key": "" });

  expect([code, hub.saidOn(1)]).toEqual([2, [expect.stringMatching(/could not start[\s\S]*There is no key/)]]);
});

test("a payload that is not GitHub's is an error, and no quiet success", async ({ hub }) => {
  const { code, stdout } = await runOn(hub, { name: "issues", payload: { action: "labeled", issue: { number: 1 } } });

  expect([code, stdout]).toEqual([2, expect.stringContaining("issue.title")]);
});
