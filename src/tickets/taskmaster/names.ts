import type { TrackerStatuses } from "../status.js";

export const DEFAULT_TAG = "master";

export const STATUSES: TrackerStatuses = {
  tracker: "Taskmaster",
  done: "done",
  others: ["pending", "in-progress", "review", "deferred", "cancelled", "blocked"],
};

/** Matches the name of a Taskmaster task's text file, and captures the tag. The name has no tag for the default one. */
export const TASK_FILE = /^task_[^_]+(?:_(.+))?\.(?:txt|md)$/i;

/** A task's id is the name that Taskmaster gives its text file, so the id is the same whichever file is read. */
export function taskId(number: string, tag: string): string {
  const padded = /^\d+$/.test(number) ? number.padStart(3, "0") : number;
  if (tag === DEFAULT_TAG) return `task_${padded}`;
  return `task_${padded}_${tag}`;
}

/** In Taskmaster, `pending` means ready to start. In other trackers it often means "on hold", so it is translated here. */
export function ticketStatus(status: string): string {
  return /^pending$/i.test(status) ? "open" : status;
}
