import type { Finding } from "../../contract/audit.js";
import { fencedCodeBlock } from "../../contract/wording.js";
import { encodeUrlPath } from "../../github/repo-id.js";
import { escapeMarkdown, joinBlocks } from "../markdown.js";
import { quoteUntrusted } from "./quoted.js";

const MAX_DETAIL_LENGTH = 30_000;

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
export function findingBody(finding: Finding, audit: string, commit: string, repositoryUrl: string): string {
  const { severity, path, line, quote, detail } = finding;
  const location = `[${escapeMarkdown(path)}:${line}](${permalink(finding, commit, repositoryUrl)})`;

  return joinBlocks([
    `**Severity: ${severity}.** At ${location}:`,
    fencedCodeBlock(quote),
    "### What is wrong",
    quoteUntrusted(detail, MAX_DETAIL_LENGTH) || "The audit gave no details beyond the title.",
    "### What to do",
    WHAT_TO_DO,
    `A model reported this in the audit ${escapeMarkdown(audit)}. Offshoot checked only that the quoted code exists. A later audit closes ` +
      "this issue once that code has gone. If you close the issue as not planned, it is never filed again.",
  ]);
}

export function closingComment(why: "gone" | "fixed", commit: string): string {
  if (why === "gone") return `The quoted code has gone as of ${commit}, and the audit did not find the problem again.`;
  return `The audit's agent found this fixed as of ${commit}. Offshoot checked that the code which the agent quoted as the fix exists.`;
}
