import * as core from "@actions/core";
import { auditCommand } from "../commands/audit/audit.js";
import type { Caller } from "../commands/caller.js";
import type { AuditResult } from "../contract/audit.js";
import type { Options } from "../contract/options/options.js";
import type { Repo } from "../git/repository.js";
import { repoIdOf } from "../github/repo-id.js";
import {
  activeFindings,
  auditErrors,
  auditHeadline,
  auditSummary,
  auditText,
  publicFindings,
} from "../report/audit.js";
import type { ActionLog } from "./log.js";
import { annotate, setOutputs, writeSummary } from "./outputs.js";
import { skipRecoveryIfSaved } from "./post.js";

const LEVEL_OF_SEVERITY = { critical: "error", high: "error", medium: "warning", low: "notice" } as const;

/** GitHub shows at most ten errors, ten warnings and ten notices for a step. */
const MAX_ANNOTATIONS = 30;

const NO_SARIF_FILE =
  "`sarif-file` is empty, because `since` left some files out of the audit. Uploading a partial result would make code scanning close the alerts in those files.";

/** Runs the Action's `audit` command, and returns the step's exit code. */
export async function audit(options: Options, repo: Repo, caller: Caller, log: ActionLog): Promise<number> {
  const { result, exitCode } = await auditCommand(options, repo, { ...caller, hideReport });
  skipRecoveryIfSaved(result);

  log.write(`\n${auditText(result, { withholds: result.isConfidential })}`);
  log.close();

  annotateAudit(result, options);

  const repoId = await repoIdOf(repo);
  await writeSummary(auditSummary(result, repoId?.url ?? null));

  setAuditOutputs(result);
  return exitCode;
}

function annotateAudit(result: AuditResult, options: Options): void {
  for (const error of auditErrors(result)) annotate("error", error);
  for (const warning of result.warnings) annotate("warning", warning);
  if (result.isPartial && options.since) annotate("notice", NO_SARIF_FILE);

  const shown = publicFindings(result).slice(0, MAX_ANNOTATIONS);
  for (const { severity, title, detail, path, line, endLine } of shown) {
    annotate(LEVEL_OF_SEVERITY[severity], `${title}\n${detail}`, { file: path, startLine: line, endLine });
  }
}

function setAuditOutputs(result: AuditResult): void {
  // A public log would show `output` as soon as a later step used it, so withheld findings are only counted there.
  const findings = publicFindings(result);
  const count = activeFindings(result).length;
  setOutputs(result, { summary: `${auditHeadline(result)}.`, output: { findings, withheld: count - findings.length } });
  if (result.isConfidential) hideReport();

  core.setOutput("findings", count);
  core.setOutput("sarif-file", result.isPartial ? "" : result.sarif);
}

/**
 * Clears the `report-dir` output. Workflows upload that folder, and anybody can download a public repository's
 * artifacts.
 */
function hideReport(): void {
  core.setOutput("report-dir", "");
}
