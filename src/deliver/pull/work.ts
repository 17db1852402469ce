// What a pull request is made from. These are plain values, with their secrets masked.

import type { DiffSize, Evidence, Reason } from "../../contract/result.js";
import type { Stack } from "../../contract/ticket.js";
import type { Reporter } from "../../report/reporter.js";
import type { OwnPullNotes } from "../../state/github/pull-state.js";

export interface PullHead {
  /** The commit that the branch has on the remote. */
  commit: string;
  /** What the branch had there before this run, if anything. */
  previous: string | null;
  /** What is missing, if the work is not finished. */
  unfinished: Reason | null;
}

export interface PullWork extends PullHead {
  branch: string;
  baseBranch: string;
  stack: Stack | null;
  ticket: Pick<OwnPullNotes, "ticket" | "text" | "origin" | "file" | "format" | "issue">;
  /** The permanent address of the ticket's file. */
  fileUrl: string | null;
  title: string;
  /** Whether the title of finished work can differ from the one that its draft got. */
  isTitleFromTemplate: boolean;
  /** What the agent said of each round of work, oldest first. */
  rounds: readonly { commit: string; summary: string }[];
  /** For finished work, `checks` also has those that it passed in an earlier run. */
  evidence: Evidence;
  verify: readonly string[];
  /** Why `verify` is empty. */
  notVerified: string | null;
  diffSize: DiffSize;
  /** What this run has spent. */
  costUsd: number | null;
  runUrl: string | null;
  /** The repository's template. Only a new pull request uses it. */
  template: string | null;
}

/** What the options ask for. */
export interface PullWishes {
  draft: boolean;
  labels: readonly string[];
  reviewers: readonly string[];
  /** `declined` means that a person has turned it off, which later repairs must know. */
  autoMerge: "on" | "off" | "declined";
  /** A pull request into a branch with this prefix goes into another ticket's. */
  branchPrefix: string;
}

export type PullReporter = Pick<Reporter, "notice" | "warn">;
