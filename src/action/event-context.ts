import * as core from "@actions/core";
import type { EventContext } from "../backlog/plan.js";
import { messageOf, UsageError } from "../contract/errors.js";
import type { Options } from "../contract/options/options.js";
import type { Given } from "../contract/options/resolve.js";
import { deliveryRules } from "../contract/target.js";
import { issueId } from "../contract/ticket.js";
import type { Repo } from "../git/repository.js";
import type { GitHub } from "../github/client.js";
import { connect, connectIfPossible } from "../github/connect.js";
import { isThisRepo } from "../github/current-name.js";
import { getPull, isFromFork } from "../github/pulls/pulls.js";
import { runUrlOf } from "../github/repo-id.js";
import { noStartComment } from "../report/pages/comment.js";
import { TicketComment } from "../state/github/comments.js";
import { claimedTicket } from "../state/github/pull-body.js";
import { wasWorkedOnByAnother } from "../state/github/reviews-worked-on.js";
import { reviewTriggerOf, type Trigger } from "../tickets/github/trigger.js";
import { knownSecrets } from "../workspace/variables.js";
import { pullOf, type WorkflowEvent } from "./event.js";
import { annotate } from "./outputs.js";
import { refusalOf } from "./trigger.js";

export function hasTask({ tickets, label, prompt, promptFile, skill }: Given): boolean {
  return Boolean(tickets?.length || label?.length || prompt || promptFile || skill);
}

/** What a trigger asks for, or null if its actor is refused or its review has been worked on. */
export async function admit(trigger: Trigger, repo: Repo, stop: AbortSignal): Promise<EventContext | null> {
  const github = await connect(repo, "A trigger", stop);
  const { GITHUB_REPOSITORY: slug } = repo.host.env;
  if (!(await isThisRepo(github, slug))) {
    throw new UsageError(`The event is from ${slug}, but the checkout is of ${github.repoId.url}. Check out ${slug}.`);
  }
  const refusal = await refusalOf(github, trigger);
  if (refusal) return decline(`Refused ${trigger.actor.login}: ${refusal}.`);
  const review = reviewTriggerOf(trigger);
  if (review && (await wasWorkedOnByAnother(github, trigger.number, review))) {
    return decline(
      "Another job was given this whole review. To have it worked on again, re-run that job, or ask in a new comment.",
    );
  }
  return { github, trigger };
}

function decline(notice: string): null {
  annotate("notice", notice);
  return null;
}

/** On an event of a pull request, a prompt is about that pull request, unless it is to go on a branch of its own. */
export async function contextOfTask(
  event: WorkflowEvent,
  command: "run" | "audit",
  options: Options,
  repo: Repo,
  stop: AbortSignal,
): Promise<EventContext | undefined> {
  const number = pullOf(event);
  if (number === undefined) return undefined;
  const github = await connectIfPossible(repo, stop);
  if (!github) return undefined;
  if (!(await isThisRepo(github, repo.host.env.GITHUB_REPOSITORY))) return undefined;
  const isFork = isFromFork(event.pull_request ?? (await getPull(github, number)));
  if (command === "run" && options.tickets.length === 0 && options.label.length === 0) {
    const { commits, opensPull } = deliveryRules(options);
    return isFork || opensPull || !commits ? { github, pull: number } : { github };
  }
  if (!isFork) return { github };
  throw new UsageError(
    "A fork's pull request gets a report at most, and the checkout may be the fork's. Set `prompt`, and neither `tickets` nor an audit.",
  );
}

/** Whoever asked is watching the issue, not the log. */
export async function tellNoStart(github: GitHub, trigger: Trigger, repo: Repo, error: unknown): Promise<void> {
  const { number, issue } = trigger;
  const { env } = repo.host;
  try {
    const id = issue ? issueId(number) : (claimedTicket((await getPull(github, number)).body) ?? `pr-${number}`);
    const links = { repositoryUrl: github.repoId.url, runUrl: runUrlOf(env) };
    const text = noStartComment(knownSecrets(env).mask(messageOf(error)), links);
    await new TicketComment(github, { number, isPull: !issue }, id).write(text);
  } catch (cause) {
    core.debug(`No comment could be written: ${messageOf(cause)}`);
  }
}
