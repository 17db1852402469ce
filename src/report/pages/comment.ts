// The comments that Offshoot writes on an issue or a pull request.

import type { Step } from "../../contract/events.js";
import type { TicketResult } from "../../contract/result.js";
import { encodeUrlPath } from "../../github/repo-id.js";
import { sizeText } from "../evidence.js";
import { type Block, escapeMarkdown, joinBlocks } from "../markdown.js";
import { effortText, headline, SHORT_HASH_LENGTH } from "../results.js";
import { withoutWorktree, withoutWorktreePaths } from "../without-worktree.js";
import { fitPage } from "./outline.js";
import { MAX_BODY_LENGTH } from "./pull-body.js";
import { quoteUntrusted } from "./quoted.js";
import { iconOf, STATUS_ICONS, ticketBlocks } from "./ticket-page.js";

export interface Links {
  repositoryUrl: string;
  runUrl: string | null;
}

const MAX_NOTE_LENGTH = 8000;
/**
 * The characters of a comment that are reserved for the hidden HTML comment which Offshoot adds when it posts. That
 * HTML comment records which reviews have been handled, and may hold a stop record.
 */
const ROOM_FOR_MARKER = 8000;

const BUNDLE_NOTE = "Work that could not be pushed is saved as a git bundle in the run's report folder.";

const STEP_TEXTS: Record<Step, string> = {
  worktree: "checking out the code",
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
  // A question has the status `failed`, which would read as if something had gone wrong.
  const isAsking = result.reason?.code === "needs-input";
  const heading = `${iconOf(result)} **Offshoot: ${isAsking ? "a question (needs-input)" : headline(result)}**`;
  const ending = [result.bundle && BUNDLE_NOTE, footer(result, links)];

  const details = [[`This run: ${effortText(result)}.`]];
  if (result.diffSize) details.unshift([`Diff: ${sizeText(result.diffSize)}.`]);

  const ticket = withoutWorktree(result);
  const page = { repositoryUrl: links.repositoryUrl, details, isComment: true, maxOutputLength: MAX_NOTE_LENGTH };
  const write = (partLength: number): string =>
    joinBlocks([heading, ...ticketBlocks(ticket, page, partLength), ...ending]);
  return fitPage(write, MAX_BODY_LENGTH - ROOM_FOR_MARKER) ?? joinBlocks([heading, ...ending]);
}

/** Returns the comment's last line: links to the work and to the run. */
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

  parts.push(runLink(links));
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
export function threadReply({ commit, summary, worktreePath }: TicketResult, withSummary: boolean): string {
  let action = "The agent read this thread, and changed nothing.";
  if (commit) action = `The agent was given this thread, and pushed ${commit}.`;

  if (withSummary)
    return joinBlocks([action, quoteUntrusted(withoutWorktreePaths(summary, worktreePath), MAX_NOTE_LENGTH)]);
  return joinBlocks([action, "The agent's summary is in Offshoot's comment on this pull request."]);
}
