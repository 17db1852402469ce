import type { Statuses } from "../status.js";

export const DEFAULT_TAG = "master";

export const STATUSES: Statuses = {
  tracker: "Taskmaster",
  done: "done",
  others: ["pending", "in-progress", "review", "deferred", "cancelled", "blocked"],
};

/** The name of a task's text file: its number, and its tag unless that is the default. */
export const TASK_FILE = /^task_[^_]+(?:_(.+))?\.(?:txt|md)$/i;

/** The name that Taskmaster gives the task's text file, so that the task has one id in both forms. */
export function taskId(number: string, tag: string): string {
  const padded = /^\d+$/.test(number) ? number.padStart(3, "0") : number;
  return tag === DEFAULT_TAG ? `task_${padded}` : `task_${padded}_${tag}`;
}

/** Elsewhere `pending` often means "on hold", so it counts as ready only here. */
export function ticketStatus(status: string): string {
  return /^pending$/i.test(status) ? "open" : status;
}
