import { messageOf } from "../../contract/errors.js";
import { commitAt } from "../../git/refs/refs.js";
import { trackingRef } from "../../git/remote/remote.js";
import type { GitHub } from "../../github/client.js";
import { isStatus } from "../../github/errors.js";
import { disableAutoMerge, enableAutoMerge } from "../../github/pulls/auto-merge.js";
import { ownMarker, pullOfBranch, updateMarker } from "../../github/pulls/pulls.js";
import type { Pull } from "../../github/schemas.js";
import type { Workspace } from "../../workspace/workspace.js";
import type { DeliveryContext } from "../delivery.js";

/** For finished work, once a commit: a person who turns it off is not overruled by a rerun. */
export async function armAutoMerge(workspace: Workspace, github: GitHub, pull: Pull): Promise<void> {
  const { spec, reporter, start } = workspace;
  if (pull.auto_merge || (await ownMarker(github, pull))?.armedAt === start) return;
  if (spec.stack) return reporter.notice(`Auto-merge waits until #${spec.stack.below} is merged.`);
  const obstacle = obstacleTo(workspace, pull);
  if (obstacle) return reporter.warn(`Auto-merge is not turned on, since ${obstacle}.`);
  try {
    await enableAutoMerge(github, pull, start);
  } catch (error) {
    return reporter.warn(
      `GitHub did not turn on auto-merge, so a person has to merge #${pull.number}. ${messageOf(error)} It takes "Allow auto-merge", under Settings, General, and a required check or review that is still pending.`,
    );
  }
  reporter.notice(`GitHub will merge #${pull.number} once its rules are met.`);
  await updateMarker(github, pull, { autoMerge: true, armedAt: start }).catch((error: unknown) =>
    reporter.warn(`Auto-merge is on, but that could not be noted in the pull request. ${messageOf(error)}`),
  );
}

function obstacleTo({ spec, runtime, reporter }: Workspace, { draft, base }: Pull): string | null {
  const changes = reporter.collected.testChanges?.kind;
  if (changes === "tests-weakened") return "the work weakens tests";
  if (changes === "base-red") return "the work changes tests that fail on the base";
  if (draft) return "the pull request is a draft";
  const isRealBase = base.ref === spec.baseName && !base.ref.startsWith(runtime.options.branchPrefix);
  return isRealBase ? null : `the pull request goes into ${base.ref}`;
}

/**
 * GitHub leaves auto-merge on when somebody with write access pushes, so it would merge `commit` whatever that is.
 * Gives why it may still be on, or null.
 */
export async function disarmBeforePush(
  context: DeliveryContext,
  branch: string,
  commit: string,
): Promise<string | null> {
  const { spec, repo } = context.workspace;
  const tip = (branch === spec.branch && (await commitAt(repo.git, trackingRef(repo, branch)))) || spec.pullHead;
  return tip && tip !== commit ? disarm(context, branch, "it was for an earlier commit") : null;
}

export async function disarm(
  { workspace, github }: DeliveryContext,
  branch: string,
  why: string,
): Promise<string | null> {
  const { spec, reporter } = workspace;
  if (!github) return null;
  try {
    const pull = await pullOfBranch(github, branch).catch((error: unknown) => {
      // A workflow that only pushes branches need not be allowed to see pull requests.
      if (spec.delivery !== "pr" && isStatus(error, 403, 404)) return undefined;
      throw error;
    });
    if (pull?.state !== "open" || !pull.auto_merge) return null;
    await disableAutoMerge(github, pull);
    const message = `Auto-merge of #${pull.number} was turned off, since ${why}.`;
    if (spec.autoMerge && branch === spec.branch) reporter.notice(message);
    else reporter.warn(message);
    return null;
  } catch (error) {
    return `auto-merge may be on for its pull request, and could not be turned off. ${messageOf(error)}`;
  }
}
