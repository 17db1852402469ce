import { getNodeValue, type Node } from "jsonc-parser";
import type { TicketOrBadTicket } from "../../contract/ticket.js";
import { badEntry, entryTicket } from "../shared-file/entry-ticket.js";
import type { Entry, SharedFormat } from "../shared-file/format.js";
import { itemsOf, lineFinder, membersOf, parseJson, withMember } from "../shared-file/json.js";
import { isDoneStatus, toTrackerStatus } from "../status.js";
import { DEFAULT_TAG, STATUSES, taskId } from "./names.js";
import { isCancelledOrDeferred, type Task, taskSchema, ticketFieldsOf } from "./task.js";

const PRIORITIES = ["critical", "high", "medium", "low"];

export const taskmasterFormat: SharedFormat = { entries: findEntries, tickets: ticketsOfAllTags, withStatus };

/** Finds each tag's tasks in a tasks.json. A file from before Taskmaster had tags has one list, at the top level. */
export function tasksByTag(text: string, source: string): Map<string, Node[]> {
  const tags = new Map<string, Node[]>();
  for (const [key, value] of membersOf(parseJson(text, source))) {
    if (key === "tasks" && value.type === "array") {
      tags.set(DEFAULT_TAG, itemsOf(value));
      continue;
    }

    const list = membersOf(value).get("tasks");
    if (list?.type === "array") tags.set(key, itemsOf(list));
  }
  return tags;
}

/** Many other tools also keep a JSON list of `tasks`, so this looks for the keys that are typical of Taskmaster. */
export function looksLikeTaskmaster(tags: ReadonlyMap<string, Node[]>): boolean {
  if (tags.size === 0) return false;

  const tasks = [...tags.values()].flat();
  return tasks.length === 0 || tasks.some(hasTaskmasterKeys);
}

function hasTaskmasterKeys(task: Node): boolean {
  const members = membersOf(task);
  const hasKey = (key: string): boolean => members.has(key);
  return ["id", "title", "status"].every(hasKey) && ["dependencies", "subtasks", "testStrategy"].some(hasKey);
}

/** Makes tickets from the tasks of one tag, highest priority first. */
export function ticketsOfTag(text: string, source: string, tag: string, nodes: readonly Node[]): TicketOrBadTicket[] {
  const lineOf = lineFinder(text);
  const entries = nodes.map((node) => {
    const line = lineOf(node.offset);
    const location = { id: idOf(node, tag) ?? `${source}:${line}`, source, line };
    return { location, parsed: taskSchema.safeParse(getNodeValue(node)) };
  });

  const validTasks = entries.flatMap(({ parsed }) => parsed.data ?? []);
  const tasksById = new Map(validTasks.map((task) => [task.id, task]));

  entries.sort((a, b) => priorityRank(a.parsed.data) - priorityRank(b.parsed.data));
  return entries.map(({ location, parsed }) => {
    if (!parsed.success) return badEntry(location, parsed.error);
    return entryTicket("taskmaster", location, ticketFieldsOf(parsed.data, tag, tasksById));
  });
}

function idOf(task: Node, tag: string): string | null {
  const id = membersOf(task).get("id");
  if (id?.type !== "string" && id?.type !== "number") return null;
  return taskId(String(id.value).trim(), tag);
}

function priorityRank(task: Task | undefined): number {
  if (typeof task?.priority === "string") {
    const rank = PRIORITIES.indexOf(task.priority.toLowerCase());
    if (rank >= 0) return rank;
  }
  return PRIORITIES.indexOf("medium");
}

function ticketsOfAllTags(text: string, source: string): TicketOrBadTicket[] {
  return [...tasksByTag(text, source)].flatMap(([tag, tasks]) => ticketsOfTag(text, source, tag, tasks));
}

function findEntries(text: string, source: string): Entry[] {
  const entries: Entry[] = [];
  for (const [tag, tasks] of tasksByTag(text, source)) {
    for (const task of tasks) {
      const id = idOf(task, tag);
      if (id) entries.push({ id, start: task.offset, end: task.offset + task.length });
    }
  }
  return entries;
}

function withStatus(entry: string, status: string): string {
  const newStatus = toTrackerStatus(STATUSES, status);

  // Taskmaster marks a task's subtasks done when the task is done, so Offshoot does that too.
  let edited = entry;
  if (newStatus === STATUSES.done) edited = withSubtasksDone(entry);

  return withMember(edited, parseJson(edited, ""), "status", newStatus);
}

function withSubtasksDone(entry: string): string {
  const task = membersOf(parseJson(entry, ""));
  const subtasks = itemsOf(task.get("subtasks")).filter((subtask) => membersOf(subtask).size > 0);

  // The last subtask is edited first, so that no edit moves the offsets of the subtasks that are still to be edited.
  let edited = entry;
  for (const subtask of subtasks.reverse()) {
    const status = String(membersOf(subtask).get("status")?.value ?? "");
    if (isDoneStatus(status) || isCancelledOrDeferred(status)) continue;
    edited = withMember(edited, subtask, "status", STATUSES.done);
  }
  return edited;
}
