import { messageOf } from "../contract/errors.js";
import type { Step } from "../contract/events.js";
import { isUnasked, type Request } from "../contract/request.js";
import type { Reason, TicketResult } from "../contract/result.js";
import type { Ticket } from "../contract/ticket.js";
import type { GitHub } from "../github/client.js";
import { isStatus, isTemporary } from "../github/errors.js";
import { type Links, outcomeComment, threadReply, workingComment } from "../report/pages/comment.js";
import type { Reporter } from "../report/reporter.js";
import { TicketComment, WORKING } from "../state/github/comments.js";
import { answersToReview, writeReply } from "../state/github/replies.js";
import { shutdown } from "../system/shutdown.js";
import { Throttle } from "../system/throttle.js";

/**
 * How often the progress comment may be edited: six times in the first ten minutes. The pauses grow because all of a
 * repository's workflows share a limit of 1,000 API requests an hour.
 */
export const COMMENT_PACE = { firstMs: 3000, growth: 2.5, longestMs: 300_000 };
const MAX_THREAD_REPLIES = 10;

const INTERRUPTIONS: readonly Reason["code"][] = ["pr-refused", "signal", "token-expiry"];

/**
 * The comment that Offshoot keeps up to date on a ticket's issue or pull request, and its replies in review threads.
 */
export class StatusComment {
  private readonly comment: TicketComment;
  private readonly links: Links;
  private readonly throttle = new Throttle(COMMENT_PACE);
  private attempts = 0;
  /** Whether a person is waiting for an answer or real work has begun, so that a comment is worth writing. */
  private isWanted: boolean;
  /** Whether a backlog or a repair started the run. Such a run writes only if it has news. */
  private readonly isUnasked: boolean;

  constructor(
    private readonly ticket: Ticket,
    private readonly github: GitHub,
    private readonly runId: string,
    runUrl: string | null,
    request: Request,
  ) {
    const { issue, pull, aboutIssue = 0 } = ticket.github ?? {};
    const page = { number: (pull ?? issue)?.number ?? aboutIssue, isPull: Boolean(pull) };
    this.comment = new TicketComment(github, page, ticket.id, { run: runId, review: pull?.reviewTrigger });
    this.links = { repositoryUrl: github.repoId.url, runUrl };
    const isAskedByPerson = request.kind === "feedback" && (ticket.step?.cause ?? "person") === "person";
    this.isWanted = isAskedByPerson || ticket.isLabelled === true;
    this.isUnasked = isUnasked(request) || request.kind === "repair";
  }

  onStep(step: Step): void {
    if (step === "agent") this.attempts += 1;

    // No comment is written until work begins, so that a scheduled run which finds nothing to do stays silent.
    // For such a run `setup` is not yet work, since it may fail, or only prepare checks that fail, night after night.
    if (step === "agent" || (step === "setup" && !this.isUnasked)) this.isWanted = true;
    if (!this.isWanted || step === "cleanup") return;

    const text = workingComment(step, this.attempts, this.links);
    this.throttle.offer(() => this.writeProgress(text));
  }

  private async writeProgress(text: string): Promise<void> {
    // After a signal, the few seconds that are left go to saving the work and to the final comment.
    if (shutdown.aborted) return;

    // An error from a progress update is ignored. If its cause lasts, the final comment fails too and reports it once.
    await this.comment.write(text, { says: WORKING, isInterim: true }).catch(() => {});
  }

  /**
   * Writes the ticket's outcome. Returns a reason to fail the ticket if the comment was its only result and could not
   * be written, since a report that reached nobody has not been delivered.
   */
  async end(result: TicketResult, pullHead: string | null, reporter: Reporter): Promise<Reason | null> {
    await this.throttle.stop();
    const { status, pushed } = result;

    try {
      if (!(await this.hasSomethingToSay(result, pullHead))) return null;
      await this.comment.write(outcomeComment(result, this.links), {
        says: endingOf(result),
        isInterim: isOutdatedBySuccess(result),
        isAnswer: isAnswer(this.ticket, result),
        spentUsd: reporter.isCostInPull ? 0 : result.costUsd,
      });
    } catch (error) {
      return reportUnwrittenComment(error, result, reporter);
    }

    const answersThreads = (status === "succeeded" && pushed) || status === "unchanged";
    if (!answersThreads) return null;

    try {
      await this.replyInThreads(result);
    } catch (error) {
      reporter.warn(`A review thread could not be answered. ${messageOf(error)}`);
    }
    return null;
  }

  private async hasSomethingToSay(result: TicketResult, pullHead: string | null): Promise<boolean> {
    const { status, reason, commit, pushed, costUsd } = result;
    if (this.isWanted || costUsd !== 0) return true;

    // The comment belongs to the run that has the ticket, and may rightly say "working".
    if (reason?.code === "busy") return false;

    const newest = await this.comment.readNewest();
    if (newest?.says === WORKING) return true;
    if (status === "skipped") return false;
    if (status === "succeeded" && commit === pullHead) return newest?.isInterim === true;
    if (!this.isUnasked || newest?.says !== endingOf(result)) return true;

    // `pushed` is also true of a commit that an earlier run pushed. The comment then links to that commit already.
    return pushed && commit !== null && commit !== pullHead && !newest.body.includes(commit);
  }

  private async replyInThreads(result: TicketResult): Promise<void> {
    const pull = this.ticket.github?.pull;
    if (!pull || pull.threads.length === 0) return;

    // When a review's job is run again, it gets all the review's threads again. Without a new commit, a thread that has
    // been answered gets no second answer.
    const review = pull.reviewTrigger?.review;
    let answeredUpTo = new Map<number, number>();
    if (review !== undefined && result.commit === null) {
      answeredUpTo = await answersToReview(this.github, pull.number, review);
    }

    const threads = pull.threads.slice(0, MAX_THREAD_REPLIES);
    for (const [index, { id, upTo }] of threads.entries()) {
      const isAnswered = (answeredUpTo.get(id) ?? 0) >= upTo;
      if (isAnswered) continue;

      const text = threadReply(result, index === 0);
      await writeReply(this.github, { pull: pull.number, thread: id, text, run: this.runId, upTo, review });
    }
  }
}

/** Returns a reason to fail the ticket if the comment was its only result. A report with `output` has another. */
function reportUnwrittenComment(error: unknown, result: TicketResult, reporter: Reporter): Reason | null {
  const message = `The comment could not be written on GitHub. ${messageOf(error)}`;
  const isReport = result.status === "succeeded" && result.branch === null;
  if (isReport && result.output === null) {
    const advice = "If the report is wanted only as the run's result, set `comment: false`.";
    return { code: "comment-refused", message: `${message} ${advice}` };
  }

  // A workflow that acts on `output` may well give a token that only reads, and a fork's pull request gets no other.
  const isForbidden = isStatus(error, 403) && !isTemporary(error);
  if (isReport && isForbidden) reporter.notice("The token may not comment here, so the report is only in the result.");
  else reporter.warn(message);
  return null;
}

function endingOf({ reason }: TicketResult): string {
  return reason?.code ?? "succeeded";
}

/** Whether the result has the agent's reply to a person who asked on GitHub, or a report that a label asked for. */
function isAnswer({ github, isRequested, isLabelled }: Ticket, result: TicketResult): boolean {
  const { status, attempts, summary, outcome, branch } = result;
  const hasAgentFinished = status === "succeeded" || status === "unchanged" || outcome !== null;
  if (attempts === 0 || summary === "" || !hasAgentFinished) return false;

  if (github?.pull?.repair || github?.pull?.isPrompted) return false;
  return isRequested || (isLabelled === true && branch === null);
}

/** Whether a later run that succeeds must replace the comment about this result, even if that run makes no commit. */
function isOutdatedBySuccess({ reason, pushed, pullRequest, checks }: TicketResult): boolean {
  if (!reason) return false;
  if (pushed || INTERRUPTIONS.includes(reason.code)) return true;

  // This run pushed nothing, so the failed check was of commits that the draft pull request already had. A later run
  // may pass that check without a new commit, and must then replace the comment.
  return pullRequest?.draft === true && checks.some(({ passed }) => !passed);
}
