// A command takes some time between finding a ticket and starting work on it. Another command may change the ticket
// in that time.

import { UsageError } from "../../contract/errors.js";
import { commitAt, headRef } from "../../git/refs/refs.js";
import { claimBranch } from "../../state/store/claims.js";
import { readRecord } from "../../state/store/record.js";
import { savedTicketIn } from "../../state/store/saved-ticket.js";
import { type Reopened, ticketInUseError } from "./reopen.js";

/**
 * Locks the ticket, and throws a `UsageError` if it is in use or has changed since it was found.
 * The lock may safely be released twice: the ticket releases it when it ends, and so does the run, in case the ticket
 * never started.
 */
export async function claimReopened(reopened: Reopened): Promise<AsyncDisposable> {
  const { repo, found } = reopened;
  const claim = await claimBranch(repo, found.branch);
  if (!claim) throw await ticketInUseError(reopened, found);

  let released: PromiseLike<void> | undefined;
  const releaseOnce = (): PromiseLike<void> => {
    released ??= claim[Symbol.asyncDispose]();
    return released;
  };

  try {
    await requireUnchanged(reopened);
  } catch (error) {
    await releaseOnce();
    throw error;
  }
  return { [Symbol.asyncDispose]: releaseOnce };
}

/**
 * Refuses a ticket that another command has run or discarded since this command read it.
 * Going on would drop the other run's feedback and options, or undo the discard.
 */
async function requireUnchanged({ repo, found }: Reopened): Promise<void> {
  const record = await readRecord(repo, found.branch);
  const tip = await commitAt(repo.git, headRef(found.branch));

  const hasSameRun = savedTicketIn(record)?.spec.runId === savedTicketIn(found.record)?.spec.runId;
  const hasLostBranch = found.tip !== null && tip === null;
  if (hasSameRun && !hasLostBranch) return;

  throw new UsageError(
    `Another command worked on ${found.id} while this one was starting, so this one did nothing. Look at \`offshoot list\`, and repeat your command if it still applies.`,
  );
}
