import type { WorkRequest } from "../../contract/request.js";
import type { PullRequest, Reason } from "../../contract/result.js";
import type { DeliveryRules } from "../../contract/target.js";
import type { TextVersion } from "../../contract/text/text-version.js";
import type { WorkflowStep } from "../../contract/ticket.js";
import type { Ending } from "../history.js";
import type { OpenPullState, SavedTicket, TicketKey, Tip } from "../ticket-state.js";

/** The parts of the options and of the ticket's text on which `decide` depends. */
export interface Policy {
  ticket: TicketKey;
  target: DeliveryRules & { foreignHead: string | null };
  push: boolean;
  /** Whether the `stack` option is on. */
  stacks: boolean;
  /** Whether this ticket must include the base's latest commit, because another ticket is stacked on it. */
  followsBase: boolean;
  /** Whether `output-schema` is set. Only an agent can produce that output, so the agent cannot be skipped. */
  needsOutput: boolean;
  /** The options of the same names. */
  repairs: number;
  maxOpen: number;
  /** With `stack`: the id of a ticket that this one depends on, and whose pull request a person has closed. */
  declinedBelow: string | null;
  /** Set if a step of a workflow runs the ticket. */
  step?: WorkflowStep;
  /** Set if a prompt or a skill on a pull request is the task, in place of what that was opened for. */
  isPrompted?: boolean;
  text: TicketText;
  advice: Advice;
}

/** What shows whether people have changed a ticket, or answered, since an earlier run. */
export interface TicketText {
  version: TextVersion;
  /** Null if the ticket is not an issue. */
  issueDigest: string | null;
  /** How many times the ticket's issue has been reopened. */
  reopened: number;
  /** How many messages `offshoot continue` has added to the ticket. */
  feedback: number;
  unapprovedBy: readonly string[];
  /** Whether the title or the description is from before an edit that no maintainer has approved. */
  hasUnapprovedEdit: boolean;
}

/** What a skip's message tells a person to do. Each `howTo` is a phrase such as "comment on the issue". */
export interface Advice {
  howToAnswer: string;
  howToAsk: string;
  triggerPhrase: string;
}

/** Builds the policy for a command that has only a ticket's id, and wants to know what naming that ticket would do. */
export function policyForAskedRun(ticket: TicketKey, target: Policy["target"]): Policy {
  const version = { task: ticket.textHash, comments: [] };
  return {
    ticket,
    target,
    push: false,
    stacks: false,
    followsBase: false,
    needsOutput: false,
    repairs: 0,
    maxOpen: 0,
    declinedBelow: null,
    text: { version, issueDigest: null, reopened: 0, feedback: 0, unapprovedBy: [], hasUnapprovedEdit: false },
    advice: { howToAnswer: "", howToAsk: "", triggerPhrase: "" },
  };
}

/** Earlier work that the run does not continue from. It is saved under a ref in `refs/offshoot/`. */
export interface SetAside {
  commit: string;
  why:
    | "fresh"
    /** The work builds on commits that a person has force-pushed off their pull request. */
    | "rewritten"
    | "other-ticket"
    | "reverted"
    /** The work is a checkpoint pushed during an earlier run, and newer work has replaced it. */
    | "superseded"
    /** The work is a checkpoint pushed during an earlier run, and builds on commits that a person has removed. */
    | "commits-removed";
}

/** The steps that prepare the ticket's branch for a run. They are taken in the order of these fields. */
export interface BranchPreparation {
  setAside: readonly SetAside[];
  /** Whether to clear the worktree's ignored files, because they belong to the work that is set aside. */
  clearsFiles: boolean;
  /** The commit to which the branch is reset. Null leaves the branch where it is. */
  resetTo: string | null;
  /** The commits to merge into the branch. */
  mergeIn: readonly string[];
  /** Whether to merge a base that has moved, before the agent or the checks run. If neither runs, nothing is merged. */
  base: "merge" | "merge-if-conflicting" | "leave";
  /**
   * What to tell the user. `found-in-progress`: the run resumes from a checkpoint that an interrupted run pushed.
   * `shares-only-title`: the branch's work may be for another ticket, since only its id and title match this one.
   */
  notes: readonly ("found-in-progress" | "shares-only-title")[];
}

/** The fields that are common to all plans which open a worktree. */
export interface CommonRunPlan {
  /** The request to carry out. A plain run becomes a feedback request if earlier feedback never reached an agent. */
  request: WorkRequest;
  /** The ticket's open pull request, even if the work does not continue from its head. */
  pull: OpenPullState | null;
  /** Whether the run starts afresh, and ignores the work of earlier runs. */
  isFresh: boolean;
  /** The base's commit that reverted the ticket, if one did. */
  revertedBy: string | null;
  /** The hash of the ticket's text that this run's commits carry. */
  textHash: string;
}

export interface SkipPlan {
  kind: "skip";
  reason: Reason;
  /** The pull request because of which the ticket is skipped, if there is one. */
  pull?: PullRequest;
  /** Set if that pull request is the ticket's own and has its finished work, so that others can be stacked on it. */
  commit?: string;
  /** Set if a comment on that pull request, or on the one that the run is for, must say that it needs a person. */
  handOver?:
    | { kind: "conflict"; why: string }
    | { kind: "closed-below"; below: number }
    | { kind: "red-ci"; why: string; personsCommit: string };
}

/** The ticket's open pull request conflicts with its base. The run repairs it, as a run that CI starts would. */
interface ConflictPlan {
  kind: "repair";
  pull: number;
}

/** What a run does once the ticket's branch is prepared. */
export type Step =
  /** The agent works, and the checks follow. */
  | { kind: "agent" }
  /** The agent finished in an earlier run, so the checks run first. The agent is called only if they fail. */
  | { kind: "check"; summary: string }
  /** The work passed its checks in an earlier run. Only checks that are new or changed since then are run. */
  | { kind: "deliver"; summary: string }
  /**
   * There is nothing to do, as for `offshoot check` on a branch with no changes, so the run stops with `reason`. It
   * goes ahead after all if the worktree turns out to have uncommitted edits.
   */
  | { kind: "refuse"; reason: Reason };

/** The plan for a run that may commit work, as opposed to skipping the ticket or only writing a report. */
export type CommitPlan = CommonRunPlan &
  Step & {
    from: BranchPreparation;
    /**
     * How the earlier run whose work this run continues ended, if there was one. Its passed checks are not repeated.
     */
    earlier: Ending | null;
    /** The work that this run continues. Null if there is none, or if copies of it have diverged. */
    tip: Tip | null;
    /**
     * Set if the agent may not be called. If the checks fail, nothing is delivered, and the run ends with this reason.
     */
    withoutAgent?: Reason;
  };

/** A plan to work on the ticket, as opposed to skipping it. */
export type ActivePlan = CommitPlan | (CommonRunPlan & { kind: "report" });

export type WorkPlan = SkipPlan | ConflictPlan | ActivePlan;

/**
 * `recover` commits the files that a killed run left, and delivers them as a checkpoint. It uses the options that the
 * killed run had saved.
 */
export type RecoverPlan = { kind: "recover"; saved: SavedTicket } | { kind: "leave" };

/** The commits that `discard` sets aside, so that no later run continues from them. */
export interface DiscardPlan {
  kind: "discard";
  local: string | null;
  remote: string | null;
  inProgress: string | null;
}

export interface SweepPlan {
  kind: "sweep";
  /** A checkpoint that was pushed during a run, and that can be deleted because no run would resume from it. */
  obsolete: string | null;
  /**
   * The last commit of the ticket's merged pull request. A branch at this commit counts as merged, even if a squash
   * means that the base does not have the commit itself.
   */
  mergedHead: string | null;
}

export type Plan = WorkPlan | RecoverPlan | DiscardPlan | SweepPlan;
