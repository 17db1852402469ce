import type { TicketBranch } from "../../branch/branch.js";
import { kindOf } from "../../checks/show/content.js";
import { SHOW_LIMITS } from "../../checks/show/limits.js";
import { messageOf } from "../../contract/errors.js";
import { fetchCommit } from "../../git/remote/remote.js";
import { type FilePair, readShowScript, saveShowOutput, saveShowScript } from "../../state/store/show.js";
import { hasSeen, shownRefsOf } from "../../state/store/shown-refs.js";
import { readShownTree } from "../../state/store/shown-tree.js";

/** Stores in this clone the script and the files that an earlier run pushed for the ticket's pull request. */
export async function restoreShown(branch: TicketBranch): Promise<void> {
  if (!mayHaveBeenPushed(branch)) return;

  try {
    await restoreNewest(branch);
  } catch (error) {
    branch.reporter.warn(
      `The \`show\` script of an earlier run could not be read from the remote. ${messageOf(error)}`,
    );
  }
}

function mayHaveBeenPushed({ spec, position, published }: TicketBranch): boolean {
  const hasEarlierWork = position.tip !== position.fork;
  if (!spec.push || !hasEarlierWork) return false;

  // With `deliver: merge`, a branch on the remote may have a pull request because the base is protected.
  if (spec.target.movesBase) return published.tip !== null;
  return spec.target.opensPull || spec.target.foreignHead !== null || published.pull !== null;
}

async function restoreNewest({ repo, spec }: TicketBranch): Promise<void> {
  const newest = (await shownRefsOf(repo, spec.branch)).at(-1);
  if (!newest) return;

  // This clone's script is at least as new as the remote's, unless a run in another clone has pushed one since.
  const hasScript = (await readShowScript(repo, spec.branch)) !== null;
  const isKnown = await hasSeen(repo, newest);
  if (hasScript && isKnown) return;

  await fetchCommit(repo, newest.commit);
  const { script, output } = await readShownTree(repo, newest.commit, SHOW_LIMITS);
  if (output && !output.pairs.every(isShowable)) throw new Error("One of its files is neither text nor an image.");

  if (output) await saveShowOutput(repo, spec.branch, output.key, output);
  await saveShowScript(repo, spec.branch, script);
}

function isShowable({ before, after }: FilePair): boolean {
  const kinds = new Set([before, after].flatMap((bytes) => (bytes ? [kindOf(bytes)] : [])));
  return kinds.size === 1 && !kinds.has(null);
}
