// Finds out which steps of a workflow made the newest commits, so that none of them answers itself.

import type { WorkflowStep } from "../../contract/ticket.js";
import type { Git } from "../../git/git.js";
import { pullNumberInSubject } from "../../git/history/reverts.js";
import { commitAt } from "../../git/refs/refs.js";
import type { GitHub } from "../../github/client.js";
import { GitHubError } from "../../github/errors.js";
import { getPull } from "../../github/pulls/pulls.js";
import { markerIn } from "../github/markers.js";
import { readOwnNotes } from "../github/pull-state.js";
import { type CiRunsPlace, readCiRuns } from "../store/ci-runs.js";
import { havingTrailers, valuesOf } from "../store/trailers.js";
import type { StepHistory } from "../ticket-state.js";
import { newestByPeople } from "./people.js";

/** More commits in a row than this by steps, none of them by this one, are taken for a loop too. */
const MAX_COMMITS_BY_STEPS = 20;

const BY_STEPS = havingTrailers(["Step"]);
const MERGE_SUBJECT = /^Merge pull request #(\d+) /;

export interface StepSource extends CiRunsPlace {
  step: WorkflowStep;
  /** The pull request's head. */
  head: string;
}

/** Reads what steps have done on a pull request. */
export async function readStepHistory(git: Git, source: StepSource): Promise<StepHistory> {
  const { step, head } = source;
  const personsCommit = (await newestByPeople(git, head)) ?? head;

  // The event's commit is judged, and not the head. A person's commit then gets its run even if the step has just
  // finished its work on the one before.
  const eventsCommit = step.commit ? await commitAt(git, step.commit) : null;
  const tip = eventsCommit ?? head;
  const lastByOthers = await git.run(["rev-list", "-1", "--first-parent", "--invert-grep", ...BY_STEPS, tip, "--"]);
  const stepsAtTip = await stepsIn(git, lastByOthers ? `${lastByOthers}..${tip}` : tip);

  // The step's commits are counted too, in case the remote has refused the record.
  const ownCommits = (await stepsIn(git, `${personsCommit}..${head}`)).filter((name) => name === step.name);
  const recorded = await readCiRuns(git, source, personsCommit);
  return { stepsAtTip, personsCommit, ciRuns: Math.max(recorded, ownCommits.length) };
}

/** A step's one commit may be a merge of the base, and the commits that it brings in are not this pull request's. */
async function stepsIn(git: Git, range: string): Promise<string[]> {
  const messages = await git.fields(["log", "-z", "--first-parent", "--format=%B", ...BY_STEPS, range, "--"]);
  return messages.flatMap((message) => valuesOf(message, "Step").at(-1) ?? []);
}

/** Whether steps made all the commits of a push, and this step has made one since the last commit by anybody else. */
export async function isStepsOwnPush(
  git: Git,
  github: GitHub | null,
  step: string,
  { before, after }: { before: string | undefined; after: string },
): Promise<boolean> {
  const log = ["log", "-z", "--first-parent", `--max-count=${MAX_COMMITS_BY_STEPS}`, "--format=%H%n%B"];
  let hasOwnCommit = false;
  let isPastPush = before === undefined;

  const entries = await git.fields([...log, after, "--"]);
  for (const entry of entries) {
    const [commit, ...lines] = entry.split("\n");
    if (commit === before) isPastPush = true;
    if (isPastPush && hasOwnCommit) return true;

    const author = await stepBehind(lines.join("\n"), github);
    if (!author) return false;
    if (author === step) hasOwnCommit = true;
  }
  return hasOwnCommit || entries.length === MAX_COMMITS_BY_STEPS;
}

/**
 * Names the step whose work a commit has. For a merged pull request, that is the step which opened it. Its message does
 * not tell: a squash may drop the trailers, or quote those of a step's commit on a person's pull request.
 */
async function stepBehind(message: string, github: GitHub | null): Promise<string | undefined> {
  const [subject = ""] = message.split("\n");
  const number = pullNumberInSubject(subject) ?? MERGE_SUBJECT.exec(subject)?.[1];
  const inMessage = markerIn(message, "pull")?.step ?? valuesOf(message, "Step").at(-1);
  if (!number || !github) return inMessage;

  try {
    const pull = await getPull(github, Number(number));
    if (!pull.merged_at) return inMessage;

    const notes = await readOwnNotes(github, pull);
    return notes?.step;
  } catch (error) {
    if (error instanceof GitHubError) return inMessage;
    throw error;
  }
}
