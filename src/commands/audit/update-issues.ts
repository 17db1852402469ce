// Brings an audit's GitHub issues up to date with its findings. If nothing is new, nothing is written.

import { type AuditFacts, isWithheld } from "../../contract/audit.js";
import { formatCount } from "../../contract/wording.js";
import type { RunContext } from "../../pipeline/context.js";
import { NEEDS_PERSON_LABEL } from "../../state/github/needs-person-label.js";
import type { Audit } from "./audit.js";
import { overlap } from "./code.js";
import type { VerifiedFinding } from "./findings-check.js";
import type { FindingIssues } from "./issues.js";
import { countSameFindings, sameFindingIn } from "./known.js";
import type { LocatedFinding, Reconciliation } from "./reconcile.js";

/** A finding that needs an open issue, and what is done about that. */
type Filing = { finding: LocatedFinding } & (
  | { kind: "first" }
  /** The issue `earlier` was closed or had a fix merged, and the fault is still there. A new issue takes its place. */
  | { kind: "again"; earlier: number; fix: string | null }
  /** A new issue would undo what was decided in `earlier`, so that one is opened again. */
  | { kind: "reopen"; earlier: number }
  /** The fix for `earlier` was the last that an audit asks for, so the finding gets no new issue. */
  | { kind: "given-up"; earlier: number }
);

/** Where fixes land without a review, a finding could otherwise be filed, fixed and found again for ever. */
const MAX_ISSUES_PER_FINDING = 3;

const CANNOT_READ_PULLS =
  'Offshoot could not check whether an earlier fix of a finding was merged or declined. Add "pull-requests: read" to the token\'s permissions.';

/** Files issues for new findings, and closes the issues of resolved ones. It records what it did in `facts`. */
export async function updateIssues(
  issues: FindingIssues,
  audit: Audit,
  run: RunContext,
  { findings, resolved }: Reconciliation,
  facts: AuditFacts,
): Promise<void> {
  const verified = audit.tasks.flatMap(({ check }) => check.verified);
  const filings = await filingsFor(issues, findings, verified);
  if (issues.fixes.lacksPermission) facts.warnings.push(CANNOT_READ_PULLS);

  const toPublish = filings.filter(({ finding }) => !isWithheld(finding, facts));
  const withheldCount = filings.length - toPublish.length;
  if (withheldCount > 0) facts.warnings.push(withheldWarning(withheldCount, audit.securityTerm));

  for (const filing of toPublish) {
    if (filing.kind === "given-up") leaveToPerson(issues, filing, facts);
  }

  const toFile = toPublish.filter(({ kind }) => kind !== "given-up");
  const { maxIssues } = run.runtime.options;
  if (toFile.length > maxIssues) {
    const leftOver = formatCount(toFile.length - maxIssues, "new finding");
    facts.warnings.push(
      `No issue was filed for ${leftOver}: \`max-issues\` is ${maxIssues}. Run the audit again to file more, or raise that limit.`,
    );
  }

  for (const filing of toFile.slice(0, maxIssues)) {
    if (run.signal.aborted) return;
    await file(issues, filing, facts);
  }

  for (const { known, why } of resolved) {
    if (run.signal.aborted) return;
    if (!known.issue || !issues.isOpen(known.issue.number)) continue;

    await issues.close(known.issue.number, known.fingerprint, why);
    facts.closedIssues.push(known.issue.number);
  }
}

async function filingsFor(
  issues: FindingIssues,
  findings: readonly LocatedFinding[],
  verified: readonly VerifiedFinding[],
): Promise<Filing[]> {
  const filings: Filing[] = [];
  for (const finding of findings) {
    // Only an agent's report shows that a fix was not enough. The quoted code may still be there after a good fix.
    if (finding.state === "dismissed" || !verified.some((found) => overlap(found, finding))) continue;

    let filing: Filing | null;
    if (finding.issue) filing = await filingAfterMergedFix(issues, finding, finding.issue.number);
    else filing = await filingWithoutOpenIssue(issues, finding);
    if (filing) filings.push(filing);
  }
  return filings;
}

/** GitHub leaves an issue open if its fix does not say "Closes", and every run then skips the issue as done. */
async function filingAfterMergedFix(
  issues: FindingIssues,
  finding: LocatedFinding,
  earlier: number,
): Promise<Filing | null> {
  if (!issues.isOpen(earlier)) return null;

  const fix = await issues.fixes.of(issues.get(earlier));
  if (fix.kind !== "merged") return null;
  return filingAfterFailedFix(issues, finding, earlier, fix.name);
}

async function filingAfterFailedFix(
  issues: FindingIssues,
  finding: LocatedFinding,
  earlier: number,
  fix: string,
): Promise<Filing> {
  const closedCount = countSameFindings(await issues.readCompletedFindings(), finding, finding.fingerprint);
  const issueCount = closedCount + Number(issues.isOpen(earlier));
  if (issueCount >= MAX_ISSUES_PER_FINDING) return { kind: "given-up", finding, earlier };
  return { kind: "again", finding, earlier, fix };
}

async function filingWithoutOpenIssue(issues: FindingIssues, finding: LocatedFinding): Promise<Filing | null> {
  const known = sameFindingIn(await issues.readCompletedFindings(), finding, finding.fingerprint);
  if (!known?.issue) return { kind: "first", finding };

  const earlier = known.issue.number;
  const issue = issues.get(earlier);
  const fix = await issues.fixes.of(issue);
  if (fix.kind === "merged") return filingAfterFailedFix(issues, finding, earlier, fix.name);

  if (fix.kind === "elsewhere" && !known.isEdited) {
    Object.assign(finding, { state: "known", issue: known.issue });
    return null;
  }

  const isDecided = fix.kind === "declined" || issue.labels.includes(NEEDS_PERSON_LABEL);
  if (isDecided) return { kind: "reopen", finding, earlier };
  return { kind: "again", finding, earlier, fix: await issues.linkedFixOf(earlier) };
}

function leaveToPerson(
  issues: FindingIssues,
  { finding, earlier }: Filing & { kind: "given-up" },
  facts: AuditFacts,
): void {
  const url = issues.get(earlier).html_url;
  finding.issue = { number: earlier, url };
  finding.state = "known";
  facts.warnings.push(
    `${url} needs a person: its fix was merged and the audit found the fault again, but a finding gets only ${MAX_ISSUES_PER_FINDING} issues. Fix it yourself, or close that issue as not planned.`,
  );
}

async function file(issues: FindingIssues, filing: Filing, facts: AuditFacts): Promise<void> {
  const { finding } = filing;
  if (filing.kind === "reopen") {
    finding.issue = await issues.reopen(filing.earlier, finding.fingerprint);
    finding.state = "known";
    facts.warnings.push(`${finding.issue.url} was reopened, because the audit found its fault again.`);
    return;
  }

  // The earlier issue is closed first. If filing then fails, the next audit files the finding, and only once.
  if (filing.kind === "again" && issues.isOpen(filing.earlier)) {
    await issues.close(filing.earlier, finding.fingerprint, "replaced");
    facts.closedIssues.push(filing.earlier);
  }

  finding.issue = await issues.file(finding, filing.kind === "again" ? filing : null);
  finding.state = "new";
  facts.filedIssues.push(finding.issue.number);
}

function withheldWarning(count: number, securityTerm: string | null): string {
  let why = "they may concern security";
  if (securityTerm) why = `the audit is about security, since its name or instructions say "${securityTerm}"`;

  return `No issue was filed for ${formatCount(count, "new finding")}: the repository is public, and ${why}. They are in the SARIF file. To file them as public issues, turn on \`disclose-publicly\`.`;
}
