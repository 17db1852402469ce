import { expect } from "vitest";
import { addTickets, landed, MERGE, outcomes, playOneFileEach } from "../support/backlog.js";
import { bash, hang, httpError, ticketIn } from "../support/scripted-model.js";
import { test, until } from "../support/world.js";

test("a failure blocks only its dependents, and a rerun finishes the rest without redoing what landed", async ({
  world,
  repo,
  model,
}) => {
  addTickets(repo, {
    A: "",
    B: "depends_on: [A, F]",
    C: "depends_on: A",
    F: "",
    draft: "status: draft",
    bad: "title: [",
  });
  playOneFileEach(model);
  model.playTicket("F", httpError(400));

  const first = await world.backlog(MERGE);

  expect([first.code, outcomes(first.json)]).toEqual([
    1,
    {
      A: "succeeded",
      C: "succeeded",
      F: "failed: agent-error",
      B: "skipped: blocked",
      draft: "skipped: not-ready",
      bad: "failed: bad-ticket",
    },
  ]);
  expect(model.briefOf("C")).toContain("A is finished. Its agent said:\n```\nSummary of A.\n```");

  repo.commit({ "tickets/bad.md": null });
  model.requests.length = 0;
  playOneFileEach(model);
  model.playTicket("B", bash("cat A.txt F.txt > B.txt"));
  const second = await world.backlog(MERGE);

  expect([second.code, landed(repo), repo.read("B.txt")]).toEqual([0, ["A", "C", "F", "B"], "xx"]);
  expect(new Set(model.requests.map(ticketIn))).toEqual(new Set(["F", "B"]));
  expect(model.briefOf("B")).toMatch(/Summary of A\.[\s\S]*Summary of F\./);
  expect([repo.worktrees(), repo.branches(), world.scratch()]).toEqual([[], ["main"], []]);
});

test("concurrency agents work at once and no more, longest chain first", async ({ world, repo, model }) => {
  addTickets(repo, { A: "", B: "", Y: "", Z: "depends_on: Y" });
  const started = () => new Set(model.requests.map(ticketIn));
  model.play(hang);
  const { child, done } = world.startBacklog(["--concurrency", "2"]);
  await until(() => started().size === 2);

  child.kill("SIGINT");
  const { code, json } = await done;

  expect(started()).toEqual(new Set(["Y", "A"]));
  expect([code, new Set(Object.values(outcomes(json)))]).toEqual([130, new Set(["cancelled: signal"])]);
  expect(json.tickets.filter(({ startedAt }) => startedAt)).toHaveLength(2);
});
