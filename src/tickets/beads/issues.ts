import { getNodeValue } from "jsonc-parser";
import { z } from "zod";
import type { ReadTicket } from "../../contract/ticket.js";
import { badEntry, entryTicket, sections } from "../shared-file/entry-ticket.js";
import type { Entry, SharedFormat } from "../shared-file/format.js";
import { membersOf, parseJson, withMember } from "../shared-file/json.js";
import { CannotMark, type Statuses, statusIn } from "../status.js";
import { bodyOf, type Issue, issueSchema } from "./issue.js";
import { isDeleted, Relations } from "./relations.js";

const STATUSES: Statuses = { tracker: "beads", done: "closed", others: ["open", "in_progress", "blocked", "deferred"] };
const DEFAULT_PRIORITY = 2;

interface Line extends Entry {
  line: number;
  value: unknown;
}

const recordSchema = z.record(z.string(), z.unknown()).catch({});

/** The lines that hold issues. An export may also have a header, and the memories of `bd remember`. */
function issueLines(text: string, source: string): Line[] {
  return [...text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)].flatMap(({ 1: json = "", index: start }, before) => {
    if (!json.trim()) return [];
    const value = parseLine(json, source, before);
    const { id, _schema, _type = "issue" } = recordSchema.parse(value);
    if (_schema !== undefined || _type !== "issue") return [];
    const line = before + 1;
    const name = (typeof id === "string" && id.trim()) || `${source}:${line}`;
    return [{ id: name, start, end: start + json.length, line, value }];
  });
}

/** One broken line refuses the file: it could be a blocker of any other, or half of a merge conflict. */
function parseLine(json: string, source: string, linesBefore: number): unknown {
  try {
    return JSON.parse(json);
  } catch {
    // The slower parser says what is wrong.
    return getNodeValue(parseJson(json, source, linesBefore));
  }
}

/** Many tools write JSON lines with an id and a title. Only beads has an `issue_type` beside them. */
export function looksLikeBeads(text: string, source: string, hasItsName: boolean): boolean {
  const records = issueLines(text, source).map(({ value }) => recordSchema.parse(value));
  const keys = ["id", "title", hasItsName ? "status" : "issue_type"];
  return records.length === 0 ? hasItsName : records.some((record) => keys.every((key) => key in record));
}

function tickets(text: string, source: string): ReadTicket[] {
  const read = issueLines(text, source).map(({ id, line, value }) => ({
    location: { id, source, line },
    ...issueSchema.safeParse(value),
  }));
  const relations = new Relations(read.flatMap(({ data }) => data ?? []));
  const rank = (issue?: Issue): number => (typeof issue?.priority === "number" ? issue.priority : DEFAULT_PRIORITY);
  const now = Date.now();
  return read
    .filter(({ data }) => !data || !isDeleted(data))
    .sort((a, b) => rank(a.data) - rank(b.data))
    .map((each) => {
      if (!each.success) return badEntry(each.location, each.error);
      const issue = each.data;
      const message = relations.whyNotReady(issue, now);
      const parents = relations.parentsOf(issue).filter((parent) => !isDeleted(parent));
      return entryTicket("beads", each.location, {
        title: issue.title,
        body: bodyOf(issue),
        status: issue.status,
        dependsOn: relations.blockersOf(issue),
        skip: message ? { code: "not-ready", message } : undefined,
        context: sections(
          parents.map(({ id, title, description }) => [`The ticket is one part of ${id}: ${title}`, description]),
        ),
      });
    });
}

function withStatus(entry: string, status: string): string {
  const word = statusIn(STATUSES, status);
  const members = membersOf(parseJson(entry, ""));
  const textAt = (key: string): string => String(members.get(key)?.value ?? "");
  const isClosing = word === STATUSES.done;
  if (textAt("status") === word && (!isClosing || textAt("closed_at"))) return entry;
  if (!isClosing && textAt("closed_at")) throw new CannotMark("it has been closed. Use `bd reopen`");
  // beads imports only an issue that is newer than its own, and wants the time of a closing. The clock will not do: the
  // tree that lands must be the one that was checked.
  const last = Date.parse(textAt("updated_at") || textAt("created_at"));
  const time = Number.isNaN(last) ? null : new Date(last + 1000).toISOString().replace(/\.\d+Z$/, "Z");
  const changes = { status: word, updated_at: time, closed_at: isClosing ? time : null };
  return Object.entries(changes).reduce(
    (text, [key, value]) => (value ? withMember(text, parseJson(text, ""), key, value) : text),
    entry,
  );
}

export const beadsFormat: SharedFormat = { entries: issueLines, tickets, withStatus };
