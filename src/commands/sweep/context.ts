import type { Options } from "../../contract/options/options.js";
import { ticketBranchName } from "../../contract/ticket.js";
import type { Base } from "../../git/base.js";
import type { Repo } from "../../git/repository.js";
import type { GitHub } from "../../github/client.js";
import { decide } from "../../state/decide/decide.js";
import { ticketIdsIn } from "../../state/read/commits.js";
import { readLocalState } from "../../state/read/local-state.js";
import type { PullSource } from "../../state/read/pull.js";
import type { TicketState } from "../../state/ticket-state.js";
import { notRemoved } from "../../worktree/cleanup/cleanup.js";
import { type Caller, createWarner } from "../caller.js";

export interface Sweep {
  options: Options;
  repo: Repo;
  caller: Caller;
  dryRun: boolean;
  base: Base;
  /** The base as the remote has it, or null if `push` is off. */
  remoteBase: Base | null;
  github: GitHub | null;
}

export const STAYS_WHILE_RUNNING = notRemoved("busy", "its ticket is running");

/** Whether Offshoot made a branch. A fitting name is not enough: the branch must also have a commit for that ticket. */
export async function isTicketBranch({ repo, options }: Sweep, branch: string, tip: string): Promise<boolean> {
  if (!branch.startsWith(options.branchPrefix)) return false;

  const ids = await ticketIdsIn(repo.git, tip);
  return ids.some((id) => ticketBranchName(id, options.branchPrefix) === branch);
}

/** Reads the state of a branch's ticket, including its pull request. */
export function readBranchState({ repo, github, base, remoteBase }: Sweep, branch: string): Promise<TicketState> {
  const pull: PullSource = github ? { from: "branch", github } : { from: "nowhere" };
  // The id is left empty, because a sweep does not need it and it cannot always be derived from the branch's name.
  return readLocalState(repo, { id: "", branch, base: remoteBase ?? base, pull });
}

/**
 * Returns the last commit of the branch's pull request if GitHub says that it was merged, and otherwise null. This
 * recognises a squash merge even where comparing the files in git cannot.
 */
export function findMergedHead({ caller }: Sweep, branch: string, state: TicketState): string | null {
  if (state.pull?.status === "unreadable") {
    const warn = createWarner(caller);
    warn(`The pull requests of ${branch} could not be listed. ${state.pull.cause}`);
  }
  return decide({ kind: "sweep" }, state).mergedHead;
}
