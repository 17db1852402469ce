// A ticket's status comments on an issue or a pull request. The newest is edited until a person writes below it or it
// holds an answer. Then a new one begins, so that the page reads in order.

import { totalCost } from "../../contract/result.js";
import { normalizeTicketId, type ReviewTrigger } from "../../contract/ticket.js";
import type { GitHub } from "../../github/client.js";
import { addComment, editComment, type IssueOrPull, listComments } from "../../github/comments.js";
import { isStatus } from "../../github/errors.js";
import { couldBeOffshootAccount } from "../../github/people.js";
import type { Comment } from "../../github/schemas.js";
import { type MarkerOf, markerIn, markerText, startsWithMarker, withMarker } from "./markers.js";
import { hasPersonWrittenBelow } from "./written-below.js";

const MOST_REVIEWS = 50;

/** The value of `says` while a run works. */
export const WORKING = "working";

// Earlier releases did not note in the marker what a comment says, so that is read from its first visible line.
const WORKING_LINE = /^⏳ \*\*Offshoot is working on this:.*/m;
const OUTCOME_LINE = /^\S+ \*\*Offshoot: (\w+)(?: \(([\w-]+)\))?/m;

const UNREPORTED_LINE = "**Offshoot: this run did not report how it ended.** A later run reports below.";

type StatusMarker = MarkerOf<"status">;

/** What a comment's marker notes about the text that is written. `spentUsd` is this run's share alone. */
type Status = Pick<StatusMarker, "says" | "isInterim" | "isAnswer" | "spentUsd">;

interface Writer {
  /** The id of the run, which the Action's post step shares. */
  run?: string;
  /** The review that asked for the run, if one did. */
  review?: ReviewTrigger;
}

/** Whether a comment starts with Offshoot's hidden `<!-- offshoot` line. This does not check who wrote it. */
export function isOffshootComment(body: string): boolean {
  return startsWithMarker(body);
}

/** The status comment in which one run reports on a ticket. The run keeps to it, whoever writes below meanwhile. */
export class TicketComment {
  private comments: Comment[] | undefined;
  /** The comment that this run writes in, once that is settled. */
  private current: Comment | undefined;

  constructor(
    private readonly github: GitHub,
    private readonly page: IssueOrPull,
    private readonly ticket: string,
    private readonly writer: Writer = {},
  ) {}

  /** Returns what the ticket's newest status comment says, or null if it has none. */
  async readNewest(): Promise<(Status & { body: string }) | null> {
    const newest = await this.findNewest();
    if (!newest) return null;
    return { ...statusOf(newest), body: newest.body };
  }

  async write(text: string, status: Status = {}): Promise<void> {
    const newest = await this.findNewest();
    if (newest && !this.current) {
      if (await this.mayEdit(newest)) this.current = newest;
      else await this.endIfWorking(newest);
    }

    const marker = this.newMarker(status, this.current ?? newest);
    const body = `${markerText(marker)}\n\n${text}`;
    this.current = (await this.editCurrent(body)) ?? (await this.add(body, newest));
  }

  private async mayEdit(comment: Comment): Promise<boolean> {
    const { isAnswer, run } = statusOf(comment);
    if (isAnswer) return false;
    if (run !== undefined && run === this.writer.run) return true;

    const isRepliedTo = await hasPersonWrittenBelow(this.github, this.page, comment, this.comments ?? []);
    return !isRepliedTo;
  }

  /** A run that was killed may have left a comment that says "working", which no later run will edit. */
  private async endIfWorking(comment: Comment): Promise<void> {
    const marker = statusOf(comment);
    if (marker.says !== WORKING) return;

    const text = comment.body.replace(WORKING_LINE, UNREPORTED_LINE);
    await this.edit(comment, withMarker(text, { ...marker, says: "unreported", spentUsd: null }));
  }

  private async editCurrent(body: string): Promise<Comment | undefined> {
    if (!this.current) return undefined;
    return this.edit(this.current, body);
  }

  /** Returns undefined if somebody has deleted the comment. */
  private async edit({ id }: Comment, body: string): Promise<Comment | undefined> {
    try {
      return await editComment(this.github, this.page, id, body);
    } catch (error) {
      if (isStatus(error, 404)) return undefined;
      throw error;
    }
  }

  private async add(body: string, previous: Comment | undefined): Promise<Comment> {
    const findAdded = async (): Promise<Comment | undefined> => {
      this.comments = undefined;
      const newest = await this.findNewest();
      return newest && newest.id > (previous?.id ?? 0) ? newest : undefined;
    };

    try {
      const added = await addComment(this.github, this.page, body, findAdded);
      this.github.ownLogin = added.user.login;
      return added;
    } catch (error) {
      // GitHub may have made the comment all the same, so the next write looks for it.
      this.comments = undefined;
      throw error;
    }
  }

  /**
   * Builds the comment's hidden first line. It takes over the stop record from the `previous` comment, and the reviews
   * that runs have worked on, so that no review starts a second run.
   */
  private newMarker({ says, isInterim, isAnswer, spentUsd = 0 }: Status, previous: Comment | undefined): StatusMarker {
    const { run, review } = this.writer;
    const earlier = previous && statusOf(previous);

    const triggers = [...(earlier?.reviews ?? [])];
    if (review) triggers.push(review);
    const triggerByReview = new Map(triggers.map((trigger) => [trigger.review, trigger]));
    const reviews = [...triggerByReview.values()].slice(-MOST_REVIEWS);

    // The post step reports a run for the second time if that run had ended with an error.
    const isCounted = run !== undefined && earlier?.run === run && earlier.says !== WORKING;
    const total = totalCost([this.spentEarlier(), isCounted ? 0 : spentUsd]);
    return {
      kind: "status",
      ticket: this.ticket,
      run,
      says,
      isInterim: isInterim || undefined,
      isAnswer: isAnswer || undefined,
      reviews: reviews.length > 0 ? reviews : undefined,
      stop: earlier?.stop,
      spentUsd: total === 0 ? undefined : total,
    };
  }

  /** Returns the cost that the comment has counted so far. That of a run which never reported is unknown. */
  private spentEarlier(): number | null {
    if (!this.current) return 0;

    const { says, run, spentUsd = 0 } = statusOf(this.current);
    return says === WORKING && run !== this.writer.run ? null : spentUsd;
  }

  private async findNewest(): Promise<Comment | undefined> {
    this.comments ??= await listComments(this.github, this.page);
    const own = await statusCommentsOf(this.github, this.comments, this.ticket);
    return own.at(-1);
  }
}

/** Reads a status comment's marker, and fills in what earlier releases did not note. */
function statusOf({ body }: Comment): StatusMarker {
  const marker = markerIn(body, "status") ?? { kind: "status", ticket: "" };
  if (marker.says !== undefined) return marker;
  if (WORKING_LINE.test(body)) return { ...marker, says: WORKING };

  // Nothing tells whether the summary of a finished run answered somebody, so it is kept.
  const [, status, code] = OUTCOME_LINE.exec(body) ?? [];
  if (status === "unchanged") return { ...marker, says: "no-change", isAnswer: true };
  return { ...marker, says: code ?? status, isAnswer: status === "succeeded" };
}

/** Picks a ticket's status comments out of the comments on an issue or a pull request. */
export async function statusCommentsOf(
  github: GitHub,
  comments: readonly Comment[],
  ticket: string,
): Promise<Comment[]> {
  const own: Comment[] = [];
  for (const comment of comments) {
    const id = markerIn(comment.body, "status")?.ticket ?? "";
    if (normalizeTicketId(id) !== normalizeTicketId(ticket)) continue;
    if (await couldBeOffshootAccount(github, comment.user)) own.push(comment);
  }
  return own;
}
