import { getNodeValue, type Node } from "jsonc-parser";
import type { ReadTicket } from "../../contract/ticket.js";
import { badEntry, entryTicket } from "../shared-file/entry-ticket.js";
import type { SharedFormat } from "../shared-file/format.js";
import { itemsOf, lineFinder, membersOf, parseJson, withMember } from "../shared-file/json.js";
import { isDoneStatus, statusIn } from "../status.js";
import { DEFAULT_TAG, STATUSES, taskId } from "./names.js";
import { fieldsOf, isSetAside, taskSchema } from "./task.js";

const PRIORITIES = ["critical", "high", "medium", "low"];

/** The tasks of each tag. A file from before tags has its one list at the top. */
export function tagsIn(text: string, source: string): Map<string, Node[]> {
  const top = membersOf(parseJson(text, source));
  const lists = [...top].map(([key, value]): [string, Node | undefined] =>
    key === "tasks" && value.type === "array" ? [DEFAULT_TAG, value] : [key, membersOf(value).get("tasks")],
  );
  return new Map(lists.flatMap(([tag, list]) => (list?.type === "array" ? [[tag, itemsOf(list)]] : [])));
}

/** Many tools keep a list of `tasks`, and mean other things by its keys. */
export function looksLikeTaskmaster(tags: ReadonlyMap<string, Node[]>): boolean {
  const tasks = [...tags.values()].flat().map(membersOf);
  const isTask = (task: Map<string, Node>): boolean =>
    ["id", "title", "status"].every((key) => task.has(key)) &&
    ["dependencies", "subtasks", "testStrategy"].some((key) => task.has(key));
  return tags.size > 0 && (tasks.length === 0 || tasks.some(isTask));
}

function idOf(task: Node, tag: string): string | null {
  const id = membersOf(task).get("id");
  return id?.type === "string" || id?.type === "number" ? taskId(String(id.value).trim(), tag) : null;
}

/** The tickets of one tag, highest priority first. */
export function ticketsOfTag(text: string, source: string, tag: string, nodes: readonly Node[]): ReadTicket[] {
  const lineOf = lineFinder(text);
  const read = nodes.map((node) => {
    const line = lineOf(node.offset);
    const location = { id: idOf(node, tag) ?? `${source}:${line}`, source, line };
    return { location, ...taskSchema.safeParse(getNodeValue(node)) };
  });
  const tasks = new Map(read.flatMap(({ data }) => (data ? [[data.id, data]] : [])));
  const rank = ({ data }: (typeof read)[number]): number => {
    const index = typeof data?.priority === "string" ? PRIORITIES.indexOf(data.priority.toLowerCase()) : -1;
    return index < 0 ? PRIORITIES.indexOf("medium") : index;
  };
  return read
    .sort((a, b) => rank(a) - rank(b))
    .map((each) =>
      each.success
        ? entryTicket("taskmaster", each.location, fieldsOf(each.data, tag, tasks))
        : badEntry(each.location, each.error),
    );
}

export const taskmasterFormat: SharedFormat = {
  entries: (text, source) =>
    [...tagsIn(text, source)].flatMap(([tag, tasks]) =>
      tasks.flatMap((task) => {
        const id = idOf(task, tag);
        return id ? [{ id, start: task.offset, end: task.offset + task.length }] : [];
      }),
    ),

  tickets: (text, source) =>
    [...tagsIn(text, source)].flatMap(([tag, tasks]) => ticketsOfTag(text, source, tag, tasks)),

  withStatus: (entry, status) => {
    const word = statusIn(STATUSES, status);
    let edited = entry;
    // As in Taskmaster, a task that is done takes its subtasks along. From the last, so that the offsets stay true.
    const subtasks = word === STATUSES.done ? itemsOf(membersOf(parseJson(entry, "")).get("subtasks")) : [];
    for (const subtask of subtasks.filter((each) => membersOf(each).size > 0).reverse()) {
      const old = String(membersOf(subtask).get("status")?.value ?? "");
      if (!isDoneStatus(old) && !isSetAside(old)) edited = withMember(edited, subtask, "status", word);
    }
    return withMember(edited, parseJson(edited, ""), "status", word);
  },
};
