import * as z from "zod";
import { SEVERITIES } from "../../contract/audit.js";
import { reviewTriggerSchema, stackSchema, ticketSchema } from "../../contract/ticket.js";

const MARKER_VERSION = 1;

const markerSchema = z.discriminatedUnion("kind", [
  /** The one comment on a ticket, with the latest reviews that were worked on. */
  z.object({
    kind: z.literal("status"),
    ticket: z.string(),
    /** Whether its run was still at work, or left the work unfinished or undelivered. */
    isInterim: z.boolean().optional(),
    reviews: z.array(reviewTriggerSchema).optional(),
  }),
  /** An answer in a review thread, up to the last comment that the agent was given. */
  z.object({ kind: z.literal("reply"), run: z.string(), upTo: z.number(), review: z.number().optional() }),
  /** The comment that leaves a pull request's repairs to a person. */
  z.object({ kind: z.literal("hand-over") }),
  /** An audit's issue, with what is needed to find its code again. */
  z.object({
    kind: z.literal("finding"),
    audit: z.string(),
    fingerprint: z.string(),
    severity: z.enum(SEVERITIES),
    commit: z.string().regex(/^[\da-f]+$/),
    path: z.string(),
    nth: z.number(),
    quote: z.string(),
  }),
  z.object({
    kind: z.literal("pull"),
    ticket: z.string(),
    /** The ticket's `Offshoot-Text`, which a follow-up's commit keeps. */
    text: z.string(),
    /** The ticket's `Offshoot-Origin`. */
    origin: z.string().optional(),
    /** The ticket's file in the repository. */
    file: z.string().optional(),
    /** That file's format, if it holds other tickets too. */
    format: ticketSchema.shape.sharedFile,
    /** The ticket's issue, and a digest of its title and body as they were worked on. */
    issue: z.object({ number: z.number(), digest: z.string() }).optional(),
    /** What the body describes. A marker of an earlier release lacks this, and is taken to describe the head. */
    shown: z.object({ commit: z.string(), isFinished: z.boolean(), awaitsApproval: z.boolean() }).optional(),
    /** Noted before they are set, and removed afterwards, so that a rerun can set what an interrupted run did not. */
    labelsToAdd: z.array(z.string()).optional(),
    reviewersToAsk: z.array(z.string()).optional(),
    /** Whether it is a draft only because the work is unfinished. */
    heldAsDraft: z.boolean().optional(),
    /** Until its work is first finished: a digest of the title that it was opened with. */
    draftTitle: z.string().optional(),
    stack: stackSchema.optional(),
    /** Whether its last round was to turn auto-merge on. False once a person has turned that off. */
    autoMerge: z.boolean().optional(),
    /** The commit for which auto-merge was turned on. */
    armedAt: z.string().optional(),
    /** The start of the id of each head for which an agent was called unasked. */
    repaired: z.array(z.string()).optional(),
    /** Whether a comment has left its repairs to a person. */
    isHandedOver: z.boolean().optional(),
    /** The head for which a repair or an update last failed. */
    failedAt: z.string().optional(),
    /** Over all its rounds. */
    costUsd: z.number().nullable(),
  }),
]);

/** What Offshoot notes, unseen, in the things that it writes on GitHub. */
export type Marker = z.infer<typeof markerSchema>;
export type MarkerOf<Kind> = Extract<Marker, { kind: Kind }>;

const OPENING = "<!-- offshoot ";
const MARKER_LINE = /^<!-- offshoot (\{.*\}) -->$/m;
export const END_MARKER = "<!-- /offshoot -->";

export function markerText(marker: Marker): string {
  // None of these may end the HTML comment, or read as a mention, a reference or [skip ci].
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  // Parsing puts the fields in one order, so that equal markers have equal texts.
  const json = JSON.stringify({ version: MARKER_VERSION, ...markerSchema.parse(marker) });
  return `${OPENING}${json.replace(/[<>@#\u2028\u2029]|-(?=-)|\[(?=[a-z])/gi, escaped)} -->`;
}

/** Whether Offshoot, of any version, wrote this comment. A person's quotation of one starts with `>`. */
export function isMarked(body: string): boolean {
  return body.startsWith(OPENING);
}

/** The first marker counts. In the body of an issue or a pull request, a person may have written above it. */
export function markerIn<Kind extends Marker["kind"]>(body: string, kind: Kind): MarkerOf<Kind> | null {
  const json = MARKER_LINE.exec(body)?.[1];
  try {
    const marker = markerSchema.parse(JSON.parse(json ?? ""));
    return marker.kind === kind && (kind === "pull" || kind === "finding" || isMarked(body))
      ? (marker as MarkerOf<Kind>)
      : null;
  } catch {
    return null;
  }
}

/** The body, with this in the place of its marker. */
export function withMarker(body: string, marker: Marker): string {
  return body.replace(MARKER_LINE, () => markerText(marker));
}

/** What people have added to a pull request's body, above and below Offshoot's part. */
export function aroundMarkers(body: string): { above: string; below: string } {
  const [start, end] = [body.search(/^<!-- offshoot /m), body.lastIndexOf(END_MARKER)];
  if (start < 0) return { above: body.trim(), below: "" };
  return { above: body.slice(0, start).trim(), below: end < start ? "" : body.slice(end + END_MARKER.length).trim() };
}
