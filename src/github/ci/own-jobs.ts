// Tells the jobs that run Offshoot apart from the project's CI jobs, by reading the workflow's file. A job's name and
// its event are not enough, because CI may run on a review, and Offshoot may run on a push.

import { parse } from "yaml";
import * as z from "zod";
import type { Env } from "../../contract/host.js";
import type { GitHub } from "../client.js";
import { orIfMissing } from "../errors.js";

const runSchema = z.object({
  check_suite_id: z.number().optional(),
  /** The path of the workflow's file. GitHub may add `@ref` to the path, which is removed here. */
  path: z.string().transform((path) => path.replace(/(?<=\.ya?ml)@.*/, "")),
  event: z.string(),
  head_sha: z.string(),
});

const stepSchema = z.object({ uses: z.string().default("") });
const jobSchema = z.object({ name: z.string().optional(), steps: z.array(stepSchema).default([]) });
const workflowSchema = z.object({ jobs: z.record(z.string(), jobSchema) });

export type WorkflowRun = z.infer<typeof runSchema>;
type Job = z.infer<typeof jobSchema>;
type Jobs = Record<string, Job>;

const CI_EVENTS = ["push", "pull_request", "pull_request_target", "merge_group"];
/** Matches the Actions that only prepare a job, such as a checkout or a toolchain, and do not test any code. */
const SETUP_ACTION = /^actions\/(?!github-script)|setup|toolchain/i;
const WORKFLOW_EXPRESSION = /\$\{\{.*?\}\}/s;

export function listWorkflowRuns(github: GitHub, head_sha: string): Promise<WorkflowRun[]> {
  const call = { route: "GET ~/actions/runs", params: { head_sha }, needs: "actions: read" } as const;
  return github.list(call, runSchema, "workflow_runs");
}

/**
 * Says whether a step's `uses` names Offshoot, either by its usual name or as the repository that this Action runs
 * from.
 */
function isOffshootAction(uses: string, env: Env = {}): boolean {
  const action = uses.toLowerCase().replace(/\/?(@.*)?$/, "");
  return action.endsWith("/offshoot") || action === env.GITHUB_ACTION_REPOSITORY?.toLowerCase();
}

/** Says whether the check with this name is a job that only runs Offshoot. When in doubt, the answer is no. */
export async function isOwnJob(github: GitHub, run: WorkflowRun, checkName: string): Promise<boolean> {
  const jobs = Object.entries(await readJobs(github, run));
  const candidates = jobs.filter(([id, job]) => checkNamePattern(job.name ?? id).test(checkName));
  return candidates.length > 0 && candidates.every(([id, job]) => runsOnlyOffshoot(id, job, run, github.env));
}

function runsOnlyOffshoot(jobId: string, { steps }: Job, run: WorkflowRun, env: Env): boolean {
  const isCurrentJob = jobId === env.GITHUB_JOB && env.GITHUB_WORKFLOW_REF?.includes(`/${run.path}@`) === true;
  const otherSteps = steps.filter(({ uses }) => !isOffshootAction(uses, env));
  const hasOffshootStep = otherSteps.length < steps.length;
  if (!hasOffshootStep && !isCurrentJob) return false;
  if (!CI_EVENTS.includes(run.event)) return true;

  // On an event such as a push, a job may run the project's tests as well as Offshoot. It then counts as CI.
  return otherSteps.every(({ uses }) => SETUP_ACTION.test(uses));
}

/**
 * Builds a pattern for the names that GitHub may give a job's check. An expression in the job's name can become any
 * text, a matrix adds " (values)", and a reusable workflow adds " / job".
 */
function checkNamePattern(jobName: string): RegExp {
  const literals = jobName.split(WORKFLOW_EXPRESSION).map((part) => part.trim().replace(/[^\w\s]/g, "\\$&"));
  return new RegExp(`^${literals.join(".*")}( \\(.*| / .*)?$`, "s");
}

/**
 * Reads the jobs in a workflow's file. The default branch's copy is tried first, because that one request can be cached
 * for all commits. If the default branch lacks the file, it is read from the commit that the workflow ran on.
 */
async function readJobs(github: GitHub, { path, head_sha }: WorkflowRun): Promise<Jobs> {
  // Workflows that GitHub itself provides, such as code scanning, have no file.
  if (!path.startsWith(".github/workflows/")) return {};

  const onDefaultBranch = await readJobsAt(github, path);
  if (onDefaultBranch) return onDefaultBranch;

  const atCommit = await readJobsAt(github, path, head_sha);
  return atCommit ?? {};
}

function readJobsAt(github: GitHub, path: string, ref?: string): Promise<Jobs | null> {
  return github.cached(`jobs of ${path} at ${ref}`, async () => {
    const call = { route: "GET ~/contents/{path}", params: { path, ref }, needs: "contents: read" } as const;
    const request = github.send(call, z.object({ content: z.string() }));
    const file = await orIfMissing<{ content: string } | null>(request, null);
    if (!file) return null;

    return parseJobs(Buffer.from(file.content, "base64").toString());
  });
}

function parseJobs(text: string): Jobs {
  try {
    const workflow = parse(text, { schema: "failsafe", merge: true, logLevel: "error" });
    return workflowSchema.parse(workflow).jobs;
  } catch {
    // A workflow file that cannot be parsed gives no jobs. Its checks then count as the project's CI, not as
    // Offshoot's.
    return {};
  }
}
