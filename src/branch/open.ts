import { type Base, shownBase } from "../git/base.js";
import { forgetDiscarded } from "../state/store/discarded.js";
import { noteTicket } from "../state/store/saved-ticket.js";
import type { SavedTicket } from "../state/ticket-state.js";
import { openWorkspace } from "../workspace/open.js";
import { type RepoRuntime, untrusted } from "../workspace/runtime.js";
import type { SandboxSettings } from "../workspace/sandboxed-checkout.js";
import { TicketBranch } from "./branch.js";

/** Opens the ticket's worktree, and saves this round with it. A new branch begins at `start`. The caller holds its claim. */
export async function openBranch(
  saved: SavedTicket,
  shared: RepoRuntime,
  settings: Pick<SandboxSettings, "reporter" | "memory">,
  start: Base = saved.spec.base,
): Promise<TicketBranch> {
  const { spec } = saved;
  const runtime = spec.isTrusted ? shared : untrusted(shared);
  const { repo, secrets } = runtime;
  const notes = noteTicket(saved, secrets);
  const request = { branch: spec.branch, base: start, shownBase: shownBase(repo, spec.base), notes };
  const workspace = await openWorkspace(request, runtime, settings);
  if (workspace.worktree.isNew) await forgetDiscarded(repo, spec.branch);

  const branch = new TicketBranch(saved, workspace);
  await branch.noteTip(workspace.worktree.record?.at ?? (await branch.currentTip()) ?? start.commit);
  return branch;
}
