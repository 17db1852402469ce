// Masks secrets in events and results. Only text that comes from outside Offshoot is masked. Offshoot's own values,
// such as a status, are left alone, so that a secret which happens to be "failed" cannot break the format.

import type { DispatchResult } from "../contract/command-results.js";
import type { EmittedEvent } from "../contract/events.js";
import type { CheckEvidence } from "../contract/evidence.js";
import type { Cleanup, Reason, TicketResult } from "../contract/result.js";
import type { Secrets } from "../contract/secrets.js";
import { truncateText } from "../contract/wording.js";

const MAX_EVENT_TEXT_LENGTH = 20_000;
// Tool results get a higher limit than other text, so that `offshoot logs --full` can show them whole. claude has
// already shortened any very long file or output.
const MAX_TOOL_RESULT_LENGTH = 256 * 1024;

/**
 * The fields of an event in which secrets are not masked, because their values come from Offshoot and not from outside.
 * `result` does hold outside text, but `maskTicket` has masked it already.
 */
const UNMASKED_FIELDS = ["type", "step", "status", "runId", "ticket", "result"];

/** Masks the secrets in an event, and then shortens any text that is too long for a log. */
export function maskEvent(event: EmittedEvent, secrets: Secrets): EmittedEvent {
  const masked: Record<string, unknown> = { ...event };
  for (const [field, value] of Object.entries(event)) {
    if (!UNMASKED_FIELDS.includes(field)) masked[field] = secrets.maskJson(value);
  }
  if ("reason" in event) masked.reason = maskReason(event.reason, secrets);

  const maxLength = event.type === "tool_result" ? MAX_TOOL_RESULT_LENGTH : MAX_EVENT_TEXT_LENGTH;
  return clipStrings(masked, maxLength) as EmittedEvent;
}

/** Copies a JSON value, and shortens each string in it, at any depth. */
function clipStrings(json: unknown, maxLength: number): unknown {
  const text = JSON.stringify(json, (_key, value) =>
    typeof value === "string" ? truncateText(value, maxLength) : value,
  );
  return JSON.parse(text);
}

export function maskTicket(ticket: TicketResult, secrets: Secrets): TicketResult {
  return {
    ...ticket,
    ...maskEvidence(ticket, secrets),
    title: secrets.mask(ticket.title),
    reason: maskReason(ticket.reason, secrets),
    summary: secrets.mask(ticket.summary),
    notVerified: ticket.notVerified && secrets.mask(ticket.notVerified),
    output: secrets.maskJson(ticket.output),
    files: maskEach(ticket.files, secrets),
    models: maskEach(ticket.models, secrets),
    refusedHosts: maskEach(ticket.refusedHosts, secrets),
    warnings: maskEach(ticket.warnings, secrets),
    cleanup: ticket.cleanup && maskCleanup(ticket.cleanup, secrets),
  };
}

export function maskEvidence(evidence: CheckEvidence, secrets: Secrets): CheckEvidence {
  const { checks, commands, testProof, testChanges, hunkProof, shown, showScript, shownLinks } = evidence;
  return {
    checks,
    commands: commands.map((run) => ({ ...run, command: secrets.mask(run.command) })),
    testProof,
    testChanges: testChanges && {
      ...testChanges,
      notJudged: maskEach(testChanges.notJudged, secrets),
      files: maskEach(testChanges.files, secrets),
      patch: secrets.mask(testChanges.patch),
    },
    hunkProof: hunkProof && {
      ...hunkProof,
      untested: hunkProof.untested.map((range) => ({ ...range, path: secrets.mask(range.path) })),
    },
    shown: shown.map((file) => ({
      ...file,
      name: secrets.mask(file.name),
      diff: file.diff && secrets.mask(file.diff),
    })),
    showScript: showScript && secrets.mask(showScript),
    shownLinks,
    changedOldTests: maskEach(evidence.changedOldTests, secrets),
    deletedFiles: maskEach(evidence.deletedFiles, secrets),
    newDependencies: evidence.newDependencies.map(({ name, manifest, source, wasListed }) => ({
      name: secrets.mask(name),
      manifest: secrets.mask(manifest),
      source: source && secrets.mask(source),
      wasListed,
    })),
    reviewRemarks: maskEach(evidence.reviewRemarks, secrets),
    cautions: maskEach(evidence.cautions, secrets),
  };
}

export function maskDispatch(result: DispatchResult, secrets: Secrets): DispatchResult {
  return {
    ...result,
    result: secrets.mask(result.result),
    raw: secrets.maskJson(result.raw),
    reason: maskReason(result.reason, secrets),
    output: secrets.maskJson(result.output),
    models: maskEach(result.models, secrets),
    refusedHosts: maskEach(result.refusedHosts, secrets),
  };
}

export function maskCleanup(cleanup: Cleanup, secrets: Secrets): Cleanup {
  return { ...cleanup, reason: secrets.mask(cleanup.reason) };
}

export function maskReason(reason: Reason | null, secrets: Secrets): Reason | null {
  return reason && { code: reason.code, message: secrets.mask(reason.message) };
}

function maskEach(texts: readonly string[], secrets: Secrets): string[] {
  return texts.map((text) => secrets.mask(text));
}
