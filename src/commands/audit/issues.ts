import { sanitizeCommitText } from "../../contract/text/foreign-text.js";
import { truncateText } from "../../contract/wording.js";
import type { GitHub } from "../../github/client.js";
import { GitHubError } from "../../github/errors.js";
import { closeIssue, createIssue, labelledIssues } from "../../github/issues.js";
import { couldBeOffshootAccount } from "../../github/people.js";
import type { Issue } from "../../github/schemas.js";
import { closingComment, findingBody } from "../../report/pages/finding-issue.js";
import { TicketComment } from "../../state/github/comments.js";
import { findingNotesText, untrustedFindingIn } from "../../state/github/findings.js";
import type { Code } from "./code.js";
import { type KnownFinding, locateFinding } from "./known.js";
import type { LocatedFinding, Resolution } from "./reconcile.js";

const AUDIT_LABEL = "offshoot-audit";
const MAX_LABEL_LENGTH = 50;
const MAX_TITLE_LENGTH = 240;

/** A maintainer dismisses a finding by closing its issue for one of these reasons. */
const DISMISSAL_REASONS = ["not_planned", "duplicate"];

type IssueLink = NonNullable<LocatedFinding["issue"]>;

/** Reads, files and closes the GitHub issues of one audit. It never touches the issues of another audit. */
export class FindingIssues {
  constructor(
    private readonly github: GitHub,
    private readonly audit: string,
    private readonly code: Code,
  ) {}

  /**
   * Reads the open and the dismissed findings. A finding that was closed as completed counts as new if it comes back.
   */
  async readKnownFindings(): Promise<KnownFinding[]> {
    const known: KnownFinding[] = [];
    for (const issue of await labelledIssues(this.github, [AUDIT_LABEL], "all")) {
      const notes = untrustedFindingIn(issue);
      if (notes?.audit !== this.audit) continue;

      const isClosed = issue.state === "closed";
      const isDismissed = isClosed && DISMISSAL_REASONS.includes(issue.state_reason ?? "");
      if (isClosed && !isDismissed) continue;
      if (!(await couldBeOffshootAccount(this.github, issue.user))) continue;

      const stored = { ...notes, title: issue.title };
      const location = await locateFinding(this.code, stored);
      known.push({ ...stored, location, issue: linkTo(issue), isDismissed });
    }

    // Dismissed findings come first, so that a dismissal wins if the same finding also has an open issue.
    return known.sort((a, b) => Number(b.isDismissed) - Number(a.isDismissed));
  }

  async file(finding: LocatedFinding): Promise<IssueLink> {
    const { github, audit } = this;
    const { fingerprint, severity, path, nth, quote } = finding;
    const { commit } = this.code;

    const notes = findingNotesText({ audit, fingerprint, severity, commit, path, nth, quote });
    const title = truncateText(sanitizeCommitText(finding.title), MAX_TITLE_LENGTH);
    const body = `${notes}\n\n${findingBody(finding, audit, commit, github.repoId.url)}`;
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

  /** Closes the issue of a resolved finding, with a comment that says why. */
  async close({ known, why }: Resolution): Promise<void> {
    const number = known.issue?.number ?? 0;
    const comment = new TicketComment(this.github, { number, isPull: false }, `audit ${known.fingerprint}`);

    await comment.write(closingComment(why, this.code.commit));
    await closeIssue(this.github, number);
  }
}

function linkTo({ number, html_url: url }: Issue): IssueLink {
  return { number, url };
}
