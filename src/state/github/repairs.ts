// A repair is a run that Offshoot starts by itself, for a pull request that fails CI or conflicts with its base.
// Repairs are counted in the pull request's marker, since a CI runner remembers nothing.

import { formatCount } from "../../contract/wording.js";
import type { GitHub } from "../../github/client.js";
import { addComment, listComments } from "../../github/comments.js";
import { couldBeOffshootAccount } from "../../github/people.js";
import { getPull } from "../../github/pulls/pulls.js";
import type { Comment } from "../../github/schemas.js";
import { markerIn, markerText } from "./markers.js";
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

/**
 * Comments, at most once, that a pull request needs a person, and stops its repairs. The comment is a new one, since an
 * edit notifies nobody. `failedAt` is a head commit that later runs should leave alone.
 */
export async function handOverToPerson(
  github: GitHub,
  number: number,
  { why, triggerPhrase, failedAt }: { why: string; triggerPhrase: string; failedAt?: string },
): Promise<void> {
  const findComment = (): Promise<Comment | undefined> => findHandOverComment(github, number);
  const body = [
    markerText({ kind: "hand-over" }),
    `✋ **This pull request needs a person.** ${why}`,
    `Offshoot will not repair it again by itself. Push a fix, or ask for one in a comment that starts with \`${triggerPhrase}\`.`,
  ].join("\n\n");

  const existing = await findComment();
  if (!existing) await addComment(github, { number, isPull: true }, body, findComment);

  const pull = await getPull(github, number);
  await updateNotes(github, pull, { isHandedOver: true, failedAt });
}

async function findHandOverComment(github: GitHub, number: number): Promise<Comment | undefined> {
  for (const comment of await listComments(github, { number, isPull: true })) {
    if (!markerIn(comment.body, "hand-over")) continue;
    if (await couldBeOffshootAccount(github, comment.user)) return comment;
  }
  return undefined;
}

function shortId(commit: string): string {
  return commit.slice(0, SHORT_ID_LENGTH);
}
