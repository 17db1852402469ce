// What must hold after a seed, whatever its faults were. Each invariant returns a sentence for each breach.
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import {
  baseOf,
  editsOffMain,
  hasWorkAfterMerge,
  isComplete,
  isDelivered,
  landedTickets,
  pathsIn,
  statusOf,
  temporaryRefsIn,
  ticketsOf,
  tipsOf,
  unfinishedWorkIn,
  workOnRefs,
} from "./evidence.js";
import { whyRed } from "./project.js";
import { PULL_INVARIANTS } from "./pulls/invariants.js";

const INVARIANTS = {
  hang: everyRunEnds,
  exit: exitCodesMatchResults,
  "internal-error": noInternalError,
  stuck: rerunsCompleteTheBacklog,
  once: eachTicketLandsOnce,
  "false-green": claimsAreTrue,
  "red-tip": everyTipIsGreen,
  lost: noEditIsLost,
  "not-delivered": everyEditIsDelivered,
  dropped: workSetAsideIsOnARef,
  "not-idle": lastRerunDoesNothing,
  corrupt: repositoryIsSound,
  "dirty-checkout": checkoutIsClean,
  left: noRefOrWorktreeIsLeft,
  "left-until-sweep": landingNeedsNoSweep,
  "left-files": noFileIsLeft,
  process: noProcessIsLeft,
  ...PULL_INVARIANTS,
};

/** An invariant that cannot even read the repository is broken too, and must not hide the others. */
export function violationsOf(outcome) {
  return Object.entries(INVARIANTS).flatMap(([invariant, check]) => {
    try {
      return check(outcome).map((detail) => ({ invariant, detail }));
    } catch (error) {
      return [{ invariant, detail: `it could not be checked: ${error.message}` }];
    }
  });
}

function everyRunEnds({ runs, swept }) {
  return [...runs, swept].filter((run) => run.hasHung).map((run) => `${run.name}, after: ${run.stderr.slice(-200)}`);
}

function exitCodesMatchResults({ runs }) {
  const isRight = ({ command, code, result, struckBy }) => {
    if (code === null) return struckBy !== null;
    // It may refuse, but only a fault may make it fail.
    if (command === "discard") return code === 2 || struckBy !== null || (code === 0 && result !== null);
    if (!result) return code !== 0;
    if (struckBy === "disk") return true;
    const hasFailure = result.tickets.some(({ status }) => status === "failed" || status === "cancelled");
    if (hasFailure) return code !== 0;
    if (command !== "run" && code === 2) return result.tickets.some(({ status }) => status === "skipped");
    // A signal may come when the last ticket has already ended well.
    return [0, 130, 143].includes(code);
  };
  return runs
    .filter((run) => !run.hasHung && !isRight(run))
    .map(({ name, code, result, stderr }) => {
      const ending = result?.tickets?.map(statusOf) ?? `no result: ${stderr.slice(-200)}`;
      return `${name} exited with ${code}, for ${ending}`;
    });
}

function noInternalError({ scenario, runs }) {
  if (scenario.faults.includes("disk")) return [];
  return ticketsOf(runs)
    .filter(({ reason }) => reason?.code === "internal-error")
    .map(({ run, id, reason }) => `${id} in ${run}: ${reason.message}`);
}

function rerunsCompleteTheBacklog({ runs }) {
  const last = runs.at(-1);
  if (isComplete(last)) return [];
  const causes = ticketsOf([last]).filter((ticket) => !isDelivered(ticket) && ticket.reason?.code !== "blocked");
  if (causes.length === 0) return [`${last.name} exited with ${last.code}: ${last.stderr.slice(-300)}`];
  return causes.map((ticket) => `${statusOf(ticket)}: ${ticket.reason?.message}`);
}

function eachTicketLandsOnce({ scenario, world, runs, pulls }) {
  const landed = landedTickets({ world, pulls });
  const least = isComplete(runs.at(-1)) ? 1 : 0;
  // A branch that a person merges may have several commits for its ticket.
  const most = scenario.deliver === "merge" ? 1 : Infinity;
  return scenario.tickets.flatMap(({ id }) => {
    const times = landed.filter((each) => each === id).length;
    return times < least || times > most ? [`${id} landed ${times} times`] : [];
  });
}

function claimsAreTrue({ world, runs, pulls }) {
  const [commits, landed] = [baseOf(world).lines("rev-list", "main"), landedTickets({ world, pulls })];
  const isFalse = ({ id, commit, landedOn, status }) =>
    landedOn ? !commits.includes(commit) : status !== "succeeded" && !landed.includes(id);
  return ticketsOf(runs)
    .filter((ticket) => isDelivered(ticket) && isFalse(ticket))
    .map((ticket) => `${ticket.run} said ${statusOf(ticket)}, but it is not on main`);
}

function everyTipIsGreen(outcome) {
  return tipsOf(outcome).flatMap((tip) => {
    const why = whyRed(baseOf(outcome.world), tip);
    return why ? [`${tip}: ${why}`] : [];
  });
}

function noEditIsLost(outcome) {
  return editsOffMain(outcome).lost;
}

function everyEditIsDelivered(outcome) {
  if (!expectsAllDelivered(outcome)) return [];
  return editsOffMain(outcome).elsewhere.filter((edit) => !outcome.excusedEdits.has(edit));
}

function workSetAsideIsOnARef({ world, setAside }) {
  if (setAside.length === 0) return [];
  const onRefs = workOnRefs(world);
  return setAside.flatMap(({ kind, ticket, work }) =>
    asOne(work.filter((edit) => !onRefs.has(edit))).map(
      (names) => `no ref has the ${kind} work of ${ticket}: ${names}`,
    ),
  );
}

function lastRerunDoesNothing({ idleRerun }) {
  if (!idleRerun) return [];
  const { agentCalls, writes, movedRefs } = idleRerun;
  return [
    ...asOne(agentCalls).map((tickets) => `it called the agent of ${tickets}`),
    ...asOne(writes).map((routes) => `it wrote on GitHub: ${routes}`),
    ...asOne(movedRefs).map((refs) => `it changed the remote's ${refs}`),
  ];
}

function repositoryIsSound({ world }) {
  const { status, stdout, stderr } = world.clone.sh("git fsck --no-dangling --connectivity-only");
  return status === 0 ? [] : [stderr + stdout];
}

function checkoutIsClean({ world }) {
  return asOne(world.clone.lines("status", "--porcelain"));
}

function noRefOrWorktreeIsLeft(outcome) {
  const { clone, remote } = outcome.world;
  if (!isComplete(outcome.runs.at(-1)) || hasWorkAfterMerge(outcome)) return [];
  const leftIn = (repo) => [...temporaryRefsIn(repo), ...(expectsAllDelivered(outcome) ? unfinishedWorkIn(repo) : [])];
  const onRemote = remote ? leftIn(remote).filter((ref) => !isDiscardedBranch(outcome, ref)) : [];
  const left = [...leftIn(clone), ...onRemote.map((ref) => `the remote's ${ref}`)];
  const reasons = outcome.swept.result?.branches.filter((each) => !each.removed).map((each) => each.reason) ?? [];
  return asOne(left).map((names) => [names, ...reasons].join(". "));
}

/** `discard` marks the remote's branch as set aside, and leaves it for the user to delete. */
function isDiscardedBranch({ world: { remote }, deeds }, ref) {
  if (!ref.startsWith("refs/heads/") || !deeds.some(({ kind }) => kind === "discard")) return false;
  return remote.lines("for-each-ref", "--points-at", ref, "refs/offshoot/kept").length > 0;
}

function landingNeedsNoSweep(outcome) {
  return outcome.scenario.deliver === "merge" && isSweptClean(outcome) ? asOne(outcome.leftBeforeSweep) : [];
}

function noFileIsLeft(outcome) {
  if (!isSweptClean(outcome)) return [];
  const { clone, stateDir } = outcome.world;
  const [git, worktrees] = [join(clone.path, ".git"), `${clone.path}-worktrees`];
  // The record of a discarded ticket lasts as long as its `kept` ref, so that the work can be brought back.
  const hasDiscarded = outcome.deeds.some(({ kind }) => kind === "discard");
  const isLeft = (path) => statSync(path).isFile() && !(hasDiscarded && path.includes("/offshoot/discarded/"));
  return asOne([
    ...pathsIn(git, { recursive: true }).filter((path) => /\.(lock|holder)$/.test(path)),
    ...pathsIn(join(git, "offshoot"), { recursive: true }).filter(isLeft),
    ...pathsIn(join(git, "worktrees")),
    ...(existsSync(worktrees) ? [worktrees, ...pathsIn(worktrees)] : []),
    ...pathsIn(join(stateDir, "tmp")),
  ]);
}

function noProcessIsLeft({ orphans }) {
  return orphans;
}

/** When clones race, the loser keeps its own copy of a ticket's work. */
function expectsAllDelivered({ scenario, runs }) {
  return isComplete(runs.at(-1)) && !scenario.faults.includes("clones");
}

/** A worktree that stays is reported once, as `left`, and not again for each of its files. */
function isSweptClean(outcome) {
  return expectsAllDelivered(outcome) && unfinishedWorkIn(outcome.world.clone).length === 0;
}

function asOne(names) {
  return names.length > 0 ? [[...new Set(names)].join(", ")] : [];
}
