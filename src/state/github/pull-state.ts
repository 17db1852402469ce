import type { Stack } from "../../contract/ticket.js";
import type { GitHub } from "../../github/client.js";
import { couldBeOffshoot } from "../../github/people.js";
import { getPull, isFromFork, pullOfBranch, updatePull } from "../../github/pulls/pulls.js";
import type { Pull } from "../../github/schemas.js";
import { type MarkerOf, markerIn, withMarker } from "./markers.js";

/** What Offshoot has noted in a pull request that it opened. */
export type OwnPullNotes = Omit<MarkerOf<"pull">, "kind">;

export interface PullState {
  number: number;
  url: string;
  status: "open" | "merged" | "closed";
  draft: boolean;
  /** GitHub's view of the head, which can lag behind the branch. */
  head: string;
  baseBranch: string;
  /** Null until it is merged. */
  mergeCommit: string | null;
  /** Null if it is somebody else's. */
  own: OwnPullNotes | null;
  raw: Pull;
}

/** The branch's open pull request, or else its newest. */
export async function readPullOfBranch(github: GitHub, branch: string): Promise<PullState | null> {
  const pull = await pullOfBranch(github, branch);
  return pull ? stateOfPull(github, pull) : null;
}

export async function readPull(github: GitHub, number: number): Promise<PullState> {
  return stateOfPull(github, await getPull(github, number));
}

export async function stateOfPull(github: GitHub, pull: Pull): Promise<PullState> {
  const status = statusOf(pull);
  return {
    number: pull.number,
    url: pull.html_url,
    status,
    draft: pull.draft ?? false,
    head: pull.head.sha,
    baseBranch: pull.base.ref,
    // While it is open, this field names GitHub's trial merge.
    mergeCommit: status === "merged" ? (pull.merge_commit_sha ?? null) : null,
    own: await readOwnNotes(github, pull),
    raw: pull,
  };
}

function statusOf(pull: Pull): PullState["status"] {
  if (pull.state === "open") return "open";
  return pull.merged_at ? "merged" : "closed";
}

/** Null unless Offshoot could have opened the pull request: anybody can open one from its branch, with a copy of a marker. */
export async function readOwnNotes(github: GitHub, pull: Pull): Promise<OwnPullNotes | null> {
  const notes = isFromFork(pull) ? null : markerIn(pull.body, "pull");
  if (!notes) return null;
  return (await couldBeOffshoot(github, pull.user)) ? notes : null;
}

/** `pull` should have just been read, since its whole body is written back. */
export async function updateNotes(github: GitHub, pull: Pull, changes: Partial<OwnPullNotes>): Promise<Pull> {
  const marker = markerIn(pull.body, "pull");
  if (!marker) return pull;

  const body = withMarker(pull.body, { ...marker, ...changes });
  return body === pull.body ? pull : updatePull(github, pull.number, { body });
}

/** Notes which pull request this one is stacked on. */
export async function noteStack(github: GitHub, pull: Pull, stack: Stack): Promise<void> {
  await updateNotes(github, pull, { stack });
}

/** Whether a repair is to turn auto-merge on again: false if a person has turned it off, and undefined if nobody asked for it. */
export function wantsAutoMerge({ head, auto_merge }: Pull, { autoMerge, armedAt }: OwnPullNotes): boolean | undefined {
  const wasTurnedOff = armedAt === head.sha && !auto_merge;
  return wasTurnedOff ? false : autoMerge;
}
