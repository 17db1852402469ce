// The commands `shell` and `discard` open a ticket's worktree without starting a run.

import type { TicketBranch } from "../../branch/branch.js";
import { openBranch } from "../../branch/open.js";
import { targetOf } from "../../contract/target.js";
import { findBase, requireBase } from "../../git/base.js";
import { specFromOptions } from "../../pipeline/spec.js";
import { createEventRecorder } from "../../report/recorder.js";
import { Reporter } from "../../report/reporter.js";
import { MemoryLimit } from "../../sandbox/memory.js";
import { killOrphansOf } from "../../sandbox/process-tree.js";
import { unstackedPosition } from "../../state/read/local-state.js";
import { claimBranch } from "../../state/store/claims.js";
import type { SavedTicket } from "../../state/ticket-state.js";
import { deleteAbandonedTempFolders } from "../../system/scratch.js";
import { openRepoRuntime, openRuntime, type RepoRuntime } from "../../workspace/runtime.js";
import { createWarner } from "../caller.js";
import { enterClone } from "../clone.js";
import { type Reopened, ticketInUseError } from "./reopen.js";
import { readTicketAgain } from "./reread-ticket.js";

/** Locks the ticket, opens its branch and worktree, and keeps them open while `use` runs. */
export async function withBranch<T>(reopened: Reopened, use: (branch: TicketBranch) => Promise<T>): Promise<T> {
  const { repo, options, found, caller } = reopened;
  await using _clone = await enterClone(repo, createWarner(caller));
  await using claim = await claimBranch(repo, found.branch);
  if (!claim) throw await ticketInUseError(reopened, found);

  await using runtime = openRepoRuntime(await openRuntime(options, caller, repo), repo);
  await deleteAbandonedTempFolders(runtime.scratch, killOrphansOf);

  const show = createEventRecorder(runtime.secrets, caller.show);
  const reporter = new Reporter((event) => {
    if (event.type !== "step" || event.step === "setup") show({ ...event, ticket: found.id });
  });

  let { saved } = found;
  if (!saved) saved = await rebuildSavedTicket(reopened, runtime);

  let { base } = saved.spec;
  if (base.ref) base = (await findBase(repo, base.ref)) ?? base;

  const memory = new MemoryLimit(options.maxMemory);
  await using branch = await openBranch({ ...saved, spec: { ...saved.spec, base } }, runtime, { reporter, memory });
  return await use(branch);
}

/** Offshoot's first release did not save a ticket's text and options. This rebuilds them from today's settings. */
async function rebuildSavedTicket(reopened: Reopened, runtime: RepoRuntime): Promise<SavedTicket> {
  const { repo, options, found } = reopened;
  const ticket = await readTicketAgain(reopened);
  const base = await requireBase(repo, options.base);

  const destination = { ...unstackedPosition(repo, base), branch: found.branch, target: targetOf("commit", ticket) };
  const run = { id: "", runtime, ticketFiles: [], signing: null, savedOptions: undefined, defaultVerify: null };
  return {
    spec: specFromOptions(ticket, destination, run),
    request: { kind: "run", isAsked: true, fresh: false },
    published: { tip: null, pull: null },
    revertedBy: null,
  };
}
