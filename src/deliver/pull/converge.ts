// Changes a pull request into what it should be. A run may be killed after any step, so the order matters: first
// block the merge, then write the body, and only then let the pull request be reviewed and merged.

import { isDeepStrictEqual } from "node:util";
import { messageOf } from "../../contract/errors.js";
import type { GitHub } from "../../github/client.js";
import { isStatus } from "../../github/errors.js";
import { createPull, getPull, setDraft, updatePull } from "../../github/pulls/pulls.js";
import type { Pull } from "../../github/schemas.js";
import { type OwnPullNotes, type PullState, stateOfPull, updateNotes } from "../../state/github/pull-state.js";
import { applyAutoMerge } from "./auto-merge.js";
import { blockMerge } from "./block-merge.js";
import { NO_PULL_EVENTS, type PullEvents, readPullEvents } from "./events.js";
import { tryAddLabels, tryRequestReviews } from "./labels-and-reviewers.js";
import { describesHead, isBodyCurrent, isUpToDate } from "./progress.js";
import { type Situation, unlessEmpty, type WantedPull, wantedPull } from "./wanted.js";
import type { PullOptions, PullReporter, PullWork } from "./work.js";

interface PullDelivery {
  /** The branch's open pull request, if it has one. The caller must have just read it. */
  pull: PullState | null;
  /** The work, which the caller has already pushed. */
  work: PullWork;
  options: PullOptions;
}

/** Opens the pull request or brings it up to date. After a `GitHubError` or a kill, another call does the rest. */
export async function convergePull(github: GitHub, delivery: PullDelivery, reporter: PullReporter): Promise<Pull> {
  const { pull, work, options } = delivery;
  if (!pull) return openNewPull(github, delivery, reporter);
  if (isUpToDate(pull, work, options)) return pull.raw;

  const events = await readEventsToRespect(github, pull, work);
  return applyChanges(github, { pull, work, options, events }, reporter);
}

async function openNewPull(github: GitHub, delivery: PullDelivery, reporter: PullReporter): Promise<Pull> {
  const { work, options } = delivery;
  const wanted = wantedPull({ ...delivery, events: NO_PULL_EVENTS, author: github.ownLogin });
  reporter.warn(...wanted.warnings);

  const opened = await openWithDraftFallback(github, work.branch, wanted, reporter);
  github.ownLogin = opened.user.login;

  // A different body means that another job opened the pull request first. The state that it stored there is kept.
  const state = await stateOfPull(github, opened);
  const own = opened.body === wanted.body ? wanted.notes : state.own;
  const pull = { ...state, own };
  if (opened.body === wanted.body) reporter.isCostInPull = true;

  // The new body already includes this run's cost, which must not be added again.
  const workWithoutCost = { ...work, costUsd: 0 };
  return applyChanges(github, { pull, work: workWithoutCost, options, events: NO_PULL_EVENTS }, reporter);
}

/**
 * Reads what people have done to the pull request, as far as this run must not undo it. A run that completes an
 * interrupted delivery undoes nothing. A run with a new commit may turn auto-merge on again or end a draft, but does
 * not bring back a label or a reviewer that a person removed.
 */
async function readEventsToRespect(github: GitHub, pull: PullState, work: PullWork): Promise<PullEvents> {
  if (describesHead(pull, work)) return readPullEvents(github, pull.raw);
  if (!pull.own?.labelsToAdd && !pull.own?.reviewersToAsk) return NO_PULL_EVENTS;

  const { labels, reviewers } = await readPullEvents(github, pull.raw);
  return { ...NO_PULL_EVENTS, labels, reviewers };
}

async function openWithDraftFallback(
  github: GitHub,
  head: string,
  wanted: WantedPull,
  reporter: PullReporter,
): Promise<Pull> {
  const { title, body, draft, baseBranch: base } = wanted;
  try {
    return await createPull(github, { head, base, title, body, draft });
  } catch (error) {
    const hasNoDrafts = draft && isStatus(error, 422) && /Draft pull requests are not supported/.test(messageOf(error));
    if (!hasNoDrafts) throw error;
  }

  reporter.warn(
    'This repository allows no draft pull requests, so Offshoot opens an ordinary one with "Draft:" in its title.',
  );
  return createPull(github, { head, base, title: `Draft: ${title}`, body, draft: false });
}

async function applyChanges(
  github: GitHub,
  situation: Omit<Situation, "author"> & { pull: PullState },
  reporter: PullReporter,
): Promise<Pull> {
  const { work, options } = situation;
  const wanted = wantedPull({ ...situation, author: situation.pull.raw.user.login });

  const block = {
    asDraft: wanted.draft ? { untilFinished: !options.draft } : null,
    withoutAutoMerge: wanted.autoMerge.kind === "off",
  };
  let pull = await blockMerge(github, situation.pull, block, reporter);
  pull = await writeTitleAndBody(github, pull, wanted);
  if (work.costUsd !== 0 && !isBodyCurrent(situation.pull, work)) reporter.isCostInPull = true;

  const labelsLeft = await tryAddLabels(github, pull.number, wanted.labels, reporter);
  if (pull.draft && !wanted.draft) pull = await setDraft(github, pull, false);
  const reviewersLeft = await tryRequestReviews(github, pull.number, wanted.reviewers, reporter);
  const isAutoMergeDecided = await applyAutoMerge(github, pull, work.commit, wanted.autoMerge, reporter);

  const progress: Partial<OwnPullNotes> = { labelsToAdd: unlessEmpty(labelsLeft) };
  if (!work.unfinished) {
    progress.reviewersToAsk = unlessEmpty(reviewersLeft);
    if (wanted.notes?.heldAsDraft) progress.heldAsDraft = false;
  }
  if (isAutoMergeDecided) {
    progress.autoMerge = true;
    progress.armedAt = work.commit;
  }

  if (wanted.notes && changesNotes(wanted.notes, progress)) await saveProgress(github, pull.number, progress, reporter);
  return pull;
}

async function writeTitleAndBody(github: GitHub, pull: Pull, { title, body }: WantedPull): Promise<Pull> {
  if (title === pull.title && body === pull.body) return pull;

  const changes = title === pull.title ? { body } : { title, body };
  const written = await updatePull(github, pull.number, changes);
  return { ...pull, title: written.title, body: written.body };
}

function changesNotes(notes: OwnPullNotes, changes: Partial<OwnPullNotes>): boolean {
  const keys = Object.keys(changes) as (keyof OwnPullNotes)[];
  return keys.some((key) => !isDeepStrictEqual(notes[key], changes[key]));
}

/** Records in the pull request's body which labels, reviewers and auto-merge are set, so no later run redoes them. */
async function saveProgress(
  github: GitHub,
  number: number,
  progress: Partial<OwnPullNotes>,
  reporter: PullReporter,
): Promise<void> {
  try {
    // The pull request is read again, since a person or a bot may have edited its body by now.
    const current = await getPull(github, number);
    await updateNotes(github, current, progress);
  } catch (error) {
    reporter.warn(
      `The pull request is up to date, but Offshoot could not record that in the hidden marker in its body. ${messageOf(error)}`,
    );
  }
}
