import { expect } from "vitest";
import { openOwnPull } from "../deliver/own-pull.js";
import { answer, FAULTY, finding, readSarif } from "../support/audit.js";
import { runOn } from "../support/github/fixture.js";
import { bash } from "../support/scripted-model.js";
import { openIn, push, test, unchecked } from "./audit-issues.shared.js";

const SCHEDULE = { name: "schedule", payload: {} };

/** Runs an audit in a new shallow clone, and also returns what it wrote on GitHub. */
async function audit(hub, model, findings, inputs = {}) {
  const before = hub.requests.length;
  model.playTicket("audit-1", answer(findings));
  const run = await runOn(hub, SCHEDULE, { command: "audit", prompt: "Find faults", "file-issues": "true", ...inputs });
  const writes = hub.requests.slice(before).filter((request) => /^(POST|PATCH|PUT|DELETE) (?!.*graphql)/.test(request));
  return { ...run, result: run.runner.result, writes };
}

const fix = (hub) => runOn(hub, SCHEDULE, { label: "offshoot-audit" });

test("dismissed and open findings outlast many edits, a move and a formatter, and all counts agree", async ({
  hub,
  repo,
  model,
}) => {
  push(repo, { "src/db.js": FAULTY });
  expect((await audit(hub, model, [finding(), unchecked])).writes.length).toBe(2);
  hub.addComment(1, "maintainer", "Only we call this. <!-- HIDDEN -->");
  hub.addComment(1, "stranger", "STRANGE");
  hub.closeIssue(1, "maintainer", "not_planned");

  let text = FAULTY;
  for (const [word, other] of Object.entries({ input: "name", SELECT: "DELETE", query: "sql" })) {
    text = text.replaceAll(word, other);
    repo.commit({ "src/db.js": text });
  }
  repo.commit({ "src/db.js": null, "lib/store.js": text.replace("= 'DELETE ' +", '=\n"DELETE " +') });
  push(repo, { "lib/store.js": text.replace("const sql = ", "let sql =\n") });
  const edited = finding({ path: "lib/store.js", quote: "'DELETE ' + name" });

  const { code, outputs, result, writes, runner } = await audit(hub, model, [edited], { "fail-on": "high" });

  expect([code, writes, result.findings.map(({ state, issue }) => `${state} ${issue.number}`)]).toEqual([
    0,
    [],
    ["dismissed 1", "known 2"],
  ]);
  expect(model.briefOf("audit-1")).toMatch(/Dismissed by[\s\S]*lib\/store.js:2[\s\S]*Only we call this/);
  expect(model.briefOf("audit-1")).not.toMatch(/STRANGE|HIDDEN/);

  const counted = [{ title: "Unchecked", line: 4, quote: "  return run(sql);" }];
  expect([outputs.findings, outputs.summary, readSarif(result.sarif).results.length]).toEqual([
    "1",
    "audit: 1 finding (1 low).",
    1,
  ]);
  expect(JSON.parse(outputs.output)).toMatchObject({ findings: counted, withheld: 0 });
  expect(result.tickets).toMatchObject([{ summary: "1 finding.", output: { findings: counted } }]);
  expect(runner.summary).toContain("1 finding");

  // Rewritten code is new code, and a stranger dismisses nothing.
  hub.closeIssue(2, "stranger", "not_planned");
  push(repo, { "lib/store.js": text.replace(/const sql.*/, "eval(request.body.script);") });
  const last = await audit(hub, model, [finding({ path: "lib/store.js", quote: "eval(request.body.script);" })]);
  expect([last.result.filedIssues, last.outputs.findings, last.result.warnings]).toEqual([
    [3],
    "2",
    [expect.stringContaining("stranger closed")],
  ]);
});

test("a finding whose merged fix missed the point is open work again, but a declined fix stays declined", async ({
  hub,
  repo,
  model,
}) => {
  push(repo, { "src/db.js": FAULTY });
  await audit(hub, model, [finding()]);
  await openOwnPull(hub, { "fix.txt": "first" });
  hub.squashMerge(2);
  hub.addComment(1, "maintainer", "Use a prepared statement.");
  hub.addComment(1, "stranger", "STRANGE");

  expect((await audit(hub, model, [finding()])).result.filedIssues).toEqual([3]);
  model.play(bash("echo second > fix.txt"));
  expect((await fix(hub)).ticket.pullRequest.number).toBe(4);
  expect(model.briefOf("issue-3")).toMatch(/An earlier fix, #2, was merged[\s\S]*Use a prepared statement/);
  expect(model.briefOf("issue-3")).not.toContain("STRANGE");

  // This merge leaves the issue open.
  hub.squashMerge(4);
  Object.assign(hub.issues.get(3), { state: "open", state_reason: null });
  expect((await audit(hub, model, [finding()])).result).toMatchObject({ closedIssues: [3], filedIssues: [5] });
  expect((await audit(hub, model, [finding()])).writes).toEqual([]);

  await openOwnPull(hub, { "fix.txt": "third" }, { issue: 5 });
  hub.closePull(6);
  hub.closeIssue(5);
  await audit(hub, model, [finding()]);
  const { ticket } = await fix(hub);
  expect([openIn(hub).map(({ number }) => number), ticket.reason.code, ticket.warnings]).toEqual([[5], "declined", []]);

  // The third fix is the last that an audit asks for, or it could go on for ever where no person merges.
  hub.reopen(6);
  hub.squashMerge(6);
  for (const state of ["closed", "open"]) {
    Object.assign(hub.issues.get(5), { state, state_reason: state === "open" ? null : "completed" });
    const { result, writes } = await audit(hub, model, [finding()]);
    expect([writes, result.findings, result.warnings]).toMatchObject([
      [],
      [{ state: "known", issue: { number: 5 } }],
      [expect.stringContaining("issues/5 needs a person")],
    ]);
  }
});
