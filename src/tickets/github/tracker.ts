import type { Tracker } from "../tracker.js";
import type { Reader } from "./pull-request.js";

/** Issues and pull requests, by `#12` or URL, and the open issues that have all of the labels. */
export function githubTracker(reader: () => Promise<Reader>, labels: string[]): Tracker {
  return {
    owns: (name) => /^(#\d+$|https?:\/\/)/.test(name),
    // Most runs have no use for the code that reads from GitHub.
    read: async (names) =>
      names.length + labels.length > 0
        ? (await import("./select.js")).selectedTickets(await reader(), names, labels)
        : [],
  };
}
