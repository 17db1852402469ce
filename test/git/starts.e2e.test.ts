import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { addTickets, landed, MERGE, playOneFileEach } from "../support/backlog.js";
import { preloading } from "../support/faults.js";
import { logStarts } from "../support/starts.js";
import { test } from "../support/world.js";

const MOST = { git: 20, bwrap: 5 };
const MOST_FOR_RUN = 15;

/** These processes answer all the tickets of a run. */
const SHARED = /cat-file --batch-command|diff-tree --stdin|update-ref (-m offshoot -z )?--stdin/;

test(`a ticket that lands starts git ${MOST.git} times and bubblewrap ${MOST.bwrap} times, at most`, async ({
  world,
  repo,
  model,
}) => {
  const ids = ["A", "B", "C", "D"];
  addTickets(repo, Object.fromEntries(ids.map((id) => [id, ""])));
  playOneFileEach(model);
  const log = world.file("starts", "");
  // Git's own trace has the gits that git starts.
  const env = { ...preloading(world, logStarts(log)).env, GIT_TRACE: log };

  // One at a time, so that the count does not depend on how the merge queue happens to batch them.
  await world.offshoot(["run", "tickets", ...MERGE, "--concurrency", "1"], { env });

  const starts = readFileSync(log, "utf8").match(/^start .*|trace: run_command: /gm);
  const firstOfTickets = starts.findIndex((line) => line.startsWith("start git worktree add"));
  const ofTickets = starts.slice(firstOfTickets).filter((line) => !SHARED.test(line));
  const each = (pattern) => ofTickets.filter((line) => pattern.test(line)).length / ids.length;

  expect(landed(repo)).toEqual(ids);
  expect(ofTickets).toEqual(expect.arrayContaining(["start git in a sandbox", "start bwrap"]));
  expect(each(/^start git |^trace/)).toBeLessThanOrEqual(MOST.git);
  expect(each(/^start bwrap/)).toBeLessThanOrEqual(MOST.bwrap);
  // A run also starts some processes only once, however many tickets it has.
  expect(starts.length - ofTickets.length).toBeLessThanOrEqual(MOST_FOR_RUN);
});
