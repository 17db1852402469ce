// What a reviewer is told of a ticket, in the order that they need it: what was asked, what was done, what needs their
// attention, and the evidence. `pages/outline.ts` writes it for GitHub, and `terminal/outline.ts` for a terminal.

import type { TicketResult } from "../../contract/result.js";
import { attentionTo, isRepeatedInAttention } from "./attention.js";
import { evidenceLines, passedLines } from "./evidence-lines.js";
import type { Line, Note, Round, Work } from "./parts.js";

export interface Outline {
  /** `title` is empty if the text starts with it. */
  asked: { title: string; text: string; feedback: string };
  /** The agent's own words. `earlier` is oldest first. */
  done: { latest: string; earlier: readonly Round[] };
  attention: Note[];
  /** What Offshoot itself ran. */
  evidence: Line[];
  shown: Pick<Work["evidence"], "shown" | "showScript" | "shownLinks">;
  /** What went as expected, which a page folds away. */
  passed: Line[];
}

export function outlineOf(work: Work): Outline {
  const { shown, showScript, shownLinks } = work.evidence;
  return {
    asked: askedIn(work),
    done: doneIn(work),
    attention: attentionTo(work),
    evidence: evidenceLines(work),
    shown: { shown, showScript, shownLinks },
    passed: passedLines(work),
  };
}

/** Outlines one run. Its reason is left out unless the run stopped, since a skip or a reply needs no attention. */
export function outlineOfResult(ticket: TicketResult): Outline {
  const { asked, commit, summary, reason, notVerified } = ticket;
  return outlineOf({
    asked,
    rounds: [{ commit: commit ?? "", summary }],
    stop: hasStopped(ticket) ? reason : null,
    isUnfinished: false,
    evidence: ticket,
    verify: [],
    notVerified,
  });
}

export function hasStopped({ status }: Pick<TicketResult, "status">): boolean {
  return status === "failed" || status === "cancelled";
}

/** Returns the warnings that the outline does not have already. */
export function otherWarnings(ticket: TicketResult): string[] {
  return ticket.warnings.filter((warning) => !isRepeatedInAttention(warning, ticket));
}

function askedIn({ asked }: Work): Outline["asked"] {
  if (!asked) return { title: "", text: "", feedback: "" };

  // A prompt's title is the start of its text.
  const { title, text, feedback } = asked;
  const isRepeated = text.replace(/\s+/g, " ").startsWith(title.replace(/…$/, ""));
  return { title: isRepeated ? "" : title, text, feedback };
}

function doneIn({ rounds, stop }: Work): Outline["done"] {
  const latest = rounds.at(-1)?.summary ?? "";

  // The message of an agent's question quotes all that the agent said.
  const isQuoted = stop?.message.includes(`: ${latest}\n`);
  return { latest: isQuoted ? "" : latest, earlier: rounds.slice(0, -1) };
}
