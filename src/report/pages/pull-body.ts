// Writes the body of a pull request. Offshoot's part of the body lies between two hidden markers, and each run rewrites
// it. The text above and below the markers comes from the repository's template or from people, and stays as it is.

import type { Warn } from "../../contract/errors.js";
import type { CheckEvidence, DiffSize, Reason, TestChanges } from "../../contract/result.js";
import { fencedCodeBlock, formatCost, formatList, truncateText } from "../../contract/wording.js";
import { commandLabel, commandResult, needsHumanReview, proofFacts, sizeText, testChangesText } from "../evidence.js";
import { BLOCK_SEPARATOR, type Block, escapeMarkdown, inlineCode, joinBlocks, table } from "../markdown.js";
import { SHORT_HASH_LENGTH } from "../results.js";
import { fillTemplate } from "./fill-template.js";
import { quoteUntrusted } from "./quoted.js";

/** GitHub's limit on the length of a pull request's body or a comment. */
export const MAX_BODY_LENGTH = 65_536;
const MAX_QUOTE_LENGTH = 10_000;
const MAX_WARNING_LENGTH = 2000;
const MAX_NAME_LENGTH = 200;
const MAX_COMMAND_ROWS = 20;
const MAX_LISTED_COMMANDS = 5;
const MAX_LISTED_FILES = 30;

/** The repository's template is used only if it leaves this many characters for the agent's summary. */
const MIN_ROOM_FOR_SUMMARY = 5000;
/**
 * This many characters of the pull request's body stay free. Offshoot keeps data in a hidden HTML comment in the body,
 * and adds to that data when it repairs failing CI or turns on auto-merge.
 */
const ROOM_FOR_MARKER_GROWTH = 400;

const APPROVAL_NOTE =
  "> [!NOTE]\n> This was opened with `GITHUB_TOKEN`, so its CI awaits approval by a maintainer. To avoid that, give Offshoot a GitHub App's token.";

/** The text of a pull request's body that Offshoot does not rewrite: whatever is above and below its own part. */
interface Around {
  above: string;
  below: string;
}

const NOTHING_AROUND = { above: "", below: "" };

interface PullText {
  /** The hidden lines that mark the start and the end of Offshoot's part. */
  markers: { start: string; end: string };
  ticket: { id: string; file?: string; issue?: number; aboutIssue?: number };
  /** The number of the pull request whose branch this one is based on, and which must be merged first. */
  stackedOn?: number;
  /** The cost of all the runs that have worked on this pull request. */
  costUsd: number | null;
  /** The commit and the agent's summary from each run that added work, oldest first. */
  runSummaries: readonly { commit: string; summary: string }[];
  evidence: CheckEvidence;
  /**
   * The `verify` commands, which the table of checks lists. If the work is finished, a command that did not run in this
   * run is shown as passed in an earlier one.
   */
  verify: readonly string[];
  /** If there is no `verify` command, this says "not verified" and why. */
  notVerified: string | null;
  diffSize: DiffSize;
  /** Why the work is not finished, or null if it is finished. */
  unfinished: Reason | null;
  runUrl: string | null;
  /** Whether GitHub waits for a maintainer's approval before it runs CI on the pull request. */
  awaitsApproval: boolean;
  /** The text around Offshoot's part in the current body. It is null if the pull request does not exist yet. */
  around: Around | null;
  /** The repository's pull request template. It is used only when the pull request is opened. */
  template: string | null;
  /** A permanent link to the ticket's file. */
  fileUrl: string | null;
  warn: Warn;
}

export function pullBody(pull: PullText): string {
  const around = pull.around ?? aroundFromTemplate(pull);
  return composeBody(around, pull);
}

function aroundFromTemplate(pull: PullText): Around {
  if (!pull.template) return NOTHING_AROUND;

  const answers = { testing: testingAnswer(pull), issue: pull.ticket.issue ?? null, ticket: ticketName(pull) };
  const around = fillTemplate(pull.template, answers);

  const bodyWithoutSummaries = composeBody(around, { ...pull, runSummaries: [] });
  if (bodyWithoutSummaries.length <= MAX_BODY_LENGTH - MIN_ROOM_FOR_SUMMARY) return around;

  pull.warn("The pull request's template was left out, since the body would be too long for GitHub with it.");
  return NOTHING_AROUND;
}

/**
 * Answers a template's question about testing. The answer is never updated, so it states no result that a later run
 * could change.
 */
function testingAnswer({ verify }: PullText): string {
  if (verify.length === 0) return "No `verify` command was set when this was opened, so Offshoot ran no tests.";

  const oneLiners = verify.map((command) => command.trim().replaceAll("\n", "; "));
  const commands = oneLiners.map((command) => inlineCode(truncateText(command, MAX_NAME_LENGTH)));
  return `Offshoot checks the work with ${formatList(commands, MAX_LISTED_COMMANDS)}. The table of checks in this pull request has the latest results.`;
}

function composeBody({ above, below }: Around, pull: PullText): string {
  const { markers, unfinished, runSummaries } = pull;
  const top = [above, markers.start, ...warningBlocks(pull)];
  const bottom = [...checkBlocks(pull), ...footerBlocks(pull), markers.end, below];

  // GitHub limits the length of the body. Only the agent's summaries and the reason why the work is unfinished are
  // shortened to fit, so the table of checks and the "Closes #N" line are never cut off.
  let room = MAX_BODY_LENGTH - ROOM_FOR_MARKER_GROWTH - joinBlocks([...top, ...bottom]).length - BLOCK_SEPARATOR.length;

  let reason = "";
  if (unfinished) reason = quoteUntrusted(unfinished.message, Math.min(room, MAX_QUOTE_LENGTH));
  room -= reason.length;

  return joinBlocks([...top, reason, ...summaryBlocks(runSummaries, room), ...bottom]);
}

function warningBlocks({ evidence: { testChanges }, notVerified, unfinished }: PullText): Block[] {
  const warnings: string[] = [];

  if (testChanges && needsHumanReview(testChanges)) {
    warnings.push(`\`${testChanges.kind}\`: ${shortLiteral(testChangesText(testChanges))}`);
  }
  if (notVerified) warnings.push(`This work is ${escapeMarkdown(notVerified)}.`);
  if (unfinished) warnings.push(`This work is unfinished (\`${unfinished.code}\`). What is missing:`);

  return warnings.map((warning) => `> [!WARNING]\n> ${warning}`);
}

/**
 * Returns a section with the agent's summary for each run. Together they take at most `room` characters, divided
 * equally.
 */
function summaryBlocks(runs: PullText["runSummaries"], room: number): Block[] {
  const roomForEach = Math.floor(room / runs.length);

  return runs.map(({ commit, summary }, index) => {
    const heading = index === 0 ? "### Summary" : `### Follow-up ${commit.slice(0, SHORT_HASH_LENGTH)}`;
    const text = quoteUntrusted(summary, roomForEach - heading.length - 2 * BLOCK_SEPARATOR.length);
    if (!text) return null;
    return joinBlocks([heading, text]);
  });
}

function checkBlocks(pull: PullText): Block[] {
  const { checks, testProof, testChanges } = pull.evidence;
  const blocks: Block[] = [];

  const checkRows = checks.map(({ name, passed }) => [name, passed ? "✅ passed" : "❌ failed"]);
  const rows = [...checkRows, ...commandRows(pull), ...proofFacts(testProof)];
  if (rows.length > 0) blocks.push(table([["Check", "Result"], ...rows]));

  if (checks.length === 0) blocks.push("No check has run on this work.");
  if (testChanges) blocks.push(changedTestsSection(testChanges));
  return blocks;
}

/** Returns a table row for each command that ran in this run, and for each `verify` command that did not. */
function commandRows({ evidence: { commands }, verify, unfinished }: PullText): string[][] {
  const rows: string[][] = [];

  for (const run of commands) {
    const icon = run.exitCode === 0 ? "✅" : "❌";
    rows.push([escapeMarkdown(commandLabel(run)), `${icon} ${commandResult(run)}`]);
  }

  const resultIfNotRun = unfinished ? "not run" : "✅ passed in an earlier run";
  for (const command of verify) {
    const hasRun = commands.some((run) => run.name === "verify" && run.command === command);
    if (!hasRun) rows.push([escapeMarkdown(commandLabel({ name: "verify", command })), resultIfNotRun]);
  }

  const excess = rows.length - MAX_COMMAND_ROWS;
  if (excess <= 0) return rows;
  return [...rows.slice(0, MAX_COMMAND_ROWS), [`${excess} more commands`, "in `result.json`"]];
}

export function changedTestsSection(changes: TestChanges): string {
  const blocks = ["### Changes to the old tests"];

  if (changes.kind === "behaviour-changed") blocks.push(shortLiteral(testChangesText(changes)));
  if (changes.notJudged.length > 0) {
    const files = formatList(changes.notJudged, MAX_LISTED_FILES);
    blocks.push(
      shortLiteral(
        `Offshoot did not check each of these changed test files for weakened tests, so read them yourself: ${files}.`,
      ),
    );
  }

  blocks.push(quoteUntrusted(fencedCodeBlock(changes.patch, "diff"), MAX_QUOTE_LENGTH));
  return joinBlocks(blocks);
}

function footerBlocks(pull: PullText): Block[] {
  const { ticket, stackedOn, diffSize, costUsd, runUrl, awaitsApproval } = pull;
  const blocks = [ticketLine(pull)];
  if (ticket.aboutIssue !== undefined) blocks.push(`Made for #${ticket.aboutIssue}, which stays open.`);
  if (stackedOn !== undefined) blocks.push(`Stacked on #${stackedOn}, which is to be merged first.`);

  const runLink = runUrl ? ` ([run](${runUrl}))` : "";
  blocks.push(`Diff: ${sizeText(diffSize)}. Cost: ${formatCost(costUsd)}. Made by an agent, with Offshoot${runLink}.`);

  if (awaitsApproval) blocks.push(APPROVAL_NOTE);
  if (ticket.issue !== undefined) blocks.push(`Closes #${ticket.issue}`);
  return blocks;
}

function ticketLine(pull: PullText): string {
  if (!pull.ticket.file) return `${ticketName(pull)}.`;

  const file = inlineCode(pull.ticket.file);
  const link = pull.fileUrl ? `[${file}](${pull.fileUrl})` : file;
  return `${ticketName(pull)}, from ${link}.`;
}

function ticketName({ ticket }: PullText): string {
  return `Ticket ${inlineCode(truncateText(ticket.id, MAX_NAME_LENGTH))}`;
}

function shortLiteral(text: string): string {
  return escapeMarkdown(truncateText(text, MAX_WARNING_LENGTH));
}
