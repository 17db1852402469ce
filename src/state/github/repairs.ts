// What has been spent on a pull request unasked is noted in its marker, since a runner remembers nothing.

import { counted } from "../../contract/wording.js";
import type { GitHub } from "../../github/client.js";
import { addComment, listComments } from "../../github/comments.js";
import { couldBeOffshoot } from "../../github/people.js";
import { getPull } from "../../github/pulls/pulls.js";
import type { Comment } from "../../github/schemas.js";
import { markerIn, markerText } from "./markers.js";
import { type OwnPullNotes, readOwnNotes, updateNotes } from "./pull-state.js";

const ID_LENGTH = 12;

export type RepairLimit = "handed-over" | "tried" | "used-up";

/** What keeps an agent from being called unasked for this head, if anything does. */
export function limitOn(marker: OwnPullNotes, head: string, most: number): RepairLimit | null {
  if (marker.isHandedOver) return "handed-over";
  if (marker.repaired?.includes(head.slice(0, ID_LENGTH))) return "tried";
  return (marker.repaired?.length ?? 0) >= most ? "used-up" : null;
}

export function limitText(limit: RepairLimit, most: number): string {
  return {
    "handed-over": "Its repairs have been left to a person.",
    tried: "This commit has had its repair.",
    "used-up": most === 0 ? "`repairs` is 0." : `It has had the ${counted(most, "repair")} that \`repairs\` allows.`,
  }[limit];
}

/** Notes a repair before it costs anything, so that a job which dies cannot start it again. */
export async function countRepair(
  github: GitHub,
  number: number,
  head: string,
  most: number,
): Promise<RepairLimit | null> {
  const pull = await getPull(github, number);
  const marker = await readOwnNotes(github, pull);
  const limit = marker ? limitOn(marker, head, most) : "handed-over";
  if (!limit) await updateNotes(github, pull, { repaired: [...(marker?.repaired ?? []), head.slice(0, ID_LENGTH)] });
  return limit;
}

/** In a new comment, since an edit notifies nobody. It is written once for a pull request. `failedAt` is a head to leave alone. */
export async function handOver(github: GitHub, number: number, why: string, failedAt?: string): Promise<void> {
  const find = async (): Promise<Comment | undefined> => {
    for (const comment of await listComments(github, { number, isPull: true }))
      if (markerIn(comment.body, "hand-over") && (await couldBeOffshoot(github, comment.user))) return comment;
    return undefined;
  };
  const body = [
    markerText({ kind: "hand-over" }),
    `✋ **This pull request needs a person.** ${why}`,
    "Offshoot will not repair it again unasked. Push a fix, or ask for one with the trigger phrase.",
  ].join("\n\n");
  if (!(await find())) await addComment(github, { number, isPull: true }, body, find);
  await updateNotes(github, await getPull(github, number), { isHandedOver: true, failedAt });
}
