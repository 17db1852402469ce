// After a run, notes for the next one how the ticket ended, and labels an issue that needs a person.

import { messageOf } from "../../contract/errors.js";
import { isUnasked } from "../../contract/request.js";
import type { TicketResult } from "../../contract/result.js";
import { refusalFrom } from "../../git/remote/remote.js";
import { nextStopRecord } from "../../state/decide/next-record.js";
import type { WorkPlan } from "../../state/decide/plan.js";
import { findWait, howToGoOn } from "../../state/decide/waiting.js";
import { NEEDS_PERSON_LABEL, setNeedsPersonLabel } from "../../state/github/needs-person-label.js";
import { writeStopMarker } from "../../state/github/stop-marker.js";
import type { StopRecord } from "../../state/store/stop-record.js";
import { stopRef, writeStopRef } from "../../state/store/stop-refs.js";
import type { TicketState } from "../../state/ticket-state.js";
import type { Job } from "../context.js";
import { type Outcome, ticketResult } from "../result.js";
import { pathInRepository } from "../spec.js";
import { readDiscussion } from "./discussion.js";

/** A run that ends with one of these codes has not found out whether the ticket needs a person. */
const UNDECIDED = ["busy", "pr-refused", "queued"];

/** What the next run has to know. `record` is the very object that was read, if the run has not changed it. */
export interface Conclusion {
  record: StopRecord | null;
  needsPerson: boolean;
}

/** Works out the ticket's stop record after this run. If a backlog will now skip the ticket, a warning says so. */
export async function concludeRun(plan: WorkPlan, outcome: Outcome, job: Job): Promise<Conclusion> {
  const { ticket, request, run, decisionInputs } = job;
  const { policy, stores } = decisionInputs;
  const result = { ...ticketResult(ticket, outcome, run.runtime.secrets), isReviewOutage: outcome.isReviewOutage };
  const isSkippedForPerson = result.reason?.code === "needs-person";
  if (!stores.stopRecord || plan.kind === "skip" || plan.kind === "repair") {
    return { record: job.state.stop, needsPerson: isSkippedForPerson };
  }

  const state = result.reason ? await withPullComments(job) : job.state;
  const file = pathInRepository(run.runtime.repo, ticket.file) ?? ticket.github?.pull?.ticketPath;
  const names = { branch: stores.stopRecord.branch, issue: ticket.github?.issue?.number, file };
  const record = nextStopRecord({ asked: request, plan, result, names }, state, policy);

  const wait = findWait({ ...state, stop: record }, policy);
  const isNews = wait !== null && wait.kind !== "question" && !isSkippedForPerson;
  if (isNews && isUnasked(request)) job.reporter.warn(`This ticket now waits for a person. ${howToGoOn(policy)}`);
  return { record, needsPerson: wait !== null || isSkippedForPerson };
}

/** Adds the comments that were on the ticket's open pull request, so that only later ones count as an answer. */
async function withPullComments({ ticket, state, run }: Job): Promise<TicketState> {
  const hashes = ticket.github?.pull?.commentHashes;
  if (hashes) return { ...state, pullComments: { hashes, unapprovedBy: [] } };
  if (state.pull?.status !== "open" || !run.github) return state;

  // If the comments cannot be read, the next run takes them for new ones. That costs one run, and loses nothing.
  const pullComments = await readDiscussion(run.github, state.pull.number).catch(() => null);
  return { ...state, pullComments };
}

/** Saves the stop record in this clone, and on the remote if the run pushes. */
export async function saveStopRef(
  { record }: Conclusion,
  { run, state, decisionInputs, reporter }: Job,
): Promise<void> {
  const place = decisionInputs.stores.stopRecord;
  if (!place || isSameRecord(record, state.stop)) return;

  const { branch, isPushed } = place;
  const answer = await writeStopRef(run.runtime.repo, branch, record, { push: isPushed }).catch(refusalFrom);
  if (answer.kind === "accepted") return;

  reporter.warn(
    `${stopRef(branch)} could not be updated, so the next run may not know how this one ended: ${answer.cause}`,
  );
}

/** Brings the ticket's issue up to date. The status comment must have been written, since it may hold the record. */
export async function updateIssue(conclusion: Conclusion, result: TicketResult, job: Job): Promise<void> {
  const { ticket, target, state, run, reporter } = job;
  const { record, needsPerson } = conclusion;
  const issue = job.decisionInputs.stores.stopRecord?.issue;
  if (!run.runtime.options.comment) return warnIfOnlyCloneRemembers(conclusion, job);

  if (issue && !isSameRecord(record, state.stop)) {
    await writeStopMarker(issue, record).catch((error: unknown) =>
      reporter.warn(`A run on another machine will not know how this one ended. ${messageOf(error)}`),
    );
  }

  const number = ticket.github?.issue?.number;
  if (!run.github || number === undefined || UNDECIDED.includes(result.reason?.code ?? "")) return;

  // A step that leaves a pull request alone has not found out whether its ticket needs a person.
  if (ticket.step && ticket.github?.pull && result.status === "skipped") return;

  // A report leaves the label alone unless it is the report that waits, since other work on the issue may have set it.
  if (!target.commits && !needsPerson && !state.stop) return;

  await setNeedsPersonLabel(run.github, number, needsPerson).catch((error: unknown) =>
    reporter.warn(`The label ${NEEDS_PERSON_LABEL} of #${number} could not be updated. ${messageOf(error)}`),
  );
}

/** Without a push or a comment, a backlog on a new machine would pay for the same question or failure every time. */
function warnIfOnlyCloneRemembers({ record }: Conclusion, job: Job): void {
  const { ticket, request, state, decisionInputs, reporter } = job;
  if (!ticket.github?.issue || !isUnasked(request) || decisionInputs.stores.stopRecord?.isPushed) return;
  if (!record?.last || isSameRecord(record, state.stop)) return;

  reporter.warn(
    "Only this clone remembers how the ticket stopped, since `comment` is off and the run pushes nothing. A backlog in another clone will work on it again. To prevent that, turn `comment` on.",
  );
}

function isSameRecord(record: StopRecord | null, other: StopRecord | null): boolean {
  return JSON.stringify(record) === JSON.stringify(other);
}
