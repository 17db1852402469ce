import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { ActionLog } from "../../src/action/log.js";
import { runResult } from "../../src/backlog/result.js";
import { blankResult } from "../../src/pipeline/result.js";
import { runSummary } from "../../src/report/pages/summary.js";
import { sanitize, sanitizeJson } from "../../src/report/sanitize.js";
import { columns } from "../../src/report/terminal/columns.js";
import { LogTree } from "../../src/report/terminal/log-tree.js";
import { resultText } from "../../src/report/terminal/run-results.js";
import { commandsIn } from "../support/runner.js";

const TIME = "2026-01-01T10:00:00.000Z";
const event = (ticket, type, more) => ({ version: 1, time: TIME, ticket, parent: null, type, ...more });
const result = (id, more) => ({
  ...blankResult({ id, title: id, dependsOn: [] }),
  startedAt: TIME,
  durationMs: 1500,
  ...more,
});
const runOf = (tickets) => runResult({ id: "run", reportDir: "/report" }, tickets, 2000);

test("no text acts on a terminal or a runner", () => {
  const text = fc.string({
    unit: fc.constantFrom(..."\r\n :#[]a\u001b\u0085\u2028\u202e\0\t", "::error::", "##[error]", "\u001b[2J"),
  });
  fc.assert(
    fc.property(text, (hostile) => {
      expect(commandsIn(`${sanitize(hostile)}\n${sanitizeJson({ hostile })}`)).toEqual([]);
      expect(sanitize(hostile)).not.toMatch(/[^\P{Cc}\n\t]|\p{Bidi_Control}/u);
      expect(JSON.parse(sanitizeJson({ hostile }))).toEqual({ hostile });
    }),
    { seed: 4, numRuns: 2000 },
  );
});

test("columns line up under wide letters", () => {
  expect(
    columns([
      ["日本", "a"],
      ["x", "b"],
    ]),
  ).toBe("日本  a\nx     b");
});

test("a table leaves out a long tail of finished tickets, and counts it", () => {
  const done = Array.from({ length: 30 }, (_, n) =>
    result(`old-${n}`, { status: "skipped", reason: { code: "done", message: "" } }),
  );

  const text = resultText(runOf([result("new"), ...done]));

  expect(text).toContain("1 succeeded, 30 skipped; $0.00; 2s\nNot listed: 30 done, 0 not ready.");
  expect(text).not.toContain("old-");
});

test("the summary has a table, two diagrams and every reason, and an id breaks none of them", () => {
  const id = 'x"]:|```;%%<b>';
  const failed = { status: "failed", reason: { code: "verify-failed", message: "It broke." }, dependsOn: [id] };
  const kept = { worktreePath: "/w", cleanup: { removed: false, code: "dirty", reason: "It stays: edits." } };

  const summary = runSummary(runOf([result(id, kept), result("title", failed)]), null);

  expect(summary.match(/^\|.*/gm).map((row) => row.split("|").length)).toEqual([9, 9, 9, 9]);
  expect(summary).toContain(
    "  ▸ x b :active, t0, 2000-01-01T00:00:00.000, 2000-01-01T00:00:01.500\n  ▸ title :crit, t1",
  );
  expect(summary).toContain('  t0["x b<br>succeeded"]:::succeeded\n  t1["title<br>failed"]:::failed\n  t0 --> t1');
  expect(summary).toMatch(/title: failed \(verify-failed\)\n\n```\nIt broke\./);
  expect(summary).not.toMatch(/worktree|It stays/i);
  expect(resultText(runOf([result(id, kept), result("title", failed)]))).toContain("Worktree: /w (dirty). It stays");
});

test.for([1, 2])("the summary of %i tickets shows each command, the test proof and the size of the diff", (count) => {
  const evidence = {
    commands: [{ name: "verify", command: "npm test", exitCode: 0, durationMs: 3000, log: null }],
    testProof: { oldTestsOnNewCode: "pass", newTestsOnOldCode: "fail" },
    diffSize: { files: 2, addedLines: 7, removedLines: 1 },
  };

  const summary = runSummary(runOf([result("A", evidence), result("B")].slice(0, count)), null);

  const text = summary.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  expect(text).toMatch(/verify: `?npm test`? \(?passed in 3s/);
  for (const fact of ["The old tests pass on the new code", "The new tests fail on the old code", "2 files, +7 -1"])
    expect(text).toContain(fact);
});

test("the summary of 20,000 failures fits in a step summary", () => {
  const failed = { status: "failed", reason: { code: "verify-failed", message: "é".repeat(500) } };

  const summary = runSummary(runOf(Array.from({ length: 20_000 }, (_, n) => result(`T-${n}`, failed))), null);

  expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20);
  expect(summary).toMatch(/```\n\nThere was no room for the rest/);
});

test("logs nests what overlapping calls did under each call", () => {
  const call = (id, name, parent = null) => event("T", "tool_use", { id, name, input: {}, parent });
  const answer = (id, parent = null) => event("T", "tool_result", { id, isError: false, text: `of ${id}`, parent });
  const tree = new LogTree();

  const events = [
    call("1", "One"),
    call("2", "Two"),
    call("b", "InTwo", "2"),
    call("a", "InOne", "1"),
    answer("a", "1"),
    answer("2"),
    answer("1"),
  ];

  expect(events.flatMap((each) => tree.add(each)).map((line) => line.slice("10:00:00 [T] ".length))).toEqual([
    ...["  One", "      InOne", "        of a", "    of 1"],
    ...["  Two", "      InTwo", "    of 2"],
  ]);
});

test("the Actions log has one group a ticket, not interleaved, and a heartbeat", ({ onTestFinished }) => {
  vi.useFakeTimers({ now: new Date(TIME) });
  const written = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  onTestFinished(() => vi.useRealTimers() && written.mockRestore());
  const log = new ActionLog();
  log.show(
    event(null, "run_started", { tickets: ["A", "B"].map((id) => ({ id, title: id, state: "ready", dependsOn: [] })) }),
  );
  for (const id of "AB") log.show(event(id, "ticket_started", { title: "Title" }));
  for (const id of "ABAB") log.show(event(id, "text", { text: "said" }));
  vi.advanceTimersByTime(30_000);
  for (const id of "BA")
    log.show(event(id, "ticket_finished", { status: "succeeded", reason: null, result: result(id) }));
  log[Symbol.dispose]();

  const text = written.mock.calls.map(([chunk]) => chunk).join("");
  const group = (id) => [
    `::group::${id} succeeded: ${id}`,
    `[${id}] Title`,
    `[${id}]   said`,
    `[${id}]   said`,
    `[${id}] succeeded, 1.5s, $0.00`,
    "::endgroup::",
  ];
  expect(text.split("\n").filter((line) => !/^$|[\da-f-]{36}/.test(line))).toEqual([
    "0 of 2 ended, 2 running, $0.00: A (starting, 30s), B (starting, 30s)",
    ...group("B"),
    ...group("A"),
  ]);
  expect(commandsIn(text)).toEqual(["group", "endgroup", "group", "endgroup"]);
});
