import type { PlanResult, RunResult, RunStatus, Status, TicketResult } from "../contract/result.js";
import { clipped, counted, dollars, duration, listed } from "../contract/wording.js";
import { commandText, type Fact, needsReading, proofFacts, sizeText, testChangesText } from "./evidence.js";
import { joined } from "./markdown.js";
import { columns } from "./terminal/columns.js";

const LONGEST_TITLE = 60;
const LONGEST_PATCH = 2000;
const MOST_IDLE_ROWS = 10;
const MOST_BLOCKED_ROWS = 200;

const titleOf = ({ title }: { title: string }): string => clipped(title, LONGEST_TITLE);

type Ending = Pick<TicketResult, "reason"> & Partial<Pick<TicketResult, "notVerified">> & { status: string };

export function headline({ status, reason, notVerified }: Ending): string {
  if (status === "succeeded" && notVerified) return "succeeded, not verified";
  return reason && status !== "unchanged" ? `${status} (${reason.code})` : status;
}

/** The agent's summary, unless the reason quotes all of it. */
export function summaryBesideReason({ reason, summary }: TicketResult): string {
  return reason?.message.includes(`: ${summary}\n`) ? "" : summary;
}

/** The facts of a ticket's result that are worth showing, by label. */
export function factsOf(ticket: TicketResult): Fact[] {
  const { cleanup, landedOn } = ticket;
  const pushed = ticket.pushed ? " (pushed)" : "";
  const facts: [string, string | null | false][] = [
    landedOn ? ["Landed on", landedOn + pushed] : ["Branch", ticket.commit && `${ticket.branch}${pushed}`],
    [ticket.status === "succeeded" ? "Commit" : "Saved as", ticket.commit?.slice(0, 12) ?? null],
    ["Pull request", ticket.pullRequest && `${ticket.pullRequest.url}${ticket.pullRequest.draft ? " (draft)" : ""}`],
    ["Files", listed(ticket.files)],
    ["Diff", ticket.diffSize && sizeText(ticket.diffSize)],
    ["Checks", ticket.checks.map(({ name, passed }) => `${name} ${passed ? "passed" : "FAILED"}`).join(", ")],
    ["Verify", ticket.notVerified],
    ...ticket.commands.map((run): Fact => ["Ran", commandText(run)]),
    ...proofFacts(ticket.testProof).map(([label, value]): Fact => ["Test proof", `${label} ${value}`]),
    ["Agent", ticket.attempts > 0 && effortText(ticket)],
    ["Denied", listed(ticket.deniedTools)],
    ["Refused", ticket.refusedHosts.length > 0 && `${listed(ticket.refusedHosts)} (add to \`allow-hosts\`)`],
    ["Restore", ticket.restore],
    ["Worktree", cleanup?.removed ? "removed" : whyKept(ticket)],
    ["Next", ticket.next],
  ];
  return facts.flatMap(([label, value]) => (value ? [[label, value]] : []));
}

export function effortText({ attempts, costUsd, durationMs }: TicketResult): string {
  return `${counted(attempts, "attempt")}, ${dollars(costUsd)}, ${duration(durationMs)}`;
}

function whyKept({ cleanup, worktreePath }: TicketResult): string | null {
  if (!worktreePath || cleanup?.removed) return null;
  return cleanup ? `${worktreePath} (${cleanup.code}). ${cleanup.reason}` : `${worktreePath} (kept)`;
}

/** Where a ticket's work is now, in a few words. */
export function whereItIs({ landedOn, branch, commit, bundle, pullRequest }: TicketResult): string {
  if (pullRequest) return `${pullRequest.draft ? "draft " : ""}#${pullRequest.number}`;
  if (commit) return `${landedOn ?? branch} ${commit.slice(0, 8)}`;
  return bundle ? "in a bundle" : "";
}

/** A long-lived tracker is mostly tickets that need nothing, and a table of them would hide the rest. */
export function withoutIdle<T extends Pick<TicketResult, "reason">>(
  tickets: readonly T[],
): { shown: T[]; note: string } {
  const count = (code: string): number => tickets.filter(({ reason }) => reason?.code === code).length;
  const [done, notReady] = [count("done"), count("not-ready")];
  const hidesIdle = done + notReady > MOST_IDLE_ROWS;
  let blocked = 0;
  const shown = tickets.filter(({ reason }) => {
    if (reason?.code === "blocked") return ++blocked <= MOST_BLOCKED_ROWS;
    return !hidesIdle || (reason?.code !== "done" && reason?.code !== "not-ready");
  });
  const hidden = [
    hidesIdle && `${done} done, ${notReady} not ready`,
    blocked > MOST_BLOCKED_ROWS && `${blocked - MOST_BLOCKED_ROWS} more that wait`,
  ].filter(Boolean);
  return { shown, note: hidden.length > 0 ? `Not listed: ${hidden.join(", ")}.` : "" };
}

export function totals({ tickets, costUsd, durationMs }: RunResult): string {
  const statuses: Status[] = ["succeeded", "unchanged", "failed", "cancelled", "skipped"];
  const counts = statuses.flatMap((status) => {
    const count = tickets.filter((ticket) => ticket.status === status).length;
    return count > 0 ? [`${count} ${status}`] : [];
  });
  return `${counts.join(", ") || "No tickets"}; ${dollars(costUsd)}; ${duration(durationMs)}`;
}

function changedTestsOf({ testChanges }: TicketResult): string | false {
  if (!testChanges) return false;
  const patch = clipped(testChanges.patch, LONGEST_PATCH);
  // A warning or the reason describes such changes already.
  return needsReading(testChanges) ? patch : `${testChangesText(testChanges)}\n${patch}`;
}

/** What a reader of the table still has to be told about a ticket: why it failed, waits or was kept. */
export function notesOn(ticket: TicketResult): string[] {
  const { reason, status, commit, summary, restore, refusedHosts, warnings } = ticket;
  const kept = whyKept(ticket);
  const notes = [
    reason?.code !== "done" && reason?.message,
    // Without a commit, the summary is the result or the explanation.
    !commit && (status === "succeeded" || status === "unchanged") && summary,
    commit && needsReading(ticket.testChanges) && summaryBesideReason(ticket) && `The agent says: ${summary}`,
    changedTestsOf(ticket),
    status === "succeeded" && ticket.notVerified && `The work is ${ticket.notVerified}.`,
    restore && `To restore its work: ${restore}`,
    refusedHosts.length > 0 && `Refused hosts: ${listed(refusedHosts)} (add to \`allow-hosts\`)`,
    ...warnings,
    kept && `Worktree: ${kept}`,
    ticket.next && `Next: ${ticket.next}`,
  ];
  return notes.filter((note) => typeof note === "string" && note !== "") as string[];
}

export function resultText(result: RunResult): string {
  const [only, ...others] = result.tickets;
  const blocks = only && others.length === 0 ? ticketText(only) : tableText(result);
  return [...blocks, `Report: ${result.reportDir}`].filter(Boolean).join("\n\n");
}

function ticketText(ticket: TicketResult): (string | false | undefined)[] {
  return [
    `${ticket.id} ${headline(ticket)}: ${ticket.title}`,
    ticket.reason?.message,
    summaryBesideReason(ticket),
    ticket.output !== null && JSON.stringify(ticket.output, null, 2),
    changedTestsOf(ticket),
    columns(factsOf(ticket)).replace(/^(?=.)/gm, "  "),
  ];
}

export function effortOf({ startedAt, attempts, durationMs, costUsd }: TicketResult): string[] {
  return startedAt ? [String(attempts), duration(durationMs), dollars(costUsd)] : ["", "", ""];
}

function tableText(result: RunResult): string[] {
  const { shown, note } = withoutIdle(result.tickets);
  const rows = shown.map((each) => [each.id, headline(each), ...effortOf(each), whereItIs(each), titleOf(each)]);
  const notes = shown.map((each) => {
    const lines = notesOn(each).join("\n");
    return lines && `${each.id} ${headline(each)}\n${lines.replace(/^(?=.)/gm, "  ")}`;
  });
  const table =
    rows.length > 0 ? columns([["Ticket", "Status", "Tries", "Time", "Cost", "Work", "Title"], ...rows]) : "";
  return [...notes, table, [totals(result), note].filter(Boolean).join("\n")];
}

export function planText({ tickets, matrix, warnings }: PlanResult): string {
  const { shown, note } = withoutIdle(tickets);
  const rows = shown.map(({ id, state, title, reason }) => [id, state, clipped(title, 40), reason?.message ?? ""]);
  return joined([
    rows.length > 0 && columns([["Ticket", "State", "Title", "Why"], ...rows]),
    [planTotals(tickets), note, ...warnings].filter(Boolean).join("\n"),
    matrix?.only.map((ids, index) => `Shard ${index + 1}: ${ids}`).join("\n"),
  ]);
}

export function planTotals(tickets: PlanResult["tickets"]): string {
  const counts = ["ready", "waiting", "skipped", "invalid"].map(
    (state) => `${tickets.filter((ticket) => ticket.state === state).length} ${state}`,
  );
  return `${counts.join(", ")}.`;
}

export function statusText({ runId, state, exitCode, costUsd, tickets, reportDir }: RunStatus): string {
  const { shown, note } = withoutIdle(tickets);
  const rows = shown.map((each) => [
    each.id,
    headline(each),
    each.step ?? "",
    ...(each.startedAt ? [duration(each.durationMs), dollars(each.costUsd)] : ["", ""]),
    titleOf(each),
  ]);
  const how = {
    running: "is running",
    finished: `ended with exit code ${exitCode}`,
    killed: "was killed; run again to continue",
  };
  return joined([
    `Run ${runId} ${how[state]}. It has cost ${dollars(costUsd)}.`,
    rows.length > 0 && columns([["Ticket", "Status", "Step", "Time", "Cost", "Title"], ...rows]),
    [note, `Report: ${reportDir}`].filter(Boolean).join("\n"),
  ]);
}
