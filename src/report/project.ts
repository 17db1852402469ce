import type { DoctorResult, InitResult, SweepResult, SweptBranch } from "../contract/result.js";
import { counted } from "../contract/wording.js";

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

export function initText({ detected, written, kept, toDo }: InitResult): string {
  return [
    detected.length > 0 ? `Found: ${detected.join(", ")}.` : "Found no npm, pnpm, uv, Go or Cargo project.",
    ...written.map((path) => `  wrote ${path}`),
    ...kept.map((path) => `  kept  ${path}, which was there`),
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
