// GitHub's merge queue, which locks the branch of a pull request that is in it.
import { chmodSync, rmSync } from "node:fs";

export const QUEUE_REFUSAL = `error: GH006: Protected branch update failed.
- A pull request for this branch has been added to a merge queue. Branches that
  are queued for merging cannot be updated. To modify this branch, dequeue the
  associated pull request.`;

/** Adds a pull request to the queue, and returns a function that removes it. */
export function enqueue(hub, number) {
  const pull = hub.pulls.get(number);
  const script = `#!/bin/sh\n[ "$1" = refs/heads/${pull.head} ] || exit 0\necho '${QUEUE_REFUSAL}'\nexit 1\n`;
  const hook = hub.world.file("remote.git/hooks/update", script);
  chmodSync(hook, 0o755);
  pull.isQueued = true;

  return () => {
    rmSync(hook);
    pull.isQueued = false;
  };
}
