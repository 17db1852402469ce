// Finds out what became of the work on a finding's issue.

import { issueId, ticketBranchName } from "../../contract/ticket.js";
import { hasInHistory } from "../../git/history/history.js";
import { revertsIn } from "../../git/history/reverts.js";
import { unshallow } from "../../git/remote/remote.js";
import type { Repo } from "../../git/repository.js";
import type { GitHub } from "../../github/client.js";
import { isStatus } from "../../github/errors.js";
import type { Issue } from "../../github/schemas.js";
import { type PullState, readPullOfBranch } from "../../state/github/pull-state.js";
import { type Landed, landedIn } from "../../state/read/landed.js";
import { readReopenings } from "../../tickets/github/reopened.js";

export type EarlierFix =
  /** The audited commit has the fix. `name` is its pull request or its commit, such as `#12`. */
  | { kind: "merged"; name: string }
  /** The fix was merged, but into another branch, or after the audited commit. */
  | { kind: "elsewhere" }
  | { kind: "declined" }
  | { kind: "none" };

export class EarlierFixes {
  /** Whether the token may not read pull requests, so that only the fixes which commits name were found. */
  lacksPermission = false;

  private landings: Promise<Landed> | undefined;

  constructor(
    private readonly github: GitHub,
    private readonly repo: Repo,
    private readonly audited: { commit: string; branchPrefix: string },
  ) {}

  async of(issue: Issue): Promise<EarlierFix> {
    const id = issueId(issue.number);
    const pull = await this.pullOf(id);
    if (pull?.status === "open") return { kind: "none" };

    // A fix from before a person reopened the issue does not count, since that issue is open work already.
    const { count: reopened } = await readReopenings(this.github, issue, { onlyTrusted: true });
    const isMerged = pull?.status === "merged" && (pull.own?.issue?.reopened ?? 0) >= reopened;

    this.landings ??= this.readLandings();
    const landing = (await this.landings).unrevertedLandings(id).find((each) => each.reopened >= reopened);
    const hasLandedSince = landing !== undefined && landing.reopened >= (pull?.own?.issue?.reopened ?? 0);
    if (pull?.status === "closed" && !hasLandedSince) return { kind: "declined" };

    if (landing) return { kind: "merged", name: isMerged ? `#${pull.number}` : landing.commit };
    if (!isMerged) return { kind: "none" };

    return this.mergedFix(pull);
  }

  /** A squash can drop the trailers by which a commit names its ticket, so the pull request's commit is looked for. */
  private async mergedFix({ number, mergeCommit, head }: PullState): Promise<EarlierFix> {
    const { git } = this.repo;
    const fix = mergeCommit ?? head;
    if (!(await hasInHistory(git, this.audited.commit, fix))) return { kind: "elsewhere" };

    const reverts = await revertsIn(git, this.audited.commit);
    if (reverts.has(fix)) return { kind: "none" };
    return { kind: "merged", name: `#${number}` };
  }

  private async readLandings(): Promise<Landed> {
    await unshallow(this.repo);
    return landedIn(this.repo.git, this.audited.commit);
  }

  private async pullOf(id: string): Promise<PullState | null> {
    if (this.lacksPermission) return null;

    try {
      return await readPullOfBranch(this.github, ticketBranchName(id, this.audited.branchPrefix));
    } catch (error) {
      if (!isStatus(error, 403, 404)) throw error;

      this.lacksPermission = true;
      return null;
    }
  }
}
