import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { MergeQueue } from "../../src/deliver/queue/merge-queue.js";

const VERIFY_MS = 3000;

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Each ticket is checked from the start, and is ready at its time, or fails its checks then. Returns the batches. */
async function batchesOf(readyAt, failing = "") {
  const batches = [];
  let base = "";
  const queue = new MergeQueue({
    branch: {
      refresh: async () => ({ commit: base }),
      advance: async ({ id }) => {
        base = id;
        return { kind: "moved" };
      },
    },
    check: async (squashes) => {
      batches.push(squashes.map(({ id }) => id.at(-1)).join(""));
      return squashes.at(-1);
    },
    sign: async (work) => ({ kind: "signed", work, ids: new Map(), warnings: [] }),
    hasLanded: async () => false,
  });

  for (const [id, ms] of Object.entries(readyAt)) {
    const arrival = queue.arrivals.expectOne();
    const squashOnto = async (from) => ({ id: from + id, from });
    const entry = { id, verify: [], verifyMs: VERIFY_MS, squashOnto, withdrawal: () => null, onChecking: () => {} };
    setTimeout(() => {
      if (id !== failing) queue.land(entry);
      arrival[Symbol.dispose]();
    }, ms);
  }
  await vi.runAllTimersAsync();
  return batches;
}

test.each([
  ["the first lands at once, and the next wait for each other", { A: 0, B: 10, C: 900, D: 2900 }, "", ["A", "BCD"]],
  ["no batch waits for longer than `verify` takes", { A: 0, B: 10, C: 2000, D: 3100 }, "", ["A", "BC", "D"]],
  ["nobody waits for a ticket that has failed", { A: 0, B: 10, C: 500 }, "C", ["A", "B"]],
])("%s", async (_, readyAt, failing, batches) => {
  expect(await batchesOf(readyAt, failing)).toEqual(batches);
});
