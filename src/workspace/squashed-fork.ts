// When the pull request below is squashed, the base has its work but not its commits, and a plain merge would conflict
// wherever this ticket has changed that work. A commit with the base's files, and both as parents, tells git that the one has the other.

import type { TicketSpec } from "../contract/ticket-spec.js";
import { isAncestor } from "../git/history/history.js";
import { checkpointMessage, type Message } from "./message.js";
import type { Workspace } from "./workspace.js";

/** Whether the work began on a pull request that has come into this base as other commits. */
export async function hasSquashedFork({ repo, spec, fork }: Workspace, base: string): Promise<boolean> {
  if (!spec.mergedBelow || (await isAncestor(repo.git, fork, base))) return false;
  return isAncestor(repo.git, fork, spec.mergedBelow);
}

export function squashMessage(spec: TicketSpec): Message {
  const { baseName } = spec;
  const message = `${baseName} has the work that this ticket was stacked on. This commit changes no file of it.`;
  // Linters pass over a subject of this form.
  const subject = { text: `Merge the branch below into ${baseName}`, from: "template" } as const;
  return { ...checkpointMessage(spec, { code: "merged", message }), subject };
}
