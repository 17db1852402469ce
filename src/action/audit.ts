import * as core from "@actions/core";
import { auditCommand } from "../commands/audit/audit.js";
import type { Caller } from "../commands/caller.js";
import type { Options } from "../contract/options/options.js";
import type { Repo } from "../git/repository.js";
import { repoIdOf } from "../github/repo-id.js";
import { activeFindings, auditSummary, auditText, errorsOf, publicFindings } from "../report/audit.js";
import type { ActionLog } from "./log.js";
import { annotate, setOutputs, writeSummary } from "./outputs.js";
import { saveEnding } from "./post.js";

const LEVELS = { critical: "error", high: "error", medium: "warning", low: "notice" } as const;

// GitHub shows ten of a kind.
const MOST_ANNOTATIONS = 30;

const NO_SARIF_FILE =
  "`sarif-file` is empty, since `since` leaves files out and code scanning closes every alert that an upload lacks.";

/** Workflows upload the folder that this output names, and anybody can download a public repository's artifacts. */
function hideReport(): void {
  core.setOutput("report-dir", "");
}

export async function audit(options: Options, repo: Repo, caller: Caller, log: ActionLog): Promise<number> {
  const { result, exitCode } = await auditCommand(options, repo, { ...caller, hideReport });
  saveEnding(result);
  const findings = activeFindings(result);
  log.write(`\n${auditText(result, { withholds: result.isConfidential })}`);
  log[Symbol.dispose]();
  for (const fault of errorsOf(result)) annotate("error", fault);
  for (const warning of result.warnings) annotate("warning", warning);
  if (result.isPartial && options.since) annotate("notice", NO_SARIF_FILE);
  const shown = publicFindings(result).slice(0, MOST_ANNOTATIONS);
  for (const { severity, title, detail, path, line, endLine } of shown) {
    annotate(LEVELS[severity], `${title}\n${detail}`, { file: path, startLine: line, endLine });
  }
  await writeSummary(auditSummary(result, (await repoIdOf(repo))?.url ?? null));
  // A step's outputs are shown wherever a later step is given them.
  setOutputs(
    result.isConfidential ? { ...result, tickets: result.tickets.map((each) => ({ ...each, output: null })) } : result,
  );
  if (result.isConfidential) hideReport();
  core.setOutput("findings", findings.length);
  core.setOutput("sarif-file", result.isPartial ? "" : result.sarif);
  return exitCode;
}
