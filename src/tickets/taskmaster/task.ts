import { z } from "zod";
import type { Ticket } from "../../contract/ticket.js";
import { optionalList, optionalText, sections } from "../shared-file/entry-ticket.js";
import { isDoneStatus } from "../status.js";
import { taskId, ticketStatus } from "./names.js";

const number = z.union([z.string().trim().min(1), z.number()], "expected a task's number").transform(String);

const subtaskSchema = z.object({
  id: number,
  title: optionalText,
  status: optionalText,
  description: optionalText,
  details: optionalText,
  acceptanceCriteria: optionalText,
  testStrategy: optionalText,
  dependencies: optionalList(number),
});

export const taskSchema = subtaskSchema.extend({
  priority: z.unknown().optional(),
  subtasks: optionalList(subtaskSchema),
});

export type Task = z.infer<typeof taskSchema>;
type Subtask = z.infer<typeof subtaskSchema>;

/** A subtask that is not asked for, and that `mark` therefore leaves as it is. */
export function isSetAside(status: string): boolean {
  return /^(cancell?ed|deferred)$/i.test(status);
}

/** A task is one ticket, with its subtasks as a checklist: they share its files, and are seldom whole on their own. */
export function fieldsOf(
  task: Task,
  tag: string,
  tasks: ReadonlyMap<string, Task>,
): Pick<Ticket, "title" | "body" | "status" | "dependsOn"> {
  const subtasks = task.subtasks.map((subtask) => subtaskText(subtask, task)).join("\n\n");
  const legend = "A ticked subtask is done already.";
  return {
    title: task.title,
    body: sections([
      ["", textOf(task, "###")],
      ["### Subtasks", subtasks && `${legend}\n\n${subtasks}`],
    ]),
    status: ticketStatus(task.status),
    dependsOn: dependenciesOf(task, tasks).map((each) => taskId(each, tag)),
  };
}

function textOf({ description, details, acceptanceCriteria, testStrategy }: Subtask, level: string): string {
  return sections([
    ["", description],
    [`${level} Details`, details],
    [`${level} Acceptance criteria`, acceptanceCriteria],
    [`${level} Test strategy`, testStrategy],
  ]);
}

function subtaskText(subtask: Subtask, parent: Task): string {
  const { id, title, status, dependencies } = subtask;
  const heading = `#### [${isDoneStatus(status) ? "x" : " "}] ${fullNumber(id, parent)} ${title}`;
  if (isSetAside(status)) return `${heading}\n\nThis subtask is ${status}. Leave it out.`;
  const after = dependencies.map((each) => fullNumber(each, parent)).join(", ");
  return [heading, after && `After ${after}.`, textOf(subtask, "#####")].filter(Boolean).join("\n\n");
}

/** In a subtask, a number without a dot is that of a sibling. */
function fullNumber(name: string, parent: Task): string {
  return name.includes(".") ? name : `${parent.id}.${name}`;
}

/** Waiting for another task's subtask means waiting for that task, unless the subtask is done. */
function dependenciesOf(task: Task, tasks: ReadonlyMap<string, Task>): string[] {
  const ofSubtasks = task.subtasks
    .filter(({ status }) => !isDoneStatus(status) && !isSetAside(status))
    .flatMap(({ dependencies }) => dependencies.map((each) => fullNumber(each, task)));
  return [...task.dependencies, ...ofSubtasks].flatMap((name) => {
    const [owner = name, part] = name.split(".");
    if (part === undefined || tasks.has(name)) return [name];
    const other = tasks.get(owner);
    const subtask = other?.subtasks.find(({ id }) => fullNumber(id, other) === name);
    return owner === task.id || isDoneStatus(subtask?.status ?? "") ? [] : [owner];
  });
}
