import { appendFile } from "node:fs/promises";
import { join } from "node:path";
import * as core from "@actions/core";
import { isLeftToPeople, type RunResult, type TicketResult } from "../contract/result.js";
import { truncateText } from "../contract/wording.js";
import type { Repo } from "../git/repository.js";
import { repoIdOf } from "../github/repo-id.js";
import { runSummary } from "../report/pages/summary.js";
import { isQuestion } from "../report/question.js";
import { RESULT_FILE } from "../report/recorder.js";
import { headline, maxOpenText, messageWithLink } from "../report/results.js";
import { sanitize } from "../report/sanitize.js";
import { resultText } from "../report/terminal/run-results.js";
import { withoutWorktree } from "../report/without-worktree.js";
import type { ActionLog } from "./log.js";

/** GitHub allows 1 MB for all of a job's outputs together, so no single output may be longer than this. */
const MAX_OUTPUT_LENGTH = 100_000;
const MAX_ANNOTATION_LENGTH = 4000;

/** The skips in a backlog that get an annotation each, the most urgent first. */
const NOTABLE_SKIPS = ["needs-person", "declined", "taken", "blocked"];

type Level = "error" | "warning" | "notice";

/**
 * Sets the step's outputs. The outputs that describe a ticket are empty unless the run had exactly one ticket. An audit
 * passes `ofRun`, a summary and an output for the whole run.
 */
export function setOutputs(result: RunResult, ofRun?: Pick<TicketResult, "summary" | "output">): void {
  const ticket = result.tickets.length === 1 ? result.tickets[0] : undefined;
  const work = ticket && !isLeftToPeople(ticket) ? ticket : undefined;
  const anySucceeded = result.tickets.some(({ status }) => status === "succeeded");

  const outputs = {
    conclusion: conclusionOf({ failed: !result.success, hasWork: anySucceeded }),
    summary: truncateText((ofRun ?? ticket)?.summary ?? "", MAX_OUTPUT_LENGTH),
    output: jsonOutputOf(ofRun ?? ticket),
    branch: branchWithWork(work),
    commit: work?.commit ?? "",
    "pull-request-url": work?.pullRequest?.url ?? "",
    "pull-request-number": work?.pullRequest?.number ?? "",
    "cost-usd": result.costUsd ?? "",
    "result-file": join(result.reportDir, RESULT_FILE),
    "report-dir": result.reportDir,
  };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
}

/** For a step that rightly did nothing. A later job may pass `output` to `fromJSON`, which fails on empty text. */
export function setEmptyOutput(): void {
  core.setOutput("output", "{}");
}

export function conclusionOf({ failed, hasWork }: { failed: boolean; hasWork: boolean }): string {
  if (failed) return "failure";
  if (hasWork) return "success";
  return "unchanged";
}

function jsonOutputOf(ticket: Pick<TicketResult, "output"> | undefined): string {
  const json = JSON.stringify(ticket?.output ?? null);
  // JSON that is too long is left out altogether, since it would not parse if it were cut short.
  if (json === "null" || json.length > MAX_OUTPUT_LENGTH) return "";
  return json;
}

function branchWithWork(ticket: TicketResult | undefined): string | null {
  if (!ticket?.commit) return "";
  return ticket.landedOn ?? ticket.branch;
}

export function annotate(level: Level, message: string, location?: core.AnnotationProperties): void {
  const write = { error: core.error, warning: core.warning, notice: core.notice }[level];
  const properties = location?.file ? { ...location, file: sanitize(location.file) } : {};
  write(sanitize(truncateText(message, MAX_ANNOTATION_LENGTH)), properties);
}

/** Puts a run's result in the log, the annotations and the step summary. */
export async function showRun(result: RunResult, repo: Repo, log: ActionLog): Promise<void> {
  log.write(`\n${resultText({ ...result, tickets: result.tickets.map(withoutWorktree) })}`);
  log.close();

  annotateTickets(result);

  const repoId = await repoIdOf(repo);
  await writeSummary(runSummary(result, repoId?.url ?? null));
}

export function annotateTickets({ tickets }: RunResult): void {
  let annotated = tickets;
  if (tickets.length > 1) {
    annotated = tickets.filter((ticket) => !isRoutineSkip(ticket));

    const withoutRoom = tickets.filter(({ reason }) => reason?.code === "max-open");
    if (withoutRoom.length > 0) annotate("notice", maxOpenText(withoutRoom));
  }

  for (const ticket of annotated.map(withoutWorktree).toSorted((a, b) => rankOf(a) - rankOf(b))) {
    const { id, status, reason, warnings } = ticket;
    const ending = isLeftToPeople(ticket) ? headline(ticket) : status;
    if (reason) annotate(levelOf(ticket), `${id} ${ending}: ${messageWithLink(ticket)}`);
    for (const warning of warnings) annotate("warning", `${id}: ${warning}`);
  }
}

function isRoutineSkip({ status, reason }: TicketResult): boolean {
  return status === "skipped" && !NOTABLE_SKIPS.includes(reason?.code ?? "");
}

/** GitHub shows only the first ten annotations of each level, so the tickets that matter most go first. */
function rankOf({ status, reason }: TicketResult): number {
  if (status === "failed") return 0;
  if (status !== "skipped") return 1;
  return 2 + NOTABLE_SKIPS.indexOf(reason?.code ?? "");
}

function levelOf({ status, outcome, reason, asked }: TicketResult): Level {
  if (isQuestion(reason)) return "notice";

  // The agent has answered a person's feedback in words.
  if (status === "unchanged" && asked?.feedback) return "notice";

  // A step that runs on every pull request often finds, rightly, that there is nothing to do.
  if (status === "unchanged") return outcome === "already-done" ? "notice" : "warning";
  if (status === "skipped") return "notice";
  return "error";
}

export async function writeSummary(markdown: string): Promise<void> {
  const path = process.env.GITHUB_STEP_SUMMARY;
  if (path) await appendFile(path, markdown);
}
