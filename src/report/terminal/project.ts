import type { DoctorResult, InitResult, SweepResult, SweptBranch } from "../../contract/result.js";
import { counted } from "../../contract/wording.js";

export function doctorText({ checks, success }: DoctorResult): string {
  const lines = checks.map(
    ({ state, name, detail }) =>
      `${state.padEnd(8)} ${name.padEnd(12)} ${detail.replaceAll("\n", `\n${" ".repeat(22)}`)}`,
  );
  return [
    ...lines,
    "",
    success ? "Offshoot is ready." : "Offshoot is not ready. Fix each problem, and run this again.",
  ].join("\n");
}

export function initText({ folder, detected, tools, runsTests, written, kept, warnings, toDo }: InitResult): string {
  const where = folder && ` in ${folder}`;
  const noTests = "WARNING: `verify` RUNS NO TESTS. Until it does, work that breaks the code can pass, and land.";
  return [
    detected.length > 0
      ? `Found${where}: ${detected.join(", ")}.`
      : `Found no npm, pnpm, Yarn, Bun, uv, Poetry, pip, Go, Cargo, Maven, Gradle or Make project${where}.`,
    ...tools.map(({ name, version, source }) => `  ${name} ${version}, from ${source}`),
    ...written.map((path) => `  wrote ${path}`),
    ...kept.map((path) => `  kept  ${path}, which was there`),
    ...warnings.map((warning) => `\nWarning: ${warning}`),
    ...(runsTests === false ? [`\n${noTests}`] : []),
    "\nLeft to do:",
    ...toDo.map((step, index) => `  ${index + 1}. ${step}`),
  ].join("\n");
}

export function sweepText({ branches, expiredRefs, expiredRuns, dryRun }: SweepResult): string {
  const [removed, expired] = dryRun ? ["would remove", "would expire"] : ["removed", "expired"];
  const nameOf = ({ branch, where }: SweptBranch): string => (where === "remote" ? `${branch} on the remote` : branch);
  const lines = [
    ...branches.map((each) => `${each.removed ? removed : each.code} ${nameOf(each)}. ${each.reason}`),
    expiredRefs.length > 0 && `${expired} ${counted(expiredRefs.length, "ref")}`,
    expiredRuns.length > 0 && `${expired} ${counted(expiredRuns.length, "run record")}`,
  ];
  return lines.filter(Boolean).join("\n") || "There is nothing to sweep.";
}
