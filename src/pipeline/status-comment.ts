import { messageOf } from "../contract/errors.js";
import type { Step } from "../contract/events.js";
import type { Reason, TicketResult } from "../contract/result.js";
import type { Ticket } from "../contract/ticket.js";
import type { GitHub } from "../github/client.js";
import { type Links, outcomeComment, threadReply, workingComment } from "../report/pages/comment.js";
import type { Reporter } from "../report/reporter.js";
import { TicketComment } from "../state/github/comments.js";
import { answersToReview, writeReply } from "../state/github/replies.js";
import { Pacer } from "../system/pacer.js";

// Six edits in the first ten minutes, since all of a repository's workflows share 1,000 requests an hour.
export const PACE = { firstMs: 3000, growth: 2.5, longestMs: 300_000 };
const MOST_REPLIES = 10;

const INTERRUPTIONS: readonly Reason["code"][] = ["pr-refused", "signal"];

/** Whether a later run that succeeds must replace this outcome, even if it makes no commit. */
function isOutdatedBySuccess({ reason, pushed, pullRequest, checks }: TicketResult): boolean {
  if (!reason) return false;
  if (pushed || INTERRUPTIONS.includes(reason.code)) return true;

  // The head that was there already has failed a check.
  return pullRequest?.draft === true && checks.some(({ passed }) => !passed);
}

/** What Offshoot says on a ticket's issue or pull request. */
export class StatusComment {
  private readonly comment: TicketComment;
  private readonly links: Links;
  private readonly pacer = new Pacer(PACE);
  private attempts = 0;
  private isWanted: boolean;

  constructor(
    private readonly ticket: Ticket,
    private readonly github: GitHub,
    private readonly runId: string,
    runUrl: string | null,
    isAwaited: boolean,
  ) {
    const { issue, pull } = ticket.github ?? {};
    const page = { number: (pull ?? issue)?.number ?? 0, isPull: Boolean(pull) };
    this.comment = new TicketComment(github, page, ticket.id, pull?.reviewTrigger);
    this.links = { repositoryUrl: github.repoId.url, runUrl };
    this.isWanted = isAwaited;
  }

  onStep(step: Step): void {
    if (step === "agent") this.attempts += 1;
    // A scheduled run that finds nothing to do has nothing to say.
    this.isWanted ||= step === "setup" || step === "agent";
    if (!this.isWanted || step === "cleanup") return;
    const text = workingComment(step, this.attempts, this.links);
    // Whatever keeps this from being written is reported once, at the end.
    this.pacer.offer(() => this.comment.write(text, { isInterim: true }).catch(() => {}));
  }

  /** Writes the outcome. Gives a reason if that fails the ticket: a report that reached nobody has not been delivered. */
  async end(result: TicketResult, pullHead: string | null, reporter: Reporter): Promise<Reason | null> {
    await this.pacer.stop();
    const { status, branch, pushed } = result;
    try {
      if (!(await this.hasSomethingToSay(result, pullHead))) return null;
      await this.comment.write(outcomeComment(result, this.links), { isInterim: isOutdatedBySuccess(result) });
    } catch (error) {
      const message = `The comment could not be written. ${messageOf(error)}`;
      if (status === "succeeded" && branch === null) return { code: "comment-refused", message };
      reporter.warn(message);
      return null;
    }

    const isAnswer = (status === "succeeded" && pushed) || status === "unchanged";
    if (!isAnswer) return null;
    try {
      await this.replyInThreads(result);
    } catch (error) {
      reporter.warn(`A review thread could not be answered. ${messageOf(error)}`);
    }
    return null;
  }

  private async hasSomethingToSay({ status, commit }: TicketResult, pullHead: string | null): Promise<boolean> {
    if (this.isWanted) return true;
    if (status === "skipped") return false;
    if (status !== "succeeded" || commit !== pullHead) return true;
    return this.comment.isInterim();
  }

  private async replyInThreads(result: TicketResult): Promise<void> {
    const pull = this.ticket.github?.pull;
    if (!pull || pull.threads.length === 0) return;

    // A re-run of a review's job is given all its threads again. With no new commit, one answer in each is enough.
    const review = pull.reviewTrigger?.review;
    const mayRepeat = review !== undefined && result.commit === null;
    const answers = mayRepeat ? await answersToReview(this.github, pull.number, review) : new Map<number, number>();

    for (const [index, { id, upTo }] of pull.threads.slice(0, MOST_REPLIES).entries()) {
      if ((answers.get(id) ?? 0) >= upTo) continue;
      const text = threadReply(result, index === 0);
      await writeReply(this.github, { pull: pull.number, thread: id, text, run: this.runId, upTo, review });
    }
  }
}
