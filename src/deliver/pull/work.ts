// The facts from which a pull request's title and body are written. Secrets in them are already masked.

import type { CheckEvidence } from "../../contract/evidence.js";
import type { Asked, DiffSize, Reason } from "../../contract/result.js";
import type { Stack } from "../../contract/ticket.js";
import type { Reporter } from "../../report/reporter.js";
import type { OwnPullNotes } from "../../state/github/pull-state.js";

export interface PullHead {
  /** The commit that the branch has on the remote. */
  commit: string;
  /** The commit that the branch had on the remote before this run, if it was there. */
  previous: string | null;
  /** Why the work is unfinished. Null for finished work. */
  unfinished: Reason | null;
  /** A hash of the links to the shown files, if this run has any. */
  linksHash?: string;
}

export interface PullWork extends PullHead {
  branch: string;
  baseBranch: string;
  stack: Stack | null;
  ticket: Pick<
    OwnPullNotes,
    "ticket" | "text" | "textVersion" | "origin" | "file" | "format" | "issue" | "aboutIssue" | "step" | "instructions"
  >;
  /** A GitHub link to the ticket's file at a fixed commit, which still works if the file is later moved or deleted. */
  fileUrl: string | null;
  /** The address under which GitHub has the files of `commit`. */
  filesUrl: string;
  asked: Asked | null;
  title: string;
  /** Whether the `subject` option is set. If so, a draft's provisional title is replaced when the work is finished. */
  isTitleFromTemplate: boolean;
  /** The agent's summary of each run on the ticket, oldest first. */
  runSummaries: readonly { commit: string; summary: string }[];
  /** The results of the checks. For finished work, they include the checks that passed in an earlier run. */
  evidence: CheckEvidence;
  verify: readonly string[];
  /** Why no `verify` command ran, if none did. */
  notVerified: string | null;
  diffSize: DiffSize;
  costUsd: number | null;
  runUrl: string | null;
  /** The repository's pull request template. Only a new pull request uses it. */
  template: string | null;
}

/** What the user's options ask of a pull request. */
export interface PullOptions {
  draft: boolean;
  labels: readonly string[];
  reviewers: readonly string[];
  /** `declined` means that a person has turned auto-merge off, so later repairs must leave it off. */
  autoMerge: "on" | "off" | "declined";
  /** The prefix of tickets' branches. It shows whether a pull request goes into another ticket's branch. */
  branchPrefix: string;
}

export type PullReporter = Pick<Reporter, "notice" | "warn" | "isCostInPull">;
