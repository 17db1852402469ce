import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import fc from "fast-check";
import { expect } from "vitest";
import { test } from "../support/world.js";
import { replaceSlowTools } from "./slow-tools.shared.js";

// Each builds `out` from `src` in a way that would keep an old result if it were given one.
const SETUPS = {
  copy: "mkdir -p out; cp -p src/* out",
  "only if missing": "test -d out || cp -r src out",
  make: "make -s -f build.mk INTO=out",
  list: "mkdir out; ls src > out/index",
  "into the home folder": "mkdir -p ~/lib; cp src/* ~/lib; ln -s ~/lib out",
  "no build": "mkdir out; echo installed > out/dep; touch out/stamp",
  "a stamp": "mkdir out; touch out/stamp",
};

// It prints all that was built, so that stale output shows even where the verdict is the same.
const VERIFY = "make -s -f build.mk INTO=build out/stamp all; grep -r . build/ out/ | sort; ! grep -rq bad build/ out/";

const PROJECT = {
  ".gitignore": "out\nbuild\n",
  "build.mk": [
    "all: $(patsubst src/%,$(INTO)/%,$(wildcard src/*))",
    "$(INTO)/%: src/%\n\tmkdir -p $(INTO); cp $< $@",
    // Nothing reads the lock file. Only its time decides whether this rule runs again.
    "out/stamp: lock\n\techo installed again\n",
  ].join("\n"),
  lock: "",
  "src/a": "one\n",
  "src/b": "two\n",
};

// All contents have one size.
const name = fc.constantFrom("src/a", "src/b", "src/c", "src/bad");
const edit = fc.oneof(
  {
    weight: 3,
    arbitrary: fc.tuple(fc.constantFrom("one", "new", "bad"), name).map(([text, to]) => `echo ${text} > ${to}`),
  },
  fc.tuple(name, name).map(([from, to]) => `mv ${from} ${to} || true`),
  name.map((path) => `rm -f ${path}`),
);
// Stale output shows most plainly after one of these, so each scenario starts with one.
const removal = fc.constantFrom("rm -f src/b", "mv src/b src/c", "mv src/a src/bad");
const round = fc.record({
  by: fc.constantFrom("the agent", "hand", "a commit to the base"),
  edits: fc.array(edit, { minLength: 1, maxLength: 2 }),
});

const SEED = Number(process.env.SEED ?? 1);
const ROUNDS = Number(process.env.ROUNDS ?? 2);
const scenarios = Object.keys(SETUPS).map((setup, index) => ({
  setup,
  hasCache: (index + SEED) % 2 === 0,
  first: fc.sample(fc.tuple(removal, edit), { seed: SEED + index, numRuns: 1 }).flat(),
  later: fc.sample(round, { seed: SEED * 100 + index, numRuns: ROUNDS }),
}));

test.for(scenarios)(
  "verify finds what a fresh clone finds, with the setup $setup and cache $hasCache",
  async ({ setup, hasCache, first, later }, { world, repo }) => {
    repo.commit(PROJECT);
    replaceSlowTools(world);
    const flags = ["--json", "--setup", SETUPS[setup], "--verify", VERIFY, "--attempts", "1", "--test-proof", "off"];
    flags.push("--cache-dir", world.path("results"), ...(hasCache ? ["--cache", "build"] : []));
    let id = "";

    for (const [index, { by, edits }] of [{ by: "a new ticket", edits: first }, ...later].entries()) {
      // Every round changes some file, so that none is skipped as checked already.
      const note = `echo ${index} > round`;
      const script = [...edits, note].join("; ");
      let command: string[];
      if (by === "hand") {
        repo.at(world.path(`repo-worktrees/offshoot/${id}`)).sh(script);
        command = ["check", id, "--json"];
      } else if (by === "the agent") {
        command = ["run", "--id", id, "--prompt", `Round ${index}`, ...flags, ...world.fakeAgent(script)];
      } else {
        const isOnBase = by === "a commit to the base";
        if (isOnBase) repo.sh(`${edits.join("; ")}; git add -A; git commit -qm edit`);
        id = `t${index}`;
        command = ["run", "--id", id, "--prompt", "Do it", ...flags, ...world.fakeAgent(isOnBase ? note : script)];
      }

      const { json, ticket } = await world.offshoot(command);

      const log = readFileSync(resolve(json.reportDir, ticket.commands.at(-1).log), "utf8");
      expect({ passed: ticket.status === "succeeded", log }, `by ${by}: ${script}`).toEqual(
        inFreshClone(world, `offshoot/${id}`, SETUPS[setup]),
      );
    }
  },
);

function inFreshClone(world, branch, setup) {
  const clone = world.repo.at(world.unique("fresh"));
  world.repo.git("clone", "--quiet", "--branch", branch, ".", clone.path);
  const { status, stdout } = clone.sh(`set -eo pipefail; HOME=$PWD.home; mkdir ~; ${setup}; ${VERIFY}`);
  return { passed: status === 0, log: stdout };
}
