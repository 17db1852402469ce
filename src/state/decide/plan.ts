import type { WorkRequest } from "../../contract/request.js";
import type { PullRequest, Reason } from "../../contract/result.js";
import type { DeliveryRules } from "../../contract/target.js";
import type { Ending } from "../history.js";
import type { OpenPullState, SavedTicket, TicketKey } from "../ticket-state.js";

/** What the options and the ticket's text say, as far as a decision depends on it. */
export interface Policy {
  ticket: TicketKey;
  target: DeliveryRules & { foreignHead: string | null };
  push: boolean;
  /** The `stack` option. */
  stacks: boolean;
  /** Whether a ticket that is stacked on this one needs it to have the base as it is now. */
  followsBase: boolean;
  /** Whether there is an `output-schema`, which only an agent can answer. */
  needsOutput: boolean;
}

/** A tip that the work does not go on from. It is kept on a ref. */
export interface SetAside {
  commit: string;
  why:
    | "fresh"
    /** It builds on commits that a person has force-pushed off their pull request. */
    | "rewritten"
    | "other-ticket"
    | "reverted"
    /** It was in progress, and later work has taken its place. */
    | "superseded"
    /** It was in progress, and builds on people's commits that are gone. */
    | "commits-removed";
}

/** How the ticket's branch is made ready, in this order. */
export interface Start {
  setAside: readonly SetAside[];
  /** Whether the worktree's ignored files belong to the work that is set aside. */
  clearsFiles: boolean;
  /** Where the branch is put, if it does not stay. */
  resetTo: string | null;
  /** The other tips whose work the branch gets. */
  mergeIn: readonly string[];
  /** What to do about a base that has moved, before the agent or the checks run. Work that needs neither stays as it is. */
  base: "merge" | "merge-if-conflicting" | "leave";
  /** What the user should know of these choices. */
  notes: readonly ("found-in-progress" | "shares-only-title")[];
}

/** What is common to the plans that open a worktree. */
export interface Round {
  /** The request as it is carried out: a rerun takes up feedback that no agent has handled. */
  request: WorkRequest;
  /** The open pull request, whether or not the work goes on from its head. */
  pull: OpenPullState | null;
  /** Whether earlier rounds count for nothing. */
  isFresh: boolean;
  /** The base's commit that reverted the ticket, if one did. */
  revertedBy: string | null;
}

export interface SkipPlan {
  kind: "skip";
  reason: Reason;
  /** The pull request that is the cause. */
  pull?: PullRequest;
}

/** What happens once the branch is ready. */
export type Step =
  /** The agent works, and the checks follow. */
  | { kind: "agent" }
  /** The agent had finished, so the checks run first, and it is called only if they fail. */
  | { kind: "check"; summary: string }
  /** The work has passed its checks. It is checked again only as far as today's rules ask for more. */
  | { kind: "deliver"; summary: string }
  /** The request cannot be met, unless the worktree turns out to have unsaved edits. */
  | { kind: "refuse"; reason: Reason };

/** A plan that leads to a commit. */
export type CommitPlan = Round &
  Step & {
    from: Start;
    /** How the work that the branch then has was left. The checks that it passed are not repeated. */
    earlier: Ending | null;
  };

export type WorkPlan = SkipPlan | CommitPlan | (Round & { kind: "report" });

/** `recover` saves the files that a killed run left, by the rules that it saved, and delivers the branch as unfinished. */
export type RecoverPlan = { kind: "recover"; saved: SavedTicket } | { kind: "leave" };

/** The tips to keep on refs that no run goes on from. */
export interface DiscardPlan {
  kind: "discard";
  local: string | null;
  remote: string | null;
  inProgress: string | null;
}

export interface SweepPlan {
  kind: "sweep";
  /** Work in progress that no run would go on from. */
  obsolete: string | null;
  /** The head of a merged pull request, which proves that commit merged whatever the squash made of it. */
  mergedHead: string | null;
}

export type Plan = WorkPlan | RecoverPlan | DiscardPlan | SweepPlan;
