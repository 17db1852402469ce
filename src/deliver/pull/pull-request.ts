import type { CheckedCommit, Checkpoint } from "../../checks/gate.js";
import { type PullRequest, type Reason, totalCost } from "../../contract/result.js";
import { DEFAULT_SUBJECT } from "../../contract/subject.js";
import { digest, textHash } from "../../contract/ticket.js";
import { clipped } from "../../contract/wording.js";
import { diffStat } from "../../git/patch.js";
import { headRef, treeOf } from "../../git/refs/refs.js";
import { fileEntryAt } from "../../git/trees.js";
import type { GitHub } from "../../github/client.js";
import { GitHubError, isStatus } from "../../github/errors.js";
import { ownMarker, pullOfBranch } from "../../github/pulls/pulls.js";
import { compareUrl, fileUrl, runUrlOf } from "../../github/repo-id.js";
import type { Pull } from "../../github/schemas.js";
import { maskEvidence, maskReason } from "../../report/mask.js";
import type { MarkerOf } from "../../state/github/markers.js";
import { checkedRounds } from "../../state/store/trailers.js";
import { safeSubject } from "../../workspace/message.js";
import { provisionalSubject, subjectOfTip } from "../../workspace/subject.js";
import { BranchDelivery } from "../branch.js";
import { writeBundle } from "../bundle.js";
import type { Behind, Delivered, Delivery, DeliveryContext, WorkReport } from "../delivery.js";
import { delivered } from "../delivery.js";
import { armAutoMerge } from "./auto-merge.js";
import { askForReviews, label } from "./labels-and-reviewers.js";
import { upsertPullRequest } from "./upsert-pull.js";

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
    const { pullHead, pullRequest, autoMerge } = this.context.workspace.spec;
    const isUpToDate = work.id === pullHead && !pullRequest?.draft;
    return pushed.kind === "behind" || (isUpToDate && !autoMerge) ? pushed : this.publish(pushed, report);
  }

  async deliverUnfinished(work: Checkpoint, report: WorkReport, reason: Reason): Promise<Delivered> {
    const pushed = await this.branch.deliverUnfinished(work, report, reason);
    const { spec, repo } = this.context.workspace;
    // A question with no work behind it is nothing to review.
    const isEmpty = !spec.pullRequest && work.tree === (await treeOf(repo.git, work.from));
    return isEmpty ? pushed : this.publish(pushed, report);
  }

  private async publish({ facts, reason }: Delivered, report: WorkReport): Promise<Delivered> {
    if (!facts.pushed) return delivered(facts, reason);
    const { spec, reporter } = this.context.workspace;
    try {
      const pull = await this.upsert(report, reason);
      if (spec.autoMerge && !reason) await armAutoMerge(this.context.workspace, this.github, pull);
      return delivered({ ...facts, pullRequest: pullRequestOf(pull) }, reason);
    } catch (error) {
      if (!(error instanceof GitHubError)) throw error;
      if (isStatus(error, 401) && !reporter.collected.bundle) await writeBundle(this.context, headRef(spec.branch));
      const link = spec.pullRequest?.url ?? compareUrl(this.github.repoId, spec.baseName, spec.branch);
      const what = spec.pullRequest ? "brought up to date" : "opened";
      const message = `The pull request could not be ${what}. ${error.message}\nThe work is on ${spec.branch}: ${link}`;
      if (reason) reporter.warn(message);
      return delivered(facts, reason ?? { code: "pr-refused", message });
    }
  }

  private async upsert(report: WorkReport, unfinished: Reason | null): Promise<Pull> {
    const github = this.github;
    const { workspace } = this.context;
    const { spec, repo, runtime, reporter, start, fork } = workspace;
    const { ticket, path } = spec;
    const { secrets } = runtime;
    reporter.step("deliver", "pull request");
    // Asked again, since people may have edited, merged or closed it while the agent worked.
    const found = await pullOfBranch(github, spec.branch);
    const open = found?.state === "open" ? found : undefined;
    const earlier = open && (await ownMarker(github, open));
    if (open && start === spec.pullHead && !earlier?.heldAsDraft) return open;

    const title = await this.title(unfinished);
    const isFirstFinish = !unfinished && (!open || earlier?.draftTitle !== undefined);
    const costs = [earlier ? earlier.costUsd : 0, report.costUsd];
    const file = path && (await fileEntryAt(repo.git, spec.base.commit, path)) ? path : null;
    const marker: MarkerOf<"pull"> = {
      kind: "pull",
      ticket: ticket.id,
      text: textHash(ticket),
      origin: spec.origin ?? earlier?.origin,
      file: file ?? earlier?.file,
      format: ticket.sharedFile,
      issue: ticket.github?.issue ?? undefined,
      heldAsDraft: unfinished !== null && !spec.draft && (!open?.draft || earlier?.heldAsDraft === true),
      draftTitle: unfinished ? (open ? earlier?.draftTitle : digest(title, 8)) : undefined,
      stack: spec.stack ?? undefined,
      autoMerge: spec.autoMerge || ticket.github?.pull?.autoMerge,
      repaired: earlier?.repaired,
      isHandedOver: earlier?.isHandedOver,
      costUsd: totalCost(costs),
    };
    const rounds = await checkedRounds(repo.git, `${fork}..${start}`, ticket.id);
    if (unfinished && report.summary) rounds.push({ commit: start, summary: secrets.mask(report.summary) });
    const warn = (message: string): void => reporter.warn(message);
    const { readPullTemplate } = await import("../../report/pages/pull-template.js");
    const text = {
      marker,
      template: open ? null : await readPullTemplate(repo, spec.base.commit, warn),
      fileUrl: file && fileUrl(github.repoId, spec.base.commit, file),
      warn,
      rounds,
      evidence: maskEvidence(reporter.collected, secrets),
      verify: spec.verify.map((command) => secrets.mask(command)),
      notVerified: spec.notVerified && secrets.mask(spec.notVerified),
      diffSize: (await diffStat(repo.git, await workspace.newestOfBase(), start)).diffSize,
      unfinished: maskReason(unfinished, secrets),
    };
    const isReleased = earlier?.heldAsDraft === true && !spec.draft;
    const { pullBody } = await import("../../report/pages/pull-body.js");
    const pull = await upsertPullRequest(github, open, {
      head: spec.branch,
      base: spec.baseName,
      title,
      // The subject is known only now. A title that a person has written stays.
      retitles:
        isFirstFinish && spec.subject !== DEFAULT_SUBJECT && earlier?.draftTitle === digest(open?.title ?? "", 8),
      // Whether it is a draft is otherwise for people to say.
      draft: unfinished || (spec.draft && !open) ? true : isReleased ? false : null,
      body: (facts) => pullBody({ ...text, ...facts, runUrl: runUrlOf(repo.host.env) }),
      warn,
    });
    if (!open) await label(workspace, github, pull.number);
    if (isFirstFinish) await askForReviews(workspace, github, pull.number);
    return pull;
  }

  private async title(unfinished: Reason | null): Promise<string> {
    const { workspace } = this.context;
    const text = unfinished ? provisionalSubject(workspace.spec) : await subjectOfTip(workspace);
    return clipped(safeSubject(text, workspace.runtime.secrets), LONGEST_TITLE);
  }
}

export function pullRequestOf({ number, html_url: url, draft = false }: Pull): PullRequest {
  return { number, url, draft };
}
