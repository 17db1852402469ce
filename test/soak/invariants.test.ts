import { expect } from "vitest";
import { writeFiles } from "../support/repo.js";
import { test as withWorld } from "../support/world.js";
import { History } from "./history.js";
import { violationsOf } from "./invariants.js";

const LANDING = "Work on T-1\n\nOffshoot-Ticket: T-1";

const landedAs = (commit) => ({ id: "T-1", status: "succeeded", reason: null, landedOn: "main", commit });

const failed = (code) => ({ id: "T-1", status: "failed", reason: { code, message: "It failed." } });

const runOf = (code, ticket) => ({ name: "a run", code, stderr: "", struckBy: null, result: { tickets: [ticket] } });

const objectFile = (id) => `.git/objects/${id.slice(0, 2)}/${id.slice(2)}`;

const brokenBy = (outcome) => [...new Set(violationsOf(outcome).map(({ invariant }) => invariant))];

/** A seed that ended well, made by hand: its one ticket has landed with its one edit. */
const test = withWorld.extend({
  outcome: async ({ world }, use) => {
    const clone = world.repo;
    clone.git("reflog", "expire", "--expire=all", "--all");
    const commit = clone.commit({ "shared.txt": "A line.\n", "edit-T-1-1": "" }, LANDING);
    await use({
      scenario: { deliver: "merge", faults: ["kill"], tickets: [{ id: "T-1" }] },
      world: { clone, clones: [clone], remote: null, stateDir: world.path("state") },
      runs: [runOf(0, landedAs(commit))],
      edits: ["edit-T-1-1"],
      leftBeforeSweep: [],
      swept: { name: "sweep", stderr: "", result: null },
      orphans: [],
    });
  },
});

test("a seed that ended well breaks no invariant", ({ outcome }) => {
  expect(violationsOf(outcome)).toEqual([]);
});

test.for([
  ["hang", "a run had to be killed", ({ runs }) => runs.unshift({ ...runOf(null, failed("signal")), hasHung: true })],
  ["exit", "a ticket failed under exit 0", ({ runs }) => runs.unshift(runOf(0, failed("conflict")))],
  ["exit", "a run gave no result under exit 0", ({ runs }) => runs.unshift({ ...runOf(0), result: null })],
  ["internal-error", "a ticket met a defect", ({ runs }) => runs.unshift(runOf(1, failed("internal-error")))],
  ["stuck", "the last rerun failed", ({ runs }) => runs.push(runOf(1, failed("conflict")))],
  ["false-green", "a landed commit is not on main", ({ runs }) => runs.push(runOf(0, landedAs("1".repeat(40))))],
  ["lost", "an edit is nowhere", ({ edits }) => edits.push("edit-T-1-2")],
  ["left-until-sweep", "a branch outlived its landing", ({ leftBeforeSweep }) => leftBeforeSweep.push("offshoot/t-1")],
  ["left-files", "a scratch folder remains", ({ world }) => writeFiles(world.stateDir, { "tmp/run/file": "" })],
  ["process", "a sandbox outlived its run", ({ orphans }) => orphans.push("bwrap")],
])("`%s` is broken when %s", ([invariant, , spoil], { outcome }) => {
  spoil(outcome);

  expect(brokenBy(outcome)).toEqual([invariant]);
});

test.for([
  ["once", "a ticket has landed twice", (clone) => clone.commit({}, LANDING)],
  ["dirty-checkout", "a file is half written", (clone) => clone.write({ "shared.txt": "A li" })],
  ["left", "a branch remains", (clone) => clone.git("branch", "offshoot/t-1")],
  ["left", "a temporary ref remains", (clone) => clone.git("update-ref", "refs/offshoot/wip/t-1", "main")],
  ["left-files", "a lock file remains", (clone) => clone.write({ ".git/refs/heads/main.lock": "" })],
  ["left-files", "a worktree's record remains", (clone) => clone.write({ ".git/offshoot/t-1.json": "{}" })],
  ["corrupt", "an object is missing", (clone) => clone.write({ [objectFile(clone.tip("main:README.md"))]: null })],
])("`%s` is broken when %s", ([invariant, , spoil], { outcome }) => {
  spoil(outcome.world.clone);

  expect(brokenBy(outcome)).toEqual([invariant]);
});

test.for([
  ["a broken file", { "broken-T-1": "" }],
  ["conflict markers", { "shared.txt": "<<<<<<< ours\n" }],
  ["both halves of the pair", { "pair-a": "", "pair-b": "" }],
])("a tip with %s is red, even after main has dropped it", ([, files], { outcome }) => {
  outcome.world.clone.commit(files);
  outcome.world.clone.git("reset", "--hard", "HEAD~");

  expect(brokenBy(outcome)).toEqual(["red-tip"]);
});

test("an edit that is only on a kept ref is not lost, but it is not delivered", ({ outcome }) => {
  const { clone } = outcome.world;
  clone.git("switch", "--detach");
  clone.git("update-ref", "refs/offshoot/kept/t-1", clone.commit({ "edit-T-1-2": "" }));
  clone.git("switch", "main");
  outcome.edits.push("edit-T-1-2");

  expect(brokenBy(outcome)).toEqual(["not-delivered"]);
});

test.for([
  ["gc", ["internal-error"]],
  ["disk", []],
])("an internal error under the fault %s breaks %j", ([fault, broken], { outcome }) => {
  outcome.scenario.faults = [fault];
  outcome.runs.unshift(runOf(1, failed("internal-error")));

  expect(brokenBy(outcome)).toEqual(broken);
});

test("a temporary ref on the remote is left, even when clones raced", ({ outcome, world }) => {
  outcome.scenario.faults = ["clones"];
  outcome.world.remote = world.repo.addRemote(world.path("remote.git"));
  outcome.world.remote.git("update-ref", "refs/offshoot/wip/t-1", "main");

  expect(violationsOf(outcome)).toEqual([{ invariant: "left", detail: "the remote's refs/offshoot/wip/t-1" }]);
});

test("when the machine vanishes, the edits that must survive are those on any ref of the remote", async ({ world }) => {
  const remote = world.repo.addRemote(world.path("remote.git"));
  world.repo.commit({ "edit-T-1-1": "" });
  world.repo.git("push", "origin", "main:refs/offshoot/wip/t-1");
  const events = ["edit-T-1-1", "edit-T-1-2"].map((edit) => ({ type: "text", text: `EDITED ${edit}` }));
  const history = new History();
  await history.record({ ended: runOf(null), events: () => events });

  history.forgetUnpushedEdits(remote);

  expect(history.edits).toEqual(["edit-T-1-1"]);
});
