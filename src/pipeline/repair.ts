// A repair is work that nobody asked for: Offshoot fixes one of its pull requests, because the pull request's checks
// fail or because it needs the base merged in. The `repairs` option limits how often that happens.

import { messageOf } from "../contract/errors.js";
import { triggerPhraseOf } from "../contract/host.js";
import type { Options } from "../contract/options/options.js";
import type { Request } from "../contract/request.js";
import type { Reason, TicketResult } from "../contract/result.js";
import type { Ticket } from "../contract/ticket.js";
import { isLockedByMergeQueue } from "../deliver/refusals.js";
import { ACCEPTED, type PushAnswer, refusalFrom } from "../git/remote/remote.js";
import type { GitHub } from "../github/client.js";
import { isInMergeQueue } from "../github/pulls/merge-queue.js";
import { escapeMarkdown } from "../report/markdown.js";
import type { Reporter } from "../report/reporter.js";
import type { SkipPlan } from "../state/decide/plan.js";
import { isCountedCiRun } from "../state/decide/steps.js";
import {
  type Announcement,
  countRepair,
  describeRepairLimit,
  handOverClosedBelow,
  handOverRedCi,
  handOverToPerson,
  uncountRepair,
} from "../state/github/repairs.js";
import { writeCiRuns } from "../state/store/ci-runs.js";
import type { SavedTicket } from "../state/ticket-state.js";
import type { Job, RunContext } from "./context.js";

/**
 * A repair that ends with one of these codes was stopped by the model's provider or by the budget, and may be repeated.
 */
const OUTAGES: readonly Reason["code"][] = ["agent-error", "bad-key", "usage-limit", "max-run-cost", "token-expiry"];

/**
 * If this run repairs a pull request for the given cause, records one more repair on that pull request. Returns null if
 * the agent may be called. Otherwise, as when the `repairs` limit is reached, returns why not, with `problems`.
 */
export async function countRepairOrRefuse(
  cause: "checks" | "base",
  { request, published }: SavedTicket,
  { github, runtime }: RunContext,
  problems: readonly Reason[] = [],
): Promise<Reason | null> {
  const { pull } = published;
  if (request.kind !== "repair" || request.cause !== cause) return null;
  if (!github || !pull) return null;

  const maxRepairs = runtime.options.repairs;
  try {
    const limit = await countRepair(github, pull.number, pull.head, maxRepairs);
    if (!limit) return null;

    const lines = [
      `No agent is called for this pull request. ${describeRepairLimit(limit, maxRepairs)}`,
      ...problems.map(({ message }) => message),
    ];
    return { code: problems[0]?.code ?? "busy", message: lines.join("\n") };
  } catch (error) {
    const message = `The repair could not be recorded on the pull request, so it was not started. ${messageOf(error)}`;
    return { code: "pr-refused", message };
  }
}

/** Counts a run that CI started on a person's pull request. That is done first, so that a job which dies counts too. */
export async function countCiRun(job: Job): Promise<void> {
  const answer = await recordCiRuns(job, 1);
  if (answer.kind === "accepted") return;

  job.reporter.warn(
    `This run could not be recorded, so it counts against \`repairs\` only if it commits: ${answer.cause}`,
  );
}

export async function uncountCiRunIfOutage(reason: Reason | null, job: Job): Promise<void> {
  if (!reason || !OUTAGES.includes(reason.code)) return;

  const answer = await recordCiRuns(job, 0);
  if (answer.kind === "accepted") return;

  job.reporter.warn(`This run still counts against \`repairs\`, though it was cut short: ${answer.cause}`);
}

/** Records the count that this run began with, plus `added`. */
async function recordCiRuns({ state, decisionInputs, run }: Job, added: number): Promise<PushAnswer> {
  const { policy, stores } = decisionInputs;
  if (!state.steps || !stores.steps || !isCountedCiRun(policy)) return ACCEPTED;

  const { personsCommit, ciRuns } = state.steps;
  const counted = { personsCommit, count: ciRuns + added, push: policy.push };
  return writeCiRuns(run.runtime.repo, stores.steps, counted).catch(refusalFrom);
}

/**
 * After a repair has failed, comments on the pull request that a person must take over. Offshoot repairs a commit only
 * once and never repairs a checkpoint, so without the comment nobody would learn that it has given up. Returns whether
 * the pull request now needs a person.
 */
export async function handOverIfFailed(
  ticket: Ticket,
  request: Request,
  result: TicketResult,
  { github, runtime }: Pick<RunContext, "github" | "runtime">,
  reporter: Reporter,
): Promise<boolean> {
  const pull = ticket.github?.pull;
  const { status, reason, attempts, pushed } = result;
  if (request.kind !== "repair" || !github || !pull) return false;
  if (!reason || status === "skipped") return false;

  if (await wasCutShort(result, pull.number, github, reporter)) {
    await uncountRepair(github, pull.number, pull.headCommit).catch((error: unknown) =>
      reporter.warn(`The repair still counts against \`repairs\`, though it was cut short. ${messageOf(error)}`),
    );
    return false;
  }

  // If a merge of the base was interrupted before it called the agent or pushed, the next job simply tries again.
  const wasInterruptedEarly = status !== "failed" && attempts === 0 && !pushed;
  if (request.cause === "base" && wasInterruptedEarly) return false;

  let explanation = `Offshoot's attempt to fix this pull request's failing checks ended with \`${reason.code}\`.`;
  if (request.cause === "base") {
    explanation = `The merge of ${escapeMarkdown(pull.baseBranch)} into this pull request ended with \`${reason.code}\`.`;
  }

  try {
    const handOver = { why: explanation, triggerPhrase: triggerPhraseOf(runtime.repo.host), failedAt: pull.headCommit };
    await handOverToPerson(github, pull.number, handOver, announcementFor(runtime.options, reporter));
  } catch (error) {
    reporter.warn(`Offshoot could not say on the pull request that a person must take over. ${messageOf(error)}`);
  }
  return true;
}

/** Whether an outage stopped a repair, or its pull request entered GitHub's merge queue while the agent worked. */
async function wasCutShort(result: TicketResult, pull: number, github: GitHub, reporter: Reporter): Promise<boolean> {
  const { reason, pushed } = result;
  if (!reason || pushed) return false;
  if (OUTAGES.includes(reason.code)) return true;
  if (reason.code === "push-refused") return isLockedByMergeQueue(reason.message);
  return isInMergeQueue(github, pull, (message) => reporter.warn(message));
}

/** Says on a skipped ticket's pull request that it needs a person, if the plan asks for that. */
export async function handOverStuckPull({ pull, handOver }: SkipPlan, { ticket, run, reporter }: Job): Promise<void> {
  const { github, runtime } = run;
  const number = (pull ?? ticket.github?.pull)?.number;
  if (!github || !number || !handOver) return;

  const announcement = announcementFor(runtime.options, reporter);
  try {
    if (handOver.kind === "closed-below") {
      await handOverClosedBelow(github, number, handOver.below, announcement);
    } else if (handOver.kind === "red-ci") {
      await handOverRedCi(github, number, handOver, announcement);
    } else {
      const why = `This pull request conflicts with its base. ${handOver.why}`;
      const triggerPhrase = triggerPhraseOf(runtime.repo.host);
      await handOverToPerson(github, number, { why, triggerPhrase }, announcement);
    }
  } catch (error) {
    reporter.warn(`Offshoot could not say on the pull request that a person must take over. ${messageOf(error)}`);
  }
}

function announcementFor({ comment }: Options, reporter: Reporter): Announcement {
  return { comment, warn: (message) => reporter.warn(message) };
}
