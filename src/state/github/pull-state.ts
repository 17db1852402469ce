import type { Stack } from "../../contract/ticket.js";
import type { GitHub } from "../../github/client.js";
import { type IssueEvent, listIssueEvents } from "../../github/issue-history.js";
import { couldBeOffshootAccount } from "../../github/people.js";
import { findPullOfBranch, getPull, isFromFork, updatePull } from "../../github/pulls/pulls.js";
import type { Pull } from "../../github/schemas.js";
import { type MarkerOf, markerIn, withMarker } from "./markers.js";

/** How long after the deletion of its base GitHub may date the closing of a pull request. Its times are in seconds. */
const CLOSING_DELAY_MS = { min: -2000, max: 60_000 };

/** What Offshoot has noted in the hidden marker of a pull request that it opened. */
export type OwnPullNotes = Omit<MarkerOf<"pull">, "kind">;

export interface PullState {
  number: number;
  url: string;
  status: "open" | "merged" | "closed";
  draft: boolean;
  /** The head commit as GitHub reports it, which can lag behind the branch after a push. */
  head: string;
  baseBranch: string;
  /** The commit that merged the pull request. Null until it is merged. */
  mergeCommit: string | null;
  /** Offshoot's notes in the pull request. Null if somebody else opened it. */
  own: OwnPullNotes | null;
  raw: Pull;
}

/** Reads the branch's open pull request or, if none is open, its newest. */
export async function readPullOfBranch(github: GitHub, branch: string): Promise<PullState | null> {
  const pull = await findPullOfBranch(github, branch);
  if (!pull) return null;
  return stateOfPull(github, pull);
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
    // On an open pull request, `merge_commit_sha` names a trial merge of GitHub's, which is on no branch.
    mergeCommit: status === "merged" ? (pull.merge_commit_sha ?? null) : null,
    own: await readOwnNotes(github, pull),
    raw: pull,
  };
}

function statusOf(pull: Pull): PullState["status"] {
  if (pull.state === "open") return "open";
  return pull.merged_at ? "merged" : "closed";
}

/**
 * Whether GitHub closed a pull request because its base branch was deleted, so that nobody has declined the work.
 * GitHub records the deletion and the closing within moments of each other.
 */
export async function wasClosedWithItsBase(github: GitHub, number: number): Promise<boolean> {
  return showsClosingWithBase(await listIssueEvents(github, number));
}

/** The same as `wasClosedWithItsBase`, for a pull request whose events have been read, oldest first. */
export function showsClosingWithBase(events: readonly Pick<IssueEvent, "event" | "created_at">[]): boolean {
  const lastTimeOf = (name: string): number =>
    Date.parse(events.findLast(({ event }) => event === name)?.created_at ?? "");

  const delayMs = lastTimeOf("closed") - lastTimeOf("base_ref_deleted");
  return delayMs >= CLOSING_DELAY_MS.min && delayMs <= CLOSING_DELAY_MS.max;
}

/**
 * Returns a pull request's notes, but only if Offshoot could be its author. Anybody can open a pull request from
 * Offshoot's branch and copy a marker into it.
 */
export async function readOwnNotes(github: GitHub, pull: Pull): Promise<OwnPullNotes | null> {
  if (isFromFork(pull)) return null;

  const notes = markerIn(pull.body, "pull");
  if (!notes) return null;

  const isOwn = await couldBeOffshootAccount(github, pull.user);
  return isOwn ? notes : null;
}

/** Changes the notes in a pull request's marker. This writes the whole body back, so `pull` must be freshly read. */
export async function updateNotes(github: GitHub, pull: Pull, changes: Partial<OwnPullNotes>): Promise<Pull> {
  const marker = markerIn(pull.body, "pull");
  if (!marker) return pull;

  const body = withMarker(pull.body, { ...marker, ...changes });
  if (body === pull.body) return pull;
  return updatePull(github, pull.number, { body });
}

/** Records in a pull request's marker which other pull request it is stacked on. */
export async function noteStack(github: GitHub, pull: Pull, stack: Stack): Promise<void> {
  await updateNotes(github, pull, { stack });
}

/**
 * Whether a repair should turn auto-merge on again. Returns false if a person has turned auto-merge off, and undefined
 * if nobody asked for it.
 */
export function wantsAutoMerge({ head, auto_merge }: Pull, { autoMerge, armedAt }: OwnPullNotes): boolean | undefined {
  const wasTurnedOff = armedAt === head.sha && !auto_merge;
  return wasTurnedOff ? false : autoMerge;
}
