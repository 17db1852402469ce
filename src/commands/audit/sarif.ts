import type { Finding } from "../../contract/audit.js";
import { type AuditFacts, SEVERITIES, type Severity } from "../../contract/audit.js";
import { shortSha256 } from "../../contract/ticket.js";
import { VERSION } from "../../contract/version.js";

const LEVELS: Record<Severity, string> = { critical: "error", high: "error", medium: "warning", low: "note" };

/**
 * GitHub's code scanning derives a severity from a score. Each score here is the middle of the range for its severity.
 */
const SECURITY_SCORES: Record<Severity, string> = { critical: "9.5", high: "8.0", medium: "5.5", low: "2.0" };

/** GitHub's code scanning accepts no more results than this in one run. */
const MAX_RESULTS = 25_000;

const CATEGORY_HASH_LENGTH = 12;

interface AuditScope {
  isAboutSecurity: boolean;
  /** The files that the agents were given. */
  files: readonly string[];
}

/** Converts an audit's result to SARIF 2.1.0, the format that GitHub's code scanning reads. */
export function sarifOf(facts: AuditFacts, { isAboutSecurity, files }: AuditScope): object {
  const { audit, findings, notCovered } = facts;

  const reported = findings.filter(({ state }) => state !== "dismissed").slice(0, MAX_RESULTS);
  const results = reported.map((finding) => {
    const ruleId = isAboutSecurity ? securityRuleId(audit, finding.severity) : audit;
    return resultOf(finding, ruleId);
  });
  const notifications = notCovered.map(({ title }) => ({ level: "error", message: { text: `Not covered: ${title}` } }));

  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "Offshoot", semanticVersion: VERSION, rules: rulesOf(audit, isAboutSecurity) } },
        automationDetails: { id: categoryOf(facts, files) },
        invocations: [{ executionSuccessful: notCovered.length === 0, toolExecutionNotifications: notifications }],
        results,
      },
    ],
  };
}

/**
 * Lists the SARIF rules, which are the kinds of alert. GitHub treats a finding under another rule as a new alert, so an
 * audit normally has one rule for all severities. A security audit needs a rule for each severity, because GitHub takes
 * the security score from the rule.
 */
function rulesOf(audit: string, isAboutSecurity: boolean): object[] {
  const texts = {
    shortDescription: { text: `A finding of the audit ${audit}` },
    fullDescription: {
      text: "A model reported this finding. Offshoot checked that the quoted code exists, but not that the finding is right.",
    },
    help: { text: "A model wrote this alert, and may be wrong. Read the flagged code to confirm the problem." },
  };
  if (!isAboutSecurity) return [{ id: audit, ...texts }];

  return SEVERITIES.map((severity) => ({
    id: securityRuleId(audit, severity),
    ...texts,
    properties: { tags: ["security"], "security-severity": SECURITY_SCORES[severity] },
  }));
}

function securityRuleId(audit: string, severity: Severity): string {
  return `${audit}/${severity}`;
}

function resultOf(finding: Finding, ruleId: string): object {
  const { title, severity, path, line, endLine, quote, detail, fingerprint } = finding;
  const uri = path.split("/").map(encodeURIComponent).join("/");
  const physicalLocation = {
    artifactLocation: { uri, uriBaseId: "%SRCROOT%" },
    region: { startLine: line, endLine, snippet: { text: quote } },
  };

  return {
    ruleId,
    level: LEVELS[severity],
    message: { text: escapeMessage(`${title}\n\n${detail}`.trim()) },
    locations: [{ physicalLocation }],
    partialFingerprints: { primaryLocationLineHash: fingerprint },
    properties: { severity },
  };
}

/** Escapes brackets and braces, which SARIF would read as a link and as a placeholder. */
function escapeMessage(text: string): string {
  const withEscapedBrackets = text.replace(/[[\]\\]/g, "\\$&");
  return withEscapedBrackets.replace(/[{}]/g, "$&$&");
}

/**
 * Uploading a SARIF file closes every alert of the same category that the file lacks.
 * So each audit has a category of its own, and so does each run that covered only some of the files.
 */
function categoryOf({ audit, commit, isPartial }: AuditFacts, files: readonly string[]): string {
  if (!isPartial) return `offshoot/${audit}/`;

  const hash = shortSha256(JSON.stringify([commit, files]), CATEGORY_HASH_LENGTH);
  return `offshoot/${audit}/partial-${hash}/`;
}
