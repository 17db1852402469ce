import type { Warn } from "../../contract/errors.js";
import type { DiffSize, Evidence, Reason, TestChanges } from "../../contract/result.js";
import { clipped, dollars, fenced, listed } from "../../contract/wording.js";
import { aroundMarkers, END_MARKER, type MarkerOf, markerText } from "../../state/github/markers.js";
import type { Round } from "../../state/store/trailers.js";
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
const MARKER_GROWTH = 200;

export interface PullText {
  marker: MarkerOf<"pull">;
  /** What the agent said of each round of work, oldest first. */
  rounds: readonly Round[];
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
  /** The body as it is now, in which people may have written too. */
  current: string;
  /** The repository's, for a pull request that is being opened. */
  template: string | null;
  /** The permanent address of the ticket's file. */
  fileUrl: string | null;
  warn: Warn;
}

const APPROVAL =
  "> [!NOTE]\n> This was opened with `GITHUB_TOKEN`, so its CI awaits approval by a maintainer. A GitHub App's token avoids that.";

export function pullBody(text: PullText): string {
  const { current, template, marker } = text;
  if (current || !template) return bodyBetween(aroundMarkers(current), text);
  const answers = { testing: testingText(text), issue: marker.issue?.number ?? null, ticket: ticketName(text) };
  const around = fillTemplate(template, answers);
  if (bodyBetween(around, { ...text, rounds: [] }).length <= LONGEST_BODY - LEAST_ROOM)
    return bodyBetween(around, text);
  text.warn("The pull request's template was left out, since the body has no room for it beside the checks.");
  return bodyBetween(aroundMarkers(""), text);
}

function ticketName({ marker }: PullText): string {
  return `Ticket ${inlineCode(clipped(marker.ticket, LONGEST_NAME))}`;
}

function ticketLine(text: PullText): string {
  const file = text.marker.file && inlineCode(text.marker.file);
  return `${ticketName(text)}${file ? `, from ${text.fileUrl ? `[${file}](${text.fileUrl})` : file}` : ""}.`;
}

/** It names no result, which a later round could make untrue. */
function testingText({ verify }: PullText): string {
  if (verify.length === 0) return "No `verify` command was set when this was opened, so Offshoot ran no tests.";
  const commands = verify.map((command) => inlineCode(clipped(command.trim().replaceAll("\n", "; "), LONGEST_NAME)));
  return `Offshoot checks the work with ${listed(commands, 5)}. Its table of checks has the latest results.`;
}

function bodyBetween({ above, below }: { above: string; below: string }, text: PullText): string {
  const { marker, rounds, unfinished, runUrl, awaitsApproval } = text;
  const { testChanges } = text.evidence;
  const compose = (reason: Block, summaries: readonly Block[]): string =>
    joined([
      above,
      markerText(marker),
      testChanges &&
        needsReading(testChanges) &&
        `> [!WARNING]\n> \`${testChanges.kind}\`: ${literal(clipped(testChangesText(testChanges), LONGEST_WARNING))}`,
      text.notVerified && `> [!WARNING]\n> This work is ${literal(text.notVerified)}.`,
      unfinished && `> [!WARNING]\n> This work is unfinished (\`${unfinished.code}\`). What is missing:`,
      reason,
      ...summaries,
      checksTable(text),
      text.evidence.checks.length === 0 &&
        (unfinished ? "No check has run on this work." : "This work passed its checks in an earlier run."),
      testChanges && changedTests(testChanges),
      ticketLine(text),
      marker.stack && `Stacked on #${marker.stack.below}, which is to be merged first.`,
      `Diff: ${sizeText(text.diffSize)}. Cost: ${dollars(marker.costUsd)}. Made by an agent, with Offshoot${runUrl ? ` ([run](${runUrl}))` : ""}.`,
      awaitsApproval && APPROVAL,
      marker.issue && `Closes #${marker.issue.number}`,
      END_MARKER,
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
