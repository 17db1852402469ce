import { join, resolve } from "node:path";
import type { Finding, Severity } from "../../contract/audit.js";
import { type AuditFacts, isAtLeastAsSevere } from "../../contract/audit.js";
import { messageOf } from "../../contract/errors.js";
import type { TicketResult } from "../../contract/result.js";
import { formatCount, formatList } from "../../contract/wording.js";
import type { RunContext } from "../../pipeline/context.js";
import { activeFindings } from "../../report/audit.js";
import { writeAtomically } from "../../system/files.js";
import { groupBy } from "../../system/group-by.js";
import type { Audit, PartTask } from "./audit.js";
import { type KnownFinding, writeStoredFindings } from "./known.js";
import { type Evidence, type Reconciliation, reconcile } from "./reconcile.js";
import { sarifOf } from "./sarif.js";
import { updateIssues } from "./update-issues.js";

/**
 * Finishes an audit after its agents have ended: merges their findings, updates the issues and writes the SARIF file.
 */
export async function conclude(
  audit: Audit,
  run: RunContext,
  results: readonly TicketResult[],
): Promise<AuditFacts & { success: boolean; tickets: TicketResult[] }> {
  const { name, code, known, tasks, issues } = audit;
  const { options, secrets } = run.runtime;
  const isAboutSecurity = audit.securityTerm !== null;

  const failedTasks = tasks.filter(({ ticket }) => results.find(({ id }) => id === ticket.id)?.status !== "succeeded");
  const evidence = collectEvidence(audit, failedTasks);
  const reconciliation = await reconcile(name, code, known, evidence);
  for (const finding of reconciliation.findings) {
    for (const key of ["title", "quote", "detail"] as const) finding[key] = secrets.mask(finding[key]);
    if (isAboutSecurity) finding.isSecurity = true;
  }

  const facts = initialFacts(audit, run, reconciliation, failedTasks);
  const recordError = (what: string) => (error: unknown) => {
    facts.errors.push(secrets.mask(`${what}: ${messageOf(error)}`));
  };

  if (issues) {
    await updateIssues(issues, audit, run, reconciliation, facts).catch(
      recordError("The audit's GitHub issues could not all be filed or closed"),
    );
  } else {
    facts.warnings.push(...warnOfUnreported(audit, reconciliation, evidence));
    await saveFindings(audit, reconciliation).catch(recordError("The findings could not be saved for the next run"));
  }
  facts.findings = reconciliation.findings.map(({ nth: _, ...finding }) => finding);

  const files = tasks.flatMap(({ part }) => part.files);
  const sarif = JSON.stringify(sarifOf(facts, { isAboutSecurity, files }), null, 2);
  await writeAtomically(facts.sarif, `${sarif}\n`).catch(recordError("The SARIF file could not be written"));

  if (options.failOn) facts.errors.push(...failOnErrors(facts, options.failOn));

  const tickets = withFinalFindings(results, audit, facts);
  return { ...facts, tickets, success: facts.errors.length === 0 && failedTasks.length === 0 };
}

/** Builds the audit's result without its findings, issues and errors, which the caller fills in. */
function initialFacts(
  audit: Audit,
  run: RunContext,
  { findings }: Reconciliation,
  failedTasks: readonly PartTask[],
): AuditFacts {
  const { options, repo } = run.runtime;
  const concernsSecurity = audit.securityTerm !== null || findings.some(({ isSecurity }) => isSecurity);

  let sarifPath = join(run.reportDir, "findings.sarif");
  if (options.sarif) sarifPath = resolve(repo.host.cwd, options.sarif);

  return {
    audit: audit.name,
    commit: audit.code.commit,
    findings: [],
    isPartial: audit.hasChangedFilesOnly || failedTasks.length > 0,
    isConfidential: audit.withholdsSecurity && concernsSecurity,
    dropped: audit.tasks.reduce((sum, { check }) => sum + check.dropped, 0),
    notCovered: failedTasks.map(({ ticket, part }) => ({ id: ticket.id, title: ticket.title, files: part.files })),
    sarif: sarifPath,
    filedIssues: [],
    closedIssues: [],
    errors: [],
    warnings: [...(audit.issues?.warnings ?? [])],
  };
}

function collectEvidence({ tasks, code, isAudited, issues }: Audit, failedTasks: readonly PartTask[]): Evidence {
  const assignedFiles = new Set(tasks.flatMap(({ part }) => part.files));
  const unfinishedFiles = new Set(failedTasks.flatMap(({ part }) => part.files));

  const isCovered = (path: string): boolean => {
    const hasContent = Boolean(code.files.get(path)?.bytes);
    if (hasContent) return assignedFiles.has(path) && !unfinishedFiles.has(path);

    // No agent reads a deleted or empty file. It still counts as audited, so that its old findings can be closed,
    // unless the agent that would have been given it failed.
    return isAudited(path) && !failedTasks.some(({ part }) => part.wouldInclude(path));
  };

  return {
    verified: tasks.flatMap(({ check }) => check.verified),
    fixed: new Set(tasks.flatMap(({ check }) => [...check.fixed])),
    isCovered,
    hasMergedFix: async (number) => (await issues?.hasMergedFix(number)) ?? false,
  };
}

/** Gives each part's ticket its share of the audit's findings, so that the tickets add up to the audit's count. */
function withFinalFindings(results: readonly TicketResult[], { tasks }: Audit, facts: AuditFacts): TicketResult[] {
  const taskOf = ({ path }: Finding): PartTask | undefined =>
    tasks.find(({ part }) => part.files.includes(path)) ??
    tasks.find(({ check }) => check.verified.some((found) => found.path === path));
  const findingsById = groupBy(activeFindings(facts), (finding) => taskOf(finding)?.ticket.id ?? "");

  return results.map((result) => {
    const task = tasks.find(({ ticket }) => ticket.id === result.id);
    if (!task || result.status !== "succeeded") return result;
    return { ...result, ...task.check.resultWith(findingsById.get(result.id) ?? []) };
  });
}

function failOnErrors({ findings }: AuditFacts, failOn: Severity): string[] {
  const severe = findings.filter(({ severity, state }) => state !== "dismissed" && isAtLeastAsSevere(severity, failOn));
  if (severe.length === 0) return [];

  return [
    `\`fail-on\` is ${failOn}, and the audit has ${formatCount(severe.length, "finding")} of that severity or above.`,
  ];
}

/** Lists the earlier findings whose code is still there, but which this audit neither reported again nor resolved. */
function unreportedFindings({ known }: Audit, { findings, resolved }: Reconciliation): KnownFinding[] {
  const accountedFor = [...findings, ...resolved.map((resolution) => resolution.known)];
  const fingerprints = new Set(accountedFor.map(({ fingerprint }) => fingerprint));
  return known.filter(({ fingerprint, location }) => location && !fingerprints.has(fingerprint));
}

function warnOfUnreported(audit: Audit, reconciliation: Reconciliation, evidence: Evidence): string[] {
  const unreported = unreportedFindings(audit, reconciliation).filter(
    ({ location }) => location && evidence.isCovered(location.path),
  );
  if (unreported.length === 0) return [];

  const warning = `This audit did not report ${formatCount(unreported.length, "earlier finding")} again, although the code at fault is still there`;

  // Earlier versions did not save `isSecurity`, so a finding that lacks it may be a security flaw.
  const mayBeSecurityFlaw = audit.securityTerm !== null || unreported.some(({ isSecurity }) => isSecurity !== false);
  if (audit.withholdsSecurity && mayBeSecurityFlaw) return [`${warning}.`];

  const places = unreported.map(({ location }) => `${location?.path}:${location?.line}`);
  return [`${warning}: ${formatList(places)}.`];
}

/**
 * Saves the findings, so that the next audit can tell new ones from old ones. An old finding that no agent reported
 * this time is saved too, as long as the code that it quotes still exists.
 */
function saveFindings(audit: Audit, reconciliation: Reconciliation): Promise<void> {
  const reported = reconciliation.findings.map((finding) => ({ ...finding, commit: audit.code.commit }));
  return writeStoredFindings(audit.recordFile, [...reported, ...unreportedFindings(audit, reconciliation)]);
}
