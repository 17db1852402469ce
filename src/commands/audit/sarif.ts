import { type AuditFacts, SEVERITIES, type Severity } from "../../contract/audit.js";
import { digest } from "../../contract/ticket.js";
import { VERSION } from "../../contract/version.js";

const LEVELS: Record<Severity, string> = { critical: "error", high: "error", medium: "warning", low: "note" };

// The middle of each range that code scanning gives that name.
const SECURITY_SCORES: Record<Severity, string> = { critical: "9.5", high: "8.0", medium: "5.5", low: "2.0" };

// The most that code scanning takes.
const MOST_RESULTS = 25_000;

interface Subject {
  isAboutSecurity: boolean;
  /** The files that the agents were given. */
  files: readonly string[];
}

/** An upload closes every alert of its category that it lacks. So each audit has its own, and so does each partial run. */
function categoryOf({ audit, commit, isPartial }: AuditFacts, files: Subject["files"]): string {
  if (!isPartial) return `offshoot/${audit}/`;
  return `offshoot/${audit}/partial-${digest(JSON.stringify([commit, files]), 12)}/`;
}

/** SARIF 2.1.0, as code scanning reads it. */
export function sarifOf(facts: AuditFacts, { isAboutSecurity, files }: Subject): object {
  const { audit, findings, notCovered } = facts;
  // An alert belongs to its rule, so there is only one, unless a security severity has to be the rule's.
  const ruleOf = (severity: Severity): string => (isAboutSecurity ? `${audit}/${severity}` : audit);
  const rules = (isAboutSecurity ? SEVERITIES : (["medium"] as const)).map((severity) => ({
    id: ruleOf(severity),
    shortDescription: { text: `A finding of the audit ${audit}` },
    fullDescription: {
      text: "A model reported it. Offshoot checked that the quoted code is there, and no more than that.",
    },
    help: { text: "Read the message, and judge it against the code." },
    ...(isAboutSecurity && { properties: { tags: ["security"], "security-severity": SECURITY_SCORES[severity] } }),
  }));
  const results = findings
    .filter(({ state }) => state !== "dismissed")
    .slice(0, MOST_RESULTS)
    .map(({ title, severity, path, line, endLine, quote, detail, fingerprint }) => ({
      ruleId: ruleOf(severity),
      level: LEVELS[severity],
      // Brackets would make a link, and braces a placeholder.
      message: {
        text: `${title}\n\n${detail}`
          .trim()
          .replace(/[[\]\\]/g, "\\$&")
          .replace(/[{}]/g, "$&$&"),
      },
      locations: [
        {
          physicalLocation: {
            artifactLocation: { uri: path.split("/").map(encodeURIComponent).join("/"), uriBaseId: "%SRCROOT%" },
            region: { startLine: line, endLine, snippet: { text: quote } },
          },
        },
      ],
      partialFingerprints: { primaryLocationLineHash: fingerprint },
      properties: { severity },
    }));
  const notifications = notCovered.map(({ title }) => ({ level: "error", message: { text: `Not covered: ${title}` } }));
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "Offshoot", semanticVersion: VERSION, rules } },
        automationDetails: { id: categoryOf(facts, files) },
        invocations: [{ executionSuccessful: notCovered.length === 0, toolExecutionNotifications: notifications }],
        results,
      },
    ],
  };
}
