import type { Finding } from "../../contract/audit.js";
import { fencedCodeBlock } from "../../contract/wording.js";
import { encodeUrlPath } from "../../github/repo-id.js";
import { escapeMarkdown, joinBlocks } from "../markdown.js";
import { quoteUntrusted } from "./quoted.js";

const MAX_DETAIL_LENGTH = 30_000;
const MAX_COMMENT_LENGTH = 2000;
const MAX_COMMENTS = 10;

/** The issue that a finding had before it was found again. */
export interface EarlierIssue {
  number: number;
  /** The pull request or the commit that was merged for it, if that is known. */
  fix: string | null;
  comments: { login: string; text: string }[];
}

interface FindingOrigin {
  audit: string;
  commit: string;
  repositoryUrl: string;
  earlier: EarlierIssue | null;
}

export type ClosingReason = "gone" | "fixed" | "replaced";

const WHAT_TO_DO =
  "Find the quoted code, which may have moved, and check that the finding is correct. If it is, fix the cause with the " +
  "smallest change that works, and add a test if one can show the problem. If the finding is wrong, change nothing and say why.";

/** Returns the GitHub link to a finding's lines at one commit. */
export function permalink({ path, line, endLine }: Finding, commit: string, repositoryUrl: string): string {
  const lines = endLine > line ? `L${line}-L${endLine}` : `L${line}`;
  return `${repositoryUrl}/blob/${commit}/${encodeUrlPath(path)}#${lines}`;
}

/**
 * Writes the GitHub issue for an audit's finding. It is a complete task, since the person or agent who fixes it sees
 * nothing else.
 */
export function findingBody(finding: Finding, { audit, commit, repositoryUrl, earlier }: FindingOrigin): string {
  const { severity, path, line, quote, detail } = finding;
  const location = `[${escapeMarkdown(path)}:${line}](${permalink(finding, commit, repositoryUrl)})`;

  return joinBlocks([
    `**Severity: ${severity}.** At ${location}:`,
    fencedCodeBlock(quote),
    "### What is wrong",
    quoteUntrusted(detail, MAX_DETAIL_LENGTH) || "The audit gave no details beyond the title.",
    ...(earlier ? earlierIssueBlocks(earlier) : []),
    "### What to do",
    WHAT_TO_DO,
    `A model reported this in the audit ${escapeMarkdown(audit)}. Offshoot checked only that the quoted code exists. A later audit closes ` +
      "this issue once that code has gone. If you close the issue as not planned, it is never filed again.",
  ]);
}

function earlierIssueBlocks({ number, fix, comments }: EarlierIssue): string[] {
  let what = `This fault was reported in #${number}, which was closed as completed. Whatever was done then was not enough`;
  if (fix) what = `This fault was reported in #${number}. An earlier fix, ${fix}, was merged and was not enough`;

  const blocks = [
    "### Found again",
    `${what}: the audit found the fault again. Read \`git log\` to see what was tried.`,
  ];
  if (comments.length > MAX_COMMENTS)
    blocks.push(`These are the last ${MAX_COMMENTS} of the maintainers' comments there.`);

  for (const { login, text } of comments.slice(-MAX_COMMENTS)) {
    blocks.push(`${escapeMarkdown(login)} wrote in #${number}:`, quoteUntrusted(text, MAX_COMMENT_LENGTH));
  }
  return blocks;
}

export function reopeningComment(commit: string): string {
  return `The audit found this fault again as of ${commit}. To dismiss the finding, close this issue as not planned.`;
}

export function closingComment(why: ClosingReason, commit: string): string {
  if (why === "replaced") {
    return `A fix for this issue was merged, but the audit found the fault again as of ${commit}. A new issue takes the place of this one.`;
  }
  if (why === "gone") return `The quoted code has gone as of ${commit}, and the audit did not find the problem again.`;
  return `The audit's agent found this fixed as of ${commit}. Offshoot checked that the code which the agent quoted as the fix exists.`;
}
