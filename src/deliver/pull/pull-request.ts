import type { TicketBranch } from "../../branch/branch.js";
import { isFixable } from "../../checks/check.js";
import type { CheckedCommit, Checkpoint } from "../../checks/gate.js";
import { isFeedbackOrRepair } from "../../contract/request.js";
import type { PullRequest, Reason } from "../../contract/result.js";
import { headRef, treeOf } from "../../git/refs/refs.js";
import type { GitHub } from "../../github/client.js";
import { GitHubError, isStatus } from "../../github/errors.js";
import { compareUrl } from "../../github/repo-id.js";
import type { Pull } from "../../github/schemas.js";
import { type PullState, readPullOfBranch, wasClosedWithItsBase } from "../../state/github/pull-state.js";
import { BranchDelivery } from "../branch.js";
import { writeBundle } from "../bundle.js";
import type { Behind, Delivered, Delivery, DeliveryContext, WorkReport } from "../delivery.js";
import { delivered } from "../delivery.js";
import { describeWork, pullHeadOf, pullOptionsOf } from "./describe.js";
import { isUpToDate } from "./progress.js";
import { pushShownFiles, pushShowScript, withShownFiles } from "./shown.js";

/** `deliver: pr`. Pushes the branch, and opens or updates its pull request. Unfinished work gets a draft. */
export class PullRequestDelivery implements Delivery {
  private readonly branchDelivery: BranchDelivery;

  constructor(
    private readonly context: DeliveryContext,
    private readonly github: GitHub,
  ) {
    this.branchDelivery = new BranchDelivery(context);
  }

  async deliver(work: CheckedCommit, report: WorkReport): Promise<Delivered | Behind> {
    const pushed = await withShownFiles(this.context, () => this.branchDelivery.deliver(work));
    if (pushed.kind === "behind") return pushed;
    return this.publish(pushed, report);
  }

  async deliverUnfinished(work: Checkpoint, report: WorkReport, reason: Reason): Promise<Delivered> {
    const pushed = await this.branchDelivery.deliverUnfinished(work, report, reason);
    if (pushed.facts.pushed) await pushShowScript(this.context);

    const { published, repo } = this.context.branch;
    if (!published.pull) {
      // No pull request is opened for a checkpoint that changes no file, as when the agent only asked a question.
      const baseTree = await treeOf(repo.git, work.from);
      if (work.tree === baseTree) return pushed;
    }
    return this.publish(pushed, report);
  }

  /** Updates the pull request although this run made no commit. An earlier run may have pushed and then died. */
  async deliverNothingNew(report: WorkReport, reason: Reason): Promise<Delivered> {
    await this.branchDelivery.deliverNothingNew(report, reason);

    try {
      const open = await this.readOpenPull();
      if (!open) return delivered({}, reason);

      const updated = await this.updateForExistingHead(open, report, reason);
      if (!updated) return delivered({}, reason);
      return delivered({ pullRequest: pullRequestOf(updated) }, reason);
    } catch (error) {
      if (!(error instanceof GitHubError)) throw error;
      this.context.branch.reporter.warn(this.describeRefusal(error));
      return delivered({}, reason);
    }
  }

  /**
   * Updates the branch's pull request if Offshoot has one open, and never opens one. A token that may not read pull
   * requests is no error here.
   */
  async updateIfOpen(report: WorkReport, reason: Reason): Promise<void> {
    let pull: PullState | null = null;
    try {
      pull = await this.readOpenPull();
      if (pull?.own) await this.updateForExistingHead(pull, report, reason);
    } catch (error) {
      if (!(error instanceof GitHubError)) throw error;
      if (!pull && isStatus(error, 403, 404)) return;
      this.context.branch.reporter.warn(
        `The description and draft state of the branch's pull request could not be updated. The next run tries again. ${error.message}`,
      );
    }
  }

  /** Makes the pull request describe the commit that is already pushed. Returns null if it is left as it is. */
  private async updateForExistingHead(pull: PullState, report: WorkReport, reason: Reason): Promise<Pull | null> {
    const { branch, gate, show } = this.context;
    const { atTip } = await branch.history();
    if (hasHeadFailed(branch, reason) || atTip?.kind === "unfinished") return this.openOrUpdate(pull, report, reason);
    if (!atTip) return null;

    // This run made no commit, and only finishes an earlier run's delivery. So it may turn auto-merge on only if the
    // pull request records that the earlier run wanted that.
    const autoMerge = pull.own?.autoMerge ? pullOptionsOf(branch).autoMerge : "off";
    if (isUpToDate(pull, pullHeadOf(branch, null), { autoMerge })) return null;

    // This confirms that the pushed commit still counts as checked, without running `verify`. It also reloads what the
    // earlier run found out about the tests, which the pull request's body shows.
    const verdict = await gate.checkTip(atTip.body, { mayVerify: false });
    if (verdict?.kind !== "checked") return null;

    await show?.run(verdict.work);
    await pushShownFiles(this.context);
    return this.openOrUpdate(pull, report, null);
  }

  /** Opens or updates the pull request after a push, and adds it to the push's outcome. */
  private async publish({ facts, reason }: Delivered, report: WorkReport): Promise<Delivered> {
    if (!facts.pushed) return delivered(facts, reason);

    const { spec, reporter } = this.context.branch;
    try {
      const found = await readPullOfBranch(this.github, spec.branch);
      const declined = await this.findDeclinedMeanwhile(found);
      if (declined) return delivered(facts, declined);

      const open = found?.status === "open" ? found : null;
      const pull = await this.openOrUpdate(open, report, reason);
      return delivered({ ...facts, pullRequest: pullRequestOf(pull) }, reason);
    } catch (error) {
      if (!(error instanceof GitHubError)) throw error;
      if (isStatus(error, 401) && !reporter.collected.bundle) await writeBundle(this.context, headRef(spec.branch));

      const message = this.describeRefusal(error);
      if (reason) reporter.warn(message);
      return delivered(facts, reason ?? { code: "pr-refused", message });
    }
  }

  /** A person may close the pull request while the agent works on it. No new one is opened then. */
  private async findDeclinedMeanwhile(pull: PullState | null): Promise<Reason | null> {
    const { spec, published } = this.context.branch;
    if (pull?.status !== "closed" || pull.number !== published.pull?.number) return null;
    if (await wasClosedWithItsBase(this.github, pull.number)) return null;

    const message = `The pull request #${pull.number} was closed during this run, so no new one is opened. The work is on ${spec.branch}. Reopen the pull request if you want it.`;
    return { code: "declined", message };
  }

  /** Asks GitHub again, since people may have edited, merged or closed the pull request while the agent worked. */
  private async readOpenPull(): Promise<PullState | null> {
    const pull = await readPullOfBranch(this.github, this.context.branch.spec.branch);
    return pull?.status === "open" ? pull : null;
  }

  private async openOrUpdate(pull: PullState | null, report: WorkReport, unfinished: Reason | null): Promise<Pull> {
    const { branch } = this.context;
    const head = pullHeadOf(branch, unfinished);
    const options = pullOptionsOf(branch);
    // Returning early saves the git processes and the Markdown parser that describing the work needs.
    if (pull && isUpToDate(pull, head, options)) return pull.raw;

    branch.reporter.step("deliver", "pull request");
    const work = await describeWork(branch, this.github, { head, report, isNewPull: pull === null });
    const { convergePull } = await import("./converge.js");
    return convergePull(this.github, { pull, work, options }, branch.reporter);
  }

  private describeRefusal(error: GitHubError): string {
    const { spec, published } = this.context.branch;
    const link = published.pull?.url ?? compareUrl(this.github.repoId, spec.baseName, spec.branch);
    const action = published.pull ? "brought up to date" : "opened";
    return `The pull request could not be ${action}. ${error.message}\nThe work is on ${spec.branch}: ${link}`;
  }
}

/**
 * Whether the commit that is already pushed failed a check in this run. A run for feedback or a repair does not count:
 * its checks ran on the agent's edits, and it has no commit only because the agent then undid those edits.
 */
function hasHeadFailed({ saved, reporter }: TicketBranch, reason: Reason): boolean {
  const hasFailedCheck = reporter.collected.checks.some(({ passed }) => !passed);
  return isFixable(reason.code) && hasFailedCheck && !isFeedbackOrRepair(saved.request);
}

function pullRequestOf({ number, html_url: url, draft = false }: Pull): PullRequest {
  return { number, url, draft };
}
