// Predicts whether GitHub's rulesets will accept the work of a run, before that work is paid for.

import type { RunPlan } from "../../backlog/plan.js";
import { UsageError } from "../../contract/errors.js";
import type { Options } from "../../contract/options/options.js";
import { isFeedbackOrRepair, type WorkRequest } from "../../contract/request.js";
import { deliveryRules } from "../../contract/target.js";
import type { Ticket } from "../../contract/ticket.js";
import type { Base } from "../../git/base.js";
import { identityOf, isInWorkflow } from "../../git/commit.js";
import { GitError } from "../../git/git.js";
import { headRef, listRefs } from "../../git/refs/refs.js";
import { branchOfRef, pushesOverSsh, remoteRefs } from "../../git/remote/remote.js";
import type { Repo } from "../../git/repository.js";
import type { GitHub } from "../../github/client.js";
import { GitHubError } from "../../github/errors.js";
import { listBranchRules, mayBypass, type Rule } from "../../github/rules/rules.js";
import { destinationOf } from "../../pipeline/destination.js";
import { type SignatureRule, signerOf } from "./signing.js";
import { findRuleViolation, type Push, type Violation, type Work } from "./violations.js";

interface RulesVerdict {
  warnings: string[];
  signatures: SignatureRule;
}

interface RulesEvaluation extends RulesVerdict {
  /** One message for each rule that is certain to refuse the work. */
  refusals: string[];
}

/** A ticket whose work the run would push. */
interface OutgoingTicket {
  ticket: Ticket;
  branch: string;
  /**
   * What the run is to do with the ticket, such as act on feedback. The made-up ticket of `offshoot doctor` has none.
   */
  request?: WorkRequest;
}

interface RulesQuery {
  options: Options;
  repo: Repo;
  github: GitHub;
  base: Base;
  tickets: readonly OutgoingTicket[];
  /** Whether the tickets are made up. `offshoot doctor` makes one up in order to test the repository's rulesets. */
  isSample: boolean;
  signal: AbortSignal;
}

/** A branch whose rules apply to the run, and the tickets whose work goes there. */
interface TargetBranch {
  branch: string;
  to: Push["to"];
  tickets: readonly OutgoingTicket[];
  /**
   * Set if this branch's rules cannot stop the run from delivering. It names what they can stop instead, such as
   * "merging the pull request".
   */
  neededOnlyFor?: string;
}

interface BranchRule {
  target: TargetBranch;
  rule: Rule;
}

/** Throws a `UsageError` if a ruleset is certain to refuse the run's work. Less certain problems become warnings. */
export async function checkBranchRules(
  options: Options,
  repo: Repo,
  { plan, base, catalog }: Pick<RunPlan, "plan" | "base" | "catalog">,
  github: GitHub | null,
  signal: AbortSignal,
): Promise<RulesVerdict> {
  const runsDependents = deliveryRules(options).movesBase || options.stack;

  const tickets: OutgoingTicket[] = [];
  for (const { ticket, request, reason, waitsFor } of plan) {
    if (!ticket || reason) continue;
    if (waitsFor.length > 0 && !runsDependents) continue;

    const { branch, target } = destinationOf(ticket, options, catalog);
    if (target.commits) tickets.push({ ticket, request, branch });
  }
  if (!github || !options.push || tickets.length === 0) return { warnings: [], signatures: null };

  const query = { options, repo, github, base, tickets, isSample: false, signal };
  const { refusals, warnings, signatures } = await evaluateRules(query);
  if (refusals.length > 0) throw new UsageError(refusals.join("\n"));

  return { warnings, signatures };
}

/** Compares the tickets with the rules of the branches that they go to. Rules that cannot be read give a warning. */
export async function evaluateRules(query: RulesQuery): Promise<RulesEvaluation> {
  try {
    const rules = await readRules(query);
    if (rules.length === 0) return { refusals: [], warnings: [], signatures: null };

    const signatures = await findSignatureRule(query.github, rules);
    const { refusals, warnings } = await describeViolations(query, rules, signatures);
    return { refusals, warnings, signatures };
  } catch (error) {
    if (!(error instanceof GitHubError || error instanceof GitError)) throw error;
    if (query.signal.aborted) return { refusals: [], warnings: [], signatures: null };

    const warning = `GitHub's branch rules could not be read in advance, so GitHub may refuse the work when it is pushed. ${error.message}`;
    return { refusals: [], warnings: [warning], signatures: null };
  }
}

async function readRules(query: RulesQuery): Promise<BranchRule[]> {
  const targets = [...targetsOfOwnBranches(query), ...query.tickets.flatMap(targetsOfPullRequest)];

  const rules: BranchRule[] = [];
  for (const target of targets) {
    for (const rule of await listBranchRules(query.github, target.branch)) rules.push({ target, rule });
  }
  return rules;
}

/**
 * Lists the branches whose GitHub rules could refuse the work of tickets that get a new branch: that branch and its
 * base.
 */
function targetsOfOwnBranches({ options, repo, base, tickets: allTickets }: RulesQuery): TargetBranch[] {
  const tickets = allTickets.filter(({ ticket }) => !ticket.github?.pull);
  const [first] = tickets;
  if (!first) return [];

  const baseBranch = branchOfRef(repo, base.ref);
  const { movesBase, opensPull } = deliveryRules(options);
  const targets: TargetBranch[] = [];

  if (baseBranch && movesBase) targets.push({ branch: baseBranch, to: "base", tickets });

  // Only the first ticket's branch is looked up, because all of them share a prefix and a backlog may have hundreds.
  const neededOnlyFor = movesBase ? "unfinished work" : undefined;
  targets.push({ branch: first.branch, to: "ticket", tickets, neededOnlyFor });

  if (baseBranch && opensPull) targets.push(pullBaseTarget(baseBranch, tickets));
  return targets;
}

/** Lists the branches whose GitHub rules could refuse work on an existing pull request: its head and its base. */
function targetsOfPullRequest(outgoing: OutgoingTicket): TargetBranch[] {
  const pull = outgoing.ticket.github?.pull;
  if (!pull) return [];

  return [{ branch: pull.headBranch, to: "head", tickets: [outgoing] }, pullBaseTarget(pull.baseBranch, [outgoing])];
}

function pullBaseTarget(branch: string, tickets: readonly OutgoingTicket[]): TargetBranch {
  return { branch, to: "pull-base", tickets, neededOnlyFor: "merging the pull request" };
}

/** Says whether the run's token may bypass a rule. */
async function bypassOf(github: GitHub, { target, rule }: BranchRule): Promise<"allowed" | "denied" | "unknown"> {
  // A person merges the pull request, not Offshoot. So it does not help that Offshoot's token may bypass the rules of
  // the base branch.
  if (target.to === "pull-base") return "denied";

  const isAllowed = await mayBypass(github, rule);
  if (isAllowed === null) return "unknown";
  return isAllowed ? "allowed" : "denied";
}

async function findSignatureRule(github: GitHub, rules: readonly BranchRule[]): Promise<SignatureRule> {
  let signatures: SignatureRule = null;
  for (const branchRule of rules) {
    if (branchRule.rule.type !== "required_signatures") continue;
    if ((await bypassOf(github, branchRule)) === "allowed") continue;

    if (branchRule.target.neededOnlyFor) signatures ??= "later";
    else signatures = "on-push";
  }
  return signatures;
}

async function describeViolations(
  query: RulesQuery,
  rules: readonly BranchRule[],
  signatures: SignatureRule,
): Promise<{ refusals: string[]; warnings: string[] }> {
  const { options, repo, github, isSample } = query;
  const identities = commitIdentitiesOf(query, signatures);
  const workOf = await readExistingWork(query);
  const usesSshKey = await workflowPushesOverSsh(repo);

  const refusals = new Set<string>();
  const warnings = new Set<string>();
  for (const { target, rule } of rules) {
    const push = { to: target.to, work: target.tickets.map(workOf), options, identities, isSample };
    const violation = findRuleViolation(rule, push);
    if (!violation) continue;

    const bypass = await bypassOf(github, { target, rule });
    if (bypass === "allowed") continue;

    const mayHaveBypass = bypass === "unknown" || usesSshKey;
    const message = violationMessage(target, violation, mayHaveBypass);
    if (violation.isCertain && !mayHaveBypass && !target.neededOnlyFor) refusals.add(message);
    else warnings.add(message);
  }
  return { refusals: [...refusals], warnings: [...warnings] };
}

function violationMessage(target: TargetBranch, { problem, advice }: Violation, mayHaveBypass: boolean): string {
  const sentences = [`A ruleset of ${target.branch} ${problem}`];
  if (target.neededOnlyFor) {
    sentences.push(`This rule does not stop the run from delivering, and matters only for ${target.neededOnlyFor}.`);
  } else if (mayHaveBypass) {
    sentences.push("The push may still succeed, if the account that pushes is on the ruleset's bypass list.");
  }

  return [...sentences, advice].join(" ");
}

/**
 * Returns the author and committer of the run's commits. Returns null if GitHub signs them, since it then sets both.
 */
function commitIdentitiesOf({ options, repo, github }: RulesQuery, signatures: SignatureRule): Push["identities"] {
  const signs = options.sign ?? signatures !== null;
  if (signs && signerOf(options, repo, github) === "github") return null;

  return { author: identityOf(repo, "author"), committer: identityOf(repo, "committer") };
}

/** Whether a workflow pushes with an SSH key instead of its token. A ruleset may let such a key bypass its rules. */
async function workflowPushesOverSsh(repo: Repo): Promise<boolean> {
  if (!isInWorkflow(repo)) return false;
  return await pushesOverSsh(repo);
}

/** Reads the local and remote branches once, and returns a function that says what work a ticket already has. */
async function readExistingWork({ options, repo, signal }: RulesQuery): Promise<(ticket: OutgoingTicket) => Work> {
  const [remoteBranches, localBranches] = await Promise.all([
    remoteRefs(repo, headRef(`${options.branchPrefix}*`), signal),
    listRefs(repo.git, "refs/heads"),
  ]);

  return ({ ticket, branch, request }) => {
    const isOnRemote = remoteBranches.has(headRef(branch));
    const hasCommits = isOnRemote || localBranches.has(headRef(branch)) || Boolean(ticket.github?.pull);
    const needsNewCommit = request !== undefined && isFeedbackOrRepair(request);
    return { ticket, branch, isOnRemote, hasCommits, needsNewCommit };
  };
}
