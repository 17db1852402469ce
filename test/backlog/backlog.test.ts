import { expect } from "vitest";
import { addTickets, MERGE, outcomes, playOneFileEach } from "../support/backlog.js";
import { bash, CALL_USD, hang, httpError, say, ticketIn, write } from "../support/scripted-model.js";
import { test, until } from "../support/world.js";

test("a dependent follows a report at once, but a commit only once that has landed", async ({ world, repo, model }) => {
  addTickets(repo, { A: "", B: "depends_on: A" });
  model.play(say("What A found."));
  const reports = await world.offshoot(["run", "tickets", "--deliver", "report"]);
  expect(model.briefOf("B")).toContain("What A found.");
  expect(reports.stdout).toMatch(
    /^B succeeded\n {2}What A found\.\n {2}Next: .*\n\nTicket +Status +Attempts[^\n]*\nA +succeeded +1 /m,
  );

  playOneFileEach(model);
  const commits = await world.backlog();
  expect([commits.code, outcomes(commits.json)]).toEqual([0, { A: "succeeded", B: "skipped: blocked" }]);
});

test("max-run-cost stops new starts, and checkpoints what was running", async ({ world, repo, model }) => {
  addTickets(repo, { A: "", B: "", C: "", D: "depends_on: B" });
  playOneFileEach(model);

  const { code, json } = await world.backlog([
    ...MERGE,
    "--concurrency",
    "1",
    "--max-run-cost",
    String(2.5 * CALL_USD),
  ]);

  const cancelled = "cancelled: max-run-cost";
  expect([code, outcomes(json)]).toEqual([1, { B: "succeeded", A: cancelled, C: cancelled, D: cancelled }]);
  expect([model.requests.length, json.costUsd, repo.show("offshoot/a", "A.txt")]).toEqual([3, 0.018, "x"]);
});

test.for([
  [
    "a spent balance",
    httpError(400, "Your credit balance is too low to access the Anthropic API."),
    "cancelled: usage-limit",
  ],
  [
    "a spent quota",
    { ...httpError(429), headers: { "anthropic-ratelimit-unified-status": "rejected" } },
    "cancelled: usage-limit",
  ],
  ["a bad key", httpError(401), "failed: bad-key"],
])("%s stops every agent, and loses no work", async ([, error, outcome], { world, repo, model }) => {
  addTickets(repo, { A: "", B: "", C: "" });
  model.playTicket("A", write("A.txt", "precious"), hang);
  model.playTicket("B", () =>
    until(() => model.requests.filter((call) => ticketIn(call) === "A").length === 2).then(() => error),
  );

  const { code, json } = await world.backlog(["--concurrency", "2"]);

  const cancelled = outcome.replace("failed", "cancelled");
  expect([code, outcomes(json)]).toEqual([1, { A: cancelled, B: outcome, C: cancelled }]);
  expect([repo.show("offshoot/a", "A.txt"), model.briefOf("C")]).toEqual(["precious", undefined]);
});

test("mark sets the status in the delivered commit, whatever the scope, and verify sees it", async ({
  world,
  repo,
  model,
}) => {
  const text = (status, task) => `---\r\nid: A\r\nstatus: ${status} # soon\r\nscope: '*.txt'\r\n---\r\n# ${task}\r\n`;
  const flags = ["--mark", "Done", "--verify", "grep -q Done tickets/a.md"];
  repo.commit({ "tickets/a.md": text("To Do", "Task") });
  playOneFileEach(model);

  const first = await world.backlog(flags);
  expect([first.ticket.files, repo.read("tickets/a.md")]).toEqual([["A.txt", "tickets/a.md"], text("To Do", "Task")]);
  expect(repo.sh("git show offshoot/a:tickets/a.md").stdout).toBe(text("Done", "Task"));

  repo.write({ "tickets/a.md": text("To Do", "Another task") });
  model.play(bash("rm A.txt"));
  expect((await world.backlog(flags)).ticket.status).toBe("unchanged");
});

test("a ticket outside the repository is delivered, and said not to be marked", async ({ world, model }) => {
  playOneFileEach(model);

  const { ticket } = await world.offshoot(["run", "--json", "--mark", "Done", world.file("a.md", "# Task")]);

  expect(ticket).toMatchObject({ status: "succeeded", warnings: [expect.stringContaining("is not marked Done")] });
});
