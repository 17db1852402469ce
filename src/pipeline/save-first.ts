// How a ticket's work gets into the first push after a signal.

import type { TicketBranch } from "../branch/branch.js";
import type { Checkpoint } from "../checks/gate.js";
import type { DeliveryContext } from "../deliver/delivery.js";
import type { FirstPush } from "../deliver/first-push.js";
import type { Commit } from "../git/commit.js";
import type { Stop } from "../state/store/message.js";
import { whenAborted } from "../system/abort.js";
import { shutdown } from "../system/shutdown.js";
import { saveUnfinished } from "./unfinished.js";

/** Saves the files of a ticket that has stopped. After a signal, this also waits until the first push has them. */
export async function saveStopped(context: DeliveryContext, stop: Stop, firstPush: FirstPush): Promise<void> {
  const { branch, gate } = context;
  const addToPush = async (commit?: Commit): Promise<void> => {
    if (!firstPush.isWaitingFor(branch)) return;
    if (!commit && isTipOnRemote(branch)) return;

    const verdict = await gate.checkpoint(commit);
    if (verdict.kind === "checked") await firstPush.add(branch, verdict.work);
  };

  await saveUnfinished(context, stop, branch.spec.origin, addToPush);

  // If the files made no new checkpoint, the branch may still have commits that the remote lacks.
  await addToPush();
  firstPush.stopExpecting(branch);
  await firstPush.wait();
}

/**
 * For checked work that is being delivered. It needs no snapshot, so a signal adds it to the push at once, however long
 * the merge queue or GitHub takes to answer. Disposing of the result waits for that push.
 */
export function pushFirstOnSignal(branch: TicketBranch, work: Checkpoint, firstPush: FirstPush): AsyncDisposable {
  let pushing: Promise<void> | undefined;
  const listener = whenAborted(shutdown, () => {
    if (isTipOnRemote(branch)) firstPush.stopExpecting(branch);
    else if (firstPush.isWaitingFor(branch)) pushing = firstPush.add(branch, work);
  });

  return {
    [Symbol.asyncDispose]: async () => {
      listener[Symbol.dispose]();
      await pushing;
    },
  };
}

/** Whether the remote had the branch's latest commit when the ticket started. */
export function isTipOnRemote({ position, published }: TicketBranch): boolean {
  return [position.fork, published.tip, published.pull?.head].includes(position.tip);
}
