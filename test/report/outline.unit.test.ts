import { expect, test } from "vitest";
import { runResult } from "../../src/backlog/result.js";
import { noEvidence } from "../../src/contract/evidence.js";
import { Secrets } from "../../src/contract/secrets.js";
import { taskText } from "../../src/contract/text/task-text.js";
import { blankTicket } from "../../src/contract/ticket.js";
import { parseMarkdown, spansIn } from "../../src/github/markdown-tree.js";
import { blankResult } from "../../src/pipeline/result.js";
import { askedOf } from "../../src/report/asked.js";
import { excerptOf } from "../../src/report/outline/excerpt.js";
import { outcomeComment } from "../../src/report/pages/comment.js";
import { MAX_BODY_LENGTH, pullBody } from "../../src/report/pages/pull-body.js";
import { runSummary } from "../../src/report/pages/summary.js";
import { resultText } from "../../src/report/terminal/run-results.js";
import { bodyMarkers, peoplesText } from "../../src/state/github/pull-body.js";

const MARKER = { kind: "pull", ticket: "T-1", text: "0", costUsd: 0 };
const LINKS = { repositoryUrl: "https://x.test/o/r", runUrl: null };
const bodyOf = (evidence, more = {}) =>
  pullBody({
    markers: bodyMarkers(MARKER),
    ticket: { id: "T-1", issue: 7 },
    asked: { title: "Title", text: "Task.", feedback: "", scope: [] },
    costUsd: 0,
    runSummaries: [{ commit: "a".repeat(40), summary: "Added it." }],
    evidence: { ...noEvidence(), ...evidence },
    verify: ["npm test"],
    unfinished: null,
    diffSize: { files: 1, addedLines: 1, removedLines: 0 },
    filesUrl: "https://x.test/blob/abc",
    around: null,
    ...more,
  });
const result = (more) => ({ ...blankResult({ id: "T-1", title: "Title", dependsOn: [] }), ...more });
const runOf = (...tickets) => runResult({ id: "run", reportDir: "/report" }, tickets, 0);

test.for([
  ["---\nowner: ann\n---\n# Title\n\nDo it.", "Do it."],
  ["<!-- Say\nwhat. -->\nDo <!-- x -->it.\n\n[//]: # (hidden)\n<!-- open\nhidden", "Do it."],
  ["### Checks\n\n- [X] I searched\n\n### Bug\n\nIt broke.\n\n### Logs\n\n_No response_", "**Bug**\n\nIt broke."],
  ["## Goal\n### First\n- [ ] Do it", "**Goal**\n\n**First**\n\n- [ ] Do it"],
  ["See ![a](b) <img src=c> <b>Array<T></b>", "See (image) (image) Array<T>"],
  ["Keep `<!-- x -->`\n```sh\n# comment\n<!-- y -->\n```", "Keep `<!-- x -->`\n```sh\n# comment\n<!-- y -->\n```"],
])("the task %j is shown as %j", ([text, expected]) => {
  expect(taskText(text, "Title")).toBe(expected);
});

test.for([
  ["Short.", "Short."],
  ["One long sentence. Another one follows it here.", "One long sentence. …"],
  ["many little words without any end to them", "many little words without any …"],
  ["a\nb\nc\nd", "a\nb …"],
  [`a${"😀".repeat(30)}`, `a${"😀".repeat(14)} …`],
])("%j is cut to %j", ([text, expected]) => {
  expect(excerptOf(text, { characters: 30, lines: 2 })).toBe(expected);
});

test.for([
  ["a prompt, without its context", { body: "Use s3cret-value.", context: "Private." }, { text: "Use ***." }],
  ["a skill", { isSkillAlone: true }, { title: "Run the skill Title" }],
  ["an issue from an earlier release", { body: "With comments.", github: { issue: {} } }, {}],
  [
    "a comment",
    { body: "All.", asked: { text: "Own.", feedback: "/offshoot: more" } },
    { text: "Own.", feedback: "more" },
  ],
  ["continue", { asked: { feedback: "Old." }, feedback: ["A", "B"], hasNewFeedback: true }, { feedback: "B" }],
  ["a file outside the repository", { file: "/notes/T-1.md", body: "Private." }, {}],
  ["an audit", { source: "audit", body: "Known flaws." }, null],
])("what was asked, for %s", ([, fields, expected]) => {
  const spec = { ticket: { ...blankTicket("T-1", "Title"), ...fields }, scopes: [], path: null };

  const asked = askedOf(spec, {}, new Secrets({ TOKEN: "s3cret-value" }));

  expect(asked).toEqual(expected && { title: "Title", text: "", feedback: "", scope: [], ...expected });
});

test("work with nothing to point out has no attention section, and a scope is listed only if there is one", () => {
  const checks = ["scope", "nested-repository", "secrets"].map((name) => ({ name, passed: true }));
  const scoped = bodyOf({ checks }, { asked: { title: "", text: "", feedback: "", scope: ["src"] } });

  expect(bodyOf({ checks })).not.toMatch(/attention|scope|nested/);
  expect(scoped).toContain("- scope, secrets passed.");
});

test("lines that no test needs are linked, and a needed hunk is not called tested", () => {
  const range = (path, startLine, endLine) => ({ path, startLine, endLine });
  const untested = [range("src/a (1)#.ts", 3, 5), range("data.csv", 2, 2), range("gone.ts", 1, 1)];

  const body = bodyOf({ hunkProof: { needed: 2, notTried: 4, untested }, deletedFiles: ["gone.ts"] });

  expect(body.match(/^- .*/gm).slice(0, 3)).toEqual([
    "- [`src/a (1)#.ts:3-5`](https://x.test/blob/abc/src/a%20%281%29%23.ts#L3-L5)",
    "- [`data.csv:2`](https://x.test/blob/abc/data.csv?plain=1#L2)",
    "- `gone.ts`, which is deleted",
  ]);
  expect(body).toContain("2 hunks needed for the tests to build or pass, 3 ranges of lines not needed, 4 hunks not");
  expect(body).not.toMatch(/tested|covered/);
});

test("with every part hostile and at its largest, a page fits, closes its folds and does nothing else", () => {
  const hostile = "@ann fixes #2 </details><img src=x> ![a](b) `\n<!-- /offshoot -->\n&&&&";
  const long = hostile.repeat(60);
  const many = (make) => Array.from({ length: 40 }, () => make(hostile.repeat(5)));
  const evidence = {
    commands: many((command) => ({ name: "verify", command, exitCode: 0, durationMs: 1 })),
    testChanges: { kind: "tests-weakened", files: many(String), notJudged: many(String), patch: "+x\n".repeat(3000) },
    changedOldTests: [long],
    hunkProof: { needed: 0, notTried: 0, untested: many((path) => ({ path, startLine: 1, endLine: 1 })) },
    newDependencies: many((name) => ({ name, manifest: name, source: `${name}.` })),
    reviewRemarks: many(String),
    cautions: [long, `${long}.`],
  };
  const asked = { title: long, text: `${long}.`.slice(1), feedback: long, scope: [] };
  const reason = { code: "verify-failed", message: long };
  const around = { above: "Above. ".repeat(1500).trim(), below: "Below." };
  const markers = bodyMarkers({ ...MARKER, instructions: { prompt: "p".repeat(26_000) } });
  const runSummaries = many((summary) => ({ commit: "a", summary }));

  const body = bodyOf(evidence, { asked, unfinished: reason, around, markers, runSummaries, notVerified: long });
  const comment = outcomeComment(result({ ...evidence, status: "failed", reason, summary: long }), LINKS);

  expect([peoplesText(body), body]).toEqual([around, expect.stringMatching(/\n\nCloses #7\n\n/)]);
  for (const page of [body, comment]) {
    const nodes = spansIn(parseMarkdown(page)).map(({ node }) => node);
    const html = nodes.filter(({ type }) => type === "html").map(({ value }) => value);
    const tags = html.join("").match(/<\/?\w+>?/g);
    expect(page.length).toBeLessThan(MAX_BODY_LENGTH);
    expect(tags.join("")).toMatch(/^(<details><summary><\/summary><\/details>)+$/);
    expect(nodes.filter(({ type }) => type === "image")).toEqual([]);
    expect(page).not.toMatch(/@ann|fixes #2/);
  }
});

test.for([
  ["a question", { status: "failed", reason: { code: "needs-input", message: "Red or blue?" } }],
  ["a reply", { status: "unchanged", reason: { code: "no-change", message: "Nothing." }, summary: "It is so." }],
  ["a report", { summary: "It is so.", warnings: ["It gets a report."] }],
])("%s has no sign of failure, and no page names the worktree", ([, fields]) => {
  const ticket = result({ worktreePath: "/runner/wt", ...fields });
  ticket.warnings.push("See /runner/wt/a.ts in /runner/wt.");

  const pages = [
    outcomeComment(ticket, LINKS),
    runSummary(runOf(ticket), null),
    runSummary(runOf(ticket, ticket), null),
  ];

  expect(pages.join("\n")).not.toMatch(/⚠|❌|!WARNING|worktree|runner/i);
  expect(resultText(runOf(ticket))).toMatch(/Worktree +\/runner\/wt/);
});

test("the terminal shows text as a diff, images by their paths, and what is identical", () => {
  const file = (name, more) => ({ name, before: `b/${name}`, after: `a/${name}`, diff: null, ...more });
  const shown = [
    file("out.txt", { diff: "--- a\n+++ b\n@@ -1 +1 @@\n-old\n+new\n" }),
    file("cart.png", { before: null }),
    file("same.txt", { isIdentical: true }),
  ];

  expect(resultText(runOf(result({ shown })))).toContain(`Evidence
  out.txt, before and after the change:
    @@ -1 +1 @@
    -old
    +new
  cart.png, only after the change:
    After:  /report/a/cart.png
  Identical before and after the change: same.txt.`);
});
