import { expect } from "vitest";
import { addTickets, landed, MERGE, outcomes, playOneFileEach } from "../support/backlog.js";
import { bash, write } from "../support/scripted-model.js";
import { test } from "../support/world.js";

const LOGIN = { "specs/login/tasks.md": "# Login\n\nAdd login.\n" };
const SEARCH = { "specs/search/tasks.md": "# Search\n\nAdd search.\n" };

function runFile(world, name, flags = MERGE) {
  world.model.play(write(`${name}.txt`, "x"));
  return world.offshoot(["run", "--json", `specs/${name}/tasks.md`, ...flags]);
}

const stateOf = async (world, path) => (await world.offshoot(["plan", "--json", path])).json;

test("a second tasks.md is another ticket, and each stays landed", async ({ world, repo }) => {
  repo.commit({ ...LOGIN, ...SEARCH });

  const codes = [];
  for (const name of ["login", "search", "login", "search"])
    codes.push((await runFile(world, name)).ticket.reason?.code);

  expect(codes).toEqual([undefined, undefined, "done", "done"]);
});

test("another ticket never goes on from this one's branch, whose work is kept", async ({ world, repo }) => {
  repo.commit({ ...LOGIN, ...SEARCH });
  const login = (await runFile(world, "login", [])).ticket;

  const { ticket } = await runFile(world, "search", []);

  expect(ticket).toMatchObject({ branch: login.branch, files: ["search.txt"] });
  expect(ticket.warnings).toEqual([expect.stringContaining("another ticket")]);
  expect(repo.refs("refs/offshoot/kept").map((ref) => repo.tip(ref))).toEqual([login.commit]);
});

test("a ticket that has moved stays done, and one with new text does with a warning", async ({ world, repo }) => {
  repo.commit(LOGIN);
  await runFile(world, "login");
  repo.commit({ "moved/tasks.md": LOGIN["specs/login/tasks.md"], "specs/login/tasks.md": "# Login\n\nAnd logout.\n" });

  const [moved, { ticket }] = [await stateOf(world, "moved"), await runFile(world, "login")];

  expect([moved.tickets[0].reason.code, moved.warnings]).toEqual(["done", []]);
  expect([ticket.reason.code, ticket.warnings]).toEqual(["done", [expect.stringContaining("text has changed")]]);
});

test("a ticket with only the title in common goes on from the branch with a warning", async ({ world, repo }) => {
  repo.commit({
    "specs/login/tasks.md": "# Tasks\n\nAdd login.\n",
    "specs/search/tasks.md": "# Tasks\n\nAdd search.\n",
  });
  await runFile(world, "login", []);

  expect((await runFile(world, "search", [])).ticket.warnings).toEqual([expect.stringContaining("the same title")]);
});

test("an agent's notes in its own ticket are no change of the text", async ({ world, repo, model }) => {
  addTickets(repo, { A: "" });
  model.play(bash("touch new.txt; echo 'Notes: it works.' >> tickets/A.md"));
  await world.backlog(MERGE);

  expect((await world.backlog(MERGE)).ticket).toMatchObject({ reason: { code: "done" }, warnings: [] });
});

test("a reverted ticket that still says done holds back its dependent", async ({ world, repo, model }) => {
  addTickets(repo, { A: "" });
  playOneFileEach(model);
  await world.backlog(MERGE);
  repo.git("revert", "--no-edit", "HEAD");
  addTickets(repo, { A: "status: done", B: "depends_on: A" });

  const { json } = await world.backlog(MERGE);

  expect(outcomes(json)).toEqual({ A: "skipped: done", B: "skipped: blocked" });
  expect(json.tickets[0].warnings).toEqual([expect.stringContaining("Reopen the ticket")]);
});

test("what the first release landed stays landed", async ({ world, repo }) => {
  repo.commit(SEARCH, "Login\n\nOffshoot-Ticket: tasks\nOffshoot-Text: 0123456789abcdef\nOffshoot-Format: 1");

  expect((await stateOf(world, "specs/search")).tickets[0].reason.code).toBe("done");
});

test("a reverted ticket is done again before its dependent, and is told why", async ({ world, repo, model }) => {
  addTickets(repo, { A: "" });
  playOneFileEach(model);
  await world.backlog(MERGE);
  const landing = repo.tip();
  repo.commit({ "A.txt": null }, `Revert A\n\nIt broke the login.\n\nThis reverts commit ${landing}.`);
  addTickets(repo, { B: "depends_on: A" });

  const { tickets } = await stateOf(world, "tickets");
  const { json } = await world.backlog(MERGE);

  expect(tickets.map(({ state }) => state)).not.toContain("skipped");
  expect(model.briefOf("A")).toContain("It broke the login.");
  expect([outcomes(json), landed(repo)]).toEqual([{ A: "succeeded", B: "succeeded" }, ["A", "A", "B"]]);
});

test.for([
  ["a revert", (repo) => repo.git("revert", "--no-edit", "-m1", "HEAD"), "ready"],
  [
    "GitHub's Revert button, squashed",
    (repo) => repo.commit({ "A.txt": null }, "Revert (#8)\n\nReverts o/r#7"),
    "ready",
  ],
  [
    "a revert that was reverted",
    (repo) => repo.sh("git revert --no-edit -m1 HEAD; git revert --no-edit HEAD"),
    "skipped",
  ],
])("a merged pull request and %s", async ([, undo, state], { world, repo, model }) => {
  addTickets(repo, { A: "" });
  playOneFileEach(model);
  await world.backlog();
  repo.git("merge", "--no-ff", "-m", "Merge pull request #7 from o/offshoot/a", "offshoot/a");

  undo(repo);

  expect((await stateOf(world, "tickets")).tickets[0].state).toBe(state);
});

test("a reverted ticket's old branch is not delivered again as checked work", async ({ world, repo, model }) => {
  model.play(write("bad.txt", "x"));
  await world.run();
  repo.squashMerge("offshoot/t-1");
  repo.git("revert", "--no-edit", "HEAD");
  model.play(write("good.txt", "x"));

  const { ticket } = await world.run(MERGE);

  expect(ticket).toMatchObject({ attempts: 1, landedOn: "main", files: ["good.txt"] });
});
