import { join, resolve } from "node:path";
import { type AuditFacts, isAtLeast, isWithheld } from "../../contract/audit.js";
import { messageOf } from "../../contract/errors.js";
import type { TicketResult } from "../../contract/result.js";
import { counted, listed } from "../../contract/wording.js";
import type { RunContext } from "../../pipeline/context.js";
import { writeAtomically } from "../../system/files.js";
import type { Audit } from "./audit.js";
import { type Known, writeTraces } from "./known.js";
import { type Evidence, type Reconciliation, reconcile } from "./reconcile.js";
import { sarifOf } from "./sarif.js";

/** All that follows the agents: one list of findings, the issues, and the SARIF file. */
export async function conclude(
  audit: Audit,
  run: RunContext,
  results: readonly TicketResult[],
): Promise<AuditFacts & { success: boolean }> {
  const { name, code, known, parts } = audit;
  const isAboutSecurity = audit.securityTerm !== null;
  const { options, secrets, repo } = run.runtime;
  const failed = parts.filter(({ ticket }) => results.find(({ id }) => id === ticket.id)?.status !== "succeeded");
  const evidence = evidenceOf(audit, failed);
  const reconciliation = await reconcile(name, code, known, evidence);
  for (const finding of reconciliation.findings) {
    for (const key of ["title", "quote", "detail"] as const) finding[key] = secrets.mask(finding[key]);
    finding.isSecurity ||= isAboutSecurity;
  }
  const concernsSecurity = isAboutSecurity || reconciliation.findings.some(({ isSecurity }) => isSecurity);
  const facts: AuditFacts = {
    audit: name,
    commit: code.commit,
    findings: [],
    isPartial: audit.hasChangedFilesOnly || failed.length > 0,
    isConfidential: audit.withholdsSecurity && concernsSecurity,
    dropped: parts.reduce((sum, { check }) => sum + check.dropped, 0),
    notCovered: failed.map(({ ticket: { id, title }, share: { files } }) => ({ id, title, files })),
    sarif: options.sarif ? resolve(repo.host.cwd, options.sarif) : join(run.reportDir, "findings.sarif"),
    filedIssues: [],
    closedIssues: [],
    errors: [],
    warnings: [],
  };
  const attempt = (what: string, doing: Promise<void>): Promise<void> =>
    doing.catch((error: unknown) => void facts.errors.push(secrets.mask(`${what}: ${messageOf(error)}`)));

  const unseen = unseenOf(audit, reconciliation).filter(
    ({ location }) => location && evidence.isCovered(location.path),
  );
  if (unseen.length > 0 && !audit.issues) {
    // A finding that an earlier version saved does not say whether it concerns security.
    const mayBeFlaw = isAboutSecurity || unseen.some(({ isSecurity }) => isSecurity !== false);
    const where =
      audit.withholdsSecurity && mayBeFlaw
        ? ""
        : `: ${listed(unseen.map(({ location }) => `${location?.path}:${location?.line}`))}`;
    facts.warnings.push(
      `No agent repeated ${counted(unseen.length, "earlier finding")} whose code is still there${where}.`,
    );
  }
  if (audit.issues) await attempt("The issues are not up to date", updateIssues(audit, run, reconciliation, facts));
  else await attempt("The findings could not be saved for the next run", saveKnown(audit, reconciliation));
  facts.findings = reconciliation.findings.map(({ nth: _, ...finding }) => finding);
  const files = parts.flatMap(({ share }) => share.files);
  const sarif = `${JSON.stringify(sarifOf(facts, { isAboutSecurity, files }), null, 2)}\n`;
  await attempt("The SARIF file could not be written", writeAtomically(facts.sarif, sarif));

  const { failOn } = options;
  const severe = facts.findings.filter(
    ({ severity, state }) => failOn && state !== "dismissed" && isAtLeast(severity, failOn),
  );
  if (severe.length > 0)
    facts.errors.push(
      `\`fail-on\` is ${failOn}, and the audit has ${counted(severe.length, "finding")} of that severity or above.`,
    );
  return { ...facts, success: facts.errors.length === 0 && failed.length === 0 };
}

function evidenceOf({ parts, code, isAudited }: Audit, failed: Audit["parts"]): Evidence {
  const filesOf = (some: Audit["parts"]): Set<string> => new Set(some.flatMap(({ share }) => share.files));
  const [all, unfinished] = [filesOf(parts), filesOf(failed)];
  return {
    verified: parts.flatMap(({ check }) => check.verified),
    fixed: new Set(parts.flatMap(({ check }) => [...check.fixed])),
    isCovered: (path) =>
      code.files.get(path)?.bytes
        ? all.has(path) && !unfinished.has(path)
        : isAudited(path) && !failed.some(({ share }) => share.claims(path)),
  };
}

async function updateIssues(
  { issues, securityTerm }: Audit,
  run: RunContext,
  { findings, resolved }: Reconciliation,
  facts: AuditFacts,
): Promise<void> {
  const fresh = findings.filter(({ state }) => state === "new");
  const toFile = fresh.filter((finding) => !isWithheld(finding, facts));
  if (toFile.length < fresh.length) facts.warnings.push(withheldWarning(fresh.length - toFile.length, securityTerm));

  const { maxIssues } = run.runtime.options;
  if (toFile.length > maxIssues) {
    const left = counted(toFile.length - maxIssues, "new finding");
    facts.warnings.push(`No issue was filed for ${left}: \`max-issues\` is ${maxIssues}. A later run files them.`);
  }
  for (const finding of toFile.slice(0, maxIssues)) {
    if (!issues || run.signal.aborted) return;
    finding.issue = await issues.file(finding);
    facts.filedIssues.push(finding.issue.number);
  }
  for (const each of resolved) {
    if (!issues || !each.known.issue || run.signal.aborted) return;
    await issues.close(each);
    facts.closedIssues.push(each.known.issue.number);
  }
}

function withheldWarning(count: number, securityTerm: string | null): string {
  const why = securityTerm
    ? `the audit is about security, since its name or instructions say "${securityTerm}"`
    : "they may concern security";
  return `No issue was filed for ${counted(count, "new finding")}: the repository is public, and ${why}. They are in the SARIF file; \`disclose-publicly\` files them.`;
}

function unseenOf({ known }: Audit, { findings, resolved }: Reconciliation): Known[] {
  const settled = new Set([...findings, ...resolved.map((each) => each.known)].map(({ fingerprint }) => fingerprint));
  return known.filter(({ fingerprint, location }) => location && !settled.has(fingerprint));
}

/** A finding that was not seen again keeps its identity for as long as its code is there. */
function saveKnown(audit: Audit, reconciliation: Reconciliation): Promise<void> {
  const seen = reconciliation.findings.map((finding) => ({ ...finding, commit: audit.code.commit }));
  return writeTraces(audit.recordFile, [...seen, ...unseenOf(audit, reconciliation)]);
}
