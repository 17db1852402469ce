import { isSameTicket, sharesOnlyTitle } from "../contract/origin.js";
import type { DeliveryContext } from "../deliver/delivery.js";
import type { Git } from "../git/git.js";
import { isAncestor, mergeTrees } from "../git/history/history.js";
import { archive, headRef, keptRefOf, moveRef } from "../git/refs/refs.js";
import { online } from "../git/remote/remote.js";
import { gitIn } from "../git/repository.js";
import { BY_OFFSHOOT, commitsOfTicket, recordedBase } from "../state/store/trailers.js";
import { isSuperseded, wipOf } from "../state/store/wip.js";
import type { Workspace } from "../workspace/workspace.js";
import { updateRecord, WorktreeTaken } from "../worktree/create.js";
import { keepIgnoredFiles } from "../worktree/left-out/keep.js";
import { earlierWork, mustMergeBase, type ResumeState } from "./earlier-work.js";
import { recoverFiles, takeOverFiles } from "./found-files.js";

/** Puts the branch where this run should begin, and says what is left to do. */
export async function resume(context: DeliveryContext): Promise<ResumeState> {
  const { workspace, gate } = context;
  const { ticket, remoteTip, push, pullHead, base } = workspace.spec;
  const pull = ticket.github?.pull;
  const reason = ticket.steered === "check" && (await takeOverFiles(context));
  if (reason) return { kind: "refused", summary: "", reason };
  if (ticket.steered !== "check") await recoverFiles(context, { isTakenOver: ticket.steered === "continue" });
  const wip = await wipToResume(workspace);
  const pushed = [remoteTip, wip].filter((tip) => tip !== null);
  if (pull && !pull.isOwn) await setAsideIfRewritten(workspace, pull.headCommit, pushed);
  const tips = pull && !(pull.isOwn && push) ? [...pushed, pull.headCommit] : pushed;
  if (!pull && !workspace.spec.fresh) await setAsideIfStale(workspace, tips);
  await (workspace.spec.fresh ? startAfresh(workspace, tips) : gatherEarlierWork(workspace, tips));
  // A base that merges cleanly is left alone, so that the follow-up stays small.
  if (pullHead && ticket.isRequested && !mustMergeBase(workspace.spec) && workspace.conflicts.length === 0) {
    const { conflicts } = await mergeTrees(online(workspace.repo), workspace.start, base.commit);
    if (conflicts.length > 0) await workspace.mergeIn(base.commit);
  }
  return earlierWork(workspace, gate);
}

/** The work that a run pushed before its machine vanished, unless later work has taken its place or the branch was rewritten. */
async function wipToResume({ repo, spec, start, reporter }: Workspace): Promise<string | null> {
  const wip = spec.push ? await wipOf(repo.git, spec.branch) : null;
  if (!wip || (await isAncestor(repo.git, wip, start))) return null;
  // It has been set aside, as `discard` does.
  if (await keptRefOf(repo.git, spec.branch, wip)) return null;
  if (await isSuperseded(repo.git, wip, spec.ticket.id, [start, spec.remoteTip ?? start, spec.pullHead ?? start])) {
    await archive(repo.git, "backup", spec.branch, wip);
    return null;
  }
  // Its people's commits that are nowhere else have been force-pushed away since.
  const began = await recordedBase(repo.git, `${spec.base.commit}..${wip}`, spec.ticket.id);
  const known = [start, spec.base.commit, spec.remoteTip, spec.pullHead, began].flatMap((commit) => commit ?? []);
  if (await hasPeoplesCommits(repo.git, wip, known)) {
    const ref = await archive(repo.git, "kept", spec.branch, wip);
    reporter.warn(`An earlier run never ended, and its work builds on commits that are gone. It is kept at ${ref}.`);
    return null;
  }
  reporter.notice("An earlier run never ended, and its work was found on the remote.");
  return wip;
}

async function startAfresh(workspace: Workspace, otherTips: readonly string[]): Promise<void> {
  const { repo, spec, start } = workspace;
  for (const tip of new Set([start, ...otherTips])) {
    if (!(await isAncestor(repo.git, tip, spec.base.commit))) await setAside(workspace, tip);
  }
  await removeIgnoredFiles(workspace);
  await jumpTo(workspace, spec.base.commit);
}

async function removeIgnoredFiles({ repo, worktree, reporter }: Workspace): Promise<void> {
  if (worktree.isNew) return;
  reporter.warn(...(await keepIgnoredFiles(repo, worktree)));
  await gitIn(repo, worktree).run(["clean", "-fdXq"]);
}

async function gatherEarlierWork(workspace: Workspace, otherTips: readonly string[]): Promise<void> {
  const { repo, spec } = workspace;
  const isInBase = (commit: string): Promise<boolean> => isAncestor(repo.git, commit, spec.base.commit);
  const wanted: string[] = [];
  for (const tip of otherTips)
    if (!(await isInBase(tip)) && !(await keptRefOf(repo.git, spec.branch, tip))) wanted.push(tip);
  // A branch with no work of its own has no reason to stay on an old base, nor to be merged with the remote's.
  if (await isInBase(workspace.start)) await jumpTo(workspace, wanted.shift() ?? spec.base.commit);
  for (const tip of wanted) await workspace.mergeIn(tip);
}

/** Going on from work that builds on commits which a person has since force-pushed away would bring those back. */
async function setAsideIfRewritten(workspace: Workspace, head: string, otherTips: readonly string[]): Promise<void> {
  const { repo, spec, start } = workspace;
  for (const tip of new Set([start, ...otherTips])) {
    if (!(await hasPeoplesCommits(repo.git, tip, [head, spec.base.commit]))) continue;
    await setAside(workspace, tip);
    if (tip === start) await jumpTo(workspace, head);
  }
}

async function hasPeoplesCommits(git: Git, tip: string, beyond: readonly string[]): Promise<boolean> {
  const byPeople = ["--ignore-missing", "--invert-grep", BY_OFFSHOOT, tip, "--not", ...beyond, "--"];
  return (await git.run(["rev-list", "-1", ...byPeople])) !== "";
}

/** The branch may hold the work of another ticket with this id, or the very work that was reverted. */
async function setAsideIfStale(workspace: Workspace, otherTips: readonly string[]): Promise<void> {
  const { repo, spec, reporter, start } = workspace;
  const { ticket, base, origin, revertedBy } = spec;
  for (const tip of new Set([start, ...otherTips].filter((each) => each !== base.commit))) {
    const commits = await commitsOfTicket(repo.git, [tip, `^${base.commit}`], ticket.id);
    const earlier = commits.find(({ trailers }) => trailers.origin)?.trailers.origin;
    const isAnothers = !isSameTicket(earlier, origin);
    if (sharesOnlyTitle(earlier, origin))
      reporter.warn(
        `This goes on from work on ${spec.branch} whose ticket had the same title, but another path and text. If that was another ticket, give this one its own \`id\`.`,
      );
    const isReverted = revertedBy && commits.length > 0 && !(await isAncestor(repo.git, revertedBy, tip));
    if (!isAnothers && !isReverted) continue;
    const ref = await archive(repo.git, "kept", spec.branch, tip);
    const whose = isAnothers ? `the work of another ticket with the id ${ticket.id}` : "the work that was reverted";
    reporter.warn(`${spec.branch} held ${whose}. That is kept at ${ref}, and this ticket starts from the base.`);
    if (tip !== start) continue;
    await removeIgnoredFiles(workspace);
    await jumpTo(workspace, base.commit);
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
