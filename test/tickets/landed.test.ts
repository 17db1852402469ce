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

test("another ticket never goes on from this one's branch, whose work is kept, but one with its title does, with a warning", async ({
  world,
  repo,
}) => {
  repo.commit({ ...LOGIN, ...SEARCH, "specs/filter/tasks.md": "# Search\n\nAdd a filter.\n" });
  const login = (await runFile(world, "login", [])).ticket;

  const { ticket } = await runFile(world, "search", []);

  expect(ticket).toMatchObject({ branch: login.branch, files: ["search.txt"] });
  expect(ticket.warnings).toEqual([expect.stringContaining("another ticket")]);
  expect(repo.refs("refs/offshoot/kept").map((ref) => repo.tip(ref))).toEqual([login.commit]);

  expect((await runFile(world, "filter", [])).ticket.warnings).toEqual([expect.stringContaining("the same title")]);
});

test("a ticket that has moved stays done, and one with new text does with a warning", async ({ world, repo }) => {
  repo.commit(LOGIN);
  await runFile(world, "login");
  repo.commit({ "moved/tasks.md": LOGIN["specs/login/tasks.md"], "specs/login/tasks.md": "# Login\n\nAnd logout.\n" });

  const [moved, { ticket }] = [await stateOf(world, "moved"), await runFile(world, "login")];

  expect([moved.tickets[0].reason.code, moved.warnings]).toEqual(["done", []]);
  expect([ticket.reason.code, ticket.warnings]).toEqual(["done", [expect.stringContaining("text has changed")]]);
});

test("an agent's notes in its own ticket are no change of the text", async ({ world, repo, model }) => {
  addTickets(repo, { A: "" });
  model.play(bash("touch new.txt; echo 'Notes: it works.' >> tickets/A.md"));
  await world.backlog(MERGE);

  expect((await world.backlog(MERGE)).ticket).toMatchObject({ reason: { code: "done" }, warnings: [] });
});

test("what the first release landed stays landed", async ({ world, repo }) => {
  repo.commit(SEARCH, "Login\n\nOffshoot-Ticket: tasks\nOffshoot-Text: 0123456789abcdef\nOffshoot-Format: 1");

  expect((await stateOf(world, "specs/search")).tickets[0].reason.code).toBe("done");
});

test("a reverted ticket holds back its dependent while it says done, and then is done again first, and told why", async ({
  world,
  repo,
  model,
}) => {
  addTickets(repo, { A: "" });
  playOneFileEach(model);
  await world.backlog(MERGE);
  const landing = repo.tip();
  repo.commit({ "A.txt": null }, `Revert A\n\nIt broke the login.\n\nThis reverts commit ${landing}.`);
  addTickets(repo, { A: "status: done", B: "depends_on: A" });

  const held = await world.backlog(MERGE);
  expect(outcomes(held.json)).toEqual({ A: "skipped: done", B: "skipped: blocked" });
  expect(held.ticket.warnings).toEqual([expect.stringContaining("Reopen the ticket")]);

  addTickets(repo, { A: "" });
  const { tickets } = await stateOf(world, "tickets");
  const { json } = await world.backlog(MERGE);

  expect(tickets.map(({ state }) => state)).not.toContain("skipped");
  expect(model.briefOf("A")).toContain("It broke the login.");
  expect([outcomes(json), landed(repo)]).toEqual([{ A: "succeeded", B: "succeeded" }, ["A", "A", "B"]]);
});

test("a merged pull request is undone by a revert or by GitHub's Revert button, unless the revert is reverted", async ({
  world,
  repo,
  model,
}) => {
  addTickets(repo, { A: "" });
  playOneFileEach(model);
  await world.backlog();
  repo.git("merge", "--no-ff", "-m", "Merge pull request #7 from o/offshoot/a", "offshoot/a");
  const merged = repo.tip();
  const state = async () => (await stateOf(world, "tickets")).tickets[0].state;

  repo.git("revert", "--no-edit", "-m1", "HEAD");
  expect(await state()).toBe("ready");

  repo.git("revert", "--no-edit", "HEAD");
  expect(await state()).toBe("skipped");

  repo.git("reset", "--hard", merged);
  repo.commit({ "A.txt": null }, "Revert (#8)\n\nReverts o/r#7");
  expect(await state()).toBe("ready");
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
