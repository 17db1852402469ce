import type { RunPlan } from "../../backlog/plan.js";
import { UsageError } from "../../contract/errors.js";
import type { Options } from "../../contract/options/options.js";
import { asksForMore, type WorkRequest } from "../../contract/request.js";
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
import { mayBypass, type Rule, rulesOf } from "../../github/rules/rules.js";
import { destinationOf } from "../../pipeline/destination.js";
import { objectionTo, type Push, type Work } from "./objections.js";
import { type SignatureRule, signerOf } from "./signing.js";

export interface RulesVerdict {
  warnings: string[];
  signatures: SignatureRule;
}

interface Outgoing {
  ticket: Ticket;
  branch: string;
  /** A made-up ticket has none. */
  request?: WorkRequest;
}

export interface RulesQuestion {
  options: Options;
  repo: Repo;
  github: GitHub;
  base: Base;
  tickets: readonly Outgoing[];
  /** Set if the tickets are made up. */
  isSample: boolean;
  signal: AbortSignal;
}

/** A branch whose rules count, and the tickets whose work goes there. */
interface Target {
  branch: string;
  to: Push["to"];
  tickets: readonly Outgoing[];
  /** Set if finished work is delivered without a push to it, to what it is needed for. */
  onlyFor?: string;
}

/** Refuses a run whose work a ruleset is certain to turn away. */
export async function checkBranchRules(
  options: Options,
  repo: Repo,
  { plan, base, catalog }: Pick<RunPlan, "plan" | "base" | "catalog">,
  github: GitHub | null,
  signal: AbortSignal,
): Promise<RulesVerdict> {
  const runsDependents = deliveryRules(options).movesBase || options.stack;
  const tickets = plan
    .filter(({ reason, waitsFor }) => !reason && (runsDependents || waitsFor.length === 0))
    .flatMap(({ ticket, request }) => (ticket ? { ticket, request, ...destinationOf(ticket, options, catalog) } : []))
    .filter(({ target }) => target.commits);
  if (!github || !options.push || tickets.length === 0) return { warnings: [], signatures: null };
  const { refusals, ...verdict } = await judgeRules({ options, repo, github, base, tickets, isSample: false, signal });
  if (refusals.length > 0) throw new UsageError(refusals.join("\n"));
  return verdict;
}

export async function judgeRules(question: RulesQuestion): Promise<RulesVerdict & { refusals: string[] }> {
  try {
    return await judge(question);
  } catch (error) {
    if (!(error instanceof GitHubError || error instanceof GitError)) throw error;
    const warning = `The branches' rules could not be read, so a push may yet be refused. ${error.message}`;
    return { refusals: [], warnings: question.signal.aborted ? [] : [warning], signatures: null };
  }
}

async function judge(question: RulesQuestion): Promise<RulesVerdict & { refusals: string[] }> {
  const { options, repo, github, isSample } = question;
  const ruled: { target: Target; rule: Rule }[] = [];
  for (const target of targetsOf(question))
    for (const rule of await rulesOf(github, target.branch)) ruled.push({ target, rule });
  if (ruled.length === 0) return { refusals: [], warnings: [], signatures: null };

  // Somebody else merges a pull request, so a bypass is no help there.
  const isBypassed = async (target: Target, rule: Rule): Promise<boolean | null> =>
    target.to === "pull-base" ? false : mayBypass(github, rule);
  let signatures: SignatureRule = null;
  for (const { target, rule } of ruled) {
    if (rule.type !== "required_signatures" || (await isBypassed(target, rule))) continue;
    signatures = target.onlyFor ? (signatures ?? "later") : "on-push";
  }

  // GitHub chooses the author and the committer of what it signs.
  const isSignedByGitHub = (options.sign ?? signatures !== null) && signerOf(options, repo, github) === "github";
  const identities = isSignedByGitHub
    ? null
    : { author: identityOf(repo, "author"), committer: identityOf(repo, "committer") };
  const workOf = await earlierWork(question);
  // A workflow's SSH key is not its token's, and a ruleset may let deploy keys pass.
  const isOtherPusher = isInWorkflow(repo) && (await pushesOverSsh(repo));
  const [refusals, warnings] = [new Set<string>(), new Set<string>()];
  for (const { target, rule } of ruled) {
    const { to, branch, onlyFor } = target;
    const objection = objectionTo(rule, { to, work: target.tickets.map(workOf), options, identities, isSample });
    const bypass = objection && (await isBypassed(target, rule));
    if (!objection || bypass) continue;
    const isSure = bypass === false && !isOtherPusher;
    const doubt = onlyFor ? ` That matters only for ${onlyFor}.` : isSure ? "" : " Whoever pushes may have a bypass.";
    const text = `A ruleset of ${branch} ${objection.problem}${doubt} ${objection.cure}`;
    (objection.isCertain && isSure && !onlyFor ? refusals : warnings).add(text);
  }
  return { refusals: [...refusals], warnings: [...warnings], signatures };
}

/** One ticket's branch stands for all, since they share a prefix and a backlog may have hundreds. */
function targetsOf({ options, repo, base, tickets }: RulesQuestion): Target[] {
  const merging = "merging the pull request";
  const targets: Target[] = [];
  const own = tickets.filter(({ ticket }) => !ticket.github?.pull);
  const baseBranch = branchOfRef(repo, base.ref);
  if (own[0]) {
    const lands = deliveryRules(options).movesBase;
    if (baseBranch && lands) targets.push({ branch: baseBranch, to: "base", tickets: own });
    targets.push({ branch: own[0].branch, to: "ticket", tickets: own, onlyFor: lands ? "unfinished work" : undefined });
    if (baseBranch && deliveryRules(options).opensPull)
      targets.push({ branch: baseBranch, to: "pull-base", tickets: own, onlyFor: merging });
  }
  for (const each of tickets) {
    const pull = each.ticket.github?.pull;
    if (!pull) continue;
    targets.push({ branch: pull.headBranch, to: "head", tickets: [each] });
    targets.push({ branch: pull.baseBranch, to: "pull-base", tickets: [each], onlyFor: merging });
  }
  return targets;
}

async function earlierWork({ options, repo, signal }: RulesQuestion): Promise<(each: Outgoing) => Work> {
  const [remote, local] = await Promise.all([
    remoteRefs(repo, headRef(`${options.branchPrefix}*`), signal),
    listRefs(repo.git, "refs/heads"),
  ]);
  return ({ ticket, branch, request }) => {
    const isOnRemote = remote.has(headRef(branch));
    const hasCommits = isOnRemote || local.has(headRef(branch)) || Boolean(ticket.github?.pull);
    return { ticket, branch, isOnRemote, hasCommits, isAskedForMore: request !== undefined && asksForMore(request) };
  };
}
