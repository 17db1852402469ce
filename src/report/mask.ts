import type { Emitted } from "../contract/events.js";
import type { Cleanup, DispatchResult, Evidence, Reason, TicketResult } from "../contract/result.js";
import type { Secrets } from "../contract/secrets.js";
import { clipped } from "../contract/wording.js";

// Only text from outside is masked: a secret that happens to be "failed" must not break the format.

const LONGEST_EVENT_TEXT = 20_000;
// Enough for `logs --full` to show a result whole: claude itself cuts a long file or a long output.
const LONGEST_TOOL_RESULT = 256 * 1024;
// A ticket's result has been through `maskTicket`.
const OWN_WORDS = ["type", "step", "status", "runId", "ticket", "result"];

/** Masks an event, and then cuts what is too long for a log. */
export function maskEvent(event: Emitted, secrets: Secrets): Emitted {
  const most = event.type === "tool_result" ? LONGEST_TOOL_RESULT : LONGEST_EVENT_TEXT;
  const clip = (_key: string, value: unknown): unknown => (typeof value === "string" ? clipped(value, most) : value);
  const entries = Object.entries(event).map(([key, value]) => [
    key,
    OWN_WORDS.includes(key) ? value : secrets.maskJson(value),
  ]);
  const reason = "reason" in event ? { reason: maskReason(event.reason, secrets) } : {};
  return JSON.parse(JSON.stringify({ ...Object.fromEntries(entries), ...reason }, clip)) as Emitted;
}

export function maskTicket(ticket: TicketResult, secrets: Secrets): TicketResult {
  const all = (texts: string[]): string[] => texts.map((text) => secrets.mask(text));
  return {
    ...ticket,
    ...maskEvidence(ticket, secrets),
    title: secrets.mask(ticket.title),
    reason: maskReason(ticket.reason, secrets),
    summary: secrets.mask(ticket.summary),
    notVerified: ticket.notVerified && secrets.mask(ticket.notVerified),
    output: secrets.maskJson(ticket.output),
    files: all(ticket.files),
    models: all(ticket.models),
    refusedHosts: all(ticket.refusedHosts),
    warnings: all(ticket.warnings),
    cleanup: ticket.cleanup && maskCleanup(ticket.cleanup, secrets),
  };
}

export function maskEvidence({ checks, commands, testProof, testChanges }: Evidence, secrets: Secrets): Evidence {
  return {
    checks,
    commands: commands.map((run) => ({ ...run, command: secrets.mask(run.command) })),
    testProof,
    testChanges: testChanges && {
      ...testChanges,
      notJudged: testChanges.notJudged.map((path) => secrets.mask(path)),
      files: testChanges.files.map((path) => secrets.mask(path)),
      patch: secrets.mask(testChanges.patch),
    },
  };
}

export function maskDispatch(result: DispatchResult, secrets: Secrets): DispatchResult {
  return {
    ...result,
    result: secrets.mask(result.result),
    raw: secrets.maskJson(result.raw),
    reason: maskReason(result.reason, secrets),
    output: secrets.maskJson(result.output),
    models: result.models.map((model) => secrets.mask(model)),
    refusedHosts: result.refusedHosts.map((host) => secrets.mask(host)),
  };
}

export function maskCleanup(cleanup: Cleanup, secrets: Secrets): Cleanup {
  return { ...cleanup, reason: secrets.mask(cleanup.reason) };
}

export function maskReason(reason: Reason | null, secrets: Secrets): Reason | null {
  return reason && { code: reason.code, message: secrets.mask(reason.message) };
}
