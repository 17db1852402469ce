// Tells the jobs that run Offshoot from the project's CI. Neither a job's name nor its event can: CI may run on a
// review, and Offshoot on a push. So the workflow's file decides.

import { parse } from "yaml";
import * as z from "zod";
import type { Env } from "../../contract/host.js";
import type { GitHub } from "../client.js";
import { orIfMissing } from "../errors.js";

const runSchema = z.object({
  check_suite_id: z.number().optional(),
  /** The workflow's file. GitHub may add the ref that it is from. */
  path: z.string().transform((path) => path.replace(/(?<=\.ya?ml)@.*/, "")),
  event: z.string(),
  head_sha: z.string(),
});

const stepSchema = z.object({ uses: z.string().default("") });
const jobSchema = z.object({ name: z.string().optional(), steps: z.array(stepSchema).default([]) });
const workflowSchema = z.object({ jobs: z.record(z.string(), jobSchema) });

export type WorkflowRun = z.infer<typeof runSchema>;
type Jobs = z.infer<typeof workflowSchema>["jobs"];

const CI_EVENTS = ["push", "pull_request", "pull_request_target", "merge_group"];
/** Actions that get a job ready, and judge no code. */
const PREPARATION = /^actions\/(?!github-script)|setup|toolchain/i;

export function workflowRunsOn(github: GitHub, head_sha: string): Promise<WorkflowRun[]> {
  const call = { route: "GET ~/actions/runs", params: { head_sha }, needs: "actions: read" } as const;
  return github.list(call, runSchema, "workflow_runs");
}

/** Whether a step's `uses` names this Action: by its usual name, or as the repository that it now runs from. */
export function isOffshootAction(uses: string, { GITHUB_ACTION_REPOSITORY: own }: Env = {}): boolean {
  const action = uses.toLowerCase().replace(/\/?(@.*)?$/, "");
  return action.endsWith("/offshoot") || action === own?.toLowerCase();
}

/** Whether the check with this name, in this run, is a job of Offshoot's. In doubt it is not. */
export async function isOwnJob(github: GitHub, run: WorkflowRun, name: string): Promise<boolean> {
  const { env } = github;
  const jobs = Object.entries(await jobsOf(github, run));
  const isThisWorkflow = env.GITHUB_WORKFLOW_REF?.includes(`/${run.path}@`) === true;
  const isOwn = ([id, { steps }]: (typeof jobs)[number]): boolean => {
    const others = steps.filter(({ uses }) => !isOffshootAction(uses, env));
    const runsOffshoot = others.length < steps.length || (isThisWorkflow && id === env.GITHUB_JOB);
    // A job of CI may run the tests, and Offshoot too.
    return runsOffshoot && (!CI_EVENTS.includes(run.event) || others.every(({ uses }) => PREPARATION.test(uses)));
  };
  const named = jobs.filter(([id, job]) => namePattern(job.name ?? id).test(name));
  return named.length > 0 && named.every(isOwn);
}

/** An expression can give any text, a matrix adds its values, and a called workflow adds its own job's name. */
function namePattern(name: string): RegExp {
  const literals = name.split(/\$\{\{.*?\}\}/s).map((part) => part.trim().replace(/[^\w\s]/g, "\\$&"));
  return new RegExp(`^${literals.join(".*")}( \\(.*| / .*)?$`, "s");
}

/** From the default branch, which serves for every commit, or else from the commit that adds the workflow. */
async function jobsOf(github: GitHub, { path, head_sha }: WorkflowRun): Promise<Jobs> {
  // GitHub's own runs, such as those of code scanning, have no file.
  if (!path.startsWith(".github/workflows/")) return {};
  const read = (ref?: string): Promise<Jobs | null> =>
    github.cached(`jobs of ${path} at ${ref}`, async () => {
      const call = { route: "GET ~/contents/{path}", params: { path, ref }, needs: "contents: read" } as const;
      const file = await orIfMissing<{ content: string } | null>(
        github.send(call, z.object({ content: z.string() })),
        null,
      );
      return file && jobsIn(Buffer.from(file.content, "base64").toString());
    });
  return (await read()) ?? (await read(head_sha)) ?? {};
}

function jobsIn(text: string): Jobs {
  try {
    return workflowSchema.parse(parse(text, { schema: "failsafe", merge: true, logLevel: "error" })).jobs;
  } catch {
    // GitHub could not run such a file either, so its checks count as any others do.
    return {};
  }
}
