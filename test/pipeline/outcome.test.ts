import { expect } from "vitest";
import { addTickets, landed, MERGE, outcomes } from "../support/backlog.js";
import { commented, labelled } from "../support/github/events.js";
import { runOn, test } from "../support/github/fixture.js";
import { say, tool, write } from "../support/scripted-model.js";

const ASKS = say("Which database?\n\n**Outcome: needs-input**");

test("the outcome is taken out of the summary, and cannot raise a result", async ({ world, repo, model }) => {
  model.play(write("new.txt", "x"), say("Added it.\n\nOutcome: done"));

  const red = await world.run(["--verify", "test ! -e new.txt", "--attempts", "1"]);
  const green = await world.run(["--fresh"]);

  expect(red.ticket).toMatchObject({ status: "failed", outcome: "done", reason: { code: "verify-failed" } });
  expect(green.ticket).toMatchObject({ status: "succeeded", outcome: "done", summary: "Added it." });
  expect(repo.message("offshoot/t-1")).not.toContain("Outcome");
  for (const word of ["done", "already-done", "needs-input", "incomplete"])
    expect(model.briefOf("T-1")).toContain(`\`Outcome: ${word}\``);
});

test("already-done with no change is unchanged", async ({ world, repo, model }) => {
  model.play(say("It is there.\nOutcome: already-done"));

  const { code, ticket } = await world.run();

  expect([code, ticket.status, ticket.outcome, repo.branches()]).toEqual([0, "unchanged", "already-done", ["main"]]);
});

test("incomplete work is a checkpoint that neither lands nor is marked, and a rerun goes to the agent", async ({
  world,
  repo,
  model,
}) => {
  addTickets(repo, { A: "status: todo", B: "depends_on: A" });
  model.play(write("half.txt", "TODO"), say("I could NOT do the rest.\nOutcome: incomplete"));
  const flags = [...MERGE, "--mark", "Done"];

  const { code, stdout } = await world.offshoot(["run", "tickets", ...flags]);

  expect(code).toBe(1);
  expect(stdout).toMatch(/A failed \(incomplete\)\n.*I could NOT do the rest\.[\s\S]*B +skipped \(blocked\)/);
  expect([landed(repo), repo.show("offshoot/a", "half.txt")]).toEqual([[], "TODO"]);
  expect(repo.show("offshoot/a", "tickets/A.md")).toContain("status: todo");

  model.play(write("b.txt", "x")).playTicket("A", write("rest.txt", "x"), say("Finished.\nOutcome: done"));
  const { json } = await world.backlog(flags);

  expect(model.briefOf("A")).toMatch(/already has work.*half\.txt[\s\S]*I could NOT do the rest/);
  expect([outcomes(json), landed(repo)]).toEqual([{ A: "succeeded", B: "succeeded" }, ["A", "B"]]);
});

test("an agent that means done by another word is asked once, and its work lands", async ({ world, repo, model }) => {
  model.play(
    write("new.txt", "x"),
    say("Subject: Add it\n\nAdded it.\n\nOutcome: success"),
    say("Sorry.\nOutcome: done"),
  );

  const { ticket } = await world.run([...MERGE, "--attempts", "1", "--subject", "{proposed}"]);

  expect(model.lastPrompt).toContain('You wrote "Outcome: success"');
  expect(ticket).toMatchObject({ status: "succeeded", outcome: "done", attempts: 1, warnings: [] });
  expect(repo.message("main")).toMatch(/^Add it\n\nAdded it\.\n\nOffshoot-/);
});

test("an outcome that is unclear twice is incomplete", async ({ world, repo, model }) => {
  model.play(write("new.txt", "TODO"), say("A stub.\n\nOutcome: blocked"), say("Outcome: stuck"));

  const { code, ticket } = await world.run(MERGE);

  expect(ticket).toMatchObject({
    outcome: "incomplete",
    summary: "A stub.\n\nOutcome: blocked",
    reason: { code: "incomplete" },
  });
  expect([code, model.requests.length, repo.has("new.txt")]).toEqual([1, 3, false]);
  expect(repo.show("offshoot/t-1", "new.txt")).toBe("TODO");
});

test("an unclear outcome does not land when no call is left for the question", async ({ world, repo, model }) => {
  model.play(write("new.txt", "TODO"), say("Outcome: blocked"));

  const { ticket } = await world.run([...MERGE, "--max-turns", "2"]);

  expect([ticket.outcome, ticket.reason.code, repo.has("new.txt")]).toEqual(["incomplete", "max-turns", false]);
});

test("a report's output survives the question about its outcome", async ({ world, model }) => {
  const done = Array(6).fill(say("Outcome: done"));
  model.play(say("Read it.\nOutcome: fine"), tool("StructuredOutput", { risk: 1 }), ...done);

  const { ticket } = await world.run(["--deliver", "report", "--output-schema", '{"type":"object"}']);

  expect(ticket).toMatchObject({ status: "succeeded", outcome: "done", summary: "Read it.", output: { risk: 1 } });
});

test("a question with no change fails, and the edited ticket goes on from it", async ({ world, repo, model }) => {
  model.play(ASKS);

  const { code, stdout } = await world.offshoot(["run", "--id", "T-1", "--prompt", "Store it"]);

  expect([code, stdout.match(/Which database\?/g).length]).toEqual([1, 1]);
  expect(repo.message("offshoot/t-1")).toContain("Offshoot-Stopped: needs-input");

  model.play(say("It uses SQLite now.\nOutcome: already-done"));
  const { ticket } = await world.run([], { prompt: "Store it in SQLite" });

  expect(model.briefOf("T-1")).toMatch(/Which database\?[\s\S]*text has changed/);
  expect([ticket.status, repo.branches(), repo.worktrees()]).toEqual(["unchanged", ["main"], []]);
});

test("an agent may answer a failed check by stopping, which every prompt tells it", async ({ world, model }) => {
  model.play(write("new.txt", "x"), say("Done."), say("The test is wrong.\nOutcome: incomplete"));

  const { ticket } = await world.run(["--verify", "test ! -e new.txt"]);

  expect(ticket).toMatchObject({ attempts: 2, outcome: "incomplete", reason: { code: "incomplete" } });
  expect(ticket.reason.message).toMatch(
    /The test is wrong[\s\S]*Before the agent stopped, this check failed: verify failed/,
  );
  for (const prompt of [model.briefOf("T-1"), model.lastPrompt])
    expect(prompt).toMatch(/Never weaken.*never special-case a test.*An honest stop is a good ending/);
});

test("a question in place of the output that a schema asks for is a question", async ({ world, model }) => {
  model.play(ASKS, ASKS, ASKS, ASKS, ASKS, ASKS);

  const { ticket } = await world.run(["--output-schema", '{"type":"object"}']);

  expect(ticket.reason).toEqual({ code: "needs-input", message: expect.stringContaining("Which database?") });
});

test("a report that its agent calls incomplete has failed", async ({ world, model }) => {
  model.play(say("I read half.\nOutcome: incomplete"));

  const { ticket } = await world.run(["--deliver", "report"]);

  expect(ticket).toMatchObject({ status: "failed", summary: "I read half.", reason: { code: "incomplete" } });
});

test("a question is asked on the issue beside a draft, and a comment answers it", async ({ hub, model }) => {
  model.play(write("half.txt", "x"), ASKS);

  const { code } = await runOn(hub, labelled(hub, hub.addIssue()));

  expect([code, hub.pull(2).draft]).toEqual([1, true]);
  expect(hub.pull(2).body).toMatch(/unfinished \(`needs-input`\)[\s\S]*Which database\?/);
  expect(hub.saidOn(1)[0].match(/\(needs-input\)|Which database\?|a comment that starts with/g)).toHaveLength(3);

  model.play(write("rest.txt", "x"), say("Used SQLite.\nOutcome: done"));
  const { ticket } = await runOn(hub, commented(hub, 1, "/offshoot use SQLite"));

  expect(model.briefOf("issue-1")).toMatch(/Which database\?[\s\S]*use SQLite/);
  expect(ticket).toMatchObject({ files: ["half.txt", "rest.txt"], pullRequest: { number: 2, draft: false } });

  model.play(ASKS);
  await runOn(hub, commented(hub, 2, "/offshoot add a second store"));

  expect(model.briefOf("issue-1")).toContain("Your last message is posted as your reply");
  expect(hub.pull(2).draft).toBe(true);
});

test("a question with no work opens no pull request, and a new runner remembers it", async ({ hub, model }) => {
  model.play(ASKS);

  const { code } = await runOn(hub, labelled(hub, hub.addIssue()));

  expect([code, hub.pulls.size]).toEqual([1, 0]);

  model.play(write("new.txt", "x"));
  const { ticket } = await runOn(hub, commented(hub, 1, "/offshoot use SQLite"));

  expect(model.briefOf("issue-1")).toContain("Which database?");
  expect(ticket).toMatchObject({ status: "succeeded", pullRequest: { draft: false } });
});
