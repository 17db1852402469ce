// What `offshoot doctor`, `offshoot init` and `offshoot sweep` print.

import type { DoctorResult, InitResult, SweepResult, SweptBranch } from "../../contract/command-results.js";
import { formatCount } from "../../contract/wording.js";

const STATE_WIDTH = 8;
const NAME_WIDTH = 12;

const NO_TESTS_WARNING =
  "WARNING: `verify` RUNS NO TESTS. Until it runs some, work that breaks the code can pass the checks and land.";

export function doctorText({ checks, success }: DoctorResult): string {
  const detailIndent = " ".repeat(STATE_WIDTH + 1 + NAME_WIDTH + 1);
  const lines = checks.map(({ state, name, detail }) => {
    const indentedDetail = detail.replaceAll("\n", `\n${detailIndent}`);
    return `${state.padEnd(STATE_WIDTH)} ${name.padEnd(NAME_WIDTH)} ${indentedDetail}`;
  });

  const verdict = success
    ? "Offshoot is ready."
    : "Offshoot is not ready. Fix each problem, and run `offshoot doctor` again.";
  return [...lines, "", verdict].join("\n");
}

export function initText(result: InitResult): string {
  const lines = [detectedText(result)];

  for (const { name, version, source } of result.tools) lines.push(`  ${name} ${version}, from ${source}`);
  for (const path of result.written) lines.push(`  wrote ${path}`);
  for (const path of result.kept) lines.push(`  kept  ${path}, which was there already`);

  for (const warning of result.warnings) lines.push("", `Warning: ${warning}`);
  if (result.runsTests === false) lines.push("", NO_TESTS_WARNING);

  lines.push("", "Left to do:");
  for (const [index, step] of result.toDo.entries()) lines.push(`  ${index + 1}. ${step}`);

  return lines.join("\n");
}

function detectedText({ folder, detected }: InitResult): string {
  const where = folder && ` in ${folder}`;
  if (detected.length > 0) return `Found${where}: ${detected.join(", ")}.`;
  return `Found no npm, pnpm, Yarn, Bun, uv, Poetry, pip, Go, Cargo, Maven, Gradle or Make project${where}.`;
}

export function sweepText({ branches, expiredRefs, expiredRuns, dryRun }: SweepResult): string {
  const lines = branches.map((branch) => sweptBranchText(branch, dryRun));

  const expired = dryRun ? "would expire" : "expired";
  if (expiredRefs.length > 0) lines.push(`${expired} ${formatCount(expiredRefs.length, "ref")}`);
  if (dryRun) lines.push(...expiredRefs.map((ref) => `  ${ref}`));
  if (expiredRuns.length > 0) lines.push(`${expired} ${formatCount(expiredRuns.length, "run record")}`);

  if (lines.length === 0) return "There is nothing to sweep.";
  return lines.join("\n");
}

function sweptBranchText({ branch, where, removed, code, reason }: SweptBranch, dryRun: boolean): string {
  const name = where === "remote" ? `${branch} on the remote` : branch;
  if (!removed) return `${code} ${name}. ${reason}`;

  const action = dryRun ? "would remove" : "removed";
  return `${action} ${name}. ${reason}`;
}
