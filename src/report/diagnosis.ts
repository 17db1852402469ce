import type { DoctorResult, InitResult } from "../contract/result.js";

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
