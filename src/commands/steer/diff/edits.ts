// Reads the edits in a ticket's worktree that are in no commit. An agent may be at work there, so nothing in the
// worktree is changed, and its files are read in a sandbox.

import { messageOf } from "../../../contract/errors.js";
import { resolveOptions } from "../../../contract/options/resolve.js";
import { formatList } from "../../../contract/wording.js";
import { treeOf } from "../../../git/refs/refs.js";
import { type Checkout, gitIn, type Repo } from "../../../git/repository.js";
import type { WorktreeRecord } from "../../../state/store/record.js";
import { entryAt } from "../../../system/files.js";
import { openRuntime } from "../../../workspace/runtime.js";
import { findPausedOperation } from "../../../worktree/cleanup/dirty-check.js";
import { listCheckouts } from "../../../worktree/registry.js";
import { takeSnapshot } from "../../../worktree/snapshot/snapshot.js";
import type { Snapshot } from "../../../worktree/snapshot/stage.js";
import type { Project } from "../../project.js";
import type { OpenTicket } from "../open-tickets.js";
import type { SteerRequest } from "../reopen.js";
import { restoreOptions } from "../saved-options.js";
import type { Remark } from "./own-change.js";

export interface Edits {
  /** The worktree's files, as a git tree. */
  tree: string;
  /** The commit that the files were last set to. */
  madeOn: string;
}

interface ReadEdits {
  /** Null if there are no edits, or if a remark says why they could not be read. */
  edits: Edits | null;
  remarks: Remark[];
}

export async function readEdits(project: Project, ticket: OpenTicket, request: SteerRequest): Promise<ReadEdits> {
  const { repo } = project;
  const { record, tip } = ticket;
  const checkout = await findWorktree(repo, ticket);
  const start = tip ?? record?.at;
  if (!checkout || !start) return { edits: null, remarks: [] };

  if (record?.state === "filling") return unread("the worktree is being set up");
  const paused = await findPausedOperation(checkout);
  if (paused) return unread(paused);

  try {
    const madeOn = await commitOfFiles(repo, checkout, record, start);
    const snapshot = await snapshotFiles(project, ticket, request, { checkout, start: madeOn });
    const isEdited = snapshot.tree !== (await treeOf(repo.git, madeOn));
    return { edits: isEdited ? { tree: snapshot.tree, madeOn } : null, remarks: omissionsOf(snapshot) };
  } catch (error) {
    // The sandbox may not start on this machine, or a run may have just removed the worktree.
    request.caller.signal.throwIfAborted();
    return unread(messageOf(error));
  }
}

function unread(cause: string): ReadEdits {
  const message = `The diff has only commits. Any edits in the worktree could not be read: ${cause}`;
  return { edits: null, remarks: [{ kind: "warning", message }] };
}

async function findWorktree(repo: Repo, { record }: OpenTicket): Promise<Checkout | null> {
  const checkouts = await listCheckouts(repo);
  const checkout = checkouts.find(({ path }) => path === record?.path);
  if (!checkout) return null;
  return (await entryAt(checkout.path)) ? checkout : null;
}

/** A commit in the worktree moves its index along. If the branch was moved from elsewhere, the index stays behind. */
async function commitOfFiles(
  repo: Repo,
  checkout: Checkout,
  record: WorktreeRecord | null,
  tip: string,
): Promise<string> {
  if (!record || record.at === tip) return tip;

  const matchesRecord = await gitIn(repo, checkout).runOrNull(["diff-index", "--cached", "--quiet", record.at, "--"]);
  return matchesRecord === null ? tip : record.at;
}

async function snapshotFiles(
  { repo, options }: Project,
  { record, saved }: OpenTicket,
  { given, caller }: SteerRequest,
  { checkout, start }: { checkout: Checkout; start: string },
): Promise<Snapshot> {
  // Of the ticket's options, only `isolation` matters. Others, such as `secrets`, would ask for variables to be set.
  const { isolation } = restoreOptions(saved?.spec.options, given, repo.host.userEnv).flags;
  const sandboxOptions = { ...resolveOptions(isolation ? { isolation } : {}), stateDir: options.stateDir };
  const { sandbox, scratch } = await openRuntime(sandboxOptions, caller, repo);

  return takeSnapshot(repo, sandbox, scratch, {
    checkout,
    start,
    leaveOut: record?.leftovers.files ?? [],
    isOnlyForViewing: true,
  });
}

function omissionsOf({ nestedRepositories, unreadable, tooLarge = [] }: Snapshot): Remark[] {
  const omitted = [
    ...nestedRepositories.map((path) => `${path} (a repository of its own)`),
    ...tooLarge.map(({ path }) => `${path} (too large)`),
    ...unreadable,
  ];
  if (omitted.length === 0) return [];
  return [{ kind: "warning", message: `The diff lacks these files of the worktree: ${formatList(omitted)}.` }];
}
