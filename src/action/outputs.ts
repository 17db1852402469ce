import { join } from "node:path";
import * as core from "@actions/core";
import type { RunResult } from "../contract/result.js";
import { clipped } from "../contract/wording.js";
import { inert } from "../report/inert.js";
import { RESULT_FILE } from "../report/recorder.js";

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
    branch: only?.commit ? only.branch : "",
    commit: only?.commit ?? "",
    "cost-usd": result.costUsd ?? "",
    "result-file": join(result.reportDir, RESULT_FILE),
    "report-dir": result.reportDir,
  };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
}

export function annotate(level: "error" | "warning" | "notice", message: string): void {
  const write = { error: core.error, warning: core.warning, notice: core.notice }[level];
  write(inert(clipped(message, LONGEST_ANNOTATION)));
}

export function annotateTickets({ tickets }: RunResult): void {
  for (const { id, status, reason, warnings } of tickets) {
    const level = status === "unchanged" ? "warning" : status === "skipped" ? "notice" : "error";
    if (reason) annotate(level, `${id} ${status}: ${reason.message}`);
    for (const warning of warnings) annotate("warning", `${id}: ${warning}`);
  }
}

export async function writeSummary(markdown: string): Promise<void> {
  if (process.env.GITHUB_STEP_SUMMARY) await core.summary.addRaw(markdown).write();
}
