import { setImmediate as tick } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { schedule } from "../../src/backlog/schedule.js";
import { blankTicket } from "../../src/contract/ticket.js";
import { MergeQueue } from "../../src/deliver/queue/merge-queue.js";
import { makePlan } from "../../src/tickets/plan.js";
import { historyWith } from "../support/backlog.js";

// The real planner, scheduler and queue. A commit here is the list of what it holds, which makes thousands of runs cheap;
// merge.test.ts has the same on real git.

const specs = fc.array(
  fc.record({
    needs: fc.array(fc.nat(), { maxLength: 2 }),
    ticks: fc.nat(6),
    fault: fc.constantFrom(null, null, null, null, "agent", "red", "conflicts", "red together"),
    partner: fc.nat(),
    mends: fc.boolean(),
  }),
  { minLength: 1, maxLength: 14, size: "max" },
);

async function wait(ticks) {
  for (let left = ticks; left > 0; left--) await tick();
}

async function simulate(tickets, concurrency, intrusions) {
  const byId = new Map(tickets.map((each) => [each.id, each]));
  const holds = (commit) => commit.split(" ").filter(Boolean);
  const clash = (ids, fault) => ids.some((id) => byId.get(id)?.fault === fault && ids.includes(byId.get(id).partner));
  const isGreen = (commit) =>
    !holds(commit).some((id) => byId.get(id)?.fault === "red") && !clash(holds(commit), "red together");
  const seen = { base: "", wasRed: false, startedOn: new Map(), mostAtOnce: 0, outcomes: new Map() };
  const branch = {
    latest: { ref: null, commit: "" },
    refresh: async () => ({ ref: null, commit: seen.base }),
    advance: async ({ from, id: to }) => {
      if (intrusions.pop()) seen.base += " person";
      if (from !== seen.base) return { kind: "behind" };
      seen.base = to;
      seen.wasRed ||= !isGreen(to);
      return { kind: "moved", warning: null };
    },
  };
  const check = async (squashes) => {
    await wait(3);
    const { id } = squashes.at(-1);
    return isGreen(id) ? { id, from: squashes[0].from } : null;
  };
  const sign = async (work) => ({ kind: "signed", work, ids: new Map(), warnings: [] });
  // An aborted signal cuts the queue's back-off short.
  const queue = new MergeQueue({ branch, check, sign, hasLanded: async () => false, signal: AbortSignal.abort() });

  let working = 0;
  const work = async (ticks) => {
    seen.mostAtOnce = Math.max(seen.mostAtOnce, ++working);
    await wait(ticks);
    working -= 1;
  };
  const life = async (ticket, permit) => {
    seen.startedOn.set(ticket.id, holds(seen.base));
    await work(ticket.ticks);
    if (ticket.fault === "agent") return "failed";
    const squashOnto = async (commit) =>
      clash([...holds(commit), ticket.id], "conflicts") ? null : { id: `${commit} ${ticket.id}`, from: commit };
    for (let tries = 0; tries < 2; tries++) {
      permit.release();
      const { kind } = await queue.land({
        id: ticket.id,
        verify: [],
        squashOnto,
        withdrawal: () => null,
        onChecking: () => {},
      });
      if (kind === "landed") return kind;
      await permit.acquire();
      await work(1);
      if (ticket.mends) ticket.fault = null;
    }
    return "failed";
  };
  const plan = makePlan(
    tickets.map(({ id, needs }) => ({ ...blankTicket(id, id), dependsOn: needs })).reverse(),
    historyWith([]),
    { status: [], only: [], fresh: false },
  );
  await schedule(plan, concurrency, {
    waitsFor: ({ waitsFor }) => waitsFor,
    skip: ({ id }) => seen.outcomes.set(id, "blocked"),
    run: async ({ id }, permit) => seen.outcomes.set(id, await life(byId.get(id), permit)).get(id) === "landed",
  });
  return { ...seen, landed: holds(seen.base).filter((id) => id !== "person") };
}

test("over random graphs and failures, the order is kept and the base is never red", async () => {
  const property = fc.asyncProperty(
    specs,
    fc.integer({ min: 1, max: 6 }),
    fc.array(fc.boolean()),
    async (drawn, concurrency, intrusions) => {
      const tickets = drawn.map((spec, n) => ({
        ...spec,
        id: `T-${n}`,
        needs: n > 0 ? spec.needs.map((each) => `T-${each % n}`) : [],
        partner: spec.partner % drawn.length === n ? null : `T-${spec.partner % drawn.length}`,
      }));
      const isInnocent = ({ id, fault }) => !fault && !tickets.some((other) => other.fault && other.partner === id);
      const innocent = tickets.filter(isInnocent);

      const { landed, wasRed, startedOn, mostAtOnce, outcomes } = await simulate(tickets, concurrency, [...intrusions]);

      expect([wasRed, mostAtOnce <= concurrency, outcomes.size]).toEqual([false, true, tickets.length]);
      expect(landed.toSorted()).toEqual([...outcomes.keys()].filter((id) => outcomes.get(id) === "landed").sort());
      for (const { id, needs } of tickets) {
        const mayStart = needs.every((each) => landed.includes(each));
        expect([startedOn.has(id), outcomes.get(id) === "blocked"]).toEqual([mayStart, !mayStart]);
        if (mayStart) expect(startedOn.get(id)).toEqual(expect.arrayContaining(needs));
      }
      for (const { id } of innocent) expect(outcomes.get(id)).not.toBe("failed");
    },
  );

  await fc.assert(property, { seed: 4, numRuns: 1000 });
});

test("with one permit, a chain is not overtaken by a ticket that nothing waits for", async () => {
  const items = { a: [], b: ["a"], c: ["b"], lone: [] };
  const order = [];

  await schedule(Object.keys(items), 1, {
    waitsFor: (id) => items[id],
    skip: () => {},
    run: async (id) => order.push(id) > 0,
  });

  expect(order).toEqual(["a", "b", "c", "lone"]);
});

test("a chain of 20,000 is run without overflowing the stack", async () => {
  const items = Array.from({ length: 20_000 }, (_, n) => n);
  let skipped = 0;

  await schedule(items, 4, {
    waitsFor: (n) => (n > 0 ? [n - 1] : []),
    skip: () => skipped++,
    run: async (n) => n < 10_000,
  });

  expect(skipped).toBe(9999);
});
