// Reads Offshoot's open pull requests, and what keeps each from being merged. Conflicts and unfinished work are read
// from git, which needs one fetch for all of them and no request to GitHub's API.

import { isAncestor } from "../../git/history/history.js";
import { commitAt, headRef } from "../../git/refs/refs.js";
import { fetchCommits, isShallow, remoteRefs } from "../../git/remote/remote.js";
import type { Repo } from "../../git/repository.js";
import { listOpenPulls } from "../../github/pulls/pulls.js";
import { type PullState, stateOfPull } from "../github/pull-state.js";
import { findClosedBelow } from "../github/stacks.js";
import { shortCause } from "../history.js";
import { endingAt } from "../read/commits.js";
import { checksFailingOnlyOnHead, conflictsWith } from "../read/repair-need.js";
import type { OnlineSources, PullFacts } from "./facts.js";

export interface OpenPulls {
  pulls: PullState[];
  /** The latest commit of each base, by its ref. This is null if the pull requests' commits are not in this clone. */
  bases: Map<string, string> | null;
}

const NO_CONFLICTS = "This list does not show which pull requests conflict with their base.";

export async function readOpenPulls(sources: OnlineSources): Promise<OpenPulls> {
  const { github, ifUnreadable } = sources;

  const pulls: PullState[] = [];
  for (const listed of await listOpenPulls(github)) {
    const pull = await stateOfPull(github, listed);
    if (pull.own) pulls.push(pull);
  }
  if (pulls.length === 0) return { pulls, bases: null };

  const bases = await fetchHeadsAndBases(pulls, sources).catch(ifUnreadable(NO_CONFLICTS, null));
  return { pulls, bases };
}

async function fetchHeadsAndBases(pulls: PullState[], sources: OnlineSources): Promise<Map<string, string>> {
  const { repo, remoteLimit } = sources;
  if (await isShallow(repo)) throw new Error("This clone is shallow. Run `git fetch --unshallow` to see that.");

  // The base commit in GitHub's answer is the one from the pull request's last push, so the remote is asked.
  const tips = await remoteRefs(repo, headRef("*"), remoteLimit());
  const bases = pulls.flatMap(({ baseBranch }) => tips.get(headRef(baseBranch)) ?? []);
  const heads = pulls.map(({ head }) => head);

  await fetchCommits(repo, [...heads, ...bases], remoteLimit());
  return tips;
}

/** Describes a pull request without looking for its problems. `tip` is that of the ticket's branch in this clone. */
export async function basicPullFacts(repo: Repo, pull: PullState, tip: string | null): Promise<PullFacts> {
  const localTip = await compareWithHead(repo, pull, tip);
  const noProblems = { unfinished: null, closedBelow: null, hasConflict: false, failingChecks: [] };
  return { ...pull, ...noProblems, localTip, committedAt: null };
}

async function compareWithHead(
  { git }: Repo,
  { head, own }: PullState,
  tip: string | null,
): Promise<PullFacts["localTip"]> {
  if (tip === null) return "other";
  if (tip === head) return "same";
  if (tip === own?.shown?.commit) return "behind";
  if (!(await commitAt(git, head))) return "other";

  const isBehind = await isAncestor(git, tip, head);
  return isBehind ? "behind" : "other";
}

/** Adds an open pull request's first problem. CI comes last, because it takes requests for each pull request. */
export async function withProblems(pull: PullFacts, open: OpenPulls, sources: OnlineSources): Promise<PullFacts> {
  const { repo, github, ifUnreadable } = sources;
  const { head, own, baseBranch } = pull;
  const base = open.bases?.get(headRef(baseBranch));

  const facts = { ...pull };
  if (base) facts.committedAt = await timeOfCommit(repo, head);

  facts.closedBelow = await readClosedBelow(pull, open, sources);
  facts.unfinished = await readUnfinished(repo, pull, base !== undefined);
  if (facts.closedBelow || facts.unfinished) return facts;

  if (base) {
    const commits = { id: own?.ticket ?? "", head, base };
    facts.hasConflict = await conflictsWith(repo, commits).catch(ifUnreadable(NO_CONFLICTS, false));
    if (facts.hasConflict) return facts;
  }

  const onError = ifUnreadable("This list may not show which pull requests fail CI.", []);
  facts.failingChecks = await checksFailingOnlyOnHead(github, head, [base ?? pull.raw.base.sha]).catch(onError);
  return facts;
}

async function timeOfCommit({ git }: Repo, commit: string): Promise<string> {
  const date = await git.run(["log", "-1", "--format=%cI", commit, "--"]);
  return new Date(date).toISOString();
}

async function readClosedBelow(pull: PullState, open: OpenPulls, sources: OnlineSources): Promise<number | null> {
  const { own, baseBranch, raw } = pull;
  const stack = own?.stack;
  if (!stack || baseBranch === stack.root) return null;
  if (open.pulls.some((other) => other.raw.head.ref === baseBranch)) return null;

  const onError = sources.ifUnreadable("This list may not show which stacks have a closed pull request.", null);
  return findClosedBelow(sources.github, raw, { stack, baseBranch, isBelowMerged: false }).catch(onError);
}

async function readUnfinished(
  { git }: Repo,
  { head, own }: PullState,
  hasHead: boolean,
): Promise<PullFacts["unfinished"]> {
  const ending = hasHead ? await endingAt(git, head) : null;
  if (ending?.kind === "unfinished") {
    return { code: ending.code, detail: shortCause({ code: ending.code, message: ending.body }) };
  }

  // A person's commit on top of a checkpoint has not been checked, so the work is still unfinished.
  const isUnfinished = own?.shown ? !own.shown.isFinished : own?.heldAsDraft;
  if (ending || !isUnfinished) return null;
  return { code: "incomplete", detail: "Its work is not finished." };
}
