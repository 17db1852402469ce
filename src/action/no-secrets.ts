// GitHub withholds the repository's secrets from a fork's pull request and from Dependabot. No workflow can help that,
// so a step that is left without a key for the model does not fail there.

import * as core from "@actions/core";
import { mayHaveCredentials } from "../claude/has-credentials.js";
import type { Env } from "../contract/host.js";
import { isFromFork } from "../github/pulls/pulls.js";
import type { WorkflowEvent } from "./event.js";
import type { ActionCommand } from "./inputs.js";
import { annotate, setEmptyOutput } from "./outputs.js";

const DEPENDABOT = "dependabot[bot]";
const MODEL_COMMANDS: readonly ActionCommand[] = ["run", "audit"];

const FORK_EVENTS = ["pull_request", "pull_request_review", "pull_request_review_comment"];
const DEPENDABOT_EVENTS = [...FORK_EVENTS, "push", "create", "deployment", "deployment_status"];

const FOR_FORK =
  "GitHub gives no secrets to a fork's pull request. To get a report on it, start Offshoot from a comment on the pull request, or from `pull_request_target`.";
const FOR_DEPENDABOT =
  "GitHub gives the Actions secrets to no run that Dependabot starts. To have the step run, add the key as a Dependabot secret too, or start it from `workflow_run`.";

/** If the command needs the model, and GitHub's rules explain why the job has no key for it, returns that rule. */
export function findWithheldSecrets(command: ActionCommand, event: WorkflowEvent, env: Env): string | null {
  if (!MODEL_COMMANDS.includes(command) || mayHaveCredentials(env)) return null;
  return whySecretsAreWithheld(event, env);
}

/** Returns the rule by which GitHub gives this job no secrets, if there is one. */
export function whySecretsAreWithheld(event: WorkflowEvent, env: Env): string | null {
  const { name, pull_request: pull, sender } = event;
  if (FORK_EVENTS.includes(name) && pull && isFromFork(pull)) return FOR_FORK;

  if (sender?.login !== DEPENDABOT && env.GITHUB_ACTOR !== DEPENDABOT) return null;
  if (DEPENDABOT_EVENTS.includes(name)) return FOR_DEPENDABOT;
  if (name === "pull_request_target" && pull?.user.login === DEPENDABOT) return FOR_DEPENDABOT;
  return null;
}

/** Ends the step successfully, with a notice that says why it did nothing. */
export function endWithoutSecrets(why: string): number {
  annotate("notice", `Offshoot did nothing, since this job has no key for the model. ${why}`);
  core.setOutput("conclusion", "unchanged");
  setEmptyOutput();
  return 0;
}
