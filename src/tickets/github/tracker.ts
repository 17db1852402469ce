import type { Tracker } from "../tracker.js";
import type { GitHubContext } from "./pull-request.js";

const ISSUE_NUMBER_OR_URL = /^(#\d+$|https?:\/\/)/;

/**
 * Reads as tickets the issues and pull requests named by `#12` or URL, and the open issues that have all of `labels`.
 */
export function githubTracker(connect: () => Promise<GitHubContext>, labels: string[]): Tracker {
  return {
    owns: (name) => ISSUE_NUMBER_OR_URL.test(name),
    read: async (names) => {
      if (names.length === 0 && labels.length === 0) return [];

      // The code that reads from GitHub is loaded on demand, because most runs do not need it.
      const { selectedTickets } = await import("./select.js");
      return selectedTickets(await connect(), names, labels);
    },
  };
}
