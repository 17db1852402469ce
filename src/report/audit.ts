import { type AuditResult, type Finding, isWithheld, SEVERITIES } from "../contract/audit.js";
import { clipped, counted, dollars, duration, fenced, listed } from "../contract/wording.js";
import { literal } from "./markdown.js";
import { permalink } from "./pages/finding-issue.js";
import { quoted } from "./pages/quoted.js";
import { longTable, MARKS, summary } from "./pages/summary.js";
import { columns } from "./terminal/columns.js";

const WITHHELD =
  "The repository is public, so findings about security are not shown here, and `report-dir` is empty. To read them, upload the SARIF file to code scanning, or run the audit on your own machine.";

export function activeFindings({ findings }: AuditResult): Finding[] {
  return findings.filter(({ state }) => state !== "dismissed");
}

/** The findings that anybody may read. */
export function publicFindings(result: AuditResult): Finding[] {
  return activeFindings(result).filter((finding) => !isWithheld(finding, result));
}

/** It never reads as all clear unless every share was covered. */
function verdict(result: AuditResult): string {
  const findings = activeFindings(result);
  const counts = SEVERITIES.flatMap((severity) => {
    const count = findings.filter((finding) => finding.severity === severity).length;
    return count > 0 ? [`${count} ${severity}`] : [];
  });
  const { audit, notCovered, tickets } = result;
  const found = findings.length > 0 ? `${counted(findings.length, "finding")} (${counts.join(", ")})` : null;
  if (notCovered.length > 0) {
    return `${audit} is incomplete: ${notCovered.length} of ${counted(tickets.length, "share")} not covered${found ? `; ${found} so far` : ""}`;
  }
  return `${audit}: ${found ?? (tickets.length > 0 ? "no findings" : "no file to audit")}`;
}

function tally(result: AuditResult): string {
  const { findings, dropped, filedIssues, closedIssues, tickets, costUsd, durationMs } = result;
  const dismissed = findings.length - activeFindings(result).length;
  const parts = [
    `${counted(tickets.length, "share")}, ${dollars(costUsd)}, ${duration(durationMs)}.`,
    dropped > 0 && `Dropped, since they do not match the code: ${dropped}.`,
    dismissed > 0 && `Dismissed earlier: ${dismissed}.`,
    filedIssues.length + closedIssues.length > 0 &&
      `Issues: ${filedIssues.length} filed, ${closedIssues.length} closed.`,
  ];
  return parts.filter(Boolean).join(" ");
}

/** Why the audit is red. */
export function errorsOf({ notCovered, tickets, errors }: AuditResult): string[] {
  const gaps = notCovered.map(({ id, title, files }) => {
    const cause = tickets.find((ticket) => ticket.id === id)?.reason?.message;
    return `Not covered: ${title} (${listed(files, 5)}). ${cause ?? ""}`.trim();
  });
  return [...gaps, ...errors];
}

export function auditText(result: AuditResult, { withholds = false } = {}): string {
  const findings = withholds ? publicFindings(result) : activeFindings(result);
  const rows = findings.map(({ severity, path, line, state, issue, title }) => [
    severity,
    `${path}:${line}`,
    issue ? `${state} #${issue.number}` : state,
    title,
  ]);
  const blocks = [
    withholds && WITHHELD,
    rows.length > 0 && columns([["Severity", "Where", "State", "Finding"], ...rows]),
    ...errorsOf(result),
    ...result.warnings,
    `${verdict(result)}.\n${tally(result)}\nSARIF: ${result.sarif}\nReport: ${result.reportDir}`,
  ];
  return blocks.filter(Boolean).join("\n\n");
}

export function auditSummary(result: AuditResult, repositoryUrl: string | null): string {
  const findings = publicFindings(result);
  const where = (finding: Finding): string => {
    const text = literal(`${finding.path}:${finding.line}`);
    return repositoryUrl ? `[${text}](${permalink(finding, result.commit, repositoryUrl)})` : text;
  };
  const rows = findings.map((finding) => {
    const { severity, title, state, issue } = finding;
    return [severity, literal(title), where(finding), issue ? `${state}, [#${issue.number}](${issue.url})` : state];
  });
  return summary([
    `## ${result.success ? MARKS.succeeded : MARKS.failed} ${literal(verdict(result))}`,
    literal(tally(result)),
    ...errorsOf(result).map((fault) => fenced(clipped(fault, 4000))),
    ...result.warnings.map((warning) => `⚠️ ${literal(warning)}`),
    result.isConfidential && WITHHELD,
    ...longTable(["Severity", "Finding", "Where", "State"], rows),
    ...findings.map(
      (each) => `### ${literal(each.title)}\n\n${where(each)}\n\n${fenced(each.quote)}\n\n${quoted(each.detail, 4000)}`,
    ),
  ]);
}
