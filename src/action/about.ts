// Works out what a step with a task is about, from the option `about` and the workflow's event.

import type { EventContext } from "../backlog/plan.js";
import { UsageError } from "../contract/errors.js";
import { NONE, type Options } from "../contract/options/options.js";
import { deliveryRules } from "../contract/target.js";
import { trackingRef } from "../git/remote/remote.js";
import type { Repo } from "../git/repository.js";
import type { GitHub } from "../github/client.js";
import { connectIfPossible } from "../github/connect.js";
import { isThisRepo } from "../github/current-name.js";
import { getPull, isFromFork } from "../github/pulls/pulls.js";
import { isOffshootComment } from "../state/github/comments.js";
import type { Topic } from "../tickets/about/topic.js";
import { type Ignored, ignored, topicOfCiRun } from "./ci-run.js";
import { ciRunOf, pullNumberOf, pushOf, remarkOf, type WorkflowEvent } from "./event.js";
import { annotate } from "./outputs.js";
import { stepEventOf } from "./workflow-step.js";

interface Task {
  event: WorkflowEvent;
  command: "run" | "audit";
  options: Options;
  repo: Repo;
  /** The commit that the settings were read from, which is never a fork's. */
  trustedCommit: string;
  signal: AbortSignal;
}

/** The step goes ahead, with options that fit its topic. */
interface Accepted {
  kind: "accepted";
  options: Options;
  context?: EventContext;
}

export async function resolveTask(task: Task): Promise<Accepted | Ignored> {
  const { event, command, options, repo, signal } = task;
  if (isOffshootComment(remarkOf(event)?.body ?? "")) {
    return ignored("The comment is Offshoot's own, and a step does not answer those.");
  }

  const step = stepEventOf(event, options, repo.host.env);
  const isAboutSomething =
    Boolean(event.issue ?? event.pull_request) || event.name === "push" || step.step.cause !== "person";
  if (!isAboutSomething) return { kind: "accepted", options };

  const github = await connectIfPossible(repo, signal);
  const isOfOtherRepo = github ? !(await isThisRepo(github, repo.host.env.GITHUB_REPOSITORY)) : false;
  if (isOfOtherRepo) return { kind: "accepted", options };

  const isFork = await isOnForksPull(event, github);
  const isPrompt = command === "run" && options.tickets.length === 0 && options.label.length === 0;
  if (isFork) requireForkAsTopic(isPrompt, options, step.pull);

  const topic = isPrompt && options.about === "event" ? await topicOfEvent(task, github, isFork) : undefined;
  if (topic?.kind === "ignored") return topic;

  const notice = (message: string): void => annotate("notice", message);
  const context = {
    github: step.pull === undefined ? undefined : (github ?? undefined),
    step: { ...step, topic },
    notice,
  };
  return { kind: "accepted", options: optionsFor(topic, task), context };
}

async function isOnForksPull(event: WorkflowEvent, github: GitHub | null): Promise<boolean> {
  const number = pullNumberOf(event);
  if (number === undefined || !github) return false;
  return isFromFork(event.pull_request ?? (await getPull(github, number)));
}

function requireForkAsTopic(isPrompt: boolean, { about }: Options, number: number | undefined): void {
  const isAboutPull = about === "event" || about === `#${number}` || about.endsWith(`/pull/${number}`);
  if (isPrompt && isAboutPull) return;

  const instead = isPrompt ? `\`about: ${about}\`` : "`tickets`, `label` or `command: audit`";
  throw new UsageError(
    `A fork's pull request gets a report at most, because the checkout may hold the fork's code. Use \`prompt\` on this event, and not ${instead}.`,
  );
}

async function topicOfEvent(task: Task, github: GitHub | null, isFork: boolean): Promise<Topic | Ignored | undefined> {
  const { event, options } = task;
  const push = pushOf(event);
  if (push) return push;
  if (event.name === "push" && event.deleted) return ignored("The push deleted a branch or a tag, and has no commits.");

  const run = ciRunOf(event);
  const { issue } = event;
  const number = pullNumberOf(event);
  if (!run && !issue && number === undefined) return undefined;

  if (!github) {
    annotate(
      "warning",
      `The agent is told nothing of this event, since that needs \`github-token\`. If the task is not about the event, set \`about: ${NONE}\`.`,
    );
    return undefined;
  }

  if (run) return topicOfCiRun(run, { ...task, github });
  const remark = remarkOf(event);
  if (number === undefined) return issue && { kind: "issue", issue, remark };

  // `deliver: commit` and `deliver: merge` say where the work goes, and that is not onto the event's pull request.
  const { commits, opensPull } = deliveryRules(options);
  return { kind: "pull", number, remark, isOnlyContext: commits && !opensPull && !isFork };
}

function optionsFor(topic: Topic | undefined, { options, repo, trustedCommit }: Task): Options {
  if (topic?.kind === "branch") {
    const base = trackingRef(repo, topic.branch);
    if (options.base && options.base !== topic.branch) {
      annotate(
        "notice",
        `The work starts from ${topic.branch}, on which CI ran. To use \`base\`, set \`about: none\`.`,
      );
    }
    if (!deliveryRules(options).movesBase) return { ...options, base };

    annotate("notice", `Changes for a run of CI on ${topic.branch} get a pull request, even with \`deliver: merge\`.`);
    return { ...options, base, deliver: "pr" };
  }

  // A workflow may fill in `base` from the event. The name of a fork's branch must not select one of ours.
  if (topic?.kind === "pull" && topic.run && options.base === topic.run.branch) return { ...options, base: undefined };
  if (topic?.kind !== "run" || !topic.isFork) return options;

  // The checkout and `base` may be the fork's commit, on which `setup` must not run with the job's secrets.
  if (deliveryRules(options).commits) annotate("notice", "That run is from a fork, so it gets a report and no commit.");
  return { ...options, base: trustedCommit, deliver: "report" };
}
