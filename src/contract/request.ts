import type { Ticket } from "./ticket.js";

/** A reason to work on a ticket. With `fresh`, the work starts again from the base, and earlier work is set aside. */
export type WorkRequest =
  /**
   * An ordinary run. `isAsked` is true if a person named or labelled this very ticket, and false if it only came with a
   * backlog.
   */
  | { kind: "run"; isAsked: boolean; fresh: boolean }
  /**
   * A person gave the agent feedback: with `offshoot continue`, in a comment or review on GitHub, or in an earlier run
   * that stopped before the agent had dealt with it (`unhandled`).
   */
  | { kind: "feedback"; source: "continue" | "github" | "unhandled"; fresh: boolean }
  /** `offshoot check`: the files are checked and delivered as they are, without calling a model. */
  | { kind: "check" }
  /** Offshoot acts by itself, because the pull request fails its CI (`checks`) or needs the base merged in (`base`). */
  | { kind: "repair"; cause: "checks" | "base" };

/** What Offshoot was asked to do with a ticket: work on it, rescue its work, discard it or clean up after it. */
export type Request =
  | WorkRequest
  /** The Action's post step saves the work of a run that was killed or ran out of disk space. */
  | { kind: "recover"; runId: string }
  | { kind: "discard" }
  | { kind: "sweep" };

/** Works out what a run is asked to do with a ticket. `isChosen` means that the option `only` lists the ticket. */
export function requestFor(ticket: Ticket, { fresh, isChosen }: { fresh: boolean; isChosen: boolean }): WorkRequest {
  const pull = ticket.github?.pull;
  if (pull?.repair) return { kind: "repair", cause: pull.repair };
  if (ticket.isRequested) return feedbackRequestFor(ticket, "github", fresh);

  // `only` alone asks for nothing, since each job of a backlog that is split into shards gets its tickets that way.
  return { kind: "run", isAsked: ticket.isNamed || (isChosen && fresh), fresh };
}

/**
 * Whether a ticket runs only because it is in a backlog. Such a run respects what people have decided since the last.
 */
export function isUnasked(request: Request): boolean {
  return request.kind === "run" && !request.isAsked && !request.fresh;
}

/**
 * Builds a request to act on feedback. `fresh` is ignored for a pull request, since the feedback is about its existing
 * commits.
 */
export function feedbackRequestFor(ticket: Ticket, source: "continue" | "github", fresh: boolean): WorkRequest {
  return { kind: "feedback", source, fresh: fresh && !ticket.github?.pull };
}

/**
 * Whether the request is feedback or a repair. Either needs new work, even if the ticket itself was finished earlier.
 */
export function isFeedbackOrRepair({ kind }: Request): boolean {
  return kind === "feedback" || kind === "repair";
}

export function isContinue(request: Request): boolean {
  return request.kind === "feedback" && request.source === "continue";
}

/**
 * Whether the request comes from `offshoot check` or `offshoot continue`, which reuse the options of the ticket's last
 * run.
 */
export function isCheckOrContinue(request: Request): boolean {
  return request.kind === "check" || isContinue(request);
}
