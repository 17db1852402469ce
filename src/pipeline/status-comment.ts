import { messageOf } from "../contract/errors.js";
import type { Step } from "../contract/events.js";
import type { Reason, TicketResult } from "../contract/result.js";
import type { Ticket } from "../contract/ticket.js";
import type { GitHub } from "../github/client.js";
import { TicketComment } from "../github/comments.js";
import { replyInThread } from "../github/pulls/reviews.js";
import { type Links, outcomeComment, threadReply, workingComment } from "../report/pages/comment.js";
import type { Reporter } from "../report/reporter.js";
import { Pacer } from "../system/pacer.js";

// Six edits in the first ten minutes, since all of a repository's workflows share 1,000 requests an hour.
export const PACE = { firstMs: 3000, growth: 2.5, longestMs: 300_000 };
const MOST_REPLIES = 10;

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
  ) {
    const { issue, pull } = ticket.github ?? {};
    const page = { number: (pull ?? issue)?.number ?? 0, isPull: Boolean(pull) };
    this.comment = new TicketComment(github, page, ticket.id, pull?.reviewTrigger);
    this.links = { repositoryUrl: github.repoId.url, runUrl };
    this.isWanted = ticket.isRequested && !pull?.repair;
  }

  onStep(step: Step): void {
    if (step === "agent") this.attempts += 1;
    // A scheduled run that finds nothing to do has nothing to say.
    this.isWanted ||= step === "setup" || step === "agent";
    if (!this.isWanted || step === "cleanup") return;
    const text = workingComment(this.ticket.id, step, this.attempts, this.links);
    // Whatever keeps this from being written is reported once, at the end.
    this.pacer.offer(() => this.comment.write(text).catch(() => {}));
  }

  /** Writes the outcome. Gives a reason if that fails the ticket: a report that reached nobody has not been delivered. */
  async end(result: TicketResult, pullHead: string | null, reporter: Reporter): Promise<Reason | null> {
    await this.pacer.stop();
    const { status, commit, branch, pushed } = result;
    const hasNews = status === "succeeded" ? commit !== pullHead : status !== "skipped";
    if (!this.isWanted && !hasNews) return null;
    try {
      await this.comment.write(outcomeComment(result, this.links));
    } catch (error) {
      const message = `The comment could not be written. ${messageOf(error)}`;
      if (status === "succeeded" && branch === null) return { code: "comment-refused", message };
      reporter.warn(message);
      return null;
    }
    if ((status === "succeeded" && pushed) || status === "unchanged") await this.reply(result, reporter);
    return null;
  }

  private async reply(result: TicketResult, reporter: Reporter): Promise<void> {
    const { number = 0, threads = [] } = this.ticket.github?.pull ?? {};
    try {
      for (const [index, { id, upTo }] of threads.slice(0, MOST_REPLIES).entries())
        await replyInThread(this.github, number, id, threadReply(result, this.runId, upTo, index === 0));
    } catch (error) {
      reporter.warn(`A review thread could not be answered. ${messageOf(error)}`);
    }
  }
}
