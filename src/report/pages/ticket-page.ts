// The part that a ticket's comment and its job summary have in common.

import type { Status, TicketResult } from "../../contract/result.js";
import { fencedCodeBlock, truncateText } from "../../contract/wording.js";
import { type Block, joinBlocks } from "../markdown.js";
import { hasStopped, otherWarnings, outlineOfResult } from "../outline/outline.js";
import type { Line } from "../outline/parts.js";
import { isQuestion } from "../question.js";
import { outlineBlocks } from "./outline.js";
import { quoteUntrusted } from "./quoted.js";

const MAX_NOTE_LENGTH = 8000;

export const QUESTION_ICON = "❓";
export const STATUS_ICONS: Record<Status, string> = {
  succeeded: "✅",
  unchanged: "💬",
  failed: "❌",
  skipped: "⏭️",
  cancelled: "🛑",
};

export function iconOf({ status, reason }: TicketResult): string {
  return isQuestion(reason) ? QUESTION_ICON : STATUS_ICONS[status];
}

interface TicketPage {
  repositoryUrl: string | null;
  details: readonly Line[];
  /** A comment is the reply to what was asked just above it. So it does not repeat that, or fold the agent's words. */
  isComment: boolean;
  maxOutputLength: number;
}

/** `partLength` limits each quotation and each list. */
export function ticketBlocks(ticket: TicketResult, page: TicketPage, partLength: number): Block[] {
  const { reason, commit, pushed, output } = ticket;
  const quote = (text: string, maxLength: number): string => quoteUntrusted(text, Math.min(maxLength, partLength));

  const outline = outlineOfResult(ticket);
  if (page.isComment) outline.asked = { title: "", text: "", feedback: "" };

  let afterSummary = "";
  if (output !== null) {
    const json = truncateText(JSON.stringify(output, null, 2), page.maxOutputLength);
    afterSummary = quote(fencedCodeBlock(json), partLength);
  }

  const isOnGitHub = pushed && commit !== null && page.repositoryUrl !== null;
  const filesUrl = isOnGitHub ? `${page.repositoryUrl}/blob/${commit}` : null;
  const isAnswer = commit === null && !hasStopped(ticket);
  const foldsLongSummary = !isAnswer && !page.isComment;
  const options = { filesUrl, isAnswer, foldsLongSummary, afterSummary, details: page.details };

  const warnings = otherWarnings(ticket).map((warning) => `- ${warning}`);
  return [
    reason && !hasStopped(ticket) ? quote(reason.message, MAX_NOTE_LENGTH) : null,
    ...outlineBlocks(outline, options, partLength),
    warnings.length > 0 ? joinBlocks(["Warnings about the run:", quote(warnings.join("\n"), MAX_NOTE_LENGTH)]) : null,
  ];
}
