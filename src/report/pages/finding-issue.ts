import type { Finding } from "../../contract/audit.js";
import { fenced } from "../../contract/wording.js";
import { branchPath } from "../../github/repo-id.js";
import { joined, literal } from "../markdown.js";
import { quoted } from "./quoted.js";

const LONGEST_DETAIL = 30_000;

export function permalink({ path, line, endLine }: Finding, commit: string, repositoryUrl: string): string {
  return `${repositoryUrl}/blob/${commit}/${branchPath(path)}#L${line}${endLine > line ? `-L${endLine}` : ""}`;
}

/** A complete task, for a person or for an agent that sees nothing else. */
export function findingBody(finding: Finding, audit: string, commit: string, repositoryUrl: string): string {
  const { severity, path, line, quote, detail } = finding;
  return joined([
    `**Severity: ${severity}.** At [${literal(path)}:${line}](${permalink(finding, commit, repositoryUrl)}):`,
    fenced(quote),
    "### What is wrong",
    quoted(detail, LONGEST_DETAIL) || "The title says all that the audit did.",
    "### What to do",
    "Find the quoted code, which may have moved, and check that the finding holds. If it does, fix the cause with the " +
      "smallest change that does so, and add a test where one can show it. If it does not, change nothing and say why.",
    `A model reported this in the audit ${literal(audit)}; Offshoot checked only that the code is there. The audit closes ` +
      "this issue once that code has gone. Close it as not planned, and it is never filed again.",
  ]);
}

export function closingComment(why: "gone" | "fixed", commit: string): string {
  return why === "gone"
    ? `The quoted code has gone as of ${commit}, and the audit did not find the fault again.`
    : `The audit's agent found this fixed as of ${commit}, and the code that it quoted is there.`;
}
