import { join } from "node:path";
import { digest } from "../contract/ticket.js";
import { treeOf } from "../git/refs.js";
import { proseOf, readTrailers } from "../git/trailers.js";
import { fileEntryAt } from "../git/trees.js";
import type { Job } from "../pipeline/result.js";
import { verifyCommit } from "../run/verifier.js";
import { marked, pathToMark } from "../workspace/mark.js";
import { checkedMessage } from "../workspace/message.js";
import type { Workspace } from "../workspace/workspace.js";
import { workInSubmodules } from "../worktree/dirty-check.js";
import type { Snapshot } from "../worktree/snapshot.js";
import type { Check } from "./check.js";
import { type PathRules, pathRules } from "./paths.js";
import { type Inspection, inspect } from "./static.js";

export function rulesOf({ run, ticket }: Job): PathRules {
  const isOtherTicket = (path: string): boolean => {
    const file = join(run.repo.path, path);
    return file !== ticket.file && run.ticketFiles.has(file);
  };
  return pathRules([run.options.scope, ticket.scope], run.options.protect, isOtherTicket);
}

export function verifyCommandsOf({ run, ticket }: Job): string[] {
  return [...new Set([...(run.options.verify ? [run.options.verify] : []), ...ticket.verify])];
}

/** Stands in a commit's trailers for these verify commands having passed on this tree, with this message. */
export function verifyHash(job: Job, tree: string, message: string): string | undefined {
  const commands = verifyCommandsOf(job);
  return commands.length > 0 ? digest(JSON.stringify([commands, tree, proseOf(message)]), 16) : undefined;
}

export function checkedMessageOf(job: Job, tree: string): string {
  const messageWith = (hash?: string): string => checkedMessage(job.ticket, job.summary, hash, job.run.secrets);
  return messageWith(verifyHash(job, tree, messageWith()));
}

export async function inspectWork(workspace: Workspace, files: Snapshot): Promise<Inspection> {
  const { repo, worktree, start, job } = workspace;
  const [fork, inSubmodules] = await Promise.all([
    workspace.fork(),
    workInSubmodules(repo, worktree, worktree.record?.leftovers.files ?? []),
  ]);
  const exempt = await merelyMarked(workspace, fork, files.tree);
  return inspect(repo, { ...files, fork, start, inSubmodules, exempt }, rulesOf(job), job.run.secrets);
}

export interface Checked {
  checks: Check[];
  /** What was checked, and is to be delivered: the agent's files, and the ticket's new status. */
  tree: string;
}

/** All checks on a snapshot. Nothing of the agent's is run until the others have passed. */
export async function checkWork(
  workspace: Workspace,
  files: Snapshot,
  { skipVerify, retriesFailure }: { skipVerify: boolean; retriesFailure: boolean },
): Promise<Checked> {
  const { job, around } = workspace;
  const { checks } = await inspectWork(workspace, files);
  if (skipVerify || checks.some(({ passed }) => !passed)) return { checks, tree: files.tree };
  const tree = await marked(job, files.tree);
  const commands = verifyCommandsOf(job);
  // The merge queue sets the status on the base's own copy of the file, where it cannot conflict.
  const toSave = job.run.queue ? files.tree : tree;
  if (commands.length === 0) return { checks, tree: toSave };
  const [commit, fork] = await Promise.all([workspace.commitOf(tree, checkedMessageOf(job, tree)), workspace.fork()]);
  const verified = await verifyCommit(job.run, { commit, fork, commands, around, signal: job.signal, retriesFailure });
  return { checks: [...checks, verified], tree: toSave };
}

/**
 * Whether the files are those of the base, but for the status that an earlier round may have set; or, where a person
 * has asked for more, those that the pull request has already.
 */
export async function isUnchanged(workspace: Workspace, { tree }: Snapshot): Promise<boolean> {
  const { job, repo, start } = workspace;
  const isAsProposed = start === job.proposed && job.ticket.isRequested && tree === (await treeOf(repo.git, start));
  if (isAsProposed && (await readTrailers(repo.git, start)).trailers?.kind !== "checkpoint") return true;
  const original = await treeOf(repo.git, await workspace.fork());
  return tree === original || (pathToMark(workspace.job) !== null && tree === (await marked(workspace.job, original)));
}

/** The ticket's file, if all that differs in it is the status that Offshoot set. */
export async function merelyMarked({ job, repo }: Workspace, fork: string, tree: string): Promise<string | null> {
  const path = pathToMark(job);
  if (!path) return null;
  const [expected, found] = await Promise.all(
    [await marked(job, await treeOf(repo.git, fork)), tree].map((each) => fileEntryAt(repo.git, each, path)),
  );
  return expected && expected.id === found?.id && expected.mode === found.mode ? path : null;
}
