// Changes a pull request into what it should be. A run may be killed after any step, so the order matters: first what
// keeps it from being merged, then its body, and only then what lets it be reviewed and merged.

import { isDeepStrictEqual } from "node:util";
import { messageOf } from "../../contract/errors.js";
import type { GitHub } from "../../github/client.js";
import { isStatus } from "../../github/errors.js";
import { getPull, openPull, setDraft, updatePull } from "../../github/pulls/pulls.js";
import type { Pull } from "../../github/schemas.js";
import { type OwnPullNotes, type PullState, stateOfPull, updateNotes } from "../../state/github/pull-state.js";
import { applyAutoMerge } from "./auto-merge.js";
import { NO_HISTORY, type PullHistory, readHistory } from "./history.js";
import { holdBack } from "./hold-back.js";
import { askForReviews, label } from "./labels-and-reviewers.js";
import { describesHead, isSettled } from "./progress.js";
import { type Situation, unlessEmpty, type WantedPull, wantedPull } from "./wanted.js";
import type { PullReporter, PullWishes, PullWork } from "./work.js";

export interface PullDelivery {
  /** The branch's open pull request, just read. */
  pull: PullState | null;
  /** It has been pushed. */
  work: PullWork;
  wishes: PullWishes;
}

/** Opens the pull request or brings it up to date. After a `GitHubError` or a kill, calling it again does the rest. */
export async function convergePull(github: GitHub, delivery: PullDelivery, reporter: PullReporter): Promise<Pull> {
  const { pull, work, wishes } = delivery;
  if (pull) {
    if (isSettled(pull, work, wishes)) return pull.raw;
    const history = await historyIfResumed(github, pull, work);
    return update(github, { pull, work, wishes, history }, reporter);
  }

  const wanted = wantedPull({ ...delivery, history: NO_HISTORY, author: github.ownLogin });
  reporter.warn(...wanted.warnings);
  const opened = await open(github, work.branch, wanted, reporter);
  github.ownLogin = opened.user.login;

  // Another job may have opened it first, and then its notes count.
  const state = await stateOfPull(github, opened);
  const own = opened.body === wanted.body ? wanted.notes : state.own;
  // The new body has counted this run's cost.
  const rest = { ...work, costUsd: 0 };
  return update(github, { pull: { ...state, own }, work: rest, wishes, history: NO_HISTORY }, reporter);
}

/**
 * What people have done, as far as this run has to respect it. A run that completes an interrupted delivery respects
 * all of it. A new commit may turn auto-merge on again or end a draft, but brings back no label or reviewer.
 */
async function historyIfResumed(github: GitHub, pull: PullState, work: PullWork): Promise<PullHistory> {
  if (describesHead(pull, work)) return readHistory(github, pull.raw);
  if (!pull.own?.labelsToAdd && !pull.own?.reviewersToAsk) return NO_HISTORY;

  const { labels, reviewers } = await readHistory(github, pull.raw);
  return { ...NO_HISTORY, labels, reviewers };
}

async function open(github: GitHub, head: string, wanted: WantedPull, reporter: PullReporter): Promise<Pull> {
  const { title, body, draft, baseBranch: base } = wanted;
  try {
    return await openPull(github, { head, base, title, body, draft });
  } catch (error) {
    const hasNoDrafts = draft && isStatus(error, 422) && /Draft pull requests are not supported/.test(messageOf(error));
    if (!hasNoDrafts) throw error;
  }

  reporter.warn("This repository has no draft pull requests, so only the title says that it is one.");
  return openPull(github, { head, base, title: `Draft: ${title}`, body, draft: false });
}

async function update(
  github: GitHub,
  situation: Omit<Situation, "author"> & { pull: PullState },
  reporter: PullReporter,
): Promise<Pull> {
  const { work, wishes } = situation;
  const wanted = wantedPull({ ...situation, author: situation.pull.raw.user.login });

  const hold = {
    asDraft: wanted.draft ? { untilFinished: !wishes.draft } : null,
    withoutAutoMerge: wanted.autoMerge.kind === "off",
  };
  let pull = await holdBack(github, situation.pull, hold, reporter);
  pull = await writeText(github, pull, wanted);

  const labelsLeft = await label(github, pull.number, wanted.labels, reporter);
  if (pull.draft && !wanted.draft) pull = await setDraft(github, pull, false);
  const reviewersLeft = await askForReviews(github, pull.number, wanted.reviewers, reporter);
  const isDecided = await applyAutoMerge(github, pull, work.commit, wanted.autoMerge, reporter);

  const done: Partial<OwnPullNotes> = { labelsToAdd: unlessEmpty(labelsLeft) };
  if (!work.unfinished) done.reviewersToAsk = unlessEmpty(reviewersLeft);
  if (!work.unfinished && wanted.notes?.heldAsDraft) done.heldAsDraft = false;
  if (isDecided) Object.assign(done, { autoMerge: true, armedAt: work.commit });
  if (wanted.notes && changesNotes(wanted.notes, done)) await noteAsDone(github, pull.number, done, reporter);
  return pull;
}

async function writeText(github: GitHub, pull: Pull, { title, body }: WantedPull): Promise<Pull> {
  if (title === pull.title && body === pull.body) return pull;

  const changes = title === pull.title ? { body } : { title, body };
  const written = await updatePull(github, pull.number, changes);
  return { ...pull, title: written.title, body: written.body };
}

function changesNotes(notes: OwnPullNotes, changes: Partial<OwnPullNotes>): boolean {
  const keys = Object.keys(changes) as (keyof OwnPullNotes)[];
  return keys.some((key) => !isDeepStrictEqual(notes[key], changes[key]));
}

async function noteAsDone(
  github: GitHub,
  number: number,
  done: Partial<OwnPullNotes>,
  reporter: PullReporter,
): Promise<void> {
  try {
    // It is read again, since a person or a bot may have edited the body by now.
    await updateNotes(github, await getPull(github, number), done);
  } catch (error) {
    reporter.warn(`The pull request is up to date, but that could not be noted in it. ${messageOf(error)}`);
  }
}
