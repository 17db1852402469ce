import { stripVTControlCharacters } from "node:util";
import * as z from "zod";
import { messageOf, type Warn } from "../contract/errors.js";
import { lastPart } from "../contract/wording.js";
import type { Call, GitHub } from "./client.js";
import { isStatus, type Permission } from "./errors.js";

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
  output: z.object({ title: maybeText, summary: maybeText, text: maybeText }),
});

const statusSchema = z.object({ context: z.string(), state: z.string(), description: maybeText });

/** What fails on a commit. What cannot be read is told to `warn`, and left out. */
export async function failingChecks(github: GitHub, ref: string, warn: Warn): Promise<FailingCheck[]> {
  const without = (what: string) => (error: unknown) => {
    // An expired log, or a route that this server lacks.
    if (!isStatus(error, 404, 410)) warn(`The agent is not shown ${what}. ${messageOf(error)}`);
    return null;
  };
  const call = (list: string, needs: Permission): Call => ({
    route: `GET ~/commits/{ref}/${list}`,
    params: { ref },
    needs,
  });
  const [runs, statuses] = await Promise.all([
    github.list(call("check-runs", "checks: read"), checkRunSchema, "check_runs").catch(without("the failing checks")),
    github
      .list(call("status", "statuses: read"), statusSchema, "statuses")
      .catch(without("the failing commit statuses")),
  ]);

  const failed = (runs ?? []).filter(({ conclusion }) => conclusion === "failure" || conclusion === "timed_out");
  const jobs = failed.filter(({ app }) => app?.slug === "github-actions").slice(0, MOST_LOGS);
  const failing: FailingCheck[] = [];
  for (const run of failed) {
    // A job of Actions has the id of its check, and reports nothing but its log.
    const job: Call = { route: "GET ~/actions/jobs/{job_id}/logs", params: { job_id: run.id }, needs: "actions: read" };
    const log = jobs.includes(run) ? await github.tail(job, HELD_CHARACTERS).catch(without("the jobs' logs")) : null;
    const { title, summary, text } = run.output;
    const output = [title, summary, text, log && untilLastError(log)].filter(Boolean).join("\n");
    failing.push({ name: run.name, output: lastPart(output, USEFUL_CHARACTERS) });
  }
  for (const { context, state, description } of statuses ?? []) {
    if (state === "failure" || state === "error") failing.push({ name: context, output: description ?? "" });
  }
  return failing;
}

/** A log ends with the job's post steps, which say nothing about the failure. */
function untilLastError(log: string): string {
  const lines = stripVTControlCharacters(log)
    .split(/\r?\n/)
    .map((line) => line.replace(/^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z /, ""));
  const last = lines.findLastIndex((line) => line.startsWith("##[error]"));
  return (last < 0 ? lines : lines.slice(0, last + 1)).join("\n").trim();
}
