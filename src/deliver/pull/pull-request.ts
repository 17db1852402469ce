// Reads a workspace into the plain values that the rest of this folder works on.

import type { CheckedCommit, Checkpoint } from "../../checks/gate.js";
import { LISTED_STATIC_CHECKS } from "../../checks/static.js";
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
import { checkedRounds, readTrailers } from "../../state/store/trailers.js";
import { safeSubject } from "../../workspace/message.js";
import { provisionalSubject, subjectOfTip } from "../../workspace/subject.js";
import type { Workspace } from "../../workspace/workspace.js";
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
  private readonly branch: BranchDelivery;

  constructor(
    private readonly context: DeliveryContext,
    private readonly github: GitHub,
  ) {
    this.branch = new BranchDelivery(context);
  }

  async deliver(work: CheckedCommit, report: WorkReport): Promise<Delivered | Behind> {
    const pushed = await this.branch.deliver(work);
    return pushed.kind === "behind" ? pushed : this.publish(pushed, report);
  }

  async deliverUnfinished(work: Checkpoint, report: WorkReport, reason: Reason): Promise<Delivered> {
    const pushed = await this.branch.deliverUnfinished(work, report, reason);
    const { spec, repo } = this.context.workspace;
    // A question with no work behind it is nothing to review.
    const isEmpty = !spec.pullRequest && work.tree === (await treeOf(repo.git, work.from));
    return isEmpty ? pushed : this.publish(pushed, report);
  }

  /** The run has ended with no new commit. An earlier run may have pushed the head, and got no further. */
  async deliverNothingNew(report: WorkReport, reason: Reason, headFails: boolean): Promise<Delivered> {
    try {
      const pull = await this.catchUp(report, reason, headFails);
      return delivered(pull ? { pullRequest: pullRequestOf(pull) } : {}, reason);
    } catch (error) {
      if (!(error instanceof GitHubError)) throw error;
      this.context.workspace.reporter.warn(this.refusalText(error));
      return delivered({}, reason);
    }
  }

  private async catchUp(report: WorkReport, reason: Reason, headFails: boolean): Promise<Pull | null> {
    const { workspace, gate } = this.context;
    const pull = await this.readOpenPull();
    if (!pull) return null;

    const { trailers } = await readTrailers(workspace.repo.git, workspace.start);
    if (headFails || trailers?.kind === "checkpoint") return this.converge(pull, report, reason);
    if (trailers?.kind !== "checked") return null;

    // Such a run completes the round before it, and asks for no auto-merge of its own.
    const autoMerge = pull.own?.autoMerge ? wishesOf(workspace).autoMerge : "off";
    if (isSettled(pull, headOf(workspace, null), { autoMerge })) return null;
    // This also recalls the test proof's findings, for the body.
    const verdict = await gate.checkTip({ mayVerify: false });
    return verdict?.kind === "checked" ? this.converge(pull, report, null) : null;
  }

  private async publish({ facts, reason }: Delivered, report: WorkReport): Promise<Delivered> {
    if (!facts.pushed) return delivered(facts, reason);
    const { spec, reporter } = this.context.workspace;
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
    const pull = await readPullOfBranch(this.github, this.context.workspace.spec.branch);
    return pull?.status === "open" ? pull : null;
  }

  private async converge(pull: PullState | null, report: WorkReport, unfinished: Reason | null): Promise<Pull> {
    const { workspace } = this.context;
    const head = headOf(workspace, unfinished);
    const wishes = wishesOf(workspace);
    // Describing the work starts git and loads the Markdown parser, which a run with nothing to do can go without.
    if (pull && isSettled(pull, head, wishes)) return pull.raw;

    workspace.reporter.step("deliver", "pull request");
    const work = await this.describe(head, report, pull === null);
    const { convergePull } = await import("./converge.js");
    return convergePull(this.github, { pull, work, wishes }, workspace.reporter);
  }

  private async describe(head: PullHead, report: WorkReport, isNew: boolean): Promise<PullWork> {
    const { workspace } = this.context;
    const { spec, repo, runtime, reporter, start, fork } = workspace;
    const { ticket, path } = spec;
    const { secrets } = runtime;

    const subject = head.unfinished ? provisionalSubject(spec) : await subjectOfTip(workspace);
    const file = path && (await fileEntryAt(repo.git, spec.base.commit, path)) ? path : undefined;
    const { diffSize } = await diffStat(repo.git, await workspace.newestOfBase(), start);
    const { readPullTemplate } = await import("../../report/pages/pull-template.js");
    const template = isNew ? await readPullTemplate(repo, spec.base.commit, (text) => reporter.warn(text)) : null;

    const rounds = await checkedRounds(repo.git, `${fork}..${start}`, ticket.id);
    const hasOwnRound = head.unfinished && report.summary && rounds.at(-1)?.commit !== start;
    if (hasOwnRound) rounds.push({ commit: start, summary: secrets.mask(report.summary) });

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
      evidence: head.unfinished ? evidence : { ...evidence, checks: checksOfFinishedWork(workspace, evidence) },
      verify: spec.verify.map((command) => secrets.mask(command)),
      notVerified: spec.notVerified && secrets.mask(spec.notVerified),
      diffSize,
      costUsd: report.costUsd,
      runUrl: runUrlOf(repo.host.env),
      template,
    };
  }

  private refusalText(error: GitHubError): string {
    const { spec } = this.context.workspace;
    const link = spec.pullRequest?.url ?? compareUrl(this.github.repoId, spec.baseName, spec.branch);
    const what = spec.pullRequest ? "brought up to date" : "opened";
    return `The pull request could not be ${what}. ${error.message}\nThe work is on ${spec.branch}: ${link}`;
  }
}

function headOf({ spec, runtime, start }: Workspace, unfinished: Reason | null): PullHead {
  return {
    commit: start,
    previous: spec.pullHead ?? spec.remoteTip,
    unfinished: maskReason(unfinished, runtime.secrets),
  };
}

function wishesOf({ spec, runtime }: Workspace): PullWishes {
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
function checksOfFinishedWork({ spec }: Workspace, { checks, testProof, testChanges }: Evidence): Evidence["checks"] {
  const names = new Set(LISTED_STATIC_CHECKS);
  if (spec.verify.length > 0) names.add("verify");

  const hasProof = Object.values(testProof).some((result) => result !== null);
  if (hasProof && !needsReading(testChanges)) names.add("test-proof");
  if (spec.reviewer) names.add("review");

  for (const { name } of checks) names.add(name);
  return [...names].map((name) => ({ name, passed: true }));
}

export function pullRequestOf({ number, html_url: url, draft = false }: Pull): PullRequest {
  return { number, url, draft };
}
