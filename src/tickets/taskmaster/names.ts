import type { TrackerStatuses } from "../status.js";

export const DEFAULT_TAG = "master";

export const STATUSES: TrackerStatuses = {
  tracker: "Taskmaster",
  done: "done",
  others: ["pending", "in-progress", "review", "deferred", "cancelled", "blocked"],
};

/**
 * Matches the name of a Taskmaster task's text file, such as task_007.md or task_007_api.md, and captures the tag, here
 * "api". A tag is Taskmaster's name for one list of tasks. Files of the default list have none in their name.
 */
export const TASK_FILE = /^task_[^_]+(?:_(.+))?\.(?:txt|md)$/i;

/**
 * Makes a ticket id such as task_007 from a Taskmaster task's number. Taskmaster names the task's text file the same
 * way, so the ticket has one id whether it is read from that file or from tasks.json.
 */
export function taskId(number: string, tag: string): string {
  const padded = /^\d+$/.test(number) ? number.padStart(3, "0") : number;
  if (tag === DEFAULT_TAG) return `task_${padded}`;
  return `task_${padded}_${tag}`;
}

/**
 * In Taskmaster, `pending` means ready to start. In other trackers it often means "on hold", so it is translated here.
 */
export function ticketStatus(status: string): string {
  return /^pending$/i.test(status) ? "open" : status;
}
