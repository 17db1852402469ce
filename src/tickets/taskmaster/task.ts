import { z } from "zod";
import type { Ticket } from "../../contract/ticket.js";
import { joinSections, optionalList, optionalText } from "../shared-file/entry-ticket.js";
import { isDoneStatus } from "../status.js";
import { taskId, ticketStatus } from "./names.js";

const taskNumber = z.union([z.string().trim().min(1), z.number()], "expected a task's number").transform(String);

const subtaskSchema = z.object({
  id: taskNumber,
  title: optionalText,
  status: optionalText,
  description: optionalText,
  details: optionalText,
  acceptanceCriteria: optionalText,
  testStrategy: optionalText,
  dependencies: optionalList(taskNumber),
});

export const taskSchema = subtaskSchema.extend({
  priority: z.unknown().optional(),
  subtasks: optionalList(subtaskSchema),
});

export type Task = z.infer<typeof taskSchema>;
type Subtask = z.infer<typeof subtaskSchema>;

/** The agent is told to leave out a cancelled or deferred subtask, so it is not marked done along with its task. */
export function isCancelledOrDeferred(status: string): boolean {
  return /^(cancell?ed|deferred)$/i.test(status);
}

/**
 * Turns a Taskmaster task into the fields of one ticket. Its subtasks become a checklist in the body, because they
 * change the same files and seldom work on their own. Do not reword the body: Offshoot compares a hash of it with the
 * one in earlier commits to tell whether the ticket was edited.
 */
export function ticketFieldsOf(
  task: Task,
  tag: string,
  tasks: ReadonlyMap<string, Task>,
): Pick<Ticket, "title" | "body" | "status" | "dependsOn"> {
  const checklist = task.subtasks.map((subtask) => formatSubtask(subtask, task)).join("\n\n");
  const body = joinSections([
    ["", formatDetails(task, "###")],
    ["### Subtasks", checklist && `A ticked subtask is done already.\n\n${checklist}`],
  ]);

  const dependsOn = dependenciesOf(task, tasks).map((number) => taskId(number, tag));
  return { title: task.title, body, status: ticketStatus(task.status), dependsOn };
}

function formatDetails({ description, details, acceptanceCriteria, testStrategy }: Subtask, hashes: string): string {
  return joinSections([
    ["", description],
    [`${hashes} Details`, details],
    [`${hashes} Acceptance criteria`, acceptanceCriteria],
    [`${hashes} Test strategy`, testStrategy],
  ]);
}

function formatSubtask(subtask: Subtask, parent: Task): string {
  const { id, title, status, dependencies } = subtask;
  const checkbox = isDoneStatus(status) ? "[x]" : "[ ]";
  const heading = `#### ${checkbox} ${fullNumber(id, parent)} ${title}`;
  if (isCancelledOrDeferred(status)) return `${heading}\n\nThis subtask is ${status}. Leave it out.`;

  const paragraphs = [heading];
  const waitsFor = dependencies.map((number) => fullNumber(number, parent));
  if (waitsFor.length > 0) paragraphs.push(`After ${waitsFor.join(", ")}.`);

  const details = formatDetails(subtask, "#####");
  if (details) paragraphs.push(details);
  return paragraphs.join("\n\n");
}

/** Inside a subtask, a number with no dot refers to a subtask of the same parent: in task 4, "2" means "4.2". */
function fullNumber(number: string, parent: Task): string {
  if (number.includes(".")) return number;
  return `${parent.id}.${number}`;
}

/** Lists the numbers of the tasks that this task, or one of its open subtasks, depends on. */
function dependenciesOf(task: Task, tasks: ReadonlyMap<string, Task>): string[] {
  const openSubtasks = task.subtasks.filter(({ status }) => !isDoneStatus(status) && !isCancelledOrDeferred(status));
  const ofSubtasks = openSubtasks.flatMap(({ dependencies }) => dependencies.map((each) => fullNumber(each, task)));

  return [...task.dependencies, ...ofSubtasks].flatMap((number) => {
    const [parentNumber = number, subtaskNumber] = number.split(".");
    if (subtaskNumber === undefined || tasks.has(number)) return [number];
    if (parentNumber === task.id) return [];

    // A dependency on another task's subtask becomes a dependency on that whole task, unless the subtask is done.
    const parent = tasks.get(parentNumber);
    const subtask = parent?.subtasks.find(({ id }) => fullNumber(id, parent) === number);
    if (isDoneStatus(subtask?.status ?? "")) return [];
    return [parentNumber];
  });
}
