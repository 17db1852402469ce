import { describe, expect } from "vitest";
import { writeFiles } from "../support/repo.js";
import { BRANCH, failed, finish, LANDING, landedAs, openPull, runOf, test } from "./fixture.js";
import { History } from "./history.js";
import { violationsOf } from "./invariants.js";
import { LABELS, REVIEWERS } from "./project.js";

const DISCARDED = ".git/offshoot/discarded/t-1.json";

const objectFile = (id) => `.git/objects/${id.slice(0, 2)}/${id.slice(2)}`;

const brokenBy = (outcome) => [...new Set(violationsOf(outcome).map(({ invariant }) => invariant))];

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
  [
    "exit",
    "`discard` failed with no fault",
    ({ runs }) => runs.unshift({ ...runOf(1), command: "discard", result: null }),
  ],
  [
    "exit",
    "`continue` exited 2 for a ticket that it landed",
    ({ runs }) => runs.unshift({ ...runs[0], command: "continue", code: 2 }),
  ],
  ["not-idle", "the last rerun called an agent", ({ idleRerun }) => idleRerun.agentCalls.push("T-1")],
  ["not-idle", "the last rerun wrote on GitHub", ({ idleRerun }) => idleRerun.writes.push("PATCH /pulls/1")],
  ["not-idle", "the last rerun pushed", ({ idleRerun }) => idleRerun.movedRefs.push("refs/heads/main")],
  ["bad-call", "a call broke GitHub's description", ({ badCalls }) => badCalls.push("GET /pulls has no parameter x")],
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
  ["left-files", "it has a record of a discard that nobody asked for", (clone) => clone.write({ [DISCARDED]: "{}" })],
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

test("discarded work need not be delivered, but it must stay on a ref", ({ outcome, clone }) => {
  clone.git("switch", "--detach");
  clone.git("update-ref", "refs/offshoot/kept/t-1", clone.commit({ "edit-T-1-2": "" }));
  clone.git("switch", "main");
  outcome.edits.push("edit-T-1-2");
  outcome.excusedEdits.add("edit-T-1-2");
  outcome.deeds.push({ kind: "discard", ticket: "T-1" });
  clone.write({ [DISCARDED]: "{}" });
  outcome.setAside.push({ kind: "discarded", ticket: "T-1", work: ["edit-T-1-2"] });
  expect(brokenBy(outcome)).toEqual([]);

  clone.git("update-ref", "-d", "refs/offshoot/kept/t-1");

  expect(brokenBy(outcome)).toEqual(["lost", "dropped"]);
});

test.for([
  ["gc", ["internal-error"]],
  ["disk", []],
])("an internal error under the fault %s breaks %j", ([fault, broken], { outcome }) => {
  outcome.scenario.faults = [fault];
  outcome.runs.unshift(runOf(1, failed("internal-error")));

  expect(brokenBy(outcome)).toEqual(broken);
});

test("a temporary ref on the remote is left, even when clones raced", ({ outcome, remote }) => {
  outcome.scenario.faults = ["clones"];
  outcome.world.remote = remote;
  outcome.world.clone.git("push", "origin", "main");
  remote.git("update-ref", "refs/offshoot/wip/t-1", "main");

  expect(violationsOf(outcome)).toEqual([{ invariant: "left", detail: "the remote's refs/offshoot/wip/t-1" }]);
});

test("when the machine vanishes, the edits that must survive are those on any ref of the remote", async ({
  clone,
  remote,
}) => {
  clone.commit({ "edit-T-1-1": "" });
  clone.git("push", "origin", "main:refs/offshoot/wip/t-1");
  const events = ["edit-T-1-1", "edit-T-1-2"].map((edit) => ({ type: "text", text: `EDITED ${edit}` }));
  const history = new History();
  await history.record({ ended: runOf(null), events: () => events });

  history.forgetUnpushedEdits(remote);

  expect(history.edits).toEqual(["edit-T-1-1"]);
});

describe("with pull requests", () => {
  test("nothing is broken when all that people did has stayed", ({ seed }) => {
    const kinds = ["push", "comment", "retitle", "unlabel", "unrequest"];
    for (const kind of kinds) seed.act(kind);

    expect(violationsOf(finish(seed))).toEqual([]);
    expect(seed.history.deeds.map(({ kind }) => kind)).toEqual(kinds);
  });

  test.for([
    ["no-pull", "it stayed a draft", null, ({ pull }) => Object.assign(pull, { draft: true })],
    ["bare-pull", "it has no labels", null, ({ issue }) => issue.labels.splice(0)],
    [
      "bare-pull",
      "it lacks a label besides the one that a person removed",
      "unlabel",
      ({ issue }) => issue.labels.pop(),
    ],
    ["bare-pull", "it lacks a reviewer", null, ({ pull }) => pull.reviewers.pop()],
    [
      "overwritten",
      "a person's push was replaced",
      "push",
      ({ remote }) => remote.git("branch", "-f", BRANCH, `${BRANCH}~`),
    ],
    ["undone", "a person's title was replaced", "retitle", ({ issue }) => Object.assign(issue, { title: "Work" })],
    ["undone", "a label that a person removed is back", "unlabel", ({ issue }) => issue.labels.push(LABELS[0])],
    [
      "undone",
      "a reviewer whom a person removed is back",
      "unrequest",
      ({ pull }) => pull.reviewers.push(REVIEWERS[0]),
    ],
    ["undone", "a person's comment is gone", "comment", ({ github }) => github.hub.comments.pop()],
  ])("`%s` is broken when %s", ([invariant, , deed, spoil], { seed }) => {
    if (deed) seed.act(deed);
    spoil(seed);

    expect(brokenBy(finish(seed))).toEqual([invariant]);
  });

  test.for([
    [true, true],
    [false, false],
  ])(
    "a ready pull request whose head fails, after a rerun (%s), breaks `red-pull`: %s",
    ([isRerun, breaks], { seed }) => {
      seed.act("push-broken");

      expect(brokenBy(finish(seed, { isRerun })).includes("red-pull")).toBe(breaks);
    },
  );

  test("`two-pulls` is broken when a ticket has a second one, from another branch", ({ seed }) => {
    seed.remote.git("branch", "again", BRANCH);
    openPull(seed.github.hub, "again");

    expect(brokenBy(finish(seed))).toEqual(["two-pulls"]);
  });

  test.for([
    ["a kept ref has it", "refs/offshoot/kept/t-1", []],
    ["only GitHub's own ref has it", "refs/pull/1/head", ["dropped"]],
  ])("the work of a closed pull request, when %s (%s), breaks %j", ([, ref, broken], { seed }) => {
    const { clone, remote, github } = seed;
    seed.act("close");
    remote.git("update-ref", ref, BRANCH);
    clone.git("switch", "--detach", "main");
    clone.commit({ "edit-T-1-2": "" }, LANDING);
    clone.git("push", "--force", "origin", `HEAD:${BRANCH}`);
    openPull(github.hub);

    expect(brokenBy(finish(seed))).toEqual(broken);
  });

  test.for([
    ["squash", 1],
    ["merge-commit", 2],
  ])("a person's %s brings the work to main, in a commit with %i parent(s)", ([kind, parents], { seed }) => {
    seed.act(kind);

    expect(seed.remote.files("main")).toContain("edit-T-1-1");
    expect(seed.remote.lines("rev-parse", "main^@")).toHaveLength(parents);
    expect(seed.github.pulls()).toMatchObject([{ ticket: "T-1", state: "merged" }]);
  });

  test.for([
    [false, "Work on T-1"],
    [true, "Changed"],
  ])("a failed write whose `takesEffect` is %s leaves the title as %j", async ([takesEffect, title], { seed }) => {
    const { env } = seed.github;
    const call = (init) =>
      fetch(`${env.GITHUB_API_URL}/repos/${env.GITHUB_REPOSITORY}/pulls/1`, {
        headers: { authorization: `token ${env.GH_TOKEN}` },
        ...init,
      });
    seed.github.at({ counts: "write", nth: 1 }, () => ({ status: 502, takesEffect, times: 1 }));

    expect((await call()).status).toBe(200);
    expect((await call({ method: "PATCH", body: '{"title":"Changed"}' })).status).toBe(502);

    expect(await (await call()).json()).toMatchObject({ title });
    expect(seed.github.writes).toHaveLength(1);
  });
});
