// Offshoot's part of a pull request's body lies between two hidden lines. People may write above and below it.

import type { Stack } from "../../contract/ticket.js";
import { aroundMarkers, END_MARKER, markerIn, markerText } from "./markers.js";
import type { OwnPullNotes } from "./pull-state.js";

/** The two hidden lines. */
export function bodyMarkers(notes: OwnPullNotes): { start: string; end: string } {
  return { start: markerText({ ...notes, kind: "pull" }), end: END_MARKER };
}

export function peoplesText(body: string): { above: string; below: string } {
  return aroundMarkers(body);
}

/** The ticket that a body names. Anybody can write that. */
export function claimedTicket(body: string): string | undefined {
  return markerIn(body, "pull")?.ticket;
}

/** The place in a stack that a body names. Anybody can write that. */
export function claimedStack(body: string): Stack | undefined {
  return markerIn(body, "pull")?.stack;
}
