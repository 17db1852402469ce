// Works out which step of which workflow is running, and what made it run.

import type { Env } from "../contract/host.js";
import type { Options } from "../contract/options/options.js";
import { shortSha256, type WorkflowStep } from "../contract/ticket.js";
import { isBot } from "../github/people.js";
import type { StepEvent } from "../tickets/about/topic.js";
import { ciRunOf, pullNumberOf, pushOf, remarkOf, type WorkflowEvent } from "./event.js";

const CI_EVENTS = ["workflow_run", "check_suite", "check_run", "status"];
const NOT_FAILED = ["success", "neutral", "skipped"];
const PULL_EVENTS = ["pull_request", "pull_request_target"];
/** Offshoot causes these when it delivers work. It also edits the body of its own pull request then. */
const COMMIT_ACTIONS = ["opened", "synchronize", "edited"];

const MAX_JOB_NAME_LENGTH = 20;

export function stepEventOf(event: WorkflowEvent, options: Options, env: Env): StepEvent {
  const cause = causeOf(event);
  const push = pushOf(event);
  const commit = push?.after ?? event.pull_request?.head.sha ?? ciRunOf(event)?.head_sha;

  return {
    step: { name: options.id ?? nameOfStep(options, env), cause, commit: cause === "person" ? undefined : commit },
    hasOwnName: Boolean(env.GITHUB_ACTION),
    pull: pullNumberOf(event),
    before: push?.before ?? undefined,
  };
}

function causeOf(event: WorkflowEvent): WorkflowStep["cause"] {
  const { name, action = "" } = event;

  // A run that passed says no more than that there is a new commit.
  if (CI_EVENTS.includes(name)) return NOT_FAILED.includes(ciRunOf(event)?.conclusion ?? "") ? "commit" : "ci";
  // Offshoot pushes no tags, so a tag is news even on the step's own commit.
  if (name === "push") return event.ref?.startsWith("refs/tags/") ? "person" : "commit";

  // Many bots comment on or review every new commit, the step's own too.
  const remark = remarkOf(event);
  if (remark && isBot(remark.user) && pullNumberOf(event) !== undefined) return "commit";
  return PULL_EVENTS.includes(name) && COMMIT_ACTIONS.includes(action) ? "commit" : "person";
}

/**
 * Names a step by its workflow's file, its job and its place in the job, which are the same on every runner. The prompt
 * counts only if the runner does not name the step, since a prompt may quote the event.
 */
function nameOfStep({ prompt, promptFile, skill }: Options, env: Env): string {
  const {
    GITHUB_WORKFLOW_REF: ref,
    GITHUB_WORKFLOW: workflowName,
    GITHUB_JOB: job = "step",
    GITHUB_ACTION: step,
  } = env;
  const workflow = ref?.replace(/^[^/]+\/[^/]+\/|@.*/g, "") ?? workflowName;

  const hash = shortSha256(JSON.stringify([workflow, job, step || prompt, promptFile, skill]), 6);
  return `${job.slice(0, MAX_JOB_NAME_LENGTH).toLowerCase()}-${hash}`;
}
