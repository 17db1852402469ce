// Carries out a plan's `Start`: the branch is put where the round begins.

import type { TicketBranch } from "../branch/branch.js";
import type { TicketSpec } from "../contract/ticket-spec.js";
import { gitIn } from "../git/repository.js";
import type { SetAside, Start } from "../state/decide/plan.js";
import { backUp, setAside } from "../state/store/kept-work.js";
import { keepIgnoredFiles } from "../worktree/left-out/keep.js";

/** All but `start.base`, which waits until it is known that the work has to be checked again. */
export async function prepareBranch(branch: TicketBranch, start: Start): Promise<void> {
  const { spec, reporter } = branch;
  if (start.notes.includes("found-in-progress"))
    reporter.notice("An earlier run never ended, and its work was found on the remote.");
  if (start.notes.includes("shares-only-title"))
    reporter.warn(
      `This goes on from work on ${spec.branch} whose ticket had the same title, but another path and text. If that was another ticket, give this one its own \`id\`.`,
    );

  for (const tip of start.setAside) await keepOnRef(branch, tip);
  if (start.clearsFiles) await removeIgnoredFiles(branch);
  if (start.resetTo) await branch.reset(start.resetTo);
  for (const tip of start.mergeIn) await branch.mergeIn(tip);
}

async function keepOnRef({ repo, spec, reporter }: TicketBranch, { commit, why }: SetAside): Promise<void> {
  if (why === "superseded") {
    await backUp(repo.git, spec.branch, commit);
    return;
  }

  const ref = await setAside(repo.git, spec.branch, commit);
  switch (why) {
    case "fresh":
    case "rewritten":
      return reporter.notice(`The earlier work is kept at ${ref}.`);
    case "commits-removed":
      return reporter.warn(
        `An earlier run never ended, and its work builds on commits that are gone. It is kept at ${ref}.`,
      );
    case "other-ticket":
      return reporter.warn(replacedText(spec, `the work of another ticket with the id ${spec.ticket.id}`, ref));
    case "reverted":
      return reporter.warn(replacedText(spec, "the work that was reverted", ref));
  }
}

function replacedText({ branch }: TicketSpec, what: string, ref: string): string {
  return `${branch} held ${what}. That is kept at ${ref}, and this ticket starts from the base.`;
}

async function removeIgnoredFiles({ repo, workspace, reporter }: TicketBranch): Promise<void> {
  const { worktree } = workspace;
  if (worktree.isNew) return;
  reporter.warn(...(await keepIgnoredFiles(repo, worktree)));
  await gitIn(repo, worktree).run(["clean", "-fdXq"]);
}
