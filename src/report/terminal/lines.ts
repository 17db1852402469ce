import type { RunEvent } from "../../contract/events.js";
import { clipped, dollars, duration, oneLine } from "../../contract/wording.js";
import { headline } from "../results.js";

const LINE_WIDTH = 160;

/** An event as one line of progress, or null if it is not worth one. */
export function progressLine(event: RunEvent): string | null {
  const text = describe(event);
  return text === null ? null : `${event.ticket ? `[${event.ticket}] ` : ""}${event.parent ? "    " : ""}${text}`;
}

function describe(event: RunEvent): string | null {
  const brief = (text: string): string => clipped(oneLine(text), LINE_WIDTH);
  switch (event.type) {
    case "ticket_started":
      return brief(event.title);
    case "ticket_finished":
      // One that never started is only worth its row in the table.
      return (
        event.result.startedAt &&
        `${headline(event)}, ${duration(event.result.durationMs)}, ${dollars(event.result.costUsd)}`
      );
    case "step":
      return `${event.step}${event.detail && `: ${oneLine(event.detail)}`}`;
    case "text":
      return `  ${brief(event.text)}`;
    case "tool_use":
      return `  ${toolCall(event)}`;
    case "tool_result":
      return event.isError ? `    ${brief(`error: ${event.text}`)}` : null;
    case "check":
      if (event.passed && !["verify", "test-proof", "review"].includes(event.name)) return null;
      return `  ${event.name}: ${event.passed ? "passed" : brief(event.detail.split("\n", 1)[0] ?? "").replace(/^verify /, "")}`;
    case "host_refused":
      return `  refused ${brief(event.host)}, which is not in allow-hosts`;
    case "notice":
      return oneLine(event.message);
    case "warning":
      return `warning: ${oneLine(event.message)}`;
    default:
      return null;
  }
}

export function toolCall({ name, input }: { name: string; input: unknown }): string {
  return clipped(oneLine(`${name} ${subjectOf(input)}`), LINE_WIDTH);
}

/** What a tool call is about: its command, file or pattern. */
function subjectOf(input: unknown): string {
  const fields = new Map(Object.entries(input ?? {}));
  const subject = ["command", "file_path", "pattern", "url", "query", "skill", "description"]
    .map((name) => fields.get(name))
    .find(Boolean);
  return typeof subject === "string" ? subject.replace(/^\/offshoot\/worktree\//, "") : "";
}
