import type { RunResult } from "./result.js";

/** Worst first. */
export const SEVERITIES = ["critical", "high", "medium", "low"] as const;

export type Severity = (typeof SEVERITIES)[number];

export function isAtLeast(severity: Severity, least: Severity): boolean {
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(least);
}

/** A finding whose quote is in the code, at these lines. */
export interface Finding {
  title: string;
  severity: Severity;
  path: string;
  line: number;
  endLine: number;
  quote: string;
  detail: string;
  /** Whether the agent, the finding's words or the audit's say that it concerns security. */
  isSecurity: boolean;
  fingerprint: string;
  /** `dismissed`: a person closed its issue as not planned. */
  state: "new" | "known" | "dismissed";
  issue: { number: number; url: string } | null;
}

export interface AuditFacts {
  audit: string;
  commit: string;
  findings: Finding[];
  /** How many findings were dropped because they do not match the code. */
  dropped: number;
  /** The shares whose agent did not finish. */
  notCovered: { id: string; title: string; files: string[] }[];
  filedIssues: number[];
  closedIssues: number[];
  sarif: string;
  /** Whether `since` or a failed share left files out. An upload of the SARIF file then stands for no whole audit. */
  isPartial: boolean;
  /** Whether the audit or one of its findings is about security, and the repository is public. */
  isConfidential: boolean;
  /** What went wrong after the agents had ended, and why else it is red. */
  errors: string[];
  warnings: string[];
}

/** Whether a finding has to stay out of issues, logs and summaries. */
export function isWithheld(finding: Finding, { isConfidential }: Pick<AuditFacts, "isConfidential">): boolean {
  return isConfidential && finding.isSecurity;
}

export type AuditResult = RunResult & AuditFacts;
