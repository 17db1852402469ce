import { getNodeValue } from "jsonc-parser";
import { z } from "zod";
import type { TicketOrBadTicket } from "../../contract/ticket.js";
import { badEntry, type EntryLocation, entryTicket, joinSections } from "../shared-file/entry-ticket.js";
import type { Entry, SharedFormat } from "../shared-file/format.js";
import { membersOf, parseJson, withMember } from "../shared-file/json.js";
import { CannotMarkError, type TrackerStatuses, toTrackerStatus } from "../status.js";
import { bodyOf, type Issue, issueSchema } from "./issue.js";
import { isDeleted, Relations } from "./relations.js";

const STATUSES: TrackerStatuses = {
  tracker: "beads",
  done: "closed",
  others: ["open", "in_progress", "blocked", "deferred"],
};
const DEFAULT_PRIORITY = 2;
const LINE = /([^\r\n]*)(?:\r\n?|\n|$)/g;

interface IssueLine extends Entry {
  line: number;
  value: unknown;
}

const recordSchema = z.record(z.string(), z.unknown()).catch({});

export const beadsFormat: SharedFormat = { entries: issueLines, tickets: readIssues, withStatus };

/** Finds the lines of a beads export that hold issues. Other lines hold a header, or the notes of `bd remember`. */
function issueLines(text: string, source: string): IssueLine[] {
  const lines: IssueLine[] = [];
  for (const [linesBefore, match] of [...text.matchAll(LINE)].entries()) {
    const json = match[1] ?? "";
    if (!json.trim()) continue;

    const value = parseLine(json, source, linesBefore);
    const { id, _schema, _type = "issue" } = recordSchema.parse(value);
    if (_schema !== undefined || _type !== "issue") continue;

    const line = linesBefore + 1;
    const ownId = typeof id === "string" ? id.trim() : "";
    lines.push({ id: ownId || `${source}:${line}`, start: match.index, end: match.index + json.length, line, value });
  }
  return lines;
}

/**
 * Parses one line of a beads export. One broken line makes the whole file invalid, because that line might hold an
 * issue that blocks the others, or be part of a merge conflict.
 */
function parseLine(json: string, source: string, linesBefore: number): unknown {
  try {
    return JSON.parse(json);
  } catch {
    // `parseJson` is slower than `JSON.parse`, but its error says what is wrong and on which line.
    return getNodeValue(parseJson(json, source, linesBefore));
  }
}

/**
 * Says whether a .jsonl file is an export of the beads issue tracker. Many tools write JSON lines with an id and a
 * title, so the file must also have one of beads' file names, or lines with beads' `issue_type` key.
 */
export function looksLikeBeads(text: string, source: string, hasBeadsName: boolean): boolean {
  const records = issueLines(text, source).map(({ value }) => recordSchema.parse(value));
  if (records.length === 0) return hasBeadsName;

  const requiredKeys = ["id", "title", hasBeadsName ? "status" : "issue_type"];
  return records.some((record) => requiredKeys.every((key) => key in record));
}

function readIssues(text: string, source: string): TicketOrBadTicket[] {
  const entries = issueLines(text, source).map(({ id, line, value }) => ({
    location: { id, source, line },
    parsed: issueSchema.safeParse(value),
  }));
  const relations = new Relations(entries.flatMap(({ parsed }) => parsed.data ?? []));
  const now = Date.now();

  const existing = entries.filter(({ parsed }) => !parsed.success || !isDeleted(parsed.data));
  existing.sort((a, b) => priorityOf(a.parsed.data) - priorityOf(b.parsed.data));
  return existing.map(({ location, parsed }) => {
    if (!parsed.success) return badEntry(location, parsed.error);
    return issueTicket(parsed.data, location, relations, now);
  });
}

function priorityOf(issue: Issue | undefined): number {
  if (typeof issue?.priority === "number") return issue.priority;
  return DEFAULT_PRIORITY;
}

function issueTicket(issue: Issue, location: EntryLocation, relations: Relations, now: number): TicketOrBadTicket {
  const message = relations.findNotReadyReason(issue, now);
  const parents = relations.parentsOf(issue).filter((parent) => !isDeleted(parent));
  const context = joinSections(
    parents.map(({ id, title, description }) => [`The ticket is one part of ${id}: ${title}`, description]),
  );

  return entryTicket("beads", location, {
    title: issue.title,
    body: bodyOf(issue),
    status: issue.status,
    dependsOn: relations.blockersOf(issue),
    skip: message ? { code: "not-ready", message } : undefined,
    context,
  });
}

function withStatus(entry: string, status: string): string {
  const newStatus = toTrackerStatus(STATUSES, status);
  const members = membersOf(parseJson(entry, ""));
  const textAt = (key: string): string => String(members.get(key)?.value ?? "");

  const isClosing = newStatus === STATUSES.done;
  const hasClosingTime = textAt("closed_at") !== "";
  if (textAt("status") === newStatus && (!isClosing || hasClosingTime)) return entry;
  if (!isClosing && hasClosingTime) throw new CannotMarkError("the issue has been closed. Use `bd reopen`");

  // beads imports an edited issue only if its `updated_at` is later than in beads' own database. The time is moved on
  // by one second, and is not taken from the clock, because Offshoot makes this edit once to check the work and again
  // to deliver it, and both must give the same file.
  const time = oneSecondAfter(textAt("updated_at") || textAt("created_at"));

  let edited = setKey(entry, "status", newStatus);
  if (time) edited = setKey(edited, "updated_at", time);
  if (time && isClosing) edited = setKey(edited, "closed_at", time);
  return edited;
}

function setKey(json: string, key: string, value: string): string {
  return withMember(json, parseJson(json, ""), key, value);
}

function oneSecondAfter(time: string): string | null {
  const ms = Date.parse(time);
  if (Number.isNaN(ms)) return null;
  return new Date(ms + 1000).toISOString().replace(/\.\d+Z$/, "Z");
}
