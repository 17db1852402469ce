import { rm } from "node:fs/promises";
import { join } from "node:path";
import type { CheckedCommit, Gate } from "../checks/gate.js";
import type { Reason } from "../contract/result.js";
import { idKey, textHash } from "../contract/ticket.js";
import { maskSpec } from "../contract/ticket-spec.js";
import type { DeliveryContext } from "../deliver/delivery.js";
import { refThatKeeps } from "../deliver/push.js";
import { isAncestor, mergeTrees } from "../git/history.js";
import { archive, headRef, moveRef } from "../git/refs.js";
import { online } from "../git/remote.js";
import { gitIn } from "../git/repository.js";
import { BY_OFFSHOOT, readTrailers } from "../git/trailers.js";
import { marked } from "../workspace/mark.js";
import type { Workspace } from "../workspace/workspace.js";
import { updateRecord, WorktreeTaken } from "../worktree/create.js";
import { pausedOperation } from "../worktree/dirty-check.js";
import { newRecord } from "../worktree/record.js";
import { saveUnfinished } from "./unfinished.js";

/** What earlier runs have left for this one to do. */
export type ResumeState =
  | { kind: "needs-agent"; summary: string }
  | { kind: "checked"; summary: string; work: CheckedCommit }
  /** It was checked, but has to be again, and the base has moved since. */
  | { kind: "outdated"; summary: string }
  /** It breaks a rule that was not in force when it was committed, so the branch must go no further. */
  | { kind: "refused"; summary: string; reason: Reason };

/** Saves whatever a killed run or a person left in the worktree. */
export async function recoverFiles(context: DeliveryContext): Promise<void> {
  const { workspace } = context;
  const { repo, worktree, spec, runtime, reporter } = workspace;
  if (worktree.isNew) return;
  const tip = (await workspace.tip()) ?? workspace.start;
  worktree.record ??= {
    ...newRecord(worktree, spec.base, tip, false),
    state: "idle",
    spec: maskSpec(spec, runtime.secrets),
  };
  const wasKilled = worktree.record.state === "working";
  if (wasKilled) await rm(join(worktree.gitDir, "index.lock"), { force: true });

  const paused = await pausedOperation(worktree);
  if (paused)
    throw new WorktreeTaken(`Somebody is working in ${worktree.path}: ${paused}. Finish or abort that first.`);
  const indexHas = async (commit: string): Promise<boolean> =>
    (await gitIn(repo, worktree).ask(["diff-index", "--cached", "--quiet", commit, "--"])) !== null;
  // A person may have committed in the worktree, which moves the index along, or moved the branch from elsewhere.
  if (await indexHas(tip)) await workspace.setStart(tip);
  else if (!(await indexHas(workspace.start)))
    throw new WorktreeTaken(`Somebody has staged changes in ${worktree.path}. Commit or unstage them first.`);

  const message = wasKilled
    ? "The run was killed, and its work was recovered afterwards."
    : "These edits were found in the worktree.";
  if (await saveUnfinished(context, { code: wasKilled ? "killed" : "found", message })) reporter.notice(message);
  await workspace.mergeIn((await workspace.tip()) ?? workspace.start);
}

/** Puts the branch where this run should begin, and says what is left to do. */
export async function resume(context: DeliveryContext): Promise<ResumeState> {
  const { workspace, gate } = context;
  const { ticket, remoteTip, push, pullHead, base } = workspace.spec;
  const pull = ticket.github?.pull;
  await recoverFiles(context);
  if (pull && !pull.isOwn) await setAsideIfRewritten(workspace, pull.headCommit);
  const tips = [remoteTip, pull && !(pull.isOwn && push) ? pull.headCommit : null].filter((tip) => tip !== null);
  await (workspace.spec.fresh ? startAfresh(workspace, tips) : gatherEarlierWork(workspace, tips));
  // A base that merges cleanly is left alone, so that the follow-up stays small.
  if (pullHead && ticket.isRequested && workspace.conflicts.length === 0) {
    const { conflicts } = await mergeTrees(online(workspace.repo), workspace.start, base.commit);
    if (conflicts.length > 0) await workspace.mergeIn(base.commit);
  }
  return earlierCheckedWork(workspace, gate);
}

/** Whether an earlier run has left checked work for the ticket's present text, which also passes today's checks. */
async function earlierCheckedWork(workspace: Workspace, gate: Gate): Promise<ResumeState> {
  const { spec, repo, start, fork, reporter } = workspace;
  const { ticket } = spec;
  if (spec.fresh || ticket.isRequested || start === spec.base.commit) return { kind: "needs-agent", summary: "" };
  const { trailers, body: summary } = await readTrailers(repo.git, start);
  const isCurrent =
    trailers?.kind === "checked" && idKey(trailers.id) === idKey(ticket.id) && trailers.textHash === textHash(ticket);
  if (!isCurrent) return { kind: "needs-agent", summary: "" };

  // Work that is to land is verified where it will land.
  const verdict = await gate.checkTip({ mayVerify: spec.delivery !== "merge" || fork === spec.base.commit });
  if (!verdict) return { kind: "outdated", summary };
  if (verdict.kind === "checked") {
    const { tree } = verdict.work;
    if (spec.delivery !== "merge" && (await marked(workspace, tree)) !== tree)
      reporter.warn(`The work was committed without \`mark\`, so the ticket's status is not ${spec.mark}.`);
    return { ...verdict, summary };
  }
  const broken = verdict.failures.find(({ code }) => code !== "verify-failed" && code !== "setup-failed");
  if (!broken) return { kind: "needs-agent", summary };
  const message = `${broken.message}\nThat is in an earlier run's commit, on ${spec.branch}. Start again with \`fresh\`.`;
  return { kind: "refused", summary, reason: { code: broken.code, message } };
}

async function startAfresh(workspace: Workspace, otherTips: readonly string[]): Promise<void> {
  const { repo, spec, worktree, start } = workspace;
  for (const tip of new Set([start, ...otherTips])) {
    if (!(await isAncestor(repo.git, tip, spec.base.commit))) await setAside(workspace, tip);
  }
  await gitIn(repo, worktree).run(["clean", "-fdXq"]);
  await jumpTo(workspace, spec.base.commit);
}

async function gatherEarlierWork(workspace: Workspace, otherTips: readonly string[]): Promise<void> {
  const { repo, spec } = workspace;
  const isInBase = (commit: string): Promise<boolean> => isAncestor(repo.git, commit, spec.base.commit);
  const wanted: string[] = [];
  for (const tip of otherTips)
    if (!(await isInBase(tip)) && !(await refThatKeeps(repo, spec.branch, tip))) wanted.push(tip);
  // A branch with no work of its own has no reason to stay on an old base, nor to be merged with the remote's.
  if (await isInBase(workspace.start)) await jumpTo(workspace, wanted.shift() ?? spec.base.commit);
  for (const tip of wanted) await workspace.mergeIn(tip);
}

/** Going on from work that builds on commits which a person has since force-pushed away would bring those back. */
async function setAsideIfRewritten(workspace: Workspace, head: string): Promise<void> {
  const { repo, spec, start } = workspace;
  for (const tip of new Set([start, spec.remoteTip ?? start])) {
    const byPeople = ["--invert-grep", BY_OFFSHOOT, tip, "--not", head, spec.base.commit, "--"];
    if (!(await repo.git.run(["rev-list", "-1", ...byPeople]))) continue;
    await setAside(workspace, tip);
    if (tip === start) await jumpTo(workspace, head);
  }
}

async function setAside({ repo, spec, reporter }: Workspace, tip: string): Promise<void> {
  reporter.notice(`The earlier work is kept at ${await archive(repo.git, "kept", spec.branch, tip)}.`);
}

async function jumpTo(workspace: Workspace, commit: string): Promise<void> {
  const { repo, spec, worktree, start } = workspace;
  if (commit === start) return;
  if (!(await moveRef(repo.git, headRef(spec.branch), start, commit)))
    throw new WorktreeTaken(`Somebody is moving the branch ${spec.branch}. Try again.`);
  await workspace.setFiles({ commit });
  await updateRecord(repo, worktree, { base: { ref: spec.base.ref, commit: workspace.fork } });
}
