import { messageOf } from "../../contract/errors.js";
import { sanitizeCommitText } from "../../contract/text/foreign-text.js";
import { truncateText } from "../../contract/wording.js";
import type { GitHub } from "../../github/client.js";
import { listComments } from "../../github/comments.js";
import { GitHubError } from "../../github/errors.js";
import { listIssueEvents } from "../../github/issue-history.js";
import { closeIssue, createIssue, labelledIssues, reopenIssue } from "../../github/issues.js";
import { visibleText } from "../../github/markdown.js";
import { couldBeOffshootAccount, isTrustedUser } from "../../github/people.js";
import { linkedPullUrls } from "../../github/pulls/linked.js";
import { getPull } from "../../github/pulls/pulls.js";
import type { Issue, User } from "../../github/schemas.js";
import {
  type ClosingReason,
  closingComment,
  type EarlierIssue,
  findingBody,
  reopeningComment,
} from "../../report/pages/finding-issue.js";
import { isOffshootComment, TicketComment } from "../../state/github/comments.js";
import { findingNotesText, untrustedFindingIn } from "../../state/github/findings.js";
import type { Code } from "./code.js";
import type { EarlierFixes } from "./earlier-fix.js";
import { type KnownFinding, locateFinding } from "./known.js";
import type { LocatedFinding } from "./reconcile.js";

const AUDIT_LABEL = "offshoot-audit";
const MAX_LABEL_LENGTH = 50;
const MAX_TITLE_LENGTH = 240;

/** A maintainer dismisses a finding by closing its issue for one of these reasons. */
const DISMISSAL_REASONS = ["not_planned", "duplicate"];

type IssueLink = NonNullable<LocatedFinding["issue"]>;

/** Reads, files and closes the GitHub issues of one audit. It never touches the issues of another audit. */
export class FindingIssues {
  readonly warnings: string[] = [];

  /** The audit's issues by number, as they were when it began. */
  private readonly issues = new Map<number, Issue>();
  private completed: Promise<KnownFinding[]> | undefined;

  constructor(
    private readonly github: GitHub,
    private readonly audit: string,
    private readonly code: Code,
    readonly fixes: EarlierFixes,
  ) {}

  /** Reads the open and the dismissed findings. */
  async readKnownFindings(): Promise<KnownFinding[]> {
    for (const issue of await labelledIssues(this.github, [AUDIT_LABEL], "all")) {
      if (untrustedFindingIn(issue)?.audit !== this.audit) continue;
      if (await couldBeOffshootAccount(this.github, issue.user)) this.issues.set(issue.number, issue);
    }

    const known: KnownFinding[] = [];
    for (const finding of await this.findingsOf((issue) => !isCompleted(issue))) {
      known.push(await this.withDismissal(finding));
    }

    // Dismissed findings come first, so that a dismissal wins if the same finding also has an open issue.
    return known.sort((a, b) => Number(b.isDismissed) - Number(a.isDismissed));
  }

  /** Reads the findings that were closed as completed, newest first. Only an audit with a new finding needs them. */
  readCompletedFindings(): Promise<KnownFinding[]> {
    this.completed ??= this.findingsOf(isCompleted).then((findings) => findings.toReversed());
    return this.completed;
  }

  get(number: number): Issue {
    const issue = this.issues.get(number);
    if (!issue) throw new Error(`#${number} is not an issue of the audit ${this.audit}`);
    return issue;
  }

  isOpen(number: number): boolean {
    return this.get(number).state === "open";
  }

  /** If GitHub cannot say, the answer is no and a warning, so that the issue stays open. */
  async hasMergedFix(number: number): Promise<boolean> {
    try {
      const fix = await this.fixes.of(this.get(number));
      return fix.kind === "merged";
    } catch (error) {
      this.warnings.push(`Offshoot could not check whether a fix for #${number} was merged. ${messageOf(error)}`);
      return false;
    }
  }

  /** Names the pull requests that GitHub links to a closed issue as its fix, such as a person's. */
  async linkedFixOf(number: number): Promise<string | null> {
    if (this.fixes.lacksPermission) return null;

    const merged: string[] = [];
    for (const url of await linkedPullUrls(this.github, number)) {
      if (!url.startsWith(`${this.github.repoId.url}/pull/`)) continue;

      const pull = await getPull(this.github, Number(url.split("/").at(-1)));
      if (pull.merged_at) merged.push(`#${pull.number}`);
    }
    return merged.at(-1) ?? null;
  }

  /** Opens an issue. If the finding had one before, the new one says so, and repeats what maintainers said there. */
  async file(finding: LocatedFinding, before: { earlier: number; fix: string | null } | null): Promise<IssueLink> {
    const { github, audit } = this;
    const { fingerprint, severity, path, nth, quote } = finding;
    const { commit } = this.code;

    const notes = findingNotesText({ audit, fingerprint, severity, commit, path, nth, quote });
    const title = truncateText(sanitizeCommitText(finding.title), MAX_TITLE_LENGTH);

    let earlier: EarlierIssue | null = null;
    if (before) earlier = { number: before.earlier, fix: before.fix, comments: await this.saidOn(before.earlier) };

    const body = `${notes}\n\n${findingBody(finding, { audit, commit, repositoryUrl: github.repoId.url, earlier })}`;
    const labels = [AUDIT_LABEL, truncateText(`audit:${audit.replaceAll(",", " ")}`, MAX_LABEL_LENGTH)];

    const findAlreadyOpened = async (): Promise<Issue | undefined> => {
      const openIssues = await labelledIssues(github, [AUDIT_LABEL], "open");
      return openIssues.find((other) => other.body.startsWith(notes));
    };
    const issue = await createIssue(github, { title, body, labels }, findAlreadyOpened);

    // GitHub silently drops the labels if the token may not set them. Every later audit would then file this issue
    // again.
    if (!issue.labels.includes(AUDIT_LABEL)) {
      throw new GitHubError(403, `${issue.html_url} was opened without its labels`, "issues: write");
    }
    return linkTo(issue);
  }

  /** Closes a finding's issue, with a comment that says why. */
  async close(number: number, fingerprint: string, why: ClosingReason): Promise<void> {
    await this.comment(number, fingerprint, closingComment(why, this.code.commit));
    await closeIssue(this.github, number);
  }

  async reopen(number: number, fingerprint: string): Promise<IssueLink> {
    await this.comment(number, fingerprint, reopeningComment(this.code.commit));
    return linkTo(await reopenIssue(this.github, number));
  }

  private async comment(number: number, fingerprint: string, text: string): Promise<void> {
    await new TicketComment(this.github, { number, isPull: false }, `audit ${fingerprint}`).write(text);
  }

  private async findingsOf(isWanted: (issue: Issue) => boolean): Promise<KnownFinding[]> {
    const findings: KnownFinding[] = [];
    for (const issue of this.issues.values()) {
      const notes = untrustedFindingIn(issue);
      if (!notes || !isWanted(issue)) continue;

      const stored = { ...notes, title: issue.title };
      const whereabouts = await locateFinding(this.code, stored);
      findings.push({ ...stored, ...whereabouts, issue: linkTo(issue), isDismissed: false });
    }
    return findings;
  }

  /** If somebody without write access closed the issue, the finding still counts, and its issue is left as it is. */
  private async withDismissal(finding: KnownFinding): Promise<KnownFinding> {
    const issue = this.get(finding.issue?.number ?? 0);
    if (issue.state === "open") return finding;

    const closer = await closerOf(this.github, issue);
    const isTrusted = closer ? await isTrustedUser(this.github, closer) : true;
    if (!finding.location) return { ...finding, isDismissed: isTrusted };

    if (closer && !isTrusted) {
      this.warnings.push(
        `${closer.login} closed ${issue.html_url}, but has no write access, so its finding still counts. Reopen the issue, and to dismiss the finding, close it again as not planned.`,
      );
      return finding;
    }

    const comments = await this.saidOn(issue.number);
    return { ...finding, isDismissed: true, reason: comments.at(-1)?.text };
  }

  /** Lists what people with write access, and allowed bots, wrote on an issue. */
  private async saidOn(number: number): Promise<EarlierIssue["comments"]> {
    if (this.get(number).comments === 0) return [];

    const said: EarlierIssue["comments"] = [];
    for (const { user, body } of await listComments(this.github, { number, isPull: false })) {
      const text = visibleText(body);
      if (!text || isOffshootComment(body)) continue;
      if (await isTrustedUser(this.github, user)) said.push({ login: user.login, text });
    }
    return said;
  }
}

function isCompleted({ state, state_reason }: Issue): boolean {
  return state === "closed" && !DISMISSAL_REASONS.includes(state_reason ?? "");
}

/** Older versions of GitHub Enterprise Server leave `closed_by` out of a list of issues. */
async function closerOf(github: GitHub, issue: Issue): Promise<User | null> {
  if (issue.closed_by) return issue.closed_by;

  const events = await listIssueEvents(github, issue.number);
  return events.findLast(({ event }) => event === "closed")?.actor ?? null;
}

function linkTo({ number, html_url: url }: Issue): IssueLink {
  return { number, url };
}
