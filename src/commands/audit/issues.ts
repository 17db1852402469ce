import { asText } from "../../contract/text/foreign-text.js";
import { clipped } from "../../contract/wording.js";
import type { GitHub } from "../../github/client.js";
import { GitHubError } from "../../github/errors.js";
import { closeIssue, labelledIssues, openIssue } from "../../github/issues.js";
import { couldBeOffshoot } from "../../github/people.js";
import type { Issue } from "../../github/schemas.js";
import { closingComment, findingBody } from "../../report/pages/finding-issue.js";
import { TicketComment } from "../../state/github/comments.js";
import { claimedFinding, findingNotesText } from "../../state/github/findings.js";
import type { Code } from "./code.js";
import { type Known, trace } from "./known.js";
import type { Reconciliation, Traced } from "./reconcile.js";

const LABEL = "offshoot-audit";
const LONGEST_LABEL = 50;

/** The issues of one audit. It touches no other. */
export class FindingIssues {
  constructor(
    private readonly github: GitHub,
    private readonly audit: string,
    private readonly code: Code,
  ) {}

  /** Open and dismissed findings. One that was closed as completed is new if it is seen again. */
  async known(): Promise<Known[]> {
    const known: Known[] = [];
    for (const issue of await labelledIssues(this.github, [LABEL], "all")) {
      const notes = claimedFinding(issue);
      const isDismissed = issue.state === "closed" && ["not_planned", "duplicate"].includes(issue.state_reason ?? "");
      if (notes?.audit !== this.audit || (issue.state === "closed" && !isDismissed)) continue;
      if (!(await couldBeOffshoot(this.github, issue.user))) continue;
      const stored = { ...notes, title: issue.title };
      known.push({ ...stored, location: await trace(this.code, stored), issue: linkTo(issue), isDismissed });
    }
    // A dismissal holds even if the same finding has another issue.
    return known.sort((a, b) => Number(b.isDismissed) - Number(a.isDismissed));
  }

  async file(finding: Traced): Promise<NonNullable<Traced["issue"]>> {
    const github = this.github;
    const { fingerprint, severity, path, nth, quote } = finding;
    const { commit } = this.code;
    const notes = findingNotesText({ audit: this.audit, fingerprint, severity, commit, path, nth, quote });
    const body = `${notes}\n\n${findingBody(finding, this.audit, commit, github.repoId.url)}`;
    const labels = [LABEL, clipped(`audit:${this.audit.replaceAll(",", " ")}`, LONGEST_LABEL)];
    const issue = await openIssue(github, { title: clipped(asText(finding.title), 240), body, labels }, async () =>
      (await labelledIssues(github, [LABEL], "open")).find((each) => each.body.startsWith(notes)),
    );
    if (issue.labels.includes(LABEL)) return linkTo(issue);
    // GitHub drops labels without a word, and every run would then file this again.
    throw new GitHubError(403, `${issue.html_url} was opened without its labels`, "issues: write");
  }

  async close({ known, why }: Reconciliation["resolved"][number]): Promise<void> {
    const number = known.issue?.number ?? 0;
    const id = `audit ${known.fingerprint}`;
    await new TicketComment(this.github, { number, isPull: false }, id).write(closingComment(why, this.code.commit));
    await closeIssue(this.github, number);
  }
}

function linkTo({ number, html_url: url }: Issue): NonNullable<Traced["issue"]> {
  return { number, url };
}
