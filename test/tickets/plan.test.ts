import { symlinkSync } from "node:fs";
import fc from "fast-check";
import { expect } from "vitest";
import { blankTicket } from "../../src/contract/ticket.js";
import { makePlan } from "../../src/tickets/plan.js";
import { splitIntoShards } from "../../src/tickets/shards.js";
import { addTickets, historyWith } from "../support/backlog.js";
import { test } from "../support/world.js";

const ticket = (id, dependsOn = [], more = {}) => ({
  ...blankTicket(id, id, `${id}.md`),
  isNamed: false,
  dependsOn,
  ...more,
});
const planOf = (tickets, rules = {}, landed = []) =>
  makePlan(tickets, historyWith(landed), { status: [], only: [], fresh: false, ...rules });
const states = (plan) => Object.fromEntries(plan.map(({ id, state, reason }) => [id, reason?.code ?? state]));

test("the longest chain comes first, and ids match in any letter case", () => {
  const plan = planOf([ticket("lone"), ticket("C", ["b"]), ticket("B", ["a"]), ticket("A")]);

  expect(plan.map(({ id, state, dependsOn }) => [id, state, ...dependsOn])).toEqual([
    ["A", "ready"],
    ["B", "waiting", "A"],
    ["lone", "ready"],
    ["C", "waiting", "B"],
  ]);
});

test("a status is ready, done or neither, unless the option lists it or the file was named", () => {
  const tickets = ["", "To Do", "to_do", "NEW", "Closed", "draft", "In Progress"].map((status) =>
    ticket(`is ${status}`, [], { status }),
  );
  tickets.push(ticket("named", [], { status: "draft", isNamed: true }));

  expect(Object.values(states(planOf(tickets, { status: ["in progress"] })))).toEqual([
    ...Array(6).fill("ready"),
    "done",
    "not-ready",
  ]);
});

test("a dependency under an old prefix is matched by its number, if only one fits", () => {
  const known = ["BACK-24.1", "BACK-24.10", "A-7", "B-7"].map((id) => ticket(id));
  const plan = planOf([
    ...known,
    ticket("x", ["task-24.1", "24.10"]),
    ticket("y", ["task-7"]),
    ticket("WEB-9", ["API-9"]),
  ]);
  const find = (id) => plan.find((each) => each.id === id);

  expect(find("x")).toMatchObject({ state: "waiting", dependsOn: ["BACK-24.1", "BACK-24.10"] });
  expect(find("y").reason).toEqual({ code: "blocked", message: expect.stringContaining("could be A-7, B-7") });
  expect(find("WEB-9").reason).toEqual({
    code: "blocked",
    message: expect.stringContaining("in none of the given folders"),
  });
});

test("what is done or landed holds nothing back; free text, and what cannot run, does", () => {
  const tickets = [
    ...[
      ticket("old", ["loop"], { status: "Done" }),
      ticket("loop", ["old", "gone"]),
      ticket("draft", [], { status: "draft" }),
    ],
    ...[ticket("a", ["the legal review"]), ticket("b", ["draft"]), ticket("c", ["b"])],
  ];

  expect(states(planOf(tickets, {}, ["gone"]))).toEqual({
    old: "done",
    loop: "ready",
    draft: "not-ready",
    a: "blocked",
    b: "blocked",
    c: "blocked",
  });
});

test("a cycle or a duplicate id is invalid, and the others still run", () => {
  const plan = planOf([
    ticket("a", ["b"]),
    ticket("b", ["a"]),
    ticket("me", ["me"]),
    ticket("after", ["a"]),
    ticket("T"),
    ticket("t"),
    ticket("fine"),
  ]);

  expect(states(plan)).toEqual({
    a: "bad-ticket",
    b: "bad-ticket",
    me: "bad-ticket",
    after: "blocked",
    T: "bad-ticket",
    t: "bad-ticket",
    fine: "ready",
  });
});

test("only picks ids, even one with a comma, and refuses one that no ticket has", () => {
  const tickets = [ticket("a"), ticket("b", ["a"]), ticket("this, that"), ticket("T-10")];

  expect(states(planOf(tickets, { only: ["B,this, that"] }))).toEqual({ "this, that": "ready", b: "blocked" });
  expect(() => planOf(tickets, { only: ["T-1"] })).toThrow(
    "`only` lists T-1, but no ticket has that id. Did you mean T-10?",
  );
});

test("fresh does again what was named, not a folder's whole history", () => {
  const tickets = [ticket("a"), ticket("b", [], { isNamed: true })];

  expect(states(planOf(tickets, { fresh: true }, ["a", "b"]))).toEqual({ a: "done", b: "ready" });
});

test("neither a chain nor a cycle of 20,000 overflows the stack", () => {
  const chain = Array.from({ length: 20_000 }, (_, n) => ticket(`T-${n}`, n > 0 ? [`T-${n - 1}`] : [])).reverse();
  const plan = planOf(chain);
  expect([plan[0].id, plan.at(-1).id, splitIntoShards(plan, 8).length]).toEqual(["T-0", "T-19999", 1]);

  chain.at(-1).dependsOn = ["T-19999"];
  expect(planOf(chain).every(({ state }) => state === "invalid")).toBe(true);
});

test("shards hold each ticket once, keep dependents together, and are as even as that allows", () => {
  const edges = fc.array(fc.array(fc.nat(), { maxLength: 1 }), { maxLength: 60, size: "max" });
  fc.assert(
    fc.property(edges, fc.integer({ min: 1, max: 12 }), (lists, most) => {
      const plan = planOf(lists.map((list, n) => ticket(`T-${n}`, n > 0 ? list.map((each) => `T-${each % n}`) : [])));
      const shards = splitIntoShards(plan, most);
      const sizes = shards.map(({ length }) => length);
      const largestGroup = Math.max(0, ...splitIntoShards(plan, 256).map(({ length }) => length));

      expect(
        shards
          .flat()
          .map(({ id }) => id)
          .sort(),
      ).toEqual(plan.map(({ id }) => id).sort());
      for (const shard of shards)
        expect(shard).toEqual(expect.arrayContaining(shard.flatMap(({ waitsFor }) => waitsFor)));
      expect(sizes.length <= most && !sizes.includes(0)).toBe(true);
      expect(Math.max(0, ...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(largestGroup);
    }),
    { seed: 4, numRuns: 100 },
  );
});

test("plan reads a tracker as it stands, needs no key, and creates nothing", async ({ world, repo }) => {
  repo.commit({
    "backlog/config.yml": "project_name: x\n",
    "backlog/tasks/readme.md": "# About\n",
    "backlog/tasks/Notes.md": "# Not a ticket\n",
    "backlog/tasks/back-10 - Later one.MD":
      "---\nid: BACK-10\ntitle: Later\nstatus: To Do\ndependencies:\n  - task-2\n---\n",
    "backlog/tasks/back-2 - First one.markdown":
      "---\nid: BACK-2\nassignee: @someone\ndependencies: [task-1]\n---\n# First\n",
    "backlog/tasks/deeper/back-3.md": "---\nid: BACK-3\n---\n# Too deep\n",
    "backlog/completed/back-1.md": "---\nid: BACK-1\nstatus: Done\n---\n# Finished\n",
  });
  const env = { ANTHROPIC_API_KEY: "" };

  const { code, json } = await world.offshoot(["plan", "backlog", "--json", "--shards", "4"], { env });
  const byFolder = await world.offshoot(["plan", "backlog/tasks", "backlog/completed", "--deliver", "merge"], { env });

  expect([code, json.version, json.matrix]).toEqual([0, 1, { only: ["BACK-2,BACK-10"] }]);
  expect(json.tickets).toMatchObject([
    {
      id: "BACK-2",
      title: "First",
      source: "backlog/tasks/back-2 - First one.markdown",
      state: "ready",
      dependsOn: ["BACK-1"],
      reason: null,
    },
    { id: "BACK-10", state: "waiting", dependsOn: ["BACK-2"] },
    { id: "BACK-1", state: "skipped", reason: { code: "done" } },
  ]);
  expect(byFolder.stdout).toMatch(/^BACK-10 +waiting +Later +This ticket waits for BACK-2 to land\.$/m);
  expect([repo.has(".git/offshoot"), repo.at(world.home).has(".local")]).toEqual([false, false]);
});

test("plan is red for a bad ticket, and names its file, line and cause", async ({ world, repo }) => {
  addTickets(repo, {
    A: "depends_on: B",
    B: "\ndepends_on: A",
    broken: "title: [b",
    needs: "blocked_by: broken",
    fine: "",
  });
  repo.write({ "tickets/copy.md": "---\ntitle: x\nid: FINE\n---\n" });
  symlinkSync(world.file("private.md", "# Private"), `${repo.path}/tickets/link.md`);

  const { code, json } = await world.offshoot(["plan", "tickets", "--json"]);

  expect(code).toBe(1);
  expect(json.tickets.map(({ reason }) => reason.message)).toEqual([
    expect.stringMatching(/^tickets\/A\.md:3: this ticket's dependencies form a cycle \((A, B|B, A)\)/),
    expect.stringMatching(/^tickets\/B\.md:4: /),
    expect.stringMatching(/^tickets\/broken\.md:3: not valid YAML/),
    expect.stringMatching(/^tickets\/copy\.md:3: duplicate id: FINE is also the id of tickets\/fine\.md:2/),
    expect.stringMatching(/^tickets\/fine\.md:2: duplicate id/),
    expect.stringMatching(/^tickets\/link\.md:1: this file is a link out of its folder/),
    "This ticket depends on broken, which is invalid (bad-ticket).",
  ]);
});

test("more than 20,000 tickets are refused unread", async ({ world }) => {
  const folder = world.folder("many");
  world.repo.at(folder).sh("seq -f %g.md 20001 | xargs touch");

  expect(await world.offshoot(["plan", folder])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("limit of 20,000 tickets"),
  });
});
