// Offshoot's part of a pull request's body lies between two hidden lines. People may write above and below it.

import type { Stack } from "../../contract/ticket.js";
import { aroundMarkers, END_MARKER, markerIn, markerText } from "./markers.js";
import type { OwnPullNotes } from "./pull-state.js";

/** Returns the hidden lines that start and end Offshoot's part of a pull request's body. */
export function bodyMarkers(notes: OwnPullNotes): { start: string; end: string } {
  return { start: markerText({ ...notes, kind: "pull" }), end: END_MARKER };
}

export function peoplesText(body: string): { above: string; below: string } {
  return aroundMarkers(body);
}

/** Returns the ticket id in a pull request's marker. Anybody can write a marker, so the id must not be trusted. */
export function untrustedTicketIdIn(body: string): string | undefined {
  return markerIn(body, "pull")?.ticket;
}

/** Returns which pull request this one says it is stacked on. Anybody can edit a body, so this is not trusted. */
export function untrustedStackIn(body: string): Stack | undefined {
  return markerIn(body, "pull")?.stack;
}
