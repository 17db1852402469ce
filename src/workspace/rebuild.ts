import type { Reason } from "../contract/result.js";
import type { TicketSpec } from "../contract/ticket-spec.js";
import { listed } from "../contract/wording.js";
import { isAncestor, mergeBase } from "../git/history/history.js";
import { archive } from "../git/refs/refs.js";
import { sinceApproval } from "../state/read/approval.js";
import { creditsIn } from "../state/read/credits.js";
import { applyDiff, droppedCommits } from "../state/read/fork-point.js";
import { commitsOfTicket } from "../state/store/trailers.js";
import { checkpointMessage, type Message } from "./message.js";
import { type Subject, subjectOf } from "./subject.js";
import type { Workspace } from "./workspace.js";

type Rebuilt = { tree: string; onto: string; message: Message; subject: Subject };

/**
 * The ticket's own diff on the base, in place of a branch that began on commits which the base has dropped. A merge
 * would keep those in the branch's history, and undo them if the base ever got them back. Null if none was dropped.
 */
export async function rebuildWithoutDropped(workspace: Workspace, base: string): Promise<Rebuilt | Reason | null> {
  const { repo, spec, fork, start, reporter } = workspace;
  const dropped = await droppedCommits(repo.git, fork, base);
  if (dropped.length === 0) return null;
  const began = droppedText(spec, dropped);
  // On the older commit, a conflict with the base's newer work is left for an ordinary merge.
  for (const onto of new Set([base, (await mergeBase(repo.git, fork, base)) ?? base])) {
    const { tree, conflicts } = await applyDiff(repo, fork, start, onto);
    if (conflicts.length > 0) continue;
    const { remoteTip, branch } = spec;
    if (remoteTip && (await isAncestor(repo.git, remoteTip, start))) await archive(repo.git, "kept", branch, remoteTip);
    reporter.warn(
      `${began} It goes on without them. The old tip is ${await archive(repo.git, "kept", branch, start)}.`,
    );
    const message = checkpointMessage(spec, { code: "merged", message: began, rejected: await rejectedIn(workspace) });
    const credits = [...new Set([...(await creditsIn(repo, `${fork}..${start}`)), ...message.credits])];
    return { tree, onto, message: { ...message, credits }, subject: await subjectOf(workspace, null) };
  }
  return { code: "conflict", message: `${began} The work needs them. Restore them, or start again with \`fresh\`.` };
}

/** A reviewer's rejection is recorded in the commits that are being replaced, and still holds for the same diff. */
async function rejectedIn({ repo, spec, fork, start }: Workspace): Promise<string[]> {
  const commits = await commitsOfTicket(repo.git, [`${fork}..${start}`], spec.ticket.id);
  return sinceApproval(commits).flatMap(({ trailers }) => (trailers.kind === "checkpoint" && trailers.rejected) || []);
}

export function droppedText({ baseName }: TicketSpec, dropped: string[]): string {
  return `The work began on commits that ${baseName} does not have: ${listed(dropped)}.`;
}
