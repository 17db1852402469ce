// The comments that Offshoot writes on an issue or a pull request.

import type { Step } from "../../contract/events.js";
import type { TicketResult } from "../../contract/result.js";
import { fencedCodeBlock, truncateText } from "../../contract/wording.js";
import { encodeUrlPath } from "../../github/repo-id.js";
import { BLOCK_SEPARATOR, type Block, escapeMarkdown, joinBlocks } from "../markdown.js";
import { effortText, headline, SHORT_HASH_LENGTH, summaryUnlessQuoted } from "../results.js";
import { changedTestsSection, MAX_BODY_LENGTH } from "./pull-body.js";
import { quoteUntrusted } from "./quoted.js";
import { STATUS_ICONS } from "./summary.js";

export interface Links {
  repositoryUrl: string;
  runUrl: string | null;
}

const MAX_NOTE_LENGTH = 8000;
/** This leaves room for the whole excerpt of a failed command, whose summary comes last. */
const MAX_REASON_LENGTH = 10_000;
/**
 * The characters of a comment that are reserved for the hidden HTML comment which Offshoot adds when it posts. That
 * HTML comment records which reviews have been handled, and may hold a stop record.
 */
const ROOM_FOR_MARKER = 8000;

const STEP_TEXTS: Record<Step, string> = {
  worktree: "creating the ticket's worktree",
  setup: "running setup",
  agent: "the agent is at work",
  checks: "checking the work",
  review: "a second agent is reviewing the work",
  show: "showing the change, before and after",
  deliver: "delivering the work",
  queue: "waiting to land",
  checkpoint: "saving unfinished work",
  cleanup: "cleaning up",
};

export function workingComment(step: Step, attempt: number, links: Links): string {
  const attemptNote = attempt > 1 ? ` (attempt ${attempt})` : "";
  return joinBlocks([`⏳ **Offshoot is working on this:** ${STEP_TEXTS[step]}${attemptNote}.`, runLink(links)]);
}

export function startFailureComment(cause: string, links: Links): string {
  const heading = `${STATUS_ICONS.failed} **Offshoot could not start.**`;
  return joinBlocks([heading, quoteUntrusted(cause, MAX_NOTE_LENGTH), runLink(links)]);
}

export function outcomeComment(result: TicketResult, links: Links): string {
  const above = [`${STATUS_ICONS[result.status]} **Offshoot: ${headline(result)}**`];
  if (result.reason) above.push(quoteUntrusted(result.reason.message, MAX_REASON_LENGTH));
  const below = [...detailBlocks(result), footer(result, links)];

  // The agent's summary gets whatever room the other blocks leave in the comment.
  const usedLength = joinBlocks([...above, ...below]).length + BLOCK_SEPARATOR.length;
  const summary = quoteUntrusted(summaryUnlessQuoted(result), MAX_BODY_LENGTH - ROOM_FOR_MARKER - usedLength);
  return joinBlocks([...above, summary, ...below]);
}

function detailBlocks({ output, testChanges, warnings, bundle }: TicketResult): Block[] {
  const blocks: Block[] = [];

  if (output !== null) {
    const json = truncateText(JSON.stringify(output, null, 2), MAX_NOTE_LENGTH);
    blocks.push(quoteUntrusted(fencedCodeBlock(json), MAX_NOTE_LENGTH * 2));
  }
  if (testChanges) blocks.push(changedTestsSection(testChanges));
  if (warnings.length > 0) {
    const list = warnings.map((warning) => `- ${warning}`).join("\n");
    blocks.push(quoteUntrusted(list, MAX_NOTE_LENGTH));
  }
  if (bundle) blocks.push("Work that could not be pushed is saved as a git bundle in the run's report folder.");
  return blocks;
}

/** Returns the comment's last line: links to the work and to the run, and what the work cost. */
function footer(result: TicketResult, links: Links): string {
  const { pullRequest, pushed, commit, branch, landedOn } = result;
  const { repositoryUrl } = links;
  const parts: Block[] = [];

  if (pullRequest) {
    const kind = pullRequest.draft ? "Draft pull request" : "Pull request";
    parts.push(`[${kind} #${pullRequest.number}](${pullRequest.url})`);
  }
  if (pushed) {
    const branchName = landedOn ?? branch ?? "";
    parts.push(`[${escapeMarkdown(branchName)}](${repositoryUrl}/tree/${encodeUrlPath(branchName)})`);
    if (commit) parts.push(`[${commit.slice(0, SHORT_HASH_LENGTH)}](${repositoryUrl}/commit/${commit})`);
  }

  parts.push(runLink(links), effortText(result));
  return parts.filter(Boolean).join(" · ");
}

function runLink({ runUrl }: Links): Block {
  if (runUrl === null) return null;
  return `[Run](${runUrl})`;
}

/**
 * Writes Offshoot's reply to a review thread on a pull request. It says only whether a commit was pushed, and never
 * "fixed", because Offshoot cannot check that the commit does what the reviewer asked.
 */
export function threadReply({ commit, summary }: TicketResult, withSummary: boolean): string {
  let action = "The agent read this thread, and changed nothing.";
  if (commit) action = `The agent was given this thread, and pushed ${commit}.`;

  if (withSummary) return joinBlocks([action, quoteUntrusted(summary, MAX_NOTE_LENGTH)]);
  return joinBlocks([action, "The agent's summary is in Offshoot's comment on this pull request."]);
}
