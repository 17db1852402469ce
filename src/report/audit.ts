// Formats the result of `offshoot audit`. An audit splits the files into parts, and runs one ticket for each part.

import { type AuditFacts, type AuditResult, type Finding, isWithheld, SEVERITIES } from "../contract/audit.js";
import {
  fencedCodeBlock,
  formatCost,
  formatCount,
  formatDuration,
  formatList,
  truncateText,
} from "../contract/wording.js";
import { escapeMarkdown, joinBlocks } from "./markdown.js";
import { permalink } from "./pages/finding-issue.js";
import { quoteUntrusted } from "./pages/quoted.js";
import { jobSummary, longTable } from "./pages/summary.js";
import { STATUS_ICONS } from "./pages/ticket-page.js";
import { columns } from "./terminal/columns.js";

const MAX_TEXT_LENGTH = 4000;
const MAX_LISTED_FILES = 5;

const WITHHELD_NOTE =
  "The repository is public, so findings about security are not shown here, and `report-dir` is empty. To read them, upload the SARIF file to code scanning, or run the audit on your own machine.";

/**
 * Formats an audit's result for a terminal or a job's log. Set `withholds` for a public log, to leave out the security
 * findings.
 */
export function auditText(result: AuditResult, { withholds = false } = {}): string {
  const findings = withholds ? publicFindings(result) : activeFindings(result);
  const rows = findings.map(({ severity, path, line, state, issue, title }) => {
    const stateText = issue ? `${state} #${issue.number}` : state;
    return [severity, `${path}:${line}`, stateText, title];
  });

  const blocks: string[] = [];
  if (withholds) blocks.push(WITHHELD_NOTE);
  if (rows.length > 0) blocks.push(columns([["Severity", "Where", "State", "Finding"], ...rows]));
  blocks.push(...auditErrors(result), ...result.warnings);
  blocks.push(`${auditHeadline(result)}.\n${auditTotals(result)}\nSARIF: ${result.sarif}\nReport: ${result.reportDir}`);
  return joinBlocks(blocks);
}

/** Formats an audit's result as Markdown, for the job summary in GitHub Actions. */
export function auditSummary(result: AuditResult, repositoryUrl: string | null): string {
  const findings = publicFindings(result);
  const locationOf = (finding: Finding): string => {
    const text = escapeMarkdown(`${finding.path}:${finding.line}`);
    if (!repositoryUrl) return text;
    return `[${text}](${permalink(finding, result.commit, repositoryUrl)})`;
  };

  const rows = findings.map((finding) => {
    const { severity, title, state, issue } = finding;
    const stateText = issue ? `${state}, [#${issue.number}](${issue.url})` : state;
    return [severity, escapeMarkdown(title), locationOf(finding), stateText];
  });
  const details = findings.map((finding) => {
    const { title, quote, detail } = finding;
    return [
      `### ${escapeMarkdown(title)}`,
      locationOf(finding),
      fencedCodeBlock(quote),
      quoteUntrusted(detail, MAX_TEXT_LENGTH),
    ].join("\n\n");
  });

  const icon = result.success ? STATUS_ICONS.succeeded : STATUS_ICONS.failed;
  const blocks = [`## ${icon} ${escapeMarkdown(auditHeadline(result))}`, escapeMarkdown(auditTotals(result))];
  for (const error of auditErrors(result)) blocks.push(fencedCodeBlock(truncateText(error, MAX_TEXT_LENGTH)));
  for (const warning of result.warnings) blocks.push(`⚠️ ${escapeMarkdown(warning)}`);
  if (result.isConfidential) blocks.push(WITHHELD_NOTE);

  return jobSummary([...blocks, ...longTable(["Severity", "Finding", "Where", "State"], rows), ...details]);
}

/** Returns the findings that nobody has dismissed. */
export function activeFindings({ findings }: AuditFacts): Finding[] {
  return findings.filter(({ state }) => state !== "dismissed");
}

/** Returns the findings that may be shown in public, such as in the log of a public repository. */
export function publicFindings(result: AuditResult): Finding[] {
  return activeFindings(result).filter((finding) => !isWithheld(finding, result));
}

/** Returns a message for each error of the audit, including each part of the files that was not audited. */
export function auditErrors({ notCovered, tickets, errors }: AuditResult): string[] {
  const gaps = notCovered.map(({ id, title, files }) => {
    const cause = tickets.find((ticket) => ticket.id === id)?.reason?.message ?? "";
    return `Not covered: ${title} (${formatList(files, MAX_LISTED_FILES)}). ${cause}`.trim();
  });
  return [...gaps, ...errors];
}

/** Sums up the audit in one line. The line says "no findings" only if every part of the files was audited. */
export function auditHeadline(result: AuditResult): string {
  const { audit, notCovered, tickets } = result;
  const findings = activeFindings(result);

  if (notCovered.length > 0) {
    const incomplete = `${audit} is incomplete: ${notCovered.length} of ${formatCount(tickets.length, "part")} not covered`;
    if (findings.length === 0) return incomplete;
    return `${incomplete}; ${countFindings(findings)} so far`;
  }

  if (findings.length > 0) return `${audit}: ${countFindings(findings)}`;
  if (tickets.length > 0) return `${audit}: no findings`;
  return `${audit}: no file to audit`;
}

/** Returns text such as "3 findings (1 high, 2 low)". */
function countFindings(findings: readonly Finding[]): string {
  const counts: string[] = [];
  for (const severity of SEVERITIES) {
    const count = findings.filter((finding) => finding.severity === severity).length;
    if (count > 0) counts.push(`${count} ${severity}`);
  }
  return `${formatCount(findings.length, "finding")} (${counts.join(", ")})`;
}

function auditTotals(result: AuditResult): string {
  const { findings, dropped, filedIssues, closedIssues, tickets, costUsd, durationMs } = result;
  const sentences: string[] = [];

  if (tickets.length > 1) sentences.push(`The files were split into ${tickets.length} parts, each with its own agent.`);
  sentences.push(`Cost: ${formatCost(costUsd)}. Time: ${formatDuration(durationMs)}.`);

  if (dropped > 0) sentences.push(`Findings dropped because they do not match the code: ${dropped}.`);

  const dismissed = findings.length - activeFindings(result).length;
  if (dismissed > 0) sentences.push(`Findings not shown because a person dismissed them earlier: ${dismissed}.`);

  const withheld = activeFindings(result).length - publicFindings(result).length;
  if (withheld > 0) sentences.push(`Findings counted but kept out of public view: ${withheld}.`);

  if (filedIssues.length + closedIssues.length > 0) {
    sentences.push(`Issues: ${filedIssues.length} filed, ${closedIssues.length} closed.`);
  }
  return sentences.join(" ");
}
