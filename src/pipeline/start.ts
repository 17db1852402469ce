import type { TicketBranch } from "../branch/branch.js";
import { gitIn } from "../git/repository.js";
import type { BranchPreparation, SetAside } from "../state/decide/plan.js";
import { backUp, setAside } from "../state/store/kept-work.js";
import { saveIgnoredFiles } from "../worktree/left-out/keep.js";

/**
 * Puts the ticket's branch where the plan says that this run begins. Merging the base (`start.base`) is not done here:
 * that waits until it is known that the work has to be checked again.
 */
export async function prepareBranch(branch: TicketBranch, start: BranchPreparation): Promise<void> {
  const { spec, reporter } = branch;
  if (start.notes.includes("found-in-progress")) {
    reporter.notice("An earlier run never ended. This run continues from the checkpoint that it pushed to the remote.");
  }
  if (start.notes.includes("shares-only-title")) {
    reporter.warn(
      `This run continues the work on ${spec.branch}, whose ticket had the same title but another path and text. If that was another ticket, give this one its own \`id\`.`,
    );
  }

  for (const tip of start.setAside) await setEarlierWorkAside(branch, tip);
  if (start.clearsFiles) await removeIgnoredFiles(branch);
  if (start.resetTo) await branch.reset(start.resetTo);
  for (const tip of start.mergeIn) await branch.mergeIn(tip);
}

async function setEarlierWorkAside({ repo, spec, reporter }: TicketBranch, { commit, why }: SetAside): Promise<void> {
  if (why === "superseded") {
    await backUp(repo.git, spec.branch, commit);
    return;
  }

  const ref = await setAside(repo.git, spec.branch, commit);
  const startsOver = `That work is set aside at ${ref}, and this ticket starts from the base.`;
  switch (why) {
    case "fresh":
    case "rewritten":
      reporter.notice(`The earlier work is set aside at ${ref}.`);
      break;
    case "commits-removed":
      reporter.warn(
        `An earlier run never ended, and its work builds on commits that have since been removed from the branch. That work is set aside at ${ref}.`,
      );
      break;
    case "other-ticket":
      reporter.warn(`${spec.branch} had the work of another ticket with the id ${spec.ticket.id}. ${startsOver}`);
      break;
    case "reverted":
      reporter.warn(`${spec.branch} had the work that was reverted. ${startsOver}`);
      break;
  }
}

/** Removes the files that git ignores from the worktree, after saving those that may be somebody's work. */
async function removeIgnoredFiles({ repo, workspace, reporter }: TicketBranch): Promise<void> {
  const { worktree } = workspace;
  if (worktree.isNew) return;

  const warnings = await saveIgnoredFiles(repo, worktree);
  reporter.warn(...warnings);
  await gitIn(repo, worktree).run(["clean", "-fdXq"]);
}
