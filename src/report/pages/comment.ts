import type { Step } from "../../contract/events.js";
import type { TicketResult } from "../../contract/result.js";
import { clipped, fenced } from "../../contract/wording.js";
import { branchPath } from "../../github/repo-id.js";
import { joined, literal } from "../markdown.js";
import { effortText, headline, summaryBesideReason } from "../results.js";
import { changedTests, LONGEST_BODY } from "./pull-body.js";
import { quoted } from "./quoted.js";
import { MARKS } from "./summary.js";

export interface Links {
  repositoryUrl: string;
  runUrl: string | null;
}

const LONGEST_NOTE = 8000;
/** The marker, with the reviews that were worked on, is put in front as the comment is written. */
const ROOM_FOR_MARKER = 4000;

const DOING: Record<Step, string> = {
  worktree: "making its worktree",
  setup: "running setup",
  agent: "the agent is at work",
  checks: "checking the work",
  review: "a second agent is reviewing the work",
  deliver: "delivering the work",
  queue: "waiting to land",
  checkpoint: "saving unfinished work",
  cleanup: "cleaning up",
};

const runLink = ({ runUrl }: Links): string | false => runUrl !== null && `[Run](${runUrl})`;

export function workingComment(step: Step, attempt: number, links: Links): string {
  const doing = `⏳ **Offshoot is working on this:** ${DOING[step]}${attempt > 1 ? ` (attempt ${attempt})` : ""}.`;
  return joined([doing, runLink(links)]);
}

export function noStartComment(cause: string, links: Links): string {
  return joined([`${MARKS.failed} **Offshoot could not start.**`, quoted(cause, LONGEST_NOTE), runLink(links)]);
}

export function outcomeComment(result: TicketResult, links: Links): string {
  const { status, reason, output, warnings, bundle, testChanges } = result;
  const compose = (words: string): string =>
    joined([
      `${MARKS[status]} **Offshoot: ${headline(result)}**`,
      reason && quoted(reason.message, LONGEST_NOTE),
      words,
      output !== null && quoted(fenced(clipped(JSON.stringify(output, null, 2), LONGEST_NOTE)), LONGEST_NOTE * 2),
      testChanges && changedTests(testChanges),
      warnings.length > 0 && quoted(warnings.map((warning) => `- ${warning}`).join("\n"), LONGEST_NOTE),
      bundle && "Work that could not be pushed is a git bundle in the run's report folder.",
      facts(result, links),
    ]);
  return compose(quoted(summaryBesideReason(result), LONGEST_BODY - ROOM_FOR_MARKER - compose("").length - 2));
}

function facts(result: TicketResult, links: Links): string {
  const { pullRequest, pushed, commit, branch, landedOn } = result;
  const { repositoryUrl } = links;
  const name = landedOn ?? branch ?? "";
  const all = [
    pullRequest && `[${pullRequest.draft ? "Draft pull" : "Pull"} request #${pullRequest.number}](${pullRequest.url})`,
    pushed && `[${literal(name)}](${repositoryUrl}/tree/${branchPath(name)})`,
    pushed && commit && `[${commit.slice(0, 8)}](${repositoryUrl}/commit/${commit})`,
    runLink(links),
    effortText(result),
  ];
  return all.filter(Boolean).join(" · ");
}

/** Offshoot checks the work, not whether it meets a reviewer's point, so a reply claims no more than this. */
export function threadReply(result: TicketResult, withSummary: boolean): string {
  const { commit, summary } = result;
  return joined([
    commit
      ? `The agent was given this thread, and pushed ${commit}.`
      : "The agent read this thread, and changed nothing.",
    withSummary ? quoted(summary, LONGEST_NOTE) : "Its summary is in Offshoot's comment on this pull request.",
  ]);
}
