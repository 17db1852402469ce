// An issue that is reopened after its work was merged is open work again. Commits and pull requests record how often
// their issue had been reopened, so a higher count shows that, whatever the clocks of git and GitHub say.

import type { GitHub } from "../../github/client.js";
import { listIssueEvents } from "../../github/issue-history.js";
import { isBot, isTrustedUser } from "../../github/people.js";
import type { Issue } from "../../github/schemas.js";

export const REOPENED_CONTEXT =
  "This issue was closed, and a person has reopened it. If work for it was merged before, that work was not enough: " +
  "read `git log` and the newest comments, and find out what is still wrong.";

interface Reopenings {
  count: number;
  /** Who last reopened the issue, if that was not counted because they have no write access. */
  unapprovedBy: string | null;
}

/** Counts how often an issue was reopened. With `onlyTrusted`, a stranger cannot start work by reopening it. */
export async function readReopenings(
  github: GitHub,
  issue: Issue,
  { onlyTrusted }: { onlyTrusted: boolean },
): Promise<Reopenings> {
  if (issue.state_reason !== "reopened") return { count: 0, unapprovedBy: null };

  const events = await listIssueEvents(github, issue.number);
  const actors = events.filter(({ event }) => event === "reopened").map(({ actor }) => actor);
  if (!onlyTrusted || actors.length === 0) return { count: Math.max(1, actors.length), unapprovedBy: null };

  let count = 0;
  for (const [index, actor] of actors.entries()) {
    if (await isTrustedUser(github, actor)) count = index + 1;
  }

  // An audit reopens an issue that it filed so that what people decided there still stands. That awaits nobody.
  const last = actors.at(-1);
  const isByAudit = last !== undefined && isBot(last) && last.login === issue.user.login;
  if (count === actors.length || isByAudit) return { count, unapprovedBy: null };
  return { count, unapprovedBy: last?.login ?? null };
}
