import { stripVTControlCharacters } from "node:util";
import * as z from "zod";
import { messageOf, type Warn } from "../../contract/errors.js";
import type { Permission } from "../../contract/github.js";
import { lastPart } from "../../contract/wording.js";
import type { Call, GitHub } from "../client.js";
import { isStatus } from "../errors.js";
import { isOwnJob, workflowRunsOn } from "./own-jobs.js";

export interface FailingCheck {
  name: string;
  /** The end of what it printed or reported. */
  output: string;
}

const MOST_LOGS = 3;
const HELD_CHARACTERS = 512 * 1024;
const USEFUL_CHARACTERS = 6000;

const maybeText = z.string().nullish();

const checkRunSchema = z.object({
  id: z.number(),
  name: z.string(),
  conclusion: maybeText,
  app: z.object({ slug: maybeText }).nullish(),
  check_suite: z.object({ id: z.number() }).nullish(),
  output: z.object({ title: maybeText, summary: maybeText, text: maybeText }),
});

const statusSchema = z.object({ context: z.string(), state: z.string(), description: maybeText });

type CheckRun = z.infer<typeof checkRunSchema>;

export type Verdict = "failed" | "passed";

interface FinishedCheck {
  name: string;
  verdict: Verdict;
  /** What it reported to GitHub. */
  report: string;
  /** Set for a job of Actions, which has the id of its check, and reports nothing but its log. */
  jobId: number | null;
}

const VERDICTS: Partial<Record<string, Verdict>> = {
  success: "passed",
  failure: "failed",
  timed_out: "failed",
  error: "failed",
};

/** A run that ended so has not judged the commit, and leaves an earlier run's verdict standing. */
const NOT_RUN = ["cancelled", "skipped", "stale"];

/**
 * The latest verdict of each finished check and commit status on a commit, by name, without Offshoot's own jobs. A name
 * that several workflows use has failed if any of them has. What cannot be read is told to `warn`, and left out.
 */
export async function checkVerdicts(github: GitHub, commit: string, warn: Warn): Promise<Map<string, Verdict>> {
  const verdicts = new Map<string, Verdict>();
  for (const { name, verdict } of await finishedChecks(github, commit, warn))
    if (verdicts.get(name) !== "failed") verdicts.set(name, verdict);
  return verdicts;
}

/** The checks that `checkVerdicts` has as failed, with their output. */
export async function failingChecks(github: GitHub, commit: string, warn: Warn): Promise<FailingCheck[]> {
  const failed = (await finishedChecks(github, commit, warn)).filter(({ verdict }) => verdict === "failed");
  const withLogs = failed.filter(({ jobId }) => jobId !== null).slice(0, MOST_LOGS);
  const withoutLog = orNull(warn, "The agent is not shown the jobs' logs.");
  const failing: FailingCheck[] = [];
  for (const check of failed) {
    const { name, report, jobId } = check;
    const job: Call = { route: "GET ~/actions/jobs/{job_id}/logs", params: { job_id: jobId }, needs: "actions: read" };
    const log = withLogs.includes(check) ? await github.tail(job, HELD_CHARACTERS).catch(withoutLog) : null;
    const output = [report, log && untilLastError(log)].filter(Boolean).join("\n");
    failing.push({ name, output: lastPart(output, USEFUL_CHARACTERS) });
  }
  return failing;
}

async function finishedChecks(github: GitHub, ref: string, warn: Warn): Promise<FinishedCheck[]> {
  const call = (list: string, needs: Permission): Call => ({
    route: `GET ~/commits/{ref}/${list}`,
    params: { ref },
    needs,
  });
  const [runs, statuses] = await Promise.all([
    github
      .list(call("check-runs", "checks: read"), checkRunSchema, "check_runs")
      .catch(orNull(warn, "The checks could not be read.")),
    github
      .list(call("status", "statuses: read"), statusSchema, "statuses")
      .catch(orNull(warn, "The commit statuses could not be read.")),
  ]);

  const finished: FinishedCheck[] = [];
  for (const run of await latestOfProject(github, ref, runs ?? [], warn)) {
    const { title, summary, text } = run.output;
    const [verdict, report] = [VERDICTS[run.conclusion ?? ""], [title, summary, text].filter(Boolean).join("\n")];
    if (verdict) finished.push({ name: run.name, verdict, report, jobId: isJob(run) ? run.id : null });
  }
  // This route gives only the latest status of each context.
  for (const { context: name, state, description } of statuses ?? []) {
    const verdict = VERDICTS[state];
    if (verdict) finished.push({ name, verdict, report: description ?? "", jobId: null });
  }
  return finished;
}

/** The latest run of each of the project's own checks. A workflow that is started again for a commit leaves its old ones. */
async function latestOfProject(
  github: GitHub,
  commit: string,
  runs: readonly CheckRun[],
  warn: Warn,
): Promise<CheckRun[]> {
  const unsure = orNull(warn, "A failed job of Offshoot's own may be taken for a failing check.");
  const hasJobs = runs.some((run) => isJob(run) && run.check_suite);
  const workflowRuns = (hasJobs ? await workflowRunsOn(github, commit).catch(unsure) : null) ?? [];
  const latest = new Map<string, CheckRun>();
  for (const run of runs.toSorted((a, b) => a.id - b.id)) {
    if (NOT_RUN.includes(run.conclusion ?? "")) continue;
    const suite = run.check_suite?.id;
    const workflow = suite === undefined ? undefined : workflowRuns.find((each) => each.check_suite_id === suite);
    if (workflow && (await isOwnJob(github, workflow, run.name).catch(unsure))) continue;
    latest.set(JSON.stringify([workflow?.path ?? suite, workflow?.event, run.name]), run);
  }
  return [...latest.values()];
}

function isJob({ app }: CheckRun): boolean {
  return app?.slug === "github-actions";
}

/** Handles a failed call by warning of what follows from it, once. */
function orNull(warn: Warn, consequence: string): (error: unknown) => null {
  let hasWarned = false;
  return (error) => {
    // An expired log, or a route that this server lacks.
    if (hasWarned || isStatus(error, 404, 410)) return null;
    hasWarned = true;
    warn(`${consequence} ${messageOf(error)}`);
    return null;
  };
}

/** A log ends with the job's post steps, which say nothing about the failure. */
function untilLastError(log: string): string {
  const lines = stripVTControlCharacters(log)
    .split(/\r?\n/)
    .map((line) => line.replace(/^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z /, ""));
  const last = lines.findLastIndex((line) => line.startsWith("##[error]"));
  return (last < 0 ? lines : lines.slice(0, last + 1)).join("\n").trim();
}
