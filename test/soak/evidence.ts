// What the invariants read from the runs' results, the repositories and the disk.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { branchOf, committedEdits, editsIn, ticketOfEdit, workIn } from "./project.js";

export const isDelivered = ({ status, reason }) => status === "succeeded" || reason?.code === "done";

export const isComplete = ({ code, result }) => code === 0 && result !== null && result.tickets.every(isDelivered);

export const statusOf = ({ id, status, reason }) => `${id} ${reason?.code ?? status}`;

/** Every ticket's result in these runs, with the name of its run. */
export function ticketsOf(runs) {
  return runs.flatMap(({ name, result }) => result?.tickets?.map((ticket) => ({ ...ticket, run: name })) ?? []);
}

/** The repository whose main counts. */
export const baseOf = (world) => world.remote ?? world.clone;

/** A ticket's id, for each commit of main that names it and for each of its pull requests that was merged. */
export function landedTickets({ world, pulls }) {
  const named = baseOf(world).lines("log", "--format=%(trailers:key=Offshoot-Ticket,valueonly)", "main");
  return [...named, ...pulls.filter(({ state }) => state === "merged").map(({ ticket }) => ticket)];
}

/** The commits that Offshoot vouched for: each tip that main has had, or else each branch that it delivered. */
export function tipsOf({ scenario, world, runs }) {
  if (scenario.deliver === "merge") return [...new Set(baseOf(world).lines("reflog", "--format=%H", "main"))];
  const succeeded = ticketsOf(runs).filter(({ status }) => status === "succeeded");
  return [...new Set(succeeded.map(({ commit }) => commit))];
}

/** Sorts the edits that main lacks into those on some other ref or in a worktree, and those that are nowhere. */
export function editsOffMain({ world, edits }) {
  const onMain = baseOf(world).files("main");
  const missing = edits.filter((edit) => !onMain.includes(edit));
  if (missing.length === 0) return { elsewhere: [], lost: [] };

  const found = new Set([...workOnRefs(world), ...workInWorktrees(world)]);
  return { elsewhere: missing.filter((edit) => found.has(edit)), lost: missing.filter((edit) => !found.has(edit)) };
}

function workInWorktrees({ clones }) {
  return editsIn(clones.flatMap(({ path }) => pathsIn(`${path}-worktrees`, { recursive: true })).join("\n"));
}

/** The edits that a ref reaches, in a clone or on the remote. */
export function workOnRefs({ remote, clones }) {
  const repos = remote ? [remote, ...clones] : clones;
  return new Set(repos.flatMap((repo) => [...committedEdits(repo)]));
}

/** Whether a person merged a pull request while its ticket had later work, which must then stay where it is. */
export function hasWorkAfterMerge({ world, deeds, pulls }) {
  const mergedEarly = deeds.filter(({ kind }) => kind === "squash" || kind === "merge-commit");
  return mergedEarly.some(({ ticket }) => {
    const { head } = pulls.findLast((pull) => pull.ticket === ticket && pull.state === "merged");
    const refs = [`refs/heads/${branchOf(ticket)}`, `refs/offshoot/wip/${branchOf(ticket)}`];
    const hasLaterCommit = (repo) => repo.git("rev-list", "--ignore-missing", ...refs, "--not", head, "main") !== "";
    if ([world.clone, world.remote].some(hasLaterCommit)) return true;
    const merged = workIn(world.remote, head);
    return [...workInWorktrees(world)].some((edit) => ticketOfEdit(edit) === ticket && !merged.includes(edit));
  });
}

/** Offshoot's worktrees and branches. */
export function unfinishedWorkIn(repo) {
  return [...repo.worktrees(), ...repo.refs("refs/heads/offshoot")];
}

/** Offshoot's own refs, but for those that are meant to outlive a sweep. */
export function temporaryRefsIn(repo) {
  return repo.refs("refs/offshoot").filter((ref) => !/^refs\/offshoot\/(backup|held|side|kept)\//.test(ref));
}

export function pathsIn(folder, options) {
  return existsSync(folder) ? readdirSync(folder, options).map((name) => join(folder, name)) : [];
}
