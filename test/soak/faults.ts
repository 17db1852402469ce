import { readFileSync, rmSync, statfsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { runBacklog } from "./run.js";
import { noteSteering, startSteering } from "./steer.js";

const REJECT_HALF = `#!/bin/bash
cat >/dev/null
((RANDOM % 2)) && exit 0
echo reject >>rejections
echo "The soak rejects this push." >&2
exit 1
`;

/** How a call ends when its run is struck at it. */
const CUT_OFF = { status: 0, times: 1 };

/** Plays a round's runs under the scenario's faults, and then what people do before the next round. */
export async function playRound(seed, round) {
  seed.stop.throwIfAborted();
  const runs = startRuns(seed, round);
  if (runs.length > 0) await disturb(seed, round, runs);
  for (const deed of round.deedsAfter) seed.maintainer.act(deed);
}

/** Either the user steers one ticket, or runs of the whole backlog start together. */
function startRuns(seed, round) {
  const agent = seed.scenario.faults.includes("model") ? "faulty" : "steady";
  if (!round.steering) return round.runs.map(({ clone }) => runBacklog(seed, seed.world.clones[clone], agent));
  const run = startSteering(seed, round.steering, agent);
  return run ? [run] : [];
}

/** Brings the faults on the runs until they have all ended. */
async function disturb(seed, round, runs) {
  const { scenario, world, github, person, history } = seed;
  const has = (fault) => scenario.faults.includes(fault);
  using _rejecting = has("reject") ? rejectPushes(seed) : null;
  disturbCalls(seed, round);

  const ended = Promise.all(runs.map((run) => history.record(run)));
  const [endings] = await Promise.all([
    ended,
    person.workUntil(ended, round.pausesMs),
    ...runs.map((run, index) => interrupt(seed, run, round.runs[index].interruption, runs)),
  ]);

  github?.recover();
  rmSync(fillerOf(world), { force: true });
  if (round.steering) noteSteering(seed, round.steering, runs[0], endings[0]);
  else history.injected.push(...["twin", "clones", "none"].filter(has));
  if (runs.some((run) => run.struckBy === "vanish")) {
    history.forgetUnpushedEdits(world.remote);
    world.replaceClone();
  }
}

function disturbCalls({ github, maintainer, history }, { failingCalls, deedsDuring }) {
  for (const deed of deedsDuring) github.at(deed, () => maintainer.act(deed));
  for (const failure of failingCalls) {
    github.at(failure, () => {
      history.injected.push(failure.takesEffect ? "api-after" : "api-before");
      return failure;
    });
  }
}

async function interrupt(seed, run, interruption, allRuns) {
  if (!interruption) return;
  const { step, occurrence, delayMs, takesEffect } = interruption;
  if (step === "write") {
    seed.github.at({ counts: "write", nth: occurrence }, () => {
      strike(seed, run, interruption, allRuns);
      return { ...CUT_OFF, takesEffect };
    });
    return;
  }

  // Most steps come once for each ticket, so a later occurrence would never be reached.
  const reachable = Math.min(occurrence, seed.scenario.tickets.length);
  if (step !== "start" && !(await run.reaches(step, reachable))) return;
  await sleep(delayMs);
  strike(seed, run, interruption, allRuns);
}

function strike({ world, history }, run, { fault, freePages }, allRuns) {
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
