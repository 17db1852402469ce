import { messageOf } from "../contract/errors.js";
import type { Step } from "../contract/events.js";
import type { Reason } from "../contract/result.js";
import type { GitHub } from "../github/client.js";
import { TicketComment } from "../github/comments.js";
import { runUrlOf } from "../github/repo-id.js";
import { replyInThread } from "../github/reviews.js";
import { type Links, outcomeComment, threadReply, workingComment } from "../report/comment.js";
import { Pacer } from "../system/pacer.js";
import type { Job } from "./result.js";

// Six edits in the first ten minutes, since all of a repository's workflows share 1,000 requests an hour.
export const PACE = { firstMs: 3000, growth: 2.5, longestMs: 300_000 };
const MOST_REPLIES = 10;

/** What Offshoot says on a ticket's issue or pull request. */
export class StatusComment {
  readonly #job: Job;
  readonly #github: GitHub;
  readonly #comment: TicketComment;
  readonly #links: Links;
  readonly #pacer = new Pacer(PACE);
  #hasSpoken = false;

  private constructor(job: Job, github: GitHub, comment: TicketComment) {
    this.#job = job;
    this.#github = github;
    this.#comment = comment;
    this.#links = { repositoryUrl: github.repoId.url, runUrl: runUrlOf(job.run.repo.host.env) };
  }

  /** Null for a ticket that is not on GitHub. */
  static on(job: Job): StatusComment | null {
    const { github } = job.run;
    const { issue, pull } = job.ticket.github ?? {};
    const page = pull ?? issue;
    if (!github || !page) return null;
    const comment = new TicketComment(github, { number: page.number, isPull: Boolean(pull) }, job.ticket.id);
    return new StatusComment(job, github, comment);
  }

  readonly onStep = (step: Step): void => {
    const { ticket, result } = this.#job;
    // A scheduled run that finds nothing to do has nothing to say.
    this.#hasSpoken ||= ticket.isRequested || step === "setup" || step === "agent";
    if (!this.#hasSpoken || step === "cleanup") return;
    const text = workingComment(ticket.id, step, result.attempts, this.#links);
    // Whatever keeps this from being written is told once, at the end.
    this.#pacer.offer(() => this.#comment.write(text).catch(() => {}));
  };

  /** Writes the outcome, and gives how the ticket ends: a report that reached nobody has not been delivered. */
  async end(ending: Reason | null): Promise<Reason | null> {
    const job = this.#job;
    await this.#pacer.stop();
    const result = job.preview(ending);
    const hasNews = result.status === "succeeded" ? result.commit !== job.proposed : result.status !== "skipped";
    if (!this.#hasSpoken && !job.ticket.isRequested && !hasNews) return ending;
    try {
      await this.#comment.write(outcomeComment(result, this.#links));
    } catch (error) {
      const message = `The comment could not be written. ${messageOf(error)}`;
      if (!ending && job.run.options.deliver === "report") return { code: "comment-refused", message };
      job.warn(message);
      return ending;
    }
    if ((!ending && result.pushed) || result.status === "unchanged") await this.#reply(ending);
    return ending;
  }

  async #reply(ending: Reason | null): Promise<void> {
    const job = this.#job;
    const { number = 0, threads = [] } = job.ticket.github?.pull ?? {};
    try {
      for (const [index, { id, upTo }] of threads.slice(0, MOST_REPLIES).entries()) {
        const reply = threadReply(job.preview(ending), job.run.id, upTo, index === 0);
        await replyInThread(this.#github, number, id, reply);
      }
    } catch (error) {
      job.warn(`A review thread could not be answered. ${messageOf(error)}`);
    }
  }
}
