import * as core from "@actions/core";
import { messageOf, UsageError } from "../contract/errors.js";
import type { GivenOptions } from "../contract/options/resolve.js";
import { issueId } from "../contract/ticket.js";
import type { Repo } from "../git/repository.js";
import type { GitHub } from "../github/client.js";
import { connectToGitHub } from "../github/connect.js";
import { isThisRepo } from "../github/current-name.js";
import { getPull } from "../github/pulls/pulls.js";
import { runUrlOf } from "../github/repo-id.js";
import { startFailureComment } from "../report/pages/comment.js";
import { TicketComment } from "../state/github/comments.js";
import { untrustedTicketIdIn } from "../state/github/pull-body.js";
import { wasWorkedOnByAnother } from "../state/github/reviews-worked-on.js";
import { reviewTriggerOf, type Trigger } from "../tickets/github/trigger.js";
import { knownSecrets } from "../workspace/variables.js";
import { annotate } from "./outputs.js";
import { findRefusal } from "./trigger.js";

/** A label, a comment or a review that may start work. */
export interface Triggered {
  github: GitHub;
  trigger: Trigger;
}

/** Whether the inputs name something to work on. */
export function hasTask({ tickets, label, prompt, promptFile, skill }: GivenOptions): boolean {
  return Boolean(tickets?.length || label?.length || prompt || promptFile || skill);
}

/**
 * Checks that a label, a comment or a review may start work. Returns null, with a notice in the log,
 * if its author is not allowed to, or if another job has already worked on the same review.
 */
export async function authorizeTrigger(trigger: Trigger, repo: Repo, stop: AbortSignal): Promise<Triggered | null> {
  const github = await connectToGitHub(repo, "Starting work from a label, a comment or a review", stop);

  const slug = repo.host.env.GITHUB_REPOSITORY;
  if (!(await isThisRepo(github, slug))) {
    throw new UsageError(
      `The event is from ${slug}, but the checkout is of ${github.repoId.url}. Check out ${slug} before this step.`,
    );
  }

  const refusal = await findRefusal(github, trigger);
  if (refusal) {
    annotate("notice", `Refused ${trigger.actor.login}: ${refusal}.`);
    return null;
  }

  if (await isReviewHandledElsewhere(github, trigger)) {
    annotate(
      "notice",
      "Another job was given this whole review, so this job does nothing. To have the review worked on again, re-run that job, or ask in a new comment.",
    );
    return null;
  }

  return { github, trigger };
}

async function isReviewHandledElsewhere(github: GitHub, trigger: Trigger): Promise<boolean> {
  const review = reviewTriggerOf(trigger);
  if (!review) return false;
  return wasWorkedOnByAnother(github, trigger.number, review);
}

/**
 * Posts the error as a comment, because the person who asked for the work is watching the issue or pull request, and
 * not the log.
 */
export async function commentOnStartFailure(
  github: GitHub,
  trigger: Trigger,
  repo: Repo,
  error: unknown,
): Promise<void> {
  const { number, issue } = trigger;
  const { env } = repo.host;

  try {
    const id = await ticketIdOf(github, trigger);
    const links = { repositoryUrl: github.repoId.url, runUrl: runUrlOf(env) };
    const text = startFailureComment(knownSecrets(repo.host).mask(messageOf(error)), links);

    const comment = new TicketComment(github, { number, isPull: !issue }, id);
    await comment.write(text);
  } catch (cause) {
    core.debug(`Offshoot could not post a comment about the error: ${messageOf(cause)}`);
  }
}

async function ticketIdOf(github: GitHub, { number, issue }: Trigger): Promise<string> {
  if (issue) return issueId(number);

  const pull = await getPull(github, number);
  return untrustedTicketIdIn(pull.body) ?? `pr-${number}`;
}
