// `shell` and `discard` open a ticket's worktree with no run around it.

import type { TicketBranch } from "../../branch/branch.js";
import { openBranch } from "../../branch/open.js";
import { targetOf } from "../../contract/target.js";
import { findBase, requireBase } from "../../git/base.js";
import { specFromOptions } from "../../pipeline/spec.js";
import { recorder } from "../../report/recorder.js";
import { Reporter } from "../../report/reporter.js";
import { MemoryLimit } from "../../sandbox/memory.js";
import { killOrphansOf } from "../../sandbox/process-tree.js";
import { placeOn } from "../../state/read/local-state.js";
import { claimBranch } from "../../state/store/claims.js";
import type { SavedTicket } from "../../state/ticket-state.js";
import { reapScratch } from "../../system/scratch.js";
import { openRepoRuntime, openRuntime, type RepoRuntime } from "../../workspace/runtime.js";
import { warnerFor } from "../caller.js";
import { enterClone } from "../clone.js";
import { inUse, type Reopened, ticketOf } from "./reopen.js";

export async function withBranch<T>(reopened: Reopened, use: (branch: TicketBranch) => Promise<T>): Promise<T> {
  const { repo, options, found, caller } = reopened;
  await using _clone = await enterClone(repo, warnerFor(caller));
  await using claim = await claimBranch(repo, found.branch);
  if (!claim) throw await inUse(reopened, found);
  await using runtime = openRepoRuntime(await openRuntime(options, caller, repo), repo);
  await reapScratch(runtime.scratch, killOrphansOf);
  const show = recorder(runtime.secrets, caller.show);
  const reporter = new Reporter((event) => {
    if (event.type !== "step" || event.step === "setup") show({ ...event, ticket: found.id });
  });
  const saved = found.saved ?? (await roundOfFirstRelease(reopened, runtime));
  const { spec } = saved;
  const base = (spec.base.ref && (await findBase(repo, spec.base.ref))) || spec.base;
  const memory = new MemoryLimit(options.maxMemory);
  await using branch = await openBranch({ ...saved, spec: { ...spec, base } }, runtime, { reporter, memory });
  return await use(branch);
}

async function roundOfFirstRelease(reopened: Reopened, runtime: RepoRuntime): Promise<SavedTicket> {
  const { repo, options, found } = reopened;
  const ticket = await ticketOf(reopened);
  const place = placeOn(repo, await requireBase(repo, options.base));
  const run = { id: "", runtime, ticketFiles: [], signing: null, savedOptions: undefined, defaultVerify: null };
  return {
    spec: specFromOptions(ticket, { ...place, branch: found.branch, target: targetOf("commit", ticket) }, run),
    request: { kind: "run", isAsked: true, fresh: false },
    published: { tip: null, pull: null },
    revertedBy: null,
  };
}
