import type { RunEvent } from "../contract/events.js";
import type { RunResult, SweepResult, TicketResult } from "../contract/result.js";
import { clipped, counted, dollars, duration, listed, oneLine } from "../contract/wording.js";

const LINE_WIDTH = 160;

/** An event as one line of progress, or null if it is not worth one. */
export function progressLine(event: RunEvent): string | null {
  const text = describe(event);
  return text === null ? null : `${event.ticket ? `[${event.ticket}] ` : ""}${text}`;
}

function describe(event: RunEvent): string | null {
  const brief = (text: string): string => clipped(oneLine(text), LINE_WIDTH);
  switch (event.type) {
    case "ticket_started":
      return brief(event.title);
    case "step":
      return `${event.step}${event.detail && `: ${oneLine(event.detail)}`}`;
    case "text":
      return `  ${brief(event.text)}`;
    case "tool_use":
      return `  ${brief(`${event.name} ${subjectOf(event.input)}`)}`;
    case "tool_result":
      return event.isError ? `    ${brief(`error: ${event.text}`)}` : null;
    case "check":
      return `  ${event.name}: ${event.passed ? "passed" : brief(event.detail.split("\n", 1)[0] ?? "")}`;
    case "host_refused":
      return `  refused ${brief(event.host)}, which allow-hosts does not open`;
    case "notice":
      return oneLine(event.message);
    case "warning":
      return `warning: ${oneLine(event.message)}`;
    default:
      return null;
  }
}

/** What a tool call is about: its command, file or pattern. */
function subjectOf(input: unknown): string {
  const fields = new Map(Object.entries(input ?? {}));
  const subject = ["command", "file_path", "pattern", "url", "query", "skill"]
    .map((name) => fields.get(name))
    .find(Boolean);
  return typeof subject === "string" ? subject.replace(/^\/offshoot\/worktree\//, "") : "";
}

export function headline({ status, reason }: TicketResult): string {
  return reason && status !== "unchanged" ? `${status} (${reason.code})` : status;
}

/** The facts of a ticket's result that are worth showing, by label. */
export function factsOf(ticket: TicketResult): [label: string, value: string][] {
  const { cleanup } = ticket;
  const facts: [string, string | null | false][] = [
    ["Branch", ticket.commit && `${ticket.branch}${ticket.pushed ? " (pushed)" : ""}`],
    [ticket.status === "succeeded" ? "Commit" : "Checkpoint", ticket.commit?.slice(0, 12) ?? null],
    ["Files", listed(ticket.files)],
    ["Checks", ticket.checks.map(({ name, passed }) => `${name} ${passed ? "passed" : "FAILED"}`).join(", ")],
    [
      "Agent",
      ticket.attempts > 0 &&
        `${counted(ticket.attempts, "attempt")}, ${dollars(ticket.costUsd)}, ${duration(ticket.durationMs)}`,
    ],
    ["Denied", listed(ticket.deniedTools)],
    ["Refused", ticket.refusedHosts.length > 0 && `${listed(ticket.refusedHosts)} (open with allow-hosts)`],
    ["Restore", ticket.restore],
    [
      "Worktree",
      cleanup && (cleanup.removed ? "removed" : `${ticket.worktreePath} (${cleanup.code}). ${cleanup.reason}`),
    ],
    ["Worktree", !cleanup && ticket.worktreePath && `${ticket.worktreePath} (kept)`],
  ];
  return facts.flatMap(([label, value]) => (value ? [[label, value]] : []));
}

export function resultText(result: RunResult): string {
  const blocks = result.tickets.flatMap((ticket) => [
    `${ticket.id} ${headline(ticket)}: ${ticket.title}`,
    ticket.reason?.message,
    ticket.summary,
    ticket.output !== null && JSON.stringify(ticket.output, null, 2),
    factsOf(ticket)
      .map(([label, value]) => `  ${label.padEnd(11)}${value}`)
      .join("\n"),
  ]);
  return [...blocks, `Report: ${result.reportDir}`].filter(Boolean).join("\n\n");
}

export function sweepText({ branches, expiredRefs, expiredRuns, dryRun }: SweepResult): string {
  const [removed, expired] = dryRun ? ["would remove", "would expire"] : ["removed", "expired"];
  const lines = [
    ...branches.map(
      (each) =>
        `${each.removed ? removed : each.code} ${each.branch}${each.where === "remote" ? " on the remote" : ""}. ${each.reason}`,
    ),
    expiredRefs.length > 0 && `${expired} ${counted(expiredRefs.length, "backup ref")}`,
    expiredRuns.length > 0 && `${expired} ${counted(expiredRuns.length, "run record")}`,
  ];
  return lines.filter(Boolean).join("\n") || "There is nothing to sweep.";
}
