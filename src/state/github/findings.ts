// `offshoot audit` puts a marker (hidden JSON) in each issue that it files, so that a later audit knows the finding.

import type { Issue } from "../../github/schemas.js";
import { type MarkerOf, markerIn, markerText } from "./markers.js";

export type FindingNotes = Omit<MarkerOf<"finding">, "kind">;

/** Reads the finding's marker from an issue. Anybody can write such a marker, so the caller must check the author. */
export function untrustedFindingIn(issue: Issue): FindingNotes | null {
  return markerIn(issue.body, "finding");
}

/** Returns the hidden first line of a finding's issue. */
export function findingNotesText(notes: FindingNotes): string {
  return markerText({ ...notes, kind: "finding" });
}
