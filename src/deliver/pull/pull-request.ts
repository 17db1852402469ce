// Reads a ticket's branch into the plain values that the rest of this folder works on.

import type { TicketBranch } from "../../branch/branch.js";
import { provisionalSubject, subjectOfTip } from "../../branch/subject.js";
import { isFixable } from "../../checks/check.js";
import type { CheckedCommit, Checkpoint } from "../../checks/gate.js";
import { LISTED_STATIC_CHECKS } from "../../checks/static.js";
import { asksForMore } from "../../contract/request.js";
import type { Evidence, PullRequest, Reason } from "../../contract/result.js";
import { DEFAULT_SUBJECT } from "../../contract/subject.js";
import { textHash } from "../../contract/ticket.js";
import { clipped } from "../../contract/wording.js";
import { diffStat } from "../../git/patch.js";
import { headRef, treeOf } from "../../git/refs/refs.js";
import { fileEntryAt } from "../../git/trees.js";
import type { GitHub } from "../../github/client.js";
import { GitHubError, isStatus } from "../../github/errors.js";
import { compareUrl, fileUrl, runUrlOf } from "../../github/repo-id.js";
import type { Pull } from "../../github/schemas.js";
import { needsReading } from "../../report/evidence.js";
import { maskEvidence, maskReason } from "../../report/mask.js";
import { type PullState, readPullOfBranch } from "../../state/github/pull-state.js";
import { checkedRounds } from "../../state/history.js";
import { safeSubject } from "../../state/store/message.js";
import { BranchDelivery } from "../branch.js";
import { writeBundle } from "../bundle.js";
import type { Behind, Delivered, Delivery, DeliveryContext, WorkReport } from "../delivery.js";
import { delivered } from "../delivery.js";
import { isSettled } from "./progress.js";
import type { PullHead, PullWishes, PullWork } from "./work.js";

// A title may have 256 characters, of which "Draft: " may need a few.
const LONGEST_TITLE = 240;

/** `deliver: pr`. The branch is pushed, and its pull request opened or updated: as a draft, if the work is unfinished. */
export class PullRequestDelivery implements Delivery {
  private readonly pusher: BranchDelivery;

  constructor(
    private readonly context: DeliveryContext,
    private readonly github: GitHub,
  ) {
    this.pusher = new BranchDelivery(context);
  }

  async deliver(work: CheckedCommit, report: WorkReport): Promise<Delivered | Behind> {
    const pushed = await this.pusher.deliver(work);
    return pushed.kind === "behind" ? pushed : this.publish(pushed, report);
  }

  async deliverUnfinished(work: Checkpoint, report: WorkReport, reason: Reason): Promise<Delivered> {
    const pushed = await this.pusher.deliverUnfinished(work, report, reason);
    const { published, repo } = this.context.branch;
    // A question with no work behind it is nothing to review.
    const isEmpty = !published.pull && work.tree === (await treeOf(repo.git, work.from));
    return isEmpty ? pushed : this.publish(pushed, report);
  }

  /** The run has ended with no new commit. An earlier run may have pushed the head, and got no further. */
  async deliverNothingNew(report: WorkReport, reason: Reason): Promise<Delivered> {
    await this.pusher.deliverNothingNew(report, reason);
    try {
      const open = await this.readOpenPull();
      const pull = open && (await this.catchUp(open, report, reason));
      return delivered(pull ? { pullRequest: pullRequestOf(pull) } : {}, reason);
    } catch (error) {
      if (!(error instanceof GitHubError)) throw error;
      this.context.branch.reporter.warn(this.refusalText(error));
      return delivered({}, reason);
    }
  }

  /** For a delivery that opens no pull request for unfinished work. Its token need not be allowed to see any. */
  async updateIfOpen(report: WorkReport, reason: Reason): Promise<void> {
    let pull: PullState | null = null;
    try {
      pull = await this.readOpenPull();
      if (pull?.own) await this.catchUp(pull, report, reason);
    } catch (error) {
      if (!(error instanceof GitHubError)) throw error;
      if (!pull && isStatus(error, 403, 404)) return;
      this.context.branch.reporter.warn(`The branch's pull request could not be brought up to date. ${error.message}`);
    }
  }

  private async catchUp(pull: PullState, report: WorkReport, reason: Reason): Promise<Pull | null> {
    const { branch, gate } = this.context;
    const { atTip } = await branch.history();
    if (headFails(branch, reason) || atTip?.kind === "unfinished") return this.converge(pull, report, reason);
    if (!atTip) return null;

    // Such a run completes the round before it, and asks for no auto-merge of its own.
    const autoMerge = pull.own?.autoMerge ? wishesOf(branch).autoMerge : "off";
    if (isSettled(pull, headOf(branch, null), { autoMerge })) return null;
    // This also recalls the test proof's findings, for the body.
    const verdict = await gate.checkTip(atTip.body, { mayVerify: false });
    return verdict?.kind === "checked" ? this.converge(pull, report, null) : null;
  }

  private async publish({ facts, reason }: Delivered, report: WorkReport): Promise<Delivered> {
    if (!facts.pushed) return delivered(facts, reason);
    const { spec, reporter } = this.context.branch;
    try {
      const pull = await this.converge(await this.readOpenPull(), report, reason);
      return delivered({ ...facts, pullRequest: pullRequestOf(pull) }, reason);
    } catch (error) {
      if (!(error instanceof GitHubError)) throw error;
      if (isStatus(error, 401) && !reporter.collected.bundle) await writeBundle(this.context, headRef(spec.branch));
      const message = this.refusalText(error);
      if (reason) reporter.warn(message);
      return delivered(facts, reason ?? { code: "pr-refused", message });
    }
  }

  /** It is asked for again, since people may have edited, merged or closed it while the agent worked. */
  private async readOpenPull(): Promise<PullState | null> {
    const pull = await readPullOfBranch(this.github, this.context.branch.spec.branch);
    return pull?.status === "open" ? pull : null;
  }

  private async converge(pull: PullState | null, report: WorkReport, unfinished: Reason | null): Promise<Pull> {
    const { branch } = this.context;
    const head = headOf(branch, unfinished);
    const wishes = wishesOf(branch);
    // Describing the work starts git and loads the Markdown parser, which a run with nothing to do can go without.
    if (pull && isSettled(pull, head, wishes)) return pull.raw;

    branch.reporter.step("deliver", "pull request");
    const work = await this.describe(head, report, pull === null);
    const { convergePull } = await import("./converge.js");
    return convergePull(this.github, { pull, work, wishes }, branch.reporter);
  }

  private async describe(head: PullHead, report: WorkReport, isNew: boolean): Promise<PullWork> {
    const { branch } = this.context;
    const { spec, repo, runtime, reporter } = branch;
    const { tip } = branch.position;
    const { ticket, path } = spec;
    const { secrets } = runtime;

    const subject = head.unfinished ? provisionalSubject(spec) : await subjectOfTip(branch);
    const file = path && (await fileEntryAt(repo.git, spec.base.commit, path)) ? path : undefined;
    const { diffSize } = await diffStat(repo.git, await branch.newestOfBase(), tip);
    const { readPullTemplate } = await import("../../report/pages/pull-template.js");
    const template = isNew ? await readPullTemplate(repo, spec.base.commit, (text) => reporter.warn(text)) : null;

    const rounds = checkedRounds(await branch.history());
    const hasOwnRound = head.unfinished && report.summary && rounds.at(-1)?.commit !== tip;
    if (hasOwnRound) rounds.push({ commit: tip, summary: secrets.mask(report.summary) });

    const evidence = maskEvidence(reporter.collected, secrets);
    return {
      ...head,
      branch: spec.branch,
      baseBranch: spec.baseName,
      stack: spec.stack,
      ticket: {
        ticket: ticket.id,
        text: textHash(ticket),
        origin: spec.origin ?? undefined,
        file,
        format: ticket.sharedFile,
        issue: ticket.github?.issue ?? undefined,
      },
      fileUrl: file ? fileUrl(this.github.repoId, spec.base.commit, file) : null,
      title: clipped(safeSubject(subject, secrets), LONGEST_TITLE),
      isTitleFromTemplate: spec.subject !== DEFAULT_SUBJECT,
      rounds,
      evidence: head.unfinished ? evidence : { ...evidence, checks: checksOfFinishedWork(branch, evidence) },
      verify: spec.verify.map((command) => secrets.mask(command)),
      notVerified: spec.notVerified && secrets.mask(spec.notVerified),
      diffSize,
      costUsd: report.costUsd,
      runUrl: runUrlOf(repo.host.env),
      template,
    };
  }

  private refusalText(error: GitHubError): string {
    const { spec, published } = this.context.branch;
    const link = published.pull?.url ?? compareUrl(this.github.repoId, spec.baseName, spec.branch);
    const what = published.pull ? "brought up to date" : "opened";
    return `The pull request could not be ${what}. ${error.message}\nThe work is on ${spec.branch}: ${link}`;
  }
}

/** Whether the pushed head failed a check. In a follow-up with no new commit, what failed is an edit that the agent then undid. */
function headFails({ saved, reporter }: TicketBranch, reason: Reason): boolean {
  const hasFailedCheck = reporter.collected.checks.some(({ passed }) => !passed);
  return isFixable(reason.code) && hasFailedCheck && !asksForMore(saved.request);
}

function headOf({ runtime, position, published }: TicketBranch, unfinished: Reason | null): PullHead {
  return {
    commit: position.tip,
    previous: published.pull?.head ?? published.tip,
    unfinished: maskReason(unfinished, runtime.secrets),
  };
}

function wishesOf({ spec, runtime }: TicketBranch): PullWishes {
  const ifNotOn = spec.ticket.github?.pull?.autoMerge === false ? "declined" : "off";
  return {
    draft: spec.draft,
    labels: spec.labels,
    reviewers: spec.reviewers,
    autoMerge: spec.autoMerge ? "on" : ifNotOn,
    branchPrefix: runtime.options.branchPrefix,
  };
}

/** A rerun reports no check that an earlier run has passed, but the body lists those too. */
function checksOfFinishedWork(
  { spec }: TicketBranch,
  { checks, testProof, testChanges }: Evidence,
): Evidence["checks"] {
  const names = new Set(LISTED_STATIC_CHECKS);
  if (spec.verify.length > 0) names.add("verify");

  const hasProof = Object.values(testProof).some((result) => result !== null);
  if (hasProof && !needsReading(testChanges)) names.add("test-proof");
  if (spec.reviewer) names.add("review");

  for (const { name } of checks) names.add(name);
  return [...names].map((name) => ({ name, passed: true }));
}

function pullRequestOf({ number, html_url: url, draft = false }: Pull): PullRequest {
  return { number, url, draft };
}
