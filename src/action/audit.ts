import * as core from "@actions/core";
import { auditCommand } from "../audit/audit.js";
import type { Severity } from "../contract/audit.js";
import type { Options } from "../contract/options.js";
import type { Repository } from "../git/repository.js";
import { homeOf } from "../github/home.js";
import { auditSummary, auditText, faultsOf, standing } from "../report/audit.js";
import type { Door } from "../run/door.js";
import type { ActionLog } from "./log.js";
import { annotate, setOutputs, writeSummary } from "./outputs.js";
import { rememberEnding } from "./post.js";

const LEVELS = { critical: "error", high: "error", medium: "warning", low: "notice" } as const satisfies Record<
  Severity,
  string
>;

// GitHub shows ten of a kind.
const MOST_ANNOTATIONS = 30;

export async function audit(options: Options, repo: Repository, door: Door, log: ActionLog): Promise<number> {
  const { result, exitCode } = await auditCommand(options, repo, door);
  rememberEnding(result);
  const findings = standing(result);
  log.write(`\n${auditText(result, { withholds: result.isConfidential })}`);
  log[Symbol.dispose]();
  for (const fault of faultsOf(result)) annotate("error", fault);
  for (const warning of result.warnings) annotate("warning", warning);
  for (const { severity, title, detail, path, line, endLine } of result.isConfidential
    ? []
    : findings.slice(0, MOST_ANNOTATIONS)) {
    annotate(LEVELS[severity], `${title}\n${detail}`, { file: path, startLine: line, endLine });
  }
  await writeSummary(auditSummary(result, homeOf(repo)?.url ?? null));
  // A step's outputs are shown wherever a later step is given them.
  setOutputs(
    result.isConfidential ? { ...result, tickets: result.tickets.map((each) => ({ ...each, output: null })) } : result,
  );
  core.setOutput("findings", findings.length);
  core.setOutput("sarif-file", result.notCovered.length === 0 ? result.sarif : "");
  return exitCode;
}
