// What an audit notes in the issues that it files.

import type { Issue } from "../../github/schemas.js";
import { type MarkerOf, markerIn, markerText } from "./markers.js";

export type FindingNotes = Omit<MarkerOf<"finding">, "kind">;

/** What an issue's body says, whoever wrote it. */
export function claimedFinding(issue: Issue): FindingNotes | null {
  return markerIn(issue.body, "finding");
}

/** The hidden line with which a finding's issue starts. */
export function findingNotesText(notes: FindingNotes): string {
  return markerText({ ...notes, kind: "finding" });
}
