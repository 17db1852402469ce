// A ticket's life as a seeded series of runs and of people's actions, on real git and the fake GitHub.
import fc from "fast-check";
import { expect } from "vitest";
import { addTickets } from "../support/backlog.js";
import { test } from "../support/github/fixture.js";
import { bash } from "../support/scripted-model.js";

const BRANCH = "offshoot/t-1";
const FLAGS = ["tickets", "--deliver", "pr", "--verify", "test ! -e broken"];

const openPull = (hub) => [...hub.pulls.keys()].find((number) => hub.pull(number).state === "open");

const EVENTS = {
  "a run passes": ({ run }) => run("rm -f broken; date +%N >> work"),
  "a run fails": ({ run }) => run("touch broken; date +%N >> work"),
  "the base moves": ({ asPerson }) => asPerson("main", (name) => ({ [name]: "x" })),
  "the text changes": ({ asPerson }) =>
    asPerson("main", (name) => ({ "tickets/T-1.md": `---\nid: T-1\n---\n# Ticket T-1\n${name}\n` })),
  "a person pushes": ({ hub, asPerson }) => openPull(hub) && asPerson(BRANCH, (name) => ({ [name]: "x" })),
  "a person closes": ({ hub }) => openPull(hub) && hub.closePull(openPull(hub)),
  "a person merges": ({ hub }) => openPull(hub) && !hub.pull(openPull(hub)).draft && hub.squashMerge(openPull(hub)),
};

const later = fc.array(fc.constantFrom(...Object.keys(EVENTS)), { minLength: 2, maxLength: 3 });
const lives = fc.sample(fc.tuple(fc.constantFrom("a run passes", "a run passes", "a run fails"), later), {
  seed: 25,
  numRuns: Number(process.env.PROPERTY_RUNS ?? 3),
});

const LIVES = [["a run passes", "a person merges"], ...lives.map((life) => life.flat())];

test.for(LIVES.map((events) => [events.join(", "), events]))("%s", async ([_name, events], { world, hub, model }) => {
  addTickets(world.repo, { "T-1": "" });
  world.repo.git("push", "--quiet", "origin", "main");
  const onNewRunner = (command) => hub.offshoot([command, ...FLAGS, "--attempts", "1"]);
  const run = (script) => {
    model.play(bash(script));
    return onNewRunner("run");
  };
  let count = 0;
  const asPerson = (branch, filesFor) => {
    const clone = world.clone();
    clone.git("switch", "--quiet", branch);
    clone.commit(filesFor(`by-person-${count++}`));
    clone.git("push", "--quiet", "origin", branch);
  };
  const tips = [];
  for (const event of events) {
    await EVENTS[event]({ hub, run, asPerson });
    if (world.remote.branches().includes(BRANCH)) tips.push(world.remote.tip(BRANCH));
  }

  const [planned] = (await onNewRunner("plan")).json.tickets;
  const { ticket } = await run("rm -f broken; date +%N >> work");
  expect(ticket.reason?.code, "the plan says what the run does").toEqual(planned.reason?.code);
  expect(planned.reason?.message ?? "").toContain(ticket.reason?.message ?? "");

  const refsOf = () => world.remote.git("for-each-ref");
  const before = [refsOf(), model.requests.length, []];
  hub.requests.length = 0;
  await onNewRunner("run");
  const writes = hub.requests.filter((route) => !route.startsWith("GET"));
  expect([refsOf(), model.requests.length, writes], "a second run changes nothing").toEqual(before);

  const reachable = world.remote.lines("rev-list", "--branches", "--glob=refs/offshoot");
  expect(
    tips.filter((commit) => !reachable.includes(commit)),
    "no work is dropped",
  ).toEqual([]);
});
