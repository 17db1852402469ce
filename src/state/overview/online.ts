// Joins this clone's tickets with Offshoot's open pull requests, the issues that need a person and the stop records.

import { issueId, ticketBranchName } from "../../contract/ticket.js";
import { findIssue, labelledIssues } from "../../github/issues.js";
import { encodeUrlPath } from "../../github/repo-id.js";
import type { Issue } from "../../github/schemas.js";
import { NEEDS_PERSON_LABEL } from "../github/needs-person-label.js";
import { type PullState, readPullOfBranch } from "../github/pull-state.js";
import { readStopMarker } from "../github/stop-marker.js";
import type { StopRecord } from "../store/stop-record.js";
import { remoteStopRecords } from "../store/stop-refs.js";
import { blankFacts, type LocalTicket, type OnlineSources, type PullFacts, type TicketFacts } from "./facts.js";
import { basicPullFacts, type OpenPulls, readOpenPulls, withProblems } from "./pulls.js";

/** What the lists that are read once say about one branch. */
interface Found {
  id: string;
  branch: string;
  issueNumber?: number;
  local?: LocalTicket;
  openPull?: PullState;
  labelledIssue?: Issue;
  remoteRecord?: StopRecord;
  localRecord?: StopRecord;
}

const TICKETS_AT_ONCE = 8;
const NO_OPEN_PULLS: OpenPulls = { pulls: [], bases: null };

export async function readOnline(
  local: readonly LocalTicket[],
  localRecords: readonly StopRecord[],
  sources: OnlineSources,
): Promise<TicketFacts[]> {
  const { repo, github, branchPrefix, ifUnreadable, remoteLimit } = sources;
  const leavesOut = (what: string): string => `This list leaves out ${what}.`;
  const [open, issues, remoteRecords] = await Promise.all([
    readOpenPulls(sources).catch(ifUnreadable(leavesOut("the open pull requests"), NO_OPEN_PULLS)),
    labelledIssues(github, [NEEDS_PERSON_LABEL], "open").catch(ifUnreadable(leavesOut("the labelled issues"), [])),
    remoteStopRecords(repo, remoteLimit()).catch(ifUnreadable(leavesOut("tickets that stopped elsewhere"), [])),
  ]);

  const found = joinByBranch({ local, localRecords, remoteRecords, pulls: open.pulls });
  for (const labelledIssue of issues) addIssue(found, labelledIssue, branchPrefix);

  const tickets: TicketFacts[] = [];
  for (let start = 0; start < found.length; start += TICKETS_AT_ONCE) {
    const batch = found.slice(start, start + TICKETS_AT_ONCE);
    tickets.push(...(await Promise.all(batch.map((ticket) => readFacts(ticket, open, sources)))));
  }
  return tickets;
}

interface Lists {
  local: readonly LocalTicket[];
  localRecords: readonly StopRecord[];
  remoteRecords: readonly StopRecord[];
  pulls: readonly PullState[];
}

function joinByBranch(lists: Lists): Found[] {
  const found = new Map<string, Found>();
  const add = (id: string, branch: string, issueNumber: number | undefined, more: Partial<Found>): void => {
    const earlier = found.get(branch);
    found.set(branch, { id, branch, ...earlier, ...more, issueNumber: earlier?.issueNumber ?? issueNumber });
  };

  for (const local of lists.local) {
    add(local.id, local.branch, local.saved?.spec.ticket.github?.issue?.number, { local });
  }
  for (const openPull of lists.pulls) {
    const { own, raw } = openPull;
    if (own) add(own.ticket, raw.head.ref, own.issue?.number, { openPull });
  }
  for (const record of lists.remoteRecords) {
    if (record.last || found.has(record.branch))
      add(record.ticket, record.branch, record.issue, { remoteRecord: record });
  }
  for (const record of lists.localRecords) {
    if (record.last) add(record.ticket, record.branch, record.issue, { localRecord: record });
  }
  return [...found.values()];
}

function addIssue(found: Found[], labelledIssue: Issue, branchPrefix: string): void {
  const id = issueId(labelledIssue.number);
  const branch = ticketBranchName(id, branchPrefix);

  const known = found.filter((ticket) => ticket.issueNumber === labelledIssue.number || ticket.branch === branch);
  for (const ticket of known) ticket.labelledIssue = labelledIssue;
  if (known.length === 0) found.push({ id, branch, labelledIssue });
}

async function readFacts(found: Found, open: OpenPulls, sources: OnlineSources): Promise<TicketFacts> {
  const { id, branch, local, openPull, labelledIssue } = found;
  const onError = sources.ifUnreadable("This list may show tickets whose issue or pull request is closed.", null);

  const stop = await readStop(found, sources);
  let pull: PullFacts | null;
  if (openPull) {
    const basics = await basicPullFacts(sources.repo, openPull, local?.tip ?? null);
    pull = await withProblems(basics, open, sources);
  } else {
    pull = await readEndedPull(found, stop, sources).catch(onError);
  }

  // Finished work in an open pull request waits for a merge whatever its issue says, so the request is saved.
  const hasStopped = Boolean(stop?.last || pull?.unfinished || (!pull && (local || found.localRecord)));
  let issue = labelledIssue ?? null;
  if (!issue && hasStopped && found.issueNumber !== undefined) {
    issue = await findIssue(sources.github, found.issueNumber).catch(onError);
  }

  const facts = { ...blankFacts(id, branch, issue?.title ?? openPull?.raw.title), stop, pull };
  if (issue) {
    const { number, html_url: url, state } = issue;
    facts.issue = { number, url, isClosed: state === "closed", needsPerson: issue === labelledIssue };
  }
  if (stop?.file) facts.fileUrl = `${sources.github.repoId.url}/blob/HEAD/${encodeUrlPath(stop.file)}`;
  return { ...facts, isAnswered: await readIsAnswered(facts, issue, sources) };
}

async function readIsAnswered(
  { stop, pull }: TicketFacts,
  issue: Issue | null,
  sources: OnlineSources,
): Promise<boolean> {
  const hasEnded = issue?.state === "closed" || (pull !== null && pull.status !== "open");
  if (!stop?.last || hasEnded) return false;

  const onError = sources.ifUnreadable("This list may show questions that have been answered.", false);
  return sources.hasAnswer(sources.github, { stop, issue, openPull: pull?.number ?? null }).catch(onError);
}

/** This clone's record comes last, since it may be a copy of one that a run elsewhere has since deleted. */
async function readStop(found: Found, { github, ifUnreadable }: OnlineSources): Promise<StopRecord | null> {
  const { id, remoteRecord, localRecord = null, labelledIssue, openPull } = found;
  if (remoteRecord) return remoteRecord;

  // A run that opens a pull request pushes its record too.
  if (openPull) return null;
  if (!labelledIssue) return localRecord;

  const onError = ifUnreadable("This list may not say why an issue needs a person.", null);
  const marker = await readStopMarker({ github, number: labelledIssue.number, ticket: id }).catch(onError);
  return marker ?? localRecord;
}

/** Reads the branch's closed or merged pull request, unless the ticket has been taken up again since. */
async function readEndedPull(found: Found, stop: StopRecord | null, sources: OnlineSources): Promise<PullFacts | null> {
  const { branch, local } = found;
  const mayHavePull = local?.saved?.spec.push ?? Boolean(local || stop?.last);
  if (!mayHavePull) return null;

  const pull = await readPullOfBranch(sources.github, branch);
  if (!pull || pull.status === "open") return null;
  if (stop && isLaterThan(stop, pull)) return null;
  return basicPullFacts(sources.repo, pull, local?.tip ?? null);
}

/** Whether a run wrote the record after the pull request had ended. */
function isLaterThan(stop: StopRecord, { number, own }: PullState): boolean {
  if (stop.retriedPull === number || stop.reopened > (own?.issue?.reopened ?? 0)) return true;
  if (own?.textVersion) return own.textVersion.task !== stop.textVersion.task;
  return own?.text !== stop.textHash;
}
