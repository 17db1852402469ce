import { readFileSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { BacklogRun } from "./run.js";

const REJECT_HALF = `#!/bin/bash
cat >/dev/null
((RANDOM % 2)) && exit 0
echo reject >>rejections
echo "The soak rejects this push." >&2
exit 1
`;

/** Starts a round's runs together, and brings the scenario's faults on them until they have all ended. */
export async function playRound(seed, round) {
  const { scenario, world, person, history, stop } = seed;
  stop.throwIfAborted();
  const has = (fault) => scenario.faults.includes(fault);
  using _rejecting = has("reject") ? rejectPushes(seed) : null;

  const runs = round.runs.map(
    ({ clone }) => new BacklogRun(seed, history.nextName(), world.clones[clone], { hasModelFaults: has("model") }),
  );
  const ended = Promise.all(runs.map((run) => history.record(run)));
  await Promise.all([
    ended,
    person.workUntil(ended, round.pausesMs),
    ...runs.map((run, index) => interrupt(seed, run, round.runs[index].interruption, runs)),
  ]);

  history.injected.push(...["twin", "clones", "none"].filter(has));
  rmSync(fillerOf(world), { force: true });
  if (runs.some((run) => run.struckBy === "vanish")) {
    history.forgetUnpushedEdits(world.remote);
    world.replaceClone();
  }
}

async function interrupt({ world, history }, run, interruption, allRuns) {
  if (!interruption) return;
  const { fault, step, occurrence, delayMs, freePages } = interruption;
  if (!(await run.reaches(step, occurrence))) return;
  await sleep(delayMs);
  if (!run.isRunning) return;

  history.injected.push(fault);
  for (const victim of fault === "vanish" ? allRuns : [run]) {
    victim.struckBy = fault;
    if (fault === "disk") fillDisk(world, freePages);
    else if (fault === "killtree" || fault === "vanish") victim.killTree();
    else victim.kill({ kill: "SIGKILL", term: "SIGTERM", int: "SIGINT" }[fault]);
  }
}

const fillerOf = (world) => join(world.disk, "filler");

/** A few pages are left free, so that the write which fails is not always the next one. */
function fillDisk(world, freePages) {
  const { bavail, bsize } = statfsSync(world.disk);
  try {
    writeFileSync(fillerOf(world), Buffer.alloc(Math.max(bavail - freePages, 0) * bsize), { flag: "a" });
  } catch (error) {
    // The run has taken the last pages meanwhile.
    if (error.code !== "ENOSPC") throw error;
  }
}

function rejectPushes({ world: { remote }, history }) {
  const rejections = join(remote.path, "rejections");
  remote.write({ "hooks/pre-receive": REJECT_HALF, rejections: "" });
  return {
    [Symbol.dispose]() {
      remote.write({ "hooks/pre-receive": null });
      history.injected.push(...(readFileSync(rejections, "utf8").match(/reject/g) ?? []));
    },
  };
}
