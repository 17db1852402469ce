// Seeds that are made by hand, for the tests of the invariants to spoil.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base } from "vitest";
import { Repo } from "../support/repo.js";
import { History } from "./history.js";
import { LABELS, REVIEWERS } from "./project.js";
import { GitHub } from "./pulls/github.js";
import { Maintainer } from "./pulls/maintainer.js";

export const LANDING = "Work on T-1\n\nOffshoot-Ticket: T-1";

export const BRANCH = "offshoot/t-1";

export const landedAs = (commit) => ({ id: "T-1", status: "succeeded", reason: null, landedOn: "main", commit });

export const failed = (code) => ({ id: "T-1", status: "failed", reason: { code, message: "It failed." } });

export const runOf = (code, ticket) => ({
  name: "a run",
  command: "run",
  code,
  stderr: "",
  struckBy: null,
  result: { tickets: [ticket] },
  pulls: [],
});

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "offshoot-invariants-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },

  clone: ({ folder }, use) =>
    use(Repo.init(join(folder, "repo"), folder, { "README.md": "A project.\n", "shared.txt": "A line.\n" })),

  remote: ({ folder, clone }, use) => use(clone.addRemote(join(folder, "remote.git"))),

  /** A seed that ended well, made by hand: its one ticket has landed with its one edit. */
  outcome: ({ folder, clone }, use) =>
    use({
      scenario: { deliver: "merge", faults: ["kill"], tickets: [{ id: "T-1" }] },
      world: { clone, clones: [clone], remote: null, stateDir: join(folder, "state") },
      runs: [runOf(0, landedAs(clone.commit({ "edit-T-1-1": "" }, LANDING)))],
      edits: ["edit-T-1-1"],
      excusedEdits: new Set(),
      deeds: [],
      setAside: [],
      pulls: [],
      badCalls: [],
      idleRerun: { agentCalls: [], writes: [], movedRefs: [] },
      leftBeforeSweep: [],
      swept: { name: "sweep", stderr: "", result: null },
      orphans: [],
    }),

  /** A seed with `deliver: pr`, at the moment when Offshoot has opened a ready pull request for its one ticket. */
  seed: async ({ clone, remote }, use) => {
    using github = await GitHub.start(remote);
    const history = new History();
    clone.git("switch", "--detach");
    clone.commit({ "edit-T-1-1": "" }, LANDING);
    clone.git("push", "origin", `HEAD:refs/heads/${BRANCH}`);
    const maintainer = new Maintainer({ github, history });
    const act = (kind) => maintainer.act({ kind, pick: 0 });
    await use({ clone, remote, github, history, maintainer, act, ...openPull(github.hub) });
  },
});

export function openPull(hub, head = BRANCH) {
  const pull = hub.addPull({ head, title: "Work on T-1", body: "For T-1.", user: hub.self, labels: [...LABELS] });
  pull.reviewers.push(...REVIEWERS);
  return { pull, issue: hub.issues.get(pull.number) };
}

/** Ends the seed with a rerun that changes nothing, a merge of the newest pull request, and a sweep. */
export function finish({ clone, remote, github, history, maintainer }, { isRerun = true } = {}) {
  const pulls = github.pulls();
  const pullRequest = { number: pulls.at(-1).number };
  const ticket = { id: "T-1", status: "succeeded", reason: null, commit: clone.tip(), pullRequest };
  maintainer.mergeAll([ticket], "squash");
  for (const branch of remote.branches()) if (branch !== "main") remote.git("branch", "-D", branch);
  clone.git("fetch", "--prune");
  clone.git("switch", "main");
  return {
    scenario: { deliver: "pr", faults: [], tickets: [{ id: "T-1" }] },
    world: { clone, clones: [clone], remote, stateDir: join(clone.home, "state") },
    runs: [{ ...runOf(0, ticket), pulls, isRerun }],
    edits: [],
    excusedEdits: new Set(),
    deeds: history.deeds,
    setAside: history.setAside,
    pulls: github.pulls(),
    badCalls: [],
    idleRerun: null,
    swept: { name: "sweep", stderr: "", result: null },
    orphans: [],
  };
}
