// `shell` and `discard` open a ticket's worktree with no run around it.

import type { TicketSpec } from "../../contract/ticket-spec.js";
import { findBase, requireBase } from "../../git/base.js";
import { specFromOptions } from "../../pipeline/spec.js";
import { recorder } from "../../report/recorder.js";
import { Reporter } from "../../report/reporter.js";
import { MemoryLimit } from "../../sandbox/memory.js";
import { killOrphansOf } from "../../sandbox/process-tree.js";
import { reapScratch } from "../../system/scratch.js";
import { openWorkspace } from "../../workspace/open.js";
import { openRepoRuntime, openRuntime, type RepoRuntime } from "../../workspace/runtime.js";
import type { Workspace } from "../../workspace/workspace.js";
import { claimBranch } from "../../worktree/record.js";
import { warnerFor } from "../caller.js";
import { enterClone } from "../clone.js";
import { inUse, type Reopened, ticketOf } from "./reopen.js";

export async function withWorkspace<T>(reopened: Reopened, use: (workspace: Workspace) => Promise<T>): Promise<T> {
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
  const spec = found.spec ?? (await specOfFirstRelease(reopened, runtime));
  const base = (spec.base.ref && (await findBase(repo, spec.base.ref))) || spec.base;
  const memory = new MemoryLimit(options.maxMemory);
  await using workspace = await openWorkspace({ ...spec, base, fresh: false }, runtime, { reporter, memory });
  return await use(workspace);
}

async function specOfFirstRelease(reopened: Reopened, runtime: RepoRuntime): Promise<TicketSpec> {
  const { repo, options, found } = reopened;
  const start = { base: await requireBase(repo, options.base), baseAtStart: null, stack: null };
  const run = { id: "", runtime, ticketFiles: [], signing: null, savedOptions: undefined, defaultVerify: null };
  return specFromOptions(await ticketOf(reopened), { ...start, branch: found.branch, delivery: "commit" }, run);
}
