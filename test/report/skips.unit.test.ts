import { expect, test, vi } from "vitest";
import { annotateTickets, setOutputs } from "../../src/action/outputs.js";
import { runResult } from "../../src/backlog/result.js";
import { blankResult } from "../../src/pipeline/result.js";
import { planSummary, runSummary } from "../../src/report/pages/summary.js";
import { listText } from "../../src/report/terminal/open-tickets.js";
import { planText, resultText } from "../../src/report/terminal/run-results.js";

const pull = (number) => ({ number, url: `https://example.test/pull/${number}`, draft: false });
const skip = (id, code, message, more) => ({
  ...blankResult({ id, title: "A task", dependsOn: [] }),
  status: "skipped",
  reason: { code, message },
  branch: `offshoot/${id}`,
  startedAt: "2026-01-01T10:00:00.000Z",
  ...more,
});
const many = (code) => Array.from({ length: 65 }, (_, n) => skip(`${code}-${n}`, code, "Routine."));
const runOf = (tickets) => runResult({ id: "run", reportDir: "/report" }, tickets, 2000);

/** The workflow commands of one kind that `act` prints. */
function commandsOf(kind, act) {
  const written = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  vi.stubEnv("GITHUB_OUTPUT", "");
  act();
  const lines = written.mock.calls.map(([line]) => line.trimEnd());
  written.mockRestore();
  vi.unstubAllEnvs();
  return lines.flatMap((line) => (line.startsWith(`::${kind}`) ? line.slice(`::${kind}`.length) : []));
}

const TAKEN = skip("T-3", "taken", "Ann is at it.", { pullRequest: pull(8), commit: "c".repeat(40) });
const BACKLOG = [
  ...many("done"),
  ...many("max-open"),
  ...many("not-ready"),
  skip("T-2", "declined", "It was closed.", { pullRequest: pull(7) }),
  TAKEN,
  skip("T-1", "needs-person", "Which one?"),
];
const FOLDED = "until one of Offshoot's pull requests is merged or closed: max-open-0, max-open-1";

test("a large backlog shows each ticket that people decide, and folds those that wait for room", () => {
  const plan = { tickets: BACKLOG.map((ticket) => ({ ...ticket, state: "skipped" })), matrix: null, warnings: [] };
  const results = [resultText(runOf(BACKLOG)), runSummary(runOf(BACKLOG), null)];

  for (const text of [...results, planText(plan), planSummary(plan)]) {
    for (const part of ["Which one?", "It was closed.", "Ann is at it.", FOLDED]) expect(text).toContain(part);
    expect(text).not.toContain("Routine.");
  }
  for (const text of results) expect(text).toMatch(/See \S+pull\/7[\s\S]*See \S+pull\/8/);

  expect(commandsOf("notice::", () => annotateTickets(runOf(BACKLOG)))).toEqual([
    expect.stringContaining(FOLDED),
    "T-1 skipped (needs-person): Which one?",
    `T-2 skipped (declined): It was closed.%0ASee ${pull(7).url}`,
    `T-3 skipped (taken): Ann is at it.%0ASee ${pull(8).url}`,
  ]);
});

test("a person's pull request and commit are not shown as the run's work", () => {
  const outputs = commandsOf("set-output name=", () => setOutputs(runOf([TAKEN])));

  expect(Object.fromEntries(outputs.map((output) => output.split("::")))).toMatchObject({
    conclusion: "unchanged",
    branch: "",
    commit: "",
    "pull-request-url": "",
    "pull-request-number": "",
  });
  expect(resultText(runOf([TAKEN]))).not.toMatch(/Saved as|Branch|Pull request/);
  expect(resultText(runOf(BACKLOG))).toMatch(/T-3 +skipped \(taken\) +see #8/);
});

test("a line break in what a ticket waits for cannot start a line of `list`", () => {
  const ticket = { id: "T-1", title: "", state: "ci-failed", costUsd: null, waitsFor: "a\n  rm x", next: null };

  expect(listText({ tickets: [ticket], runs: [] }, 0)).toMatch(/\nT-1 waits for a rm x$/);
});
