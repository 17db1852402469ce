import type { RunResult } from "./result.js";

/** The severities of an audit's findings, from the worst to the mildest. */
export const SEVERITIES = ["critical", "high", "medium", "low"] as const;

export type Severity = (typeof SEVERITIES)[number];

export function isAtLeastAsSevere(severity: Severity, threshold: Severity): boolean {
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(threshold);
}

/** A problem that an audit found. Offshoot has confirmed that the quoted code is in the file, at these lines. */
export interface Finding {
  title: string;
  severity: Severity;
  path: string;
  line: number;
  endLine: number;
  quote: string;
  detail: string;
  /**
   * Whether the finding is about security, because the agent said so, or the finding or the audit's prompt sounds so.
   */
  isSecurity: boolean;
  fingerprint: string;
  /** A finding is `dismissed` if a person closed its issue as not planned. */
  state: "new" | "known" | "dismissed";
  issue: { number: number; url: string } | null;
}

export interface AuditFacts {
  audit: string;
  commit: string;
  findings: Finding[];
  /** How many findings were dropped because they do not match the code. */
  dropped: number;
  /** An audit splits the files among several agents. These are the groups of files whose agent did not finish. */
  notCovered: { id: string; title: string; files: string[] }[];
  filedIssues: number[];
  closedIssues: number[];
  sarif: string;
  /**
   * Whether files were left out, by `since` or because a part of the audit failed. The SARIF file is then incomplete.
   */
  isPartial: boolean;
  /** Whether the audit or one of its findings is about security, and the repository is public. */
  isConfidential: boolean;
  /** Errors that came after the agents had ended, and any other reasons why the audit failed. */
  errors: string[];
  warnings: string[];
}

/** Whether a finding must be kept out of issues and logs, because it is a security flaw in a public repository. */
export function isWithheld(finding: Finding, { isConfidential }: Pick<AuditFacts, "isConfidential">): boolean {
  return isConfidential && finding.isSecurity;
}

export type AuditResult = RunResult & AuditFacts;
