import type { Warn } from "../../contract/errors.js";
import type { DiffSize, Evidence, Reason, TestChanges } from "../../contract/result.js";
import { clipped, dollars, fenced, listed } from "../../contract/wording.js";
import { commandLabel, commandResult, needsReading, proofFacts, sizeText, testChangesText } from "../evidence.js";
import { type Block, inlineCode, joined, literal, table } from "../markdown.js";
import { fillTemplate } from "./pull-template.js";
import { quoted } from "./quoted.js";

export const LONGEST_BODY = 65_536;
const LONGEST_REASON = 10_000;
const LONGEST_WARNING = 2000;
const MOST_COMMANDS = 20;
const LONGEST_NAME = 200;
/** What a template must leave for the agent's words. */
const LEAST_ROOM = 5000;

/** Repairs and auto-merge add to the marker of a body that has been written. */
const MARKER_GROWTH = 400;

interface Around {
  above: string;
  below: string;
}

const NOTHING_AROUND = { above: "", below: "" };

export interface PullText {
  /** The hidden lines between which Offshoot's part goes. */
  markers: { start: string; end: string };
  ticket: { id: string; file?: string; issue?: number };
  /** The pull request that this one is stacked on. */
  stackedOn?: number;
  /** Over all its rounds. */
  costUsd: number | null;
  /** What the agent said of each round of work, oldest first. */
  rounds: readonly { commit: string; summary: string }[];
  evidence: Evidence;
  /** The commands that finished work has passed, in this run or an earlier one. */
  verify: readonly string[];
  /** Why there are none. */
  notVerified: string | null;
  diffSize: DiffSize;
  /** What is missing, if the work is not finished. */
  unfinished: Reason | null;
  runUrl: string | null;
  awaitsApproval: boolean;
  /** What people have written around Offshoot's part. Null for a pull request that is being opened. */
  around: Around | null;
  /** The repository's, for a pull request that is being opened. */
  template: string | null;
  /** The permanent address of the ticket's file. */
  fileUrl: string | null;
  warn: Warn;
}

const APPROVAL =
  "> [!NOTE]\n> This was opened with `GITHUB_TOKEN`, so its CI awaits approval by a maintainer. A GitHub App's token avoids that.";

export function pullBody(text: PullText): string {
  const { template, ticket } = text;
  if (text.around || !template) return bodyBetween(text.around ?? NOTHING_AROUND, text);
  const answers = { testing: testingText(text), issue: ticket.issue ?? null, ticket: ticketName(text) };
  const around = fillTemplate(template, answers);
  if (bodyBetween(around, { ...text, rounds: [] }).length <= LONGEST_BODY - LEAST_ROOM)
    return bodyBetween(around, text);
  text.warn("The pull request's template was left out, since the body has no room for it beside the checks.");
  return bodyBetween(NOTHING_AROUND, text);
}

function ticketName({ ticket }: PullText): string {
  return `Ticket ${inlineCode(clipped(ticket.id, LONGEST_NAME))}`;
}

function ticketLine(text: PullText): string {
  const file = text.ticket.file && inlineCode(text.ticket.file);
  return `${ticketName(text)}${file ? `, from ${text.fileUrl ? `[${file}](${text.fileUrl})` : file}` : ""}.`;
}

/** It names no result, which a later round could make untrue. */
function testingText({ verify }: PullText): string {
  if (verify.length === 0) return "No `verify` command was set when this was opened, so Offshoot ran no tests.";
  const commands = verify.map((command) => inlineCode(clipped(command.trim().replaceAll("\n", "; "), LONGEST_NAME)));
  return `Offshoot checks the work with ${listed(commands, 5)}. Its table of checks has the latest results.`;
}

function bodyBetween({ above, below }: Around, text: PullText): string {
  const { markers, ticket, stackedOn, rounds, unfinished, runUrl, awaitsApproval } = text;
  const { testChanges } = text.evidence;
  const compose = (reason: Block, summaries: readonly Block[]): string =>
    joined([
      above,
      markers.start,
      testChanges &&
        needsReading(testChanges) &&
        `> [!WARNING]\n> \`${testChanges.kind}\`: ${literal(clipped(testChangesText(testChanges), LONGEST_WARNING))}`,
      text.notVerified && `> [!WARNING]\n> This work is ${literal(text.notVerified)}.`,
      unfinished && `> [!WARNING]\n> This work is unfinished (\`${unfinished.code}\`). What is missing:`,
      reason,
      ...summaries,
      checksTable(text),
      text.evidence.checks.length === 0 && "No check has run on this work.",
      testChanges && changedTests(testChanges),
      ticketLine(text),
      stackedOn !== undefined && `Stacked on #${stackedOn}, which is to be merged first.`,
      `Diff: ${sizeText(text.diffSize)}. Cost: ${dollars(text.costUsd)}. Made by an agent, with Offshoot${runUrl ? ` ([run](${runUrl}))` : ""}.`,
      awaitsApproval && APPROVAL,
      ticket.issue !== undefined && `Closes #${ticket.issue}`,
      markers.end,
      below,
    ]);

  // Only the agent's words are cut, so the checks and the closing line always stay.
  let remaining = LONGEST_BODY - MARKER_GROWTH - compose(null, []).length;
  const reason = unfinished && quoted(unfinished.message, Math.min(remaining - 2, LONGEST_REASON));
  remaining -= (reason?.length ?? 0) + 2;
  const share = Math.floor(remaining / rounds.length);
  const summaries = rounds.map(({ commit, summary }, index) => {
    const heading = index === 0 ? "### Summary" : `### Follow-up ${commit.slice(0, 8)}`;
    const text = quoted(summary, share - heading.length - 4);
    return text && `${heading}\n\n${text}`;
  });
  return compose(reason, summaries);
}

function checksTable({ evidence: { checks, commands, testProof }, verify, unfinished }: PullText): Block {
  const mark = (hasPassed: boolean): string => (hasPassed ? "✅" : "❌");
  const notRun = verify.filter((command) => !commands.some((run) => run.name === "verify" && run.command === command));
  const commandRows = [
    ...commands.map((run) => [literal(commandLabel(run)), `${mark(run.exitCode === 0)} ${commandResult(run)}`]),
    ...notRun.map((command) => [
      literal(commandLabel({ name: "verify", command })),
      unfinished ? "not run" : "✅ passed in an earlier run",
    ]),
  ];
  const more = commandRows.length - MOST_COMMANDS;
  const rows = [
    ...checks.map(({ name, passed }) => [name, `${mark(passed)} ${passed ? "passed" : "failed"}`]),
    ...commandRows.slice(0, MOST_COMMANDS),
    ...(more > 0 ? [[`${more} more commands`, "in `result.json`"]] : []),
    ...proofFacts(testProof),
  ];
  return rows.length > 0 && table([["Check", "Result"], ...rows]);
}

export function changedTests(changes: TestChanges): string {
  const why = changes.kind === "behaviour-changed" && literal(clipped(testChangesText(changes), LONGEST_WARNING));
  const notJudged =
    changes.notJudged.length > 0 &&
    literal(clipped(`These were not judged one by one: ${listed(changes.notJudged, 30)}.`, LONGEST_WARNING));
  return joined([
    "### Changes to the old tests",
    why,
    notJudged,
    quoted(fenced(changes.patch, "diff"), LONGEST_REASON),
  ]);
}
