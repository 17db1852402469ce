// Writes the body of a pull request. Offshoot's part of the body lies between two hidden markers, and each run rewrites
// it. The text above and below the markers comes from the repository's template or from people, and stays as it is.

import type { Warn } from "../../contract/errors.js";
import type { CheckEvidence } from "../../contract/evidence.js";
import type { Asked, DiffSize, Reason } from "../../contract/result.js";
import { formatCost, formatList, truncateText } from "../../contract/wording.js";
import { shortCommand, sizeText } from "../evidence.js";
import { type Block, inlineCode, joinBlocks } from "../markdown.js";
import { outlineOf } from "../outline/outline.js";
import type { Round } from "../outline/parts.js";
import { fillTemplate } from "./fill-template.js";
import { fitPage, outlineBlocks } from "./outline.js";

/** GitHub's limit on the length of a pull request's body or a comment. */
export const MAX_BODY_LENGTH = 65_536;
const MAX_NAME_LENGTH = 200;
const MAX_LISTED_COMMANDS = 5;

/** The repository's template is used only if it leaves this many characters for each part, such as the summary. */
const MIN_PART_BESIDE_TEMPLATE = 2000;
/**
 * This many characters of the pull request's body stay free. Offshoot keeps data in a hidden HTML comment in the body,
 * and adds to that data when it repairs failing CI or turns on auto-merge.
 */
const ROOM_FOR_MARKER_GROWTH = 400;

const APPROVAL_NOTE =
  "> [!NOTE]\n> This was opened with `GITHUB_TOKEN`, so its CI awaits approval by a maintainer. To avoid that, give Offshoot a GitHub App's token.";

const NO_ROOM_NOTE = "The rest of this description leaves no room for Offshoot's report on the work.";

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
  asked: Asked | null;
  /** The number of the pull request whose branch this one is based on, and which must be merged first. */
  stackedOn?: number;
  /** The cost of all the runs that have worked on this pull request. */
  costUsd: number | null;
  /** The commit and the agent's summary from each run that added work, oldest first. */
  runSummaries: readonly Round[];
  evidence: CheckEvidence;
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
  /** The address under which GitHub has the files of the pull request's head commit. */
  filesUrl: string;
  warn: Warn;
}

export function pullBody(pull: PullText): string {
  if (pull.template && !pull.around) {
    const answers = { testing: testingAnswer(pull), issue: pull.ticket.issue ?? null, ticket: ticketName(pull) };
    const body = fitBody(fillTemplate(pull.template, answers), pull, MIN_PART_BESIDE_TEMPLATE);
    if (body) return body;

    pull.warn("The pull request's template was left out, since the body would be too long for GitHub with it.");
  }

  const around = pull.around ?? NOTHING_AROUND;
  return fitBody(around, pull) ?? bodyWith([NO_ROOM_NOTE], around, pull);
}

/**
 * Answers a template's question about testing. The answer is never updated, so it states no result that a later run
 * could change.
 */
function testingAnswer({ verify }: PullText): string {
  if (verify.length === 0) return "No `verify` command was set when this was opened, so Offshoot ran no tests.";

  const commands = verify.map((command) => inlineCode(shortCommand(command)));
  return `Offshoot checks the work with ${formatList(commands, MAX_LISTED_COMMANDS)}. The evidence in this pull request has the latest results.`;
}

/** Only the outline is shortened to fit, so people's text and the "Closes #N" line are never cut off. */
function fitBody(around: Around, pull: PullText, minPartLength?: number): string | null {
  const { runSummaries: rounds, unfinished: stop, filesUrl, diffSize, costUsd } = pull;
  const outline = outlineOf({ ...pull, rounds, stop, isUnfinished: stop !== null });
  const details = [[`Diff: ${sizeText(diffSize)}.`], [`Cost: ${costUsd === null ? "unknown" : formatCost(costUsd)}.`]];

  const write = (partLength: number): string =>
    bodyWith(
      outlineBlocks(outline, { filesUrl, isAnswer: false, foldsLongSummary: true, details }, partLength),
      around,
      pull,
    );
  return fitPage(write, MAX_BODY_LENGTH - ROOM_FOR_MARKER_GROWTH, minPartLength);
}

function bodyWith(blocks: readonly Block[], { above, below }: Around, pull: PullText): string {
  const { start, end } = pull.markers;
  return joinBlocks([above, start, ...blocks, ...footerBlocks(pull), end, below]);
}

function footerBlocks(pull: PullText): Block[] {
  const { ticket, stackedOn, runUrl, awaitsApproval } = pull;
  const runLink = runUrl ? ` ([run](${runUrl}))` : "";

  const blocks = [`${ticketLine(pull)} Made by an agent, with Offshoot${runLink}.`];
  if (ticket.aboutIssue !== undefined) blocks.push(`Made for #${ticket.aboutIssue}, which stays open.`);
  if (stackedOn !== undefined) blocks.push(`Stacked on #${stackedOn}, which is to be merged first.`);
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
