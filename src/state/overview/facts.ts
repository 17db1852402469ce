// What `offshoot list` knows about a ticket, apart from its worktree and its runs in this clone.

import { messageOf, type Warn } from "../../contract/errors.js";
import type { Repo } from "../../git/repository.js";
import type { GitHub } from "../../github/client.js";
import type { Issue } from "../../github/schemas.js";
import type { PullState } from "../github/pull-state.js";
import type { StopRecord } from "../store/stop-record.js";
import type { SavedTicket } from "../ticket-state.js";

export interface TicketFacts {
  id: string;
  branch: string;
  /** Is "" if nothing that was read has the title. */
  title: string;
  stop: StopRecord | null;
  /** Whether a person has answered since the ticket stopped, so that the next run goes on with it. */
  isAnswered: boolean;
  /** The branch's open pull request, or else the closed or merged one that ended the ticket. */
  pull: PullFacts | null;
  issue: { number: number; url: string; isClosed: boolean; needsPerson: boolean } | null;
  /** The page of the ticket's file on GitHub. */
  fileUrl: string | null;
}

export interface PullFacts extends PullState {
  /** How the ticket's branch in this clone compares with the head. It is `other` if it has commits of its own. */
  localTip: "same" | "behind" | "other";
  /** When the head commit was made. Like the fields below, this is read only for an open pull request. */
  committedAt: string | null;
  /** Why the work is not finished, if it is not. */
  unfinished: { code: string; detail: string } | null;
  closedBelow: number | null;
  hasConflict: boolean;
  failingChecks: string[];
}

/** A ticket that has a worktree or a branch in this clone. */
export interface LocalTicket {
  id: string;
  title: string;
  branch: string;
  tip: string | null;
  saved: SavedTicket | null;
}

/** A ticket that has stopped, and the pages on which a person may answer. */
export interface StoppedTicket {
  stop: StopRecord;
  issue: Issue | null;
  openPull: number | null;
}

export interface OverviewSources {
  repo: Repo;
  branchPrefix: string;
  hasAnswer(github: GitHub, ticket: StoppedTicket): Promise<boolean>;
  hasEditedFile(repoPath: string, stop: StopRecord): Promise<boolean>;
  signal: AbortSignal;
  warn: Warn;
}

export interface OnlineSources extends OverviewSources {
  github: GitHub;
  /** Makes a handler for a failed read. It warns of the consequence, once, and returns the fallback. */
  ifUnreadable<T>(consequence: string, fallback: T): (error: unknown) => T;
  /** Returns the signal that ends a git command which contacts the remote. */
  remoteLimit(): AbortSignal;
}

const REMOTE_LIMIT_MS = 20_000;

export function onlineSources(sources: OverviewSources, github: GitHub): OnlineSources {
  const { signal, warn } = sources;
  const warnedOf = new Set<string>();

  return {
    ...sources,
    github,
    remoteLimit: () => AbortSignal.any([signal, AbortSignal.timeout(REMOTE_LIMIT_MS)]),
    ifUnreadable: (consequence, fallback) => (error) => {
      signal.throwIfAborted();
      if (!warnedOf.has(consequence)) warn(`${consequence} ${messageOf(error)}`);
      warnedOf.add(consequence);
      return fallback;
    },
  };
}

export function blankFacts(id: string, branch: string, title = ""): TicketFacts {
  return { id, branch, title, stop: null, isAnswered: false, pull: null, issue: null, fileUrl: null };
}
