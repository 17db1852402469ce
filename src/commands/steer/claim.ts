// Between finding a ticket and starting work on it, a command prepares for some time. Another may get there first.

import { UsageError } from "../../contract/errors.js";
import { commitAt, headRef } from "../../git/refs/refs.js";
import { claimBranch } from "../../state/store/claims.js";
import { readRecord } from "../../state/store/record.js";
import { savedTicketIn } from "../../state/store/saved-ticket.js";
import { inUse, type Reopened } from "./reopen.js";

/**
 * Claims the ticket as it was found, or throws a `UsageError`. The claim can be released twice: the ticket releases it
 * when it ends, and the run does for a ticket that never started.
 */
export async function claimReopened(reopened: Reopened): Promise<AsyncDisposable> {
  const { repo, found } = reopened;
  const held = await claimBranch(repo, found.branch);
  if (!held) throw await inUse(reopened, found);

  let released: PromiseLike<void> | undefined;
  const release = (): PromiseLike<void> => {
    released ??= held[Symbol.asyncDispose]();
    return released;
  };

  try {
    await requireAsFound(reopened);
  } catch (error) {
    await release();
    throw error;
  }
  return { [Symbol.asyncDispose]: release };
}

/** Going on from what was read before another round would drop that round's feedback and options, or undo a discard. */
async function requireAsFound({ repo, found }: Reopened): Promise<void> {
  const record = await readRecord(repo, found.branch);
  const tip = await commitAt(repo.git, headRef(found.branch));
  const hasSameRun = savedTicketIn(record)?.spec.runId === savedTicketIn(found.record)?.spec.runId;
  const hasLostBranch = found.tip !== null && tip === null;
  if (hasSameRun && !hasLostBranch) return;

  throw new UsageError(
    `Another command worked on ${found.id} while this one was starting, so this one did nothing. See \`offshoot list\`, and give it again if it still applies.`,
  );
}
