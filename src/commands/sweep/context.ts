import type { Options } from "../../contract/options/options.js";
import { branchOf } from "../../contract/ticket.js";
import type { Base } from "../../git/base.js";
import type { Repo } from "../../git/repository.js";
import type { GitHub } from "../../github/client.js";
import { decide } from "../../state/decide/decide.js";
import { idsIn } from "../../state/read/commits.js";
import { readLocalState } from "../../state/read/local-state.js";
import type { PullSource } from "../../state/read/pull.js";
import type { TicketState } from "../../state/ticket-state.js";
import { stays } from "../../worktree/cleanup/cleanup.js";
import { type Caller, warnerFor } from "../caller.js";

export interface Sweep {
  options: Options;
  repo: Repo;
  caller: Caller;
  dryRun: boolean;
  base: Base;
  /** The base as the remote has it, under `push`. */
  remoteBase: Base | null;
  github: GitHub | null;
}

export const RUNNING = stays("busy", "its ticket is running");

/** A name proves nothing: the branch must also have a commit of Offshoot's for the ticket that it is named after. */
export async function isTicketBranch({ repo, options }: Sweep, branch: string, tip: string): Promise<boolean> {
  if (!branch.startsWith(options.branchPrefix)) return false;
  const ids = await idsIn(repo.git, tip);
  return ids.some((id) => branchOf(id, options.branchPrefix) === branch);
}

/** The state of a branch's ticket, with its pull request. A branch alone may not tell the ticket's id, which is not needed here. */
export function stateOfBranch({ repo, github, base, remoteBase }: Sweep, branch: string): Promise<TicketState> {
  const pull: PullSource = github ? { from: "branch", github } : { from: "nowhere" };
  return readLocalState(repo, { id: "", branch, base: remoteBase ?? base, pull });
}

/** A merged pull request proves its head merged, even where the squash is not what git would have made of it. */
export function mergedHeadIn({ caller }: Sweep, branch: string, state: TicketState): string | null {
  if (state.pull?.status === "unreadable")
    warnerFor(caller)(`The pull requests of ${branch} could not be listed. ${state.pull.cause}`);
  return decide({ kind: "sweep" }, state).mergedHead;
}
