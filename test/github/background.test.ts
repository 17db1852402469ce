import { expect } from "vitest";
import { approves, REVIEWED, REVIEWING, reviewsBy } from "../checks/review.shared.js";
import { commented } from "../support/github/events.js";
import { runOn, test } from "../support/github/fixture.js";
import { bash, say, textOf, write } from "../support/scripted-model.js";

const ISSUE_READ = "GET /issues/{issue_number}";
const fileIn = ({ body }) => /All of it is in (\S+),/.exec(textOf(body.messages[0]))[1];
const readsOldest = (call) => bash(`grep -o 'NOTE[0-9]' ${fileIn(call)} | head -1`);

test("a mentioned issue is context for the agent and the reviewer, and is no news later", async ({ hub, model }) => {
  hub.addIssue({ user: "maintainer", body: "THE-DESIGN" });
  hub.addIssue({ user: "maintainer", body: "THE-EXAMPLE" });
  hub.addIssue({ labels: ["todo"], body: "Build #1, unlike #404." });
  hub.editBody(3, "reporter", "Build #2.");
  model.play(write("a", "x")).playFor(REVIEWING, approves);
  const backlog = ["--label", "todo", "--deliver", "pr"];

  const first = await hub.offshoot(["run", ...backlog, ...REVIEWED]);

  expect(first.ticket.status).toBe("succeeded");
  expect(textOf(model.requests[0].body.messages[0])).toMatch(/## Its context.*not your task.*THE-DESIGN.*#404/s);
  expect(JSON.stringify(reviewsBy(model))).toContain("THE-DESIGN");
  expect(model.heard).not.toContain("THE-EXAMPLE");

  hub.editBody(1, "maintainer", "ANOTHER-DESIGN");
  hub.requests.length = model.requests.length = 0;
  await hub.offshoot(["plan", ...backlog]);
  await hub.offshoot(["run", ...backlog, ...REVIEWED]);
  expect([model.requests, hub.requests.filter((route) => route === ISSUE_READ)]).toEqual([[], []]);

  model.play(write("b", "x"));
  await runOn(hub, commented(hub, 4, "/offshoot Do it as in GH-2."));
  expect(model.briefOf("issue-3")).toContain("THE-EXAMPLE");
  expect(model.briefOf("issue-3")).not.toMatch(/#### .* #[34]/);
});

test("what the request mentions comes first, since only the first few are read", async ({ hub, model }) => {
  for (const body of ["PAGE1", "PAGE2", "See #1."]) hub.addIssue({ user: "maintainer", body });
  model.play(say("Nothing to do."));

  await runOn(hub, commented(hub, 3, "/offshoot Do it as in #2.\n\nThanks."));

  expect(model.briefOf("issue-3").match(/PAGE\d/g)).toEqual(["PAGE2", "PAGE1"]);
});

test("a ticket in a file gets what it mentions", async ({ hub, model }) => {
  hub.addIssue({ user: "maintainer", body: "THE-DESIGN" });
  const clone = hub.clone();
  clone.commit({ "tickets/a.md": "# Build it\n\nSee #1.\n" });
  model.play(write("a", "x"));

  await hub.offshoot(["run", "tickets"], { cwd: clone.path });

  expect(model.briefOf("a")).toContain("THE-DESIGN");
});

test("older comments are in a file, which is not saved, and is there again after continue", async ({ hub, model }) => {
  hub.addIssue();
  hub.addIssue({ user: "maintainer", body: "THE-DESIGN" });
  hub.addComment(1, "stranger", "NOTE0");
  hub.addComment(1, "reporter", `NOTE1 ${"x".repeat(60_000)}`);
  for (const index of [2, 3]) hub.addComment(1, "maintainer", `NOTE${index} ${"x".repeat(60_000)}`);
  const clone = hub.clone();
  model.play(readsOldest, say("Which one?\nOutcome: needs-input"));

  await hub.offshoot(["run", "#1"], { cwd: clone.path });

  expect(model.briefOf("issue-1").match(/NOTE\d/g)).toEqual(["NOTE2", "NOTE3"]);
  expect(model.toolResults).toEqual([expect.stringContaining("NOTE1")]);
  expect(clone.sh("grep -rho 'NOTE[0-9]' .git/offshoot | sort -u").stdout).toBe("NOTE2\nNOTE3\n");

  hub.addComment(1, "reporter", "UNAPPROVED");
  const readsAll = (call) => bash(`grep -oE 'NOTE[0-9]|UNAPP[A-Z]+' ${fileIn(call)} | xargs | tee notes`);
  model.play(readsAll, say("Done."), readsAll);

  const { ticket } = await hub.offshoot(["continue", "issue-1", "The one in #2."], { cwd: clone.path });

  expect(clone.show(ticket.branch, "notes")).toBe("NOTE1 NOTE2 NOTE3");
  expect(model.lastPrompt).toContain("THE-DESIGN");
});
