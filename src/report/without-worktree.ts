// A reader on GitHub cannot open the ticket's worktree, and a runner's is deleted when its job ends.

import type { TicketResult } from "../contract/result.js";

/** Returns the result without its worktree. The paths of files in a message become relative to the repository. */
export function withoutWorktree(ticket: TicketResult): TicketResult {
  const { worktreePath, reason, summary, warnings, cautions } = ticket;
  const shorten = (text: string): string => withoutWorktreePaths(text, worktreePath);
  return {
    ...ticket,
    worktreePath: null,
    cleanup: null,
    reason: reason && { ...reason, message: shorten(reason.message) },
    summary: shorten(summary),
    warnings: warnings.map(shorten),
    cautions: cautions.map(shorten),
  };
}

export function withoutWorktreePaths(text: string, worktreePath: string | null): string {
  if (!worktreePath) return text;

  const relative = text.replaceAll(`file://${worktreePath}/`, "").replaceAll(`${worktreePath}/`, "");
  return relative.replaceAll(worktreePath, "the ticket's folder");
}
