import { appendFile } from "node:fs/promises";
import { join } from "node:path";
import * as core from "@actions/core";
import type { RunResult } from "../contract/result.js";
import { clipped } from "../contract/wording.js";
import type { Repo } from "../git/repository.js";
import { repoIdOf } from "../github/repo-id.js";
import { runSummary } from "../report/pages/summary.js";
import { RESULT_FILE } from "../report/recorder.js";
import { resultText } from "../report/results.js";
import { sanitize } from "../report/sanitize.js";
import type { ActionLog } from "./log.js";

// A job's outputs may be 1 MB in all.
const LONGEST_OUTPUT = 100_000;
const LONGEST_ANNOTATION = 4000;

export function setOutputs(result: RunResult): void {
  const only = result.tickets.length === 1 ? result.tickets[0] : undefined;
  const anySucceeded = result.tickets.some(({ status }) => status === "succeeded");
  const output = JSON.stringify(only?.output ?? null);
  const outputs = {
    conclusion: !result.success ? "failure" : anySucceeded ? "success" : "unchanged",
    summary: clipped(only?.summary ?? "", LONGEST_OUTPUT),
    // Cut JSON would not parse.
    output: output === "null" || output.length > LONGEST_OUTPUT ? "" : output,
    branch: only?.commit ? (only.landedOn ?? only.branch) : "",
    commit: only?.commit ?? "",
    "pull-request-url": only?.pullRequest?.url ?? "",
    "pull-request-number": only?.pullRequest?.number ?? "",
    "cost-usd": result.costUsd ?? "",
    "result-file": join(result.reportDir, RESULT_FILE),
    "report-dir": result.reportDir,
  };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
}

type Level = "error" | "warning" | "notice";

export function annotate(level: Level, message: string, location?: core.AnnotationProperties): void {
  const write = { error: core.error, warning: core.warning, notice: core.notice }[level];
  const properties = location?.file ? { ...location, file: sanitize(location.file) } : {};
  write(sanitize(clipped(message, LONGEST_ANNOTATION)), properties);
}

/** Puts a run's result in the log, the annotations and the step summary. */
export async function showRun(result: RunResult, repo: Repo, log: ActionLog): Promise<void> {
  log.write(`\n${resultText(result)}`);
  log[Symbol.dispose]();
  annotateTickets(result);
  await writeSummary(runSummary(result, (await repoIdOf(repo))?.url ?? null));
}

function annotateTickets({ tickets }: RunResult): void {
  // GitHub shows ten of a kind, and a failure must not be crowded out by what it cancelled.
  const failedFirst = tickets.toSorted((a, b) => Number(b.status === "failed") - Number(a.status === "failed"));
  for (const { id, status, reason, warnings } of failedFirst) {
    if (status === "skipped" && tickets.length > 1 && reason?.code !== "blocked") continue;
    const level = status === "unchanged" ? "warning" : status === "skipped" ? "notice" : "error";
    if (reason) annotate(level, `${id} ${status}: ${reason.message}`);
    for (const warning of warnings) annotate("warning", `${id}: ${warning}`);
  }
}

export async function writeSummary(markdown: string): Promise<void> {
  const path = process.env.GITHUB_STEP_SUMMARY;
  if (path) await appendFile(path, markdown);
}
