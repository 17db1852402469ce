import { expect } from "vitest";
import { addTickets, landed, MERGE, playOneFileEach } from "../support/backlog.js";
import { bash, CALL_USD, say, textOf, tool, write } from "../support/scripted-model.js";
import { test } from "../support/world.js";
import { approves, REVIEWED, REVIEWING, rejects, reviewsBy } from "./review.shared.js";

test("its problems go back to the author, and the mended work is reviewed afresh", async ({ world, model }) => {
  model.play(write("new.txt", "stub"), say("Done."), bash("echo real > new.txt"));
  model.playFor(REVIEWING, ({ body }) => (textOf(body.messages[0]).includes("+stub") ? rejects : approves));

  const { ticket } = await world.run([...REVIEWED, ...MERGE]);

  expect(model.heard).toMatch(/did not pass its checks.{1,80}- new\.txt:1 is a stub/);
  expect(ticket).toMatchObject({ attempts: 2, landedOn: "main" });
});

test("problems that stand are no approval, and the same diff gets no second chance from the reviewer", async ({
  world,
  repo,
  model,
}) => {
  model.play(write("new.txt", "stub"), say("Done."), say("It is fine as it is."));
  model.playFor(REVIEWING, () => (model.heard.includes("did not pass its checks") ? approves : rejects));

  const { code, ticket } = await world.run([...REVIEWED, ...MERGE]);

  expect(ticket).toMatchObject({ status: "failed", reason: { code: "review-rejected" }, attempts: 2 });
  expect([code, landed(repo), repo.show("offshoot/t-1", "new.txt")]).toEqual([1, [], "stub"]);
});

test("a rejection holds for a rerun and for check, though the base moves, until a person lifts it", async ({
  world,
  repo,
  model,
}) => {
  model.play(write("new.txt", "stub")).playFor(REVIEWING, rejects);
  await world.run([...REVIEWED, ...MERGE, "--attempts", "1"]);
  model.play(say("It is fine as it is.")).playFor(REVIEWING, approves);
  repo.commit({ "other.txt": "x" });

  const rerun = await world.run([...REVIEWED, ...MERGE, "--attempts", "1"]);
  const checked = await world.offshoot(["check", "T-1", "--json"]);

  expect([rerun.ticket.reason.code, checked.ticket.reason.code, landed(repo)]).toEqual([
    "review-rejected",
    "review-rejected",
    [],
  ]);
  expect(checked.ticket.reason.message).toMatch(/new\.txt:1 is a stub[\s\S]*--reviewer none/);

  const lifted = await world.offshoot(["check", "T-1", "--json", "--reviewer", "none"]);

  expect(lifted.ticket).toMatchObject({ landedOn: "main", warnings: [] });
});

test("a rejection of checked work is recorded too, and ends when a person changes the files", async ({
  world,
  repo,
  model,
}) => {
  model.play(write("new.txt", "stub")).playFor(REVIEWING, rejects);
  await world.run();
  await world.run([...REVIEWED, "--attempts", "1"]);

  const asItIs = await world.offshoot(["check", "T-1", "--json", ...MERGE]);
  world.ticketWorktree.write({ "new.txt": "real" });
  await world.offshoot(["check", "T-1", ...MERGE]);

  expect([asItIs.ticket.reason?.code, repo.show("main", "new.txt")]).toEqual(["review-rejected", "real"]);
});

test("prose in place of a verdict is no approval: the work does not land by check, and is reviewed again by a rerun", async ({
  world,
  repo,
  model,
}) => {
  model.play(write("new.txt", "x")).playFor(REVIEWING, say("Looks good!"));

  const { code, ticket } = await world.run([...REVIEWED, ...MERGE]);

  expect([code, ticket.reason.code, ticket.attempts, landed(repo)]).toEqual([1, "review-rejected", 1, []]);
  expect(repo.show("offshoot/t-1", "new.txt")).toBe("x");
  expect((await world.offshoot(["check", "T-1"])).code).toBe(1);

  model.playFor(REVIEWING, approves);
  await world.run([...REVIEWED, ...MERGE]);

  expect(landed(repo)).toEqual(["T-1"]);
});

test("a refusal with no problem is no approval, and the work lands by check once a second review has approved it", async ({
  world,
  repo,
  model,
}) => {
  model.play(write("new.txt", "stub")).playFor(REVIEWING, tool("StructuredOutput", { approve: false, problems: [] }));

  const { code, ticket } = await world.run([...REVIEWED, ...MERGE]);

  expect([code, ticket.reason.code, ticket.attempts, landed(repo)]).toEqual([1, "review-rejected", 1, []]);
  expect(repo.show("offshoot/t-1", "new.txt")).toBe("stub");

  model.playFor(REVIEWING, approves);
  await world.run(REVIEWED);
  expect(landed(repo)).toEqual([]);

  await world.offshoot(["check", "T-1", ...MERGE]);

  expect(landed(repo)).toEqual(["T-1"]);
});

test("a rejection holds though the base drops the commit that the work began on", async ({ world, repo, model }) => {
  repo.commit({ "dropped.txt": "x" });
  model.play(write("new.txt", "stub")).playFor(REVIEWING, rejects);
  await world.run([...REVIEWED, ...MERGE, "--attempts", "1"]);
  repo.git("reset", "--hard", "HEAD~");

  const { ticket } = await world.offshoot(["check", "T-1", "--json"]);

  expect([ticket.reason?.code, landed(repo)]).toEqual(["review-rejected", []]);
});

test("work that fails verify is not reviewed, and a review counts towards max-cost", async ({ world, model }) => {
  model.play(write("new.txt", "x")).playFor(REVIEWING, bash("true"), bash("true"), approves);

  await world.run([...REVIEWED, "--verify", "false", "--attempts", "1"]);
  expect(reviewsBy(model)).toEqual([]);

  const { ticket } = await world.run([...REVIEWED, "--fresh", "--max-cost", String(2.5 * CALL_USD)]);
  expect([ticket.reason.code, reviewsBy(model).length]).toEqual(["max-cost", 1]);
});

test("a rerun reviews work that was not, and never twice, though the base moves", async ({ world, repo, model }) => {
  model.play(write("new.txt", "x")).playFor(REVIEWING, approves);
  await world.run();

  expect((await world.run(REVIEWED)).ticket).toMatchObject({ status: "succeeded", attempts: 0 });
  const calls = model.requests.length;
  expect(reviewsBy(model)).not.toEqual([]);

  await world.run(REVIEWED);
  repo.commit({ "other.txt": "x" });
  await world.run([...REVIEWED, ...MERGE]);

  expect([model.requests.length, landed(repo)]).toEqual([calls, ["T-1"]]);
});

test("a role of the project reviews each ticket of a backlog, with its own model", async ({ world, repo, model }) => {
  const role = "---\nname: strict\ndescription: Reviews\nmodel: haiku\ntools: Read\n---\nBE STRICT";
  repo.commit({ ".claude/agents/strict.md": role });
  addTickets(repo, { A: "", B: "" });
  playOneFileEach(model);
  model.playFor(REVIEWING, approves);

  const unknown = await world.backlog(["--reviewer", "strikt"]);
  await world.backlog(["--reviewer", "strict", "--mark", "Done", ...MERGE]);

  expect([unknown.code, unknown.stderr]).toEqual([2, expect.stringContaining("strict")]);
  expect(landed(repo).sort()).toEqual(["A", "B"]);
  expect(model.heard).not.toContain("+status: Done");
  for (const { body } of reviewsBy(model)) expect(JSON.stringify(body)).toMatch(/haiku[\s\S]*BE STRICT/);
});
