import { expect } from "vitest";
import { test } from "../support/github/fixture.js";
import { say, write } from "../support/scripted-model.js";

const ASKS = say("I looked.\n\nWhich one?\nOutcome: needs-input");
const ANSWERED = "answered: the next run: a person has answered";
const rowsOf = ({ json }) => json.tickets.map(({ id, state, waitsFor }) => `${id} ${state}: ${waitsFor}`);

test("`list` shows what waits on GitHub, and corrects this clone's tickets by it", async ({ hub, world, model }) => {
  for (const title of ["Review", "Conflict", "Red", "Question"]) hub.addIssue({ title, labels: ["offshoot"] });
  for (const n of [1, 2, 3]) model.playTicket(`issue-${n}`, write(`${n}.txt`, "x"), say("Added it."));
  model.playTicket("issue-4", ASKS);
  const laptop = hub.clone();
  await hub.offshoot(["run", "--label", "offshoot", "--deliver", "pr", "--concurrency", "1"], { cwd: laptop.path });

  const fresh = hub.clone();
  const pusher = world.clone();
  pusher.commit({ "2.txt": "other" }, "Add another file");
  pusher.git("push");
  hub.addCheck("offshoot/issue-3", "lint", "failure");
  hub.openPull({ copy: "x" }, { user: "stranger", fork: "stranger", body: hub.pull(5).body });
  const refsBefore = fresh.git("for-each-ref");
  hub.requests.length = 0;

  const listed = await hub.offshoot(["list"], { cwd: fresh.path });

  expect(rowsOf(listed)).toEqual([
    "issue-1 checked: the review and merge of #5",
    "issue-2 conflict: a repair: #6 conflicts with main",
    "issue-3 ci-failed: a repair: #7 fails lint",
    "issue-4 needs-input: your answer: Which one?",
  ]);
  expect(listed.json.tickets[3]).toMatchObject({ title: "Question", url: expect.stringMatching(/issues\/4$/) });
  expect(fresh.git("for-each-ref")).toBe(refsBefore);
  expect(hub.requests.filter((route) => !route.startsWith("GET"))).toEqual([]);
  expect(hub.requests.length).toBeLessThanOrEqual(12);

  hub.closePull(6);
  hub.closePull(7);
  const plan = await hub.offshoot(["plan", "--label", "offshoot", "--deliver", "pr"], { cwd: laptop.path });
  expect(plan.json.tickets[1].reason.message).toContain(hub.pull(6).html_url);
  expect(plan.json.tickets[3].reason.message).toContain("/issues/4");

  hub.addComment(4, "stranger", "The blue one.");
  expect(rowsOf(await hub.offshoot(["list"], { cwd: fresh.path }))).toContain(rowsOf(listed)[3]);
  hub.addComment(4, "maintainer", "The red one.");
  for (const { path } of [fresh, laptop]) {
    expect(rowsOf(await hub.offshoot(["list"], { cwd: path }))).toContain(`issue-4 ${ANSWERED}`);
  }

  hub.squashMerge(5);
  hub.closeIssue(4);

  const corrected = await hub.offshoot(["list"], { cwd: laptop.path });
  expect(rowsOf(corrected)).toEqual([
    "issue-1 merged: `sweep`: #5 is merged",
    "issue-2 declined: nothing: #6 was closed without being merged",
    "issue-3 declined: nothing: #7 was closed without being merged",
    "issue-4 done: nothing: its issue #4 is closed",
  ]);
  expect(rowsOf(await hub.offshoot(["list"]))).toEqual([]);
});

test("a skip hides no earlier result, and `list` needs no GitHub for a file's ticket", async ({
  hub,
  world,
  model,
}) => {
  const laptop = hub.clone();
  laptop.commit({ "tickets/ASKS.md": "# Ask\n\nDo it.\n", "tickets/SAME.md": "# Same\n\nDo that.\n" }, "Add tickets");
  laptop.git("push", world.remote.path, "HEAD");
  model.playTicket("ASKS", write("a", "1"), ASKS);
  model.playTicket("SAME", say("It is there already.\nOutcome: already-done"));
  const run = () => hub.offshoot(["run", "tickets", "--deliver", "pr"], { cwd: laptop.path });
  await run();
  const second = await run();
  expect(second.json.tickets.map(({ reason }) => reason.code)).toEqual(["needs-person", "needs-person"]);

  const rows = [
    "ASKS needs-input: your answer: Which one?",
    "SAME no-change: you: the agent found nothing to change: It is there already.",
  ];
  const here = await world.offshoot(["list", "--json"], { cwd: laptop.path });
  expect(rowsOf(here)).toEqual(rows);
  expect(rowsOf(await hub.offshoot(["list"]))).toEqual(rows);

  const logs = await world.offshoot(["logs", "--ticket", "ASKS"], { cwd: laptop.path });
  expect(logs.stdout).toContain("needs-input");
  expect(logs.stdout).not.toContain("needs-person");

  world.remote.git("update-ref", "-d", "refs/offshoot/stopped/offshoot/same");
  const recordsBefore = laptop.git("for-each-ref", "refs/offshoot");
  await hub.offshoot(["list"], { cwd: laptop.path });
  expect(laptop.git("for-each-ref", "refs/offshoot")).toBe(recordsBefore);

  hub.addComment(1, "maintainer", "The red one.");
  for (const { path } of [hub.clone("--depth=1"), laptop]) {
    expect(rowsOf(await hub.offshoot(["list"], { cwd: path }))[0]).toBe(`ASKS ${ANSWERED}`);
  }

  hub.fail("GET ", 503, { times: 99 });
  const down = await hub.offshoot(["list"], { cwd: laptop.path });
  expect([down.code, rowsOf(down)]).toEqual([0, rows]);
  expect(down.stderr).toContain("This list shows only what this clone knows.");
});

const TASKS = (details) =>
  JSON.stringify({ tasks: [{ id: 1, title: "Ask", description: "Do it.", details, status: "pending" }] });

test.for([
  ["its own file", "tickets/ASKS.md", (more) => `# Ask\n\nDo it. ${more}\n`],
  ["a folder of specs", "specs/001-ask/spec.md", (more) => `# Ask\n\nDo it. ${more}\n`],
  ["Task Master's file", ".taskmaster/tasks/tasks.json", TASKS],
])("`list` sees an answer that is written into %s", async ([, path, textWith], { world, repo, model }) => {
  repo.commit({ [path]: textWith("") });
  model.play(write("a", "1"), ASKS);
  await world.offshoot(["run", path, "--verify", "true", "--scope", "a"]);
  const states = async () => (await world.offshoot(["list", "--json"])).json.tickets.map(({ state }) => state);
  expect(await states()).toEqual(["needs-input"]);

  repo.write({ [path]: "---\nid: [\n---\n" });
  expect(await states()).toEqual(["needs-input"]);

  repo.write({ [path]: textWith("The red one.") });
  expect(await states()).toEqual(["answered"]);
});
