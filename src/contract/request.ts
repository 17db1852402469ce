import type { Ticket } from "./ticket.js";

/** A request that may lead to work on the ticket. With `fresh`, earlier work is set aside. */
export type WorkRequest =
  /** A backlog is not asked. A ticket that a person names is. */
  | { kind: "run"; isAsked: boolean; fresh: boolean }
  /** A person wants the agent to act: by `continue`, by an event on GitHub, or by feedback that no agent has handled yet. */
  | { kind: "feedback"; source: "continue" | "github" | "unhandled"; fresh: boolean }
  /** The files are to be checked and delivered as they are, with no model. */
  | { kind: "check" }
  /** Nobody has asked. The pull request fails its checks, or needs its base. */
  | { kind: "repair"; cause: "checks" | "base" };

/** Why Offshoot is looking at a ticket. */
export type Request =
  | WorkRequest
  /** The post step, for a run that was killed or ran out of disk. */
  | { kind: "recover"; runId: string }
  | { kind: "discard" }
  | { kind: "sweep" };

/** The request for a ticket that a run has read. `isChosen` means that `only` lists it. */
export function requestFor(ticket: Ticket, { fresh, isChosen }: { fresh: boolean; isChosen: boolean }): WorkRequest {
  const pull = ticket.github?.pull;
  if (pull?.repair) return { kind: "repair", cause: pull.repair };
  if (ticket.isRequested) return feedbackOn(ticket, "github", fresh);
  return { kind: "run", isAsked: ticket.isNamed || isChosen, fresh };
}

/** A pull request is never started afresh, since its commits are what the feedback is about. */
export function feedbackOn(ticket: Ticket, source: "continue" | "github", fresh: boolean): WorkRequest {
  return { kind: "feedback", source, fresh: fresh && !ticket.github?.pull };
}

/** Whether more is wanted than the ticket's text asks for, so that earlier work does not settle it. */
export function asksForMore({ kind }: Request): boolean {
  return kind === "feedback" || kind === "repair";
}

export function isContinue(request: Request): boolean {
  return request.kind === "feedback" && request.source === "continue";
}

/** Whether a person has taken the ticket up again on the command line, with the options that its last run saved. */
export function isByHand(request: Request): boolean {
  return request.kind === "check" || isContinue(request);
}
