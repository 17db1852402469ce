// When the branch below is squashed or rewritten, the base stands for its work but lacks its commits, and a plain merge would
// conflict wherever this ticket has changed that work. A commit with the base's files, and both as parents, tells git that
// the one has replaced the other. So nothing is force-pushed, and people's commits on the branch stay as they are.

import type { TicketSpec } from "../contract/ticket-spec.js";
import { isAncestor } from "../git/history/history.js";
import { wasQueued } from "../state/store/trailers.js";
import { checkpointMessage, type Message } from "./message.js";
import type { Workspace } from "./workspace.js";

/** Whether the work began on another ticket's branch, which this base has as other commits. */
export async function hasReplacedFork({ repo, spec, fork }: Workspace, base: string): Promise<boolean> {
  if (await isAncestor(repo.git, fork, base)) return false;
  return spec.stack !== null || spec.isBelowMerged || wasQueued(repo.git, `${fork}..${base}`, fork);
}

export function replacementMessage(spec: TicketSpec): Message {
  const { baseName } = spec;
  const message = `${baseName} has replaced the commits that this ticket was stacked on. This commit changes no file of it.`;
  // Linters pass over a subject of this form.
  const subject = { text: `Merge the branch below into ${baseName}`, from: "template" } as const;
  return { ...checkpointMessage(spec, { code: "merged", message }), subject };
}
