// A repair is a run that Offshoot starts by itself, for a pull request that fails CI or conflicts with its base.
// Repairs are counted in the pull request's marker, since a CI runner remembers nothing.

import type { Warn } from "../../contract/errors.js";
import { formatCount } from "../../contract/wording.js";
import type { GitHub } from "../../github/client.js";
import { addComment, listComments } from "../../github/comments.js";
import { isStatus } from "../../github/errors.js";
import { couldBeOffshootAccount } from "../../github/people.js";
import { getPull } from "../../github/pulls/pulls.js";
import type { Comment, Pull } from "../../github/schemas.js";
import { type MarkerOf, markerIn, markerText } from "./markers.js";
import { setNeedsPersonLabel } from "./needs-person-label.js";
import { type OwnPullNotes, readOwnNotes, updateNotes } from "./pull-state.js";

const SHORT_ID_LENGTH = 12;

export type RepairLimit = "handed-over" | "tried" | "used-up";

/** Returns the limit that forbids another repair of this head commit, if any. `maxRepairs` is the `repairs` option. */
export function findRepairLimit(notes: OwnPullNotes, head: string, maxRepairs: number): RepairLimit | null {
  const repairedHeads = notes.repaired ?? [];
  if (notes.isHandedOver) return "handed-over";
  if (repairedHeads.includes(shortId(head))) return "tried";
  if (repairedHeads.length >= maxRepairs) return "used-up";
  return null;
}

export function describeRepairLimit(limit: RepairLimit, maxRepairs: number): string {
  switch (limit) {
    case "handed-over":
      return "Offshoot has stopped repairing this pull request, and has left it to a person.";
    case "tried":
      return "Offshoot has already tried to repair this commit, and tries only once for each commit.";
    case "used-up":
      if (maxRepairs === 0) return "Automatic repairs are off, because `repairs` is 0.";
      return `The pull request has had the ${formatCount(maxRepairs, "repair")} that \`repairs\` allows.`;
  }
}

/**
 * Counts a repair before it starts, so that a job which dies cannot pay for the same repair again. If a limit forbids
 * the repair, this counts nothing and returns that limit.
 */
export async function countRepair(
  github: GitHub,
  number: number,
  head: string,
  maxRepairs: number,
): Promise<RepairLimit | null> {
  const pull = await getPull(github, number);
  const notes = await readOwnNotes(github, pull);
  if (!notes) return "handed-over";

  const limit = findRepairLimit(notes, head, maxRepairs);
  if (limit) return limit;

  const repaired = [...(notes.repaired ?? []), shortId(head)];
  await updateNotes(github, pull, { repaired });
  return null;
}

/** Takes back the count of a repair that an outage cut short, so that the same commit may be tried again. */
export async function uncountRepair(github: GitHub, number: number, head: string): Promise<void> {
  const pull = await getPull(github, number);
  const notes = await readOwnNotes(github, pull);
  if (!notes?.repaired) return;

  await updateNotes(github, pull, { repaired: notes.repaired.filter((id) => id !== shortId(head)) });
}

/** Whether Offshoot has given up on this head commit of a pull request. */
export function isLeftToPerson({ failedAt, handedOverAt }: OwnPullNotes, head: string): boolean {
  return failedAt === head || handedOverAt === head;
}

/** How people learn of a hand-over: in a comment and a label or, if the option `comment` is off, in a warning. */
export interface Announcement {
  comment: boolean;
  warn: Warn;
}

interface HandOver extends Pick<OwnPullNotes, "failedAt" | "handedOverAt"> {
  why: string;
  triggerPhrase: string;
}

/**
 * Comments, at most once, that a pull request needs a person, stops its repairs and labels its issue. The comment is a
 * new one, since an edit notifies nobody.
 */
export async function handOverToPerson(
  github: GitHub,
  number: number,
  { why, triggerPhrase, ...heads }: HandOver,
  { comment, warn }: Announcement,
): Promise<void> {
  const advice = `Offshoot will not repair it again by itself. Push a fix, or ask for one in a comment that starts with \`${triggerPhrase}\`.`;
  if (comment) await commentOnce(github, number, {}, `${why}\n\n${advice}`);
  else warn(`#${number} needs a person. ${why} ${advice}`);

  const pull = await getPull(github, number);
  await updateNotes(github, pull, { isHandedOver: true, ...heads });
  if (comment) await labelIssueOf(github, pull);
}

export function describeClosedBelow(below: number): string {
  return `It is stacked on #${below}, which was closed without being merged, so it cannot be merged either. Reopen #${below}, or close both.`;
}

/** Comments, at most once, that the pull request below this one in its stack was closed, and labels its issue. */
export async function handOverClosedBelow(
  github: GitHub,
  number: number,
  below: number,
  { comment, warn }: Announcement,
): Promise<void> {
  if (!comment) return warn(`#${number} needs a person. ${describeClosedBelow(below)}`);

  const isNew = await commentOnce(github, number, { closedBelow: below }, describeClosedBelow(below));
  if (isNew) await labelIssueOf(github, await getPull(github, number));
}

/** Comments that Offshoot leaves a person's red CI to them, at most once after each of their commits. */
export async function handOverRedCi(
  github: GitHub,
  number: number,
  { why, personsCommit }: { why: string; personsCommit: string },
  { comment, warn }: Announcement,
): Promise<void> {
  if (!comment) return warn(`#${number} needs a person. ${why}`);
  await commentOnce(github, number, { personsCommit }, why);
}

async function labelIssueOf(github: GitHub, pull: Pull): Promise<void> {
  const issue = markerIn(pull.body, "pull")?.issue;
  if (!issue) return;

  // A workflow that only repairs pull requests may have no permission for issues. The next backlog then sets the label.
  await setNeedsPersonLabel(github, issue.number, true).catch((error: unknown) => {
    if (!isStatus(error, 403)) throw error;
  });
}

/** Returns false if the pull request already has the comment. */
async function commentOnce(
  github: GitHub,
  number: number,
  { closedBelow, personsCommit }: Omit<MarkerOf<"hand-over">, "kind">,
  text: string,
): Promise<boolean> {
  const page = { number, isPull: true };
  const find = async (): Promise<Comment | undefined> => {
    for (const comment of await listComments(github, page)) {
      const marker = markerIn(comment.body, "hand-over");
      if (!marker || marker.closedBelow !== closedBelow || marker.personsCommit !== personsCommit) continue;
      if (await couldBeOffshootAccount(github, comment.user)) return comment;
    }
    return undefined;
  };
  if (await find()) return false;

  const marker = markerText({ kind: "hand-over", closedBelow, personsCommit });
  await addComment(github, page, `${marker}\n\n✋ **This pull request needs a person.** ${text}`, find);
  return true;
}

function shortId(commit: string): string {
  return commit.slice(0, SHORT_ID_LENGTH);
}
