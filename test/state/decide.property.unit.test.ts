// What holds for any state. life.property.test.ts shows the same of whole commands, on real git.
import fc from "fast-check";
import { expect, test } from "vitest";
import { blankTicket } from "../../src/contract/ticket.js";
import { decide } from "../../src/state/decide/decide.js";
import { Landed } from "../../src/state/read/landed.js";
import { makePlan } from "../../src/tickets/plan.js";
import { ON_OLD_BASE, ORIGIN, OTHER_ORIGIN, policy, pull, state, TEXT, tip, withUnhandledFeedback } from "./states.js";

const SEEDED = { seed: 25, numRuns: 3000 };

const rarely = fc.nat(4).map((roll) => roll === 0);
const commitIndex = fc.option(fc.nat(4), { freq: 3 });

/** Five commits, each on any of those before it. The state's tips are some of them. */
const commits = fc
  .array(
    fc.record({
      parents: fc.array(fc.nat(4), { maxLength: 2 }),
      how: fc.constantFrom("checked", "checked", "verify-failed", "timeout", "person"),
      says: fc.record({
        origin: fc.constantFrom(ORIGIN, ORIGIN, ORIGIN, OTHER_ORIGIN),
        textHash: fc.constantFrom(TEXT, TEXT, "old"),
      }),
      isOnOldBase: fc.boolean(),
      isMerged: rarely,
      isSetAside: rarely,
      isRewritten: rarely,
    }),
    { minLength: 5, maxLength: 5 },
  )
  .map((specs) => {
    const tips = [];
    for (const [index, { parents, how, says, isOnOldBase, isMerged, isSetAside, isRewritten }] of specs.entries()) {
      const commit = `c${index}`;
      const below = parents.flatMap((parent) => tips[parent] ?? []);
      const contains = below.flatMap((each) => [each.commit, ...each.contains]);
      const isInBase = isMerged && below.every((each) => each.isInBase);
      const inBase = { fork: commit, isInBase, changesFiles: false, history: { atTip: null, endings: [] } };
      const place = { ...(isOnOldBase && ON_OLD_BASE), ...(isInBase && inBase) };
      tips.push(tip(commit, how, { says, contains, isSetAside, isRewritten, ...place }));
    }
    return tips;
  });

const situations = fc
  .record({
    all: commits,
    at: fc.record({ local: commitIndex, remote: commitIndex, inProgress: commitIndex, pull: fc.nat(4) }),
    pullIs: fc.constantFrom("none", "none", "open", "merged", "closed", "task", "foreign"),
    progress: fc.record({ supersededBy: fc.constantFrom([], [], ["c4"]), hasRemovedCommits: rarely }),
    revertedBy: fc.constantFrom(null, null, null, "revert"),
    saved: fc.constantFrom(null, null, withUnhandledFeedback()),
    stack: fc.constantFrom(null, null, { below: 6, root: "main" }),
    deliver: fc.constantFrom("commit", "pr", "merge"),
    request: fc.constantFrom(
      { kind: "run", isAsked: false, fresh: false },
      { kind: "run", isAsked: true, fresh: true },
      { kind: "feedback", source: "continue", fresh: false },
      { kind: "check" },
      { kind: "repair", cause: "base" },
    ),
  })
  .map(({ all, at, pullIs, progress, revertedBy, saved, stack, deliver, request }) => {
    const head = all[at.pull];
    const isTask = pullIs === "task" || pullIs === "foreign";
    const stored = {
      local: all[at.local],
      remote: pullIs === "task" ? head : all[at.remote],
      inProgress: all[at.inProgress] && { ...all[at.inProgress], ...progress },
      ...(isTask ? { task: head } : { pull: pullIs === "none" ? null : pull(pullIs, head.commit) }),
      standing: { revertedBy },
      place: { stack },
      saved,
    };
    const rules = policy({ deliver, foreignHead: pullIs === "foreign" ? head.commit : null });
    // A pull request is never started afresh.
    return { all, stored, rules, request: isTask && request.fresh ? { ...request, fresh: false } : request };
  });

/** The commits that the branch has once the plan's start has been carried out. */
function onBranch({ resetTo, mergeIn }, local, all) {
  const tips = all.filter(({ commit }) => [resetTo ?? local?.commit, ...mergeIn].includes(commit));
  return tips.flatMap(({ commit, contains }) => [commit, ...contains]);
}

test("no plan drops work that exists nowhere else", () => {
  fc.assert(
    fc.property(situations, ({ all, stored, rules, request }) => {
      const { tips } = state(stored);
      const plan = decide(request, state(stored), rules);
      fc.pre(plan.kind !== "skip");

      const aside = all.filter(({ commit }) => plan.from.setAside.some((each) => each.commit === commit));
      const kept = [...aside, ...all.filter(({ isSetAside }) => isSetAside)];
      const safe = [
        ...onBranch(plan.from, tips.local, all),
        ...kept.flatMap(({ commit, contains }) => [commit, ...contains]),
      ];
      const lost = Object.values(tips).filter((each) => each && !each.isInBase && !safe.includes(each.commit));
      expect(lost).toEqual([]);
    }),
    SEEDED,
  );
});

test("a second run with nothing new changes nothing", () => {
  const rerun = { kind: "run", isAsked: false, fresh: false };
  fc.assert(
    fc.property(situations, ({ all, stored, rules, request }) => {
      const first = decide(request, state(stored), rules);
      fc.pre(first.kind !== "skip" && first.kind !== "refuse" && !stored.task);

      // The first run ends with a checked commit on all that it went on from, pushed, and with any feedback handled.
      const contains = [...onBranch(first.from, stored.local, all), stored.standing.revertedBy];
      const done = tip("done", "checked", { contains });
      const open = rules.target.opensPull ? pull("open", "done") : null;
      const after = state({ ...stored, local: done, remote: done, inProgress: null, pull: open, saved: null });

      expect(decide(rerun, after, rules)).toMatchObject({
        kind: "deliver",
        from: { setAside: [], clearsFiles: false, resetTo: null, mergeIn: [] },
      });
    }),
    SEEDED,
  );
});

test("a backlog's plan skips a ticket only if its run would, and for the same reason", () => {
  const tickets = fc.record({
    status: fc.constantFrom("", "todo", "done", "in review"),
    skip: fc.constantFrom(undefined, undefined, { code: "not-ready", message: "It is assigned." }),
    isNamed: fc.boolean(),
    isRequested: rarely,
  });
  fc.assert(
    fc.property(situations, tickets, fc.boolean(), fc.boolean(), ({ stored, rules }, fields, hasLanded, fresh) => {
      const landed = new Landed(hasLanded ? [{ id: "T-1", commit: "landing", textHash: "" }] : []);
      const history = { landed, editedSinceLanding: new Set(), originOf: () => ORIGIN };
      const [planned] = makePlan([{ ...blankTicket("T-1", ""), ...fields }], history, { status: [], only: [], fresh });

      const whole = state({ ...stored, task: null, pull: null, standing: planned.standing });
      const plan = decide(planned.request, whole, rules);
      expect(plan.kind === "skip" ? plan.reason : null).toEqual(planned.reason);
    }),
    SEEDED,
  );
});
