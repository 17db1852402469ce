import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isDocOrLockFile } from "../../src/checks/hunks/find-hunks.js";
import { hunksOf } from "../../src/checks/hunks/hunks.js";
import { nextTakenBack, startSearch, withOutcome } from "../../src/checks/hunks/search.js";
import { formatVerdicts, MAX_HUNKS, parseVerdicts } from "../../src/checks/hunks/trailer.js";
import { Trials } from "../../src/checks/hunks/trials.js";

const SEEDED = { seed: 30, numRuns: 300 };

/** Searches to the end. `outcomeWithout` plays the tests. */
function search(count, outcomeWithout, affordableRuns?) {
  const runs = [];
  let state = startSearch(count, affordableRuns);
  while (state.verdicts.length < count) {
    const takenBack = nextTakenBack(state);
    runs.push({ takenBack, outcome: outcomeWithout(takenBack) });
    state = withOutcome(state, runs.at(-1).outcome);
  }
  return { verdicts: state.verdicts, runs };
}

const needing = (needed) => (takenBack) => (takenBack.some((index) => needed[index]) ? "fail" : "pass");

describe("the search", () => {
  test("finds exactly the needed hunks, in not much more than one run each", () => {
    const property = fc.property(
      fc.array(fc.boolean(), { maxLength: 200, size: "max" }),
      fc.nat(40),
      (needed, time) => {
        const { verdicts, runs } = search(needed.length, needing(needed), time);

        expect(verdicts).toEqual(needed.map((isNeeded) => (isNeeded ? "needed" : "untested")));
        expect(runs.length).toBeLessThanOrEqual(1.25 * needed.length + 8);
      },
    );
    fc.assert(property, SEEDED);
  });

  test("has seen a run for each verdict, however the hunks depend on one another", () => {
    const tests = fc.func(fc.constantFrom("pass", "fail", "unknown"));
    const property = fc.property(fc.nat(30), tests, (count, outcomeWithout) => {
      const { verdicts, runs } = search(count, outcomeWithout);
      const untested = verdicts.flatMap((verdict, index) => (verdict === "untested" ? [index] : []));

      if (untested.length > 0) expect(runs).toContainEqual({ takenBack: untested, outcome: "pass" });
      for (const [index, verdict] of verdicts.entries()) {
        if (verdict === "untested") continue;
        const takenBack = [...untested.filter((other) => other < index), index];
        expect(runs).toContainEqual({ takenBack, outcome: verdict === "needed" ? "fail" : "unknown" });
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 100 });
  });

  test.for([
    [64, 0, 1],
    [64, 1, 14],
    [64, 64, 70],
  ])("of %i hunks with %i needed takes at most %i runs", ([count, neededCount, maxRuns]) => {
    for (let first = 0; first + neededCount <= count; first++) {
      const needed = Array.from({ length: count }, (_, index) => index >= first && index < first + neededCount);
      expect(search(count, needing(needed)).runs.length).toBeLessThanOrEqual(maxRuns);
    }
  });
});

test("the trailer keeps every verdict, fits a commit linter's line, and is only for its own diff", () => {
  const verdict = fc.constantFrom("needed", "untested", "not-tried", "generated");
  const hash = "0123456789abcdef";
  const property = fc.property(fc.array(verdict, { maxLength: MAX_HUNKS, size: "max" }), (verdicts) => {
    const trailer = formatVerdicts(hash, verdicts);

    expect(parseVerdicts(trailer, hash, verdicts.length)).toEqual(verdicts);
    expect([parseVerdicts(trailer, "other", verdicts.length), parseVerdicts(trailer, hash, 204)]).toEqual([null, null]);
  });
  fc.assert(property, SEEDED);
  expect(`Offshoot-Hunks: ${formatVerdicts(hash, Array(MAX_HUNKS).fill("needed"))}`.length).toBeLessThanOrEqual(100);
});

// Two hunks are tried: first both, and then one. "cut" is a run that the time limit ends.
test.for([
  ["a failure counts if the work still passes afterwards", "pass fail fail fail pass", "needed needed", null],
  ["a later pass needs no such check", "pass fail pass", "untested needed", null],
  ["tests that have begun to fail anyway prove nothing", "pass fail fail fail fail", "not-tried not-tried", /flaky/],
  ["a hang is no failure", "pass unknown pass", "untested not-tried", /hung .* without a\.js:1/],
  ["a run that is cut off settles nothing", "pass fail cut", "", null],
  ["`verify` stands in for a broken command", "fail pass pass", "untested untested", /ran `verify` in its place/],
  ["nothing is tried if that fails too", "fail fail", "", /tried no hunk/],
])("%s", async ([, outcomes, verdicts, warning]) => {
  const left = outcomes.split(" ");
  const limit = new AbortController();
  const run = async () => {
    const outcome = left.shift();
    if (outcome === "cut") limit.abort();
    return { outcome: outcome === "cut" ? "unknown" : outcome, durationMs: 1, log: null };
  };
  const hunks = ["b.js", "a.js"].map((path) => ({ kind: "content", file: { path } }));
  const commands = { preferred: ["test"], fallback: ["verify"] };
  const trials = new Trials({ run }, { hunks, commands, verifyRuns: [], budgetMs: 600_000, signal: limit.signal });

  await trials.run();

  expect([trials.verdicts.join(" "), left]).toEqual([verdicts, []]);
  expect(trials.warnings).toEqual(warning ? [expect.stringMatching(warning)] : []);
});

/** Whether there is a hunk to try in a file in which `«old»new»` marks the changed lines. */
function isTried(path, marked) {
  const [head, removed, added, tail] = marked.split(/[«»]/).map((text) => text.match(/.*\r?\n/g) ?? []);
  const start = head.length;
  const text = {
    oldLines: [...head, ...removed, ...tail],
    lines: [...head, ...added, ...tail],
    spans: [{ oldStart: start, oldEnd: start + removed.length, start, end: start + added.length }],
  };
  const entry = { mode: "100644", id: "" };
  return hunksOf({ path, oldPath: path, before: entry, after: entry, text }, () => false).length > 0;
}

test.for([
  ["a.ts", "«»// note\n\n/* a\n b */\n»"],
  ["a.ts", "/**\n« * old\n» * new\n plain words\n» */\n"],
  ["a.js", "«f(); // old\n»f(); // it's new\n»"],
  ["a.js", "«f(a,b)\n»f(\n  a,\n  b\n)\n»"],
  ["a.js", "const glob = /[/*]/, x = '/*';\n«»// note\n»"],
  ["a.c", "«x=1;\n»\tx = 1;  \r\n»"],
  ["a.rs", "«»/// Docs.\n»fn f<'a>(x: &'a str) {}\n"],
  ["a.py", "«x = 1\n»x = 1  #note\n\n    # more\n»"],
  ["a.py", 'def f():\n«    """Old."""\n»    """New.\n\n    More."""\n»'],
  ["a.sh", "«echo a\n»  echo a # note\n»"],
  ["bin/tool", "#!/usr/bin/env bash\n«»#note\n»"],
  ["a.yml", "«»# note\n»a: 1\n"],
  ["Makefile", "«»# note\n»"],
  ["a.sql", "«»-- note\n»"],
  ["a.lua", "«»--[[ a\nb ]]\n»"],
  ["a.css", "«»/* note */\n»"],
  ["a.html", "«»<!-- a\nb -->\n»"],
  ["a.clj", "«»;; note\n»"],
  ["a.unknown", "«»# note\n\n»"],
])("only comments or white space change in %s: %j", ([path, marked]) => {
  expect(isTried(path, marked)).toBe(false);
});

test.for([
  ["a.c", "«»#include <a.h>\n»"],
  ["a.c", "«»# define A\n»"],
  ["a.c", "«»*ptr = 1;\n»"],
  ["a.c", "«»/* note */ f();\n»"],
  ["a.c", "«»/*\n»f();\n/* note */\n"],
  ["a.c", "«a + +b;\n»a ++b;\n»"],
  ["a.rs", "«»#[derive(Debug)]\n»"],
  ["a.php", "«»#[Route]\n»"],
  ["a.sh", "«»#!/bin/sh\n»"],
  ["a.sh", "«a=1\n»a = 1\n»"],
  ["a.sh", "«echo $#\n»echo $#x\n»"],
  ["a.sh", "cat <<END\n«»# a heading\n»END\n"],
  ["a.go", "«»// go:build linux\n»"],
  ["a.go", "«»//go:embed a.txt\n»"],
  ["a.css", "«»#id { color: red }\n»"],
  ["a.css", "«a.b {}\n»a .b {}\n»"],
  ["a.js", "«»-- x\n»"],
  ["a.js", "«»#secret = 1\n»"],
  ["a.js", "«f('a b')\n»f('a  b')\n»"],
  ["a.js", '«f("//a")\n»f("//b")\n»'],
  ["a.js", "x = `\n«»// text\n»`\n"],
  ["a.js", "x = /[/*]/\n«»f()\n»"],
  ["a.js", "«return x\n»return\nx\n»"],
  ["a.py", "if a:\n  f()\n«g()\n»  g()\n»"],
  ["a.py", "«x = a\n»x = a // b\n»"],
  ["a.py", 'x = """\n«»# text\n»"""\n'],
  ["a.yml", "a:\n«b: 1\n»  b: 1\n»"],
  ["Makefile", "a:\n«  cc\n»\tcc\n»"],
  ["a.unknown", "«»#define A\n»"],
])("code changes in %s: %j", ([path, marked]) => {
  expect(isTried(path, marked)).toBe(true);
});

test("docs and lock files are told by their names", () => {
  const skipped = ["README", "a/b.md", "docs/conf.py", "app/docs/a.png", "LICENSE-MIT", "a/go.sum", "Gemfile.lock"];
  const tried = ["requirements.txt", "src/docs/render.ts", "src/history.js", "NEWS/a.js", "src/lock.rs"];

  expect([...skipped, ...tried].filter(isDocOrLockFile)).toEqual(skipped);
});
