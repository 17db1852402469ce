// Puts a ticket's `show` script, and the files that it wrote, on GitHub for its pull request. That never fails a ticket.

import type { TicketBranch } from "../../branch/branch.js";
import { secretInPair, secretInText } from "../../checks/show/content.js";
import { fileNameFor } from "../../checks/show/report-files.js";
import { messageOf } from "../../contract/errors.js";
import type { ShownFile, ShownLinks } from "../../contract/evidence.js";
import type { RepoId } from "../../contract/github.js";
import { shortSha256 } from "../../contract/ticket.js";
import { retryIfPruned } from "../../git/refs/pins.js";
import { fileUrl } from "../../github/repo-id.js";
import { readLastShowOutput, readShowScript } from "../../state/store/show.js";
import { hasSeen, pushShownTree, type ShownOwner, shownRefsOf } from "../../state/store/shown-refs.js";
import { type ShownContent, type StoredPair, writeShownTree } from "../../state/store/shown-tree.js";
import { shutdown } from "../../system/shutdown.js";
import type { DeliveryContext } from "../delivery.js";

/**
 * Pushes the shown files, and then calls `pushWork`. In that order, a run that finds the work in another clone finds
 * its script too. After a signal the work goes first, since there may be no time for both.
 */
export async function withShownFiles<T>(context: DeliveryContext, pushWork: () => Promise<T>): Promise<T> {
  const isDone = await pushShown(context, { signal: shutdown, isFinished: true });
  const outcome = await pushWork();
  if (!isDone) await pushShownFiles(context);
  return outcome;
}

/** Pushes the shown files of finished work that is on the remote already. */
export async function pushShownFiles(context: DeliveryContext): Promise<void> {
  await pushShown(context, { signal: context.hardStop, isFinished: true });
}

/** Pushes the script of unfinished work, which a later run may deliver without calling the agent. */
export async function pushShowScript(context: DeliveryContext): Promise<void> {
  await pushShown(context, { signal: context.hardStop, isFinished: false });
}

interface Attempt {
  signal: AbortSignal;
  isFinished: boolean;
}

/** Returns false if the run was told to stop, and there is still time for another try. */
async function pushShown({ branch, github, hardStop }: DeliveryContext, attempt: Attempt): Promise<boolean> {
  if (!branch.spec.show || !branch.spec.push || !github) return true;

  try {
    attempt.signal.throwIfAborted();
    const content = await contentToPush(branch, attempt);
    if (content) await retryIfPruned(branch.repo, () => pushAndLink(branch, github.repoId, content, attempt.signal));
  } catch (error) {
    if (attempt.signal.aborted && attempt.signal !== hardStop) return false;

    const cause = attempt.signal.aborted ? "The run had no time left." : messageOf(error);
    const hasFiles = branch.reporter.collected.shown.length > 0;
    const where = hasFiles ? "The files are in the report folder, under shown/. " : "";
    branch.reporter.warn(`The \`show\` script and its files could not be pushed. ${where}${cause}`);
  }
  return true;
}

async function contentToPush(branch: TicketBranch, { signal, isFinished }: Attempt): Promise<ShownContent | null> {
  const { repo, spec, runtime } = branch;
  const script = await readShowScript(repo, spec.branch);

  if (script === null) {
    if (!isFinished) return null;

    // If the agent has removed the earlier script, the remote must say so. Otherwise the next run would bring it back.
    const newest = (await shownRefsOf(repo, spec.branch, signal)).at(-1);
    if (!newest) return null;
    if (!(await hasSeen(repo, newest))) return null;
    return { script: null, output: null };
  }

  // An earlier run may have stored these, without knowing all of this run's secrets.
  if (secretInText(script, runtime.secrets)) return null;

  const output = await readLastShowOutput(repo, spec.branch);
  if (!output || output.pairs.some((pair) => secretInPair(pair, runtime.secrets))) return { script, output: null };
  return { script, output: { ...output, warnings: output.warnings.map((text) => runtime.secrets.mask(text)) } };
}

async function pushAndLink(
  branch: TicketBranch,
  repoId: RepoId,
  content: ShownContent,
  signal: AbortSignal,
): Promise<void> {
  const { repo, runtime, reporter } = branch;
  const { tree, pairs } = await writeShownTree(repo, content, { scratch: runtime.scratch, fileNameFor });

  const push = await pushShownTree(repo, ownerOf(branch), tree, signal);
  if (push.kind === "refused") throw new Error(push.cause);

  const { collected } = reporter;
  if (collected.shown.length === 0) return;
  collected.shownLinks = linksTo(collected.shown, pairs, (path) => fileUrl(repoId, push.commit, path));
}

function ownerOf({ spec }: TicketBranch): ShownOwner {
  const pull = spec.ticket.github?.pull;
  const foreignPull = spec.target.kind === "foreign-pull" && pull ? pull.number : null;
  return { branch: spec.branch, foreignPull };
}

function linksTo(
  shown: readonly ShownFile[],
  pairs: readonly StoredPair[],
  urlOf: (path: string) => string,
): ShownLinks {
  const links: ShownLinks = {};
  for (const file of shown) {
    const stored = pairs.find(({ name }) => name === file.name);
    if (file.before && stored?.before) links[file.before] = urlOf(stored.before);
    if (file.after && stored?.after) links[file.after] = urlOf(stored.after);
  }
  return links;
}

export function hashOfLinks(links: ShownLinks | null): string | undefined {
  if (!links) return undefined;
  return shortSha256(Object.values(links).join(" "), 8);
}
