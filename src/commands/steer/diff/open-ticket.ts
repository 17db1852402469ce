// The change of a ticket that has a worktree or a branch in this clone.

import { hasMergedBase } from "../../../branch/agent-merge.js";
import type { Base } from "../../../git/base.js";
import { isAncestor } from "../../../git/history/history.js";
import { commitAt } from "../../../git/refs/refs.js";
import { trackingRef } from "../../../git/remote/remote.js";
import type { Repo } from "../../../git/repository.js";
import { readLocalState } from "../../../state/read/local-state.js";
import { setAsideRefOf } from "../../../state/store/kept-work.js";
import type { Project } from "../../project.js";
import type { OpenTicket } from "../open-tickets.js";
import type { SteerRequest } from "../reopen.js";
import { type Edits, readEdits } from "./edits.js";
import { basesOf, findLanding, forkOf, landedChange, type OwnChange, type Remark } from "./own-change.js";

export async function changeOfOpenTicket(
  project: Project,
  ticket: OpenTicket,
  request: SteerRequest,
): Promise<OwnChange> {
  const { repo } = project;
  const bases = await basesOf(project, ticket);
  const { edits, remarks } = await readEdits(project, ticket, request);
  remarks.push(...(await heldWorkRemarks(repo, ticket)));

  const change = edits ? await changeWithEdits(repo, ticket, edits, bases) : await committedChange(repo, ticket, bases);
  return { range: change.range, remarks: [...change.remarks, ...remarks] };
}

async function changeWithEdits(
  repo: Repo,
  ticket: OpenTicket,
  edits: Edits,
  bases: readonly Base[],
): Promise<OwnChange> {
  const { tree, madeOn } = edits;
  const fork = await forkOf(repo, ticket, madeOn, bases);

  let from = fork;
  for (const { commit: base } of bases) {
    const position = { tip: madeOn, fork: from, base, conflicts: [] };
    if (await hasMergedBase(repo, position, tree, { isPinned: false })) from = base;
  }

  const remarks: Remark[] = [
    { kind: "notice", message: `The diff includes edits in the worktree of ${ticket.id} that are not committed yet.` },
    ...(await leftOutCommitsRemarks(repo, ticket, madeOn)),
  ];
  return { range: { from, to: tree }, remarks };
}

async function committedChange(repo: Repo, ticket: OpenTicket, bases: readonly Base[]): Promise<OwnChange> {
  const { id, branch } = ticket;
  const tip = await newestTip(repo, ticket);
  if (!tip) return { range: null, remarks: [{ kind: "notice", message: `${id} has no commit yet.` }] };

  const from = await forkOf(repo, ticket, tip, bases);
  if (from === tip) {
    const landing = await findLanding(repo, id, bases);
    if (landing) return landedChange(repo, landing);
  }

  const remarks = await leftOutCommitsRemarks(repo, ticket, tip);
  if (tip !== ticket.tip) {
    remarks.push({ kind: "notice", message: `This is the remote's branch ${branch}, which has newer commits.` });
  }
  return { range: { from, to: tip }, remarks };
}

/** Returns the tip of the local branch, or that of the remote's if it only adds commits. */
async function newestTip(repo: Repo, ticket: OpenTicket): Promise<string | null> {
  const { tip } = ticket;
  const remoteTip = await fetchedTip(repo, ticket);
  if (!tip || !remoteTip) return tip ?? remoteTip;
  return (await isAncestor(repo.git, tip, remoteTip)) ? remoteTip : tip;
}

/** Returns the tip of the remote's branch as it was last fetched, unless that work has been set aside. */
async function fetchedTip(repo: Repo, { branch }: OpenTicket): Promise<string | null> {
  const tip = await commitAt(repo.git, trackingRef(repo, branch));
  if (!tip) return null;
  return (await setAsideRefOf(repo.git, branch, tip)) ? null : tip;
}

async function leftOutCommitsRemarks(repo: Repo, ticket: OpenTicket, shown: string): Promise<Remark[]> {
  const copies = [
    { name: `the branch ${ticket.branch}`, tip: ticket.tip },
    { name: `the remote's branch ${ticket.branch}`, tip: await fetchedTip(repo, ticket) },
  ];

  const remarks: Remark[] = [];
  for (const { name, tip } of copies) {
    if (!tip) continue;
    if (await isAncestor(repo.git, tip, shown)) continue;
    remarks.push({ kind: "warning", message: `The diff lacks commits that were added to ${name} from elsewhere.` });
  }
  return remarks;
}

async function heldWorkRemarks(repo: Repo, { id, branch }: OpenTicket): Promise<Remark[]> {
  const { tips } = await readLocalState(repo, { id, branch });
  const ending = tips.local?.lastEnding;
  if (!ending?.isHeld) return [];

  const message = `The diff lacks the work of the last run, which was set aside as the commit ${ending.commit.slice(0, 12)}.`;
  return [{ kind: "warning", message }];
}
