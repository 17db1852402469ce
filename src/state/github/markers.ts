// A marker is an HTML comment with JSON in it, which Offshoot puts in the comments, issues and pull requests that it
// writes. Readers do not see it, and a later run on another machine reads its state from it.

import * as z from "zod";
import { SEVERITIES } from "../../contract/audit.js";
import { textVersionSchema } from "../../contract/text/text-version.js";
import {
  reviewTriggerSchema,
  stackSchema,
  startedWithSchema,
  ticketIssueSchema,
  ticketSchema,
} from "../../contract/ticket.js";
import { unicodeEscape } from "../../contract/wording.js";
import { stopRecordSchema } from "../store/stop-record.js";

const MARKER_VERSION = 1;

const markerSchema = z.discriminatedUnion("kind", [
  /** Marks a ticket's status comment, and lists the latest reviews that runs have worked on. */
  z.object({
    kind: z.literal("status"),
    ticket: z.string(),
    /** The id of the run that last wrote the comment. */
    run: z.string().optional(),
    /** What the comment says: `working`, `succeeded`, or the code of the reason that the run ended with. */
    says: z.string().optional(),
    /** Whether the comment answers a person. No later run edits its text. */
    isAnswer: z.boolean().optional(),
    /** Whether the run that wrote the comment was still working, or left the work unfinished or undelivered. */
    isInterim: z.boolean().optional(),
    reviews: z.array(reviewTriggerSchema).optional(),
    /** How the ticket's last runs ended, if they could not push that to the remote. */
    stop: stopRecordSchema.optional(),
    /** The cost of the runs reported in this comment that no pull request's marker counts. Null if one is unknown. */
    spentUsd: z.number().nullable().optional(),
  }),
  /** Marks Offshoot's reply in a review thread. `upTo` is the id of the last comment that the agent was given. */
  z.object({ kind: z.literal("reply"), run: z.string(), upTo: z.number(), review: z.number().optional() }),
  /**
   * Marks the comment which says that a pull request needs a person: because Offshoot has stopped repairing it, or
   * because `closedBelow`, the one that it is stacked on, was closed.
   */
  z.object({ kind: z.literal("hand-over"), closedBelow: z.number().optional(), personsCommit: z.string().optional() }),
  /** Marks an issue that an audit filed. The fields let a later audit find the same piece of code again. */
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
    /** The hash of the ticket's text. The commit of a follow-up copies it into its `Offshoot-Text` trailer. */
    text: z.string(),
    /**
     * Identifies the ticket's source, to tell apart two tickets with one id. Commits record it as `Offshoot-Origin`.
     */
    origin: z.string().optional(),
    file: z.string().optional(),
    /** The format of the ticket's file, if that file holds other tickets too. */
    format: ticketSchema.shape.sharedFile,
    issue: ticketIssueSchema.optional(),
    /** The issue that the prompt was about, which the pull request mentions and does not close. */
    aboutIssue: z.number().optional(),
    /** The name of the workflow's step that opened the pull request. */
    step: z.string().optional(),
    /** The version of the issue's text and comments that the work is for. */
    textVersion: textVersionSchema.optional(),
    /** What the work was started with, besides a file or an issue. `isCut` is set if some of that did not fit. */
    instructions: startedWithSchema
      .extend({ prompt: z.string(), feedback: z.array(z.string()), isCut: z.boolean() })
      .partial()
      .optional(),
    /**
     * The commit that the body describes. Earlier releases did not note this, so their bodies are assumed to describe
     * the head.
     */
    shown: z
      .object({
        commit: z.string(),
        isFinished: z.boolean(),
        awaitsApproval: z.boolean(),
        linksHash: z.string().optional(),
      })
      .optional(),
    /**
     * Labels and reviewers are listed here until they have been set, so that a later run can finish an interrupted
     * delivery.
     */
    labelsToAdd: z.array(z.string()).optional(),
    reviewersToAsk: z.array(z.string()).optional(),
    /** Whether the pull request is a draft only because its work is unfinished. */
    heldAsDraft: z.boolean().optional(),
    /**
     * A hash of the title that a draft was opened with, which shows whether a person has since edited the title. It is
     * removed when the work is first finished.
     */
    draftTitle: z.string().optional(),
    stack: stackSchema.optional(),
    /** True if the last run asked for auto-merge, and false once a person has turned auto-merge off. */
    autoMerge: z.boolean().optional(),
    /** The commit for which auto-merge was turned on. */
    armedAt: z.string().optional(),
    /** The shortened id of each head commit for which an agent has made an automatic repair. */
    repaired: z.array(z.string()).optional(),
    /** Whether Offshoot has commented that it stops repairing the pull request, and that a person must take over. */
    isHandedOver: z.boolean().optional(),
    /** The head commit whose failing CI Offshoot left to a person, because it had no repairs left. */
    handedOverAt: z.string().optional(),
    /** The head commit for which an automatic repair, or a merge of the base, last failed. */
    failedAt: z.string().optional(),
    /** The total cost of all runs on the pull request. */
    costUsd: z.number().nullable(),
  }),
]);

export type Marker = z.infer<typeof markerSchema>;
export type MarkerOf<Kind> = Extract<Marker, { kind: Kind }>;

const OPENING = "<!-- offshoot ";
const MARKER_LINE = /^<!-- offshoot (\{.*\}) -->$/m;
export const END_MARKER = "<!-- /offshoot -->";

/** Characters that could end the HTML comment, or that GitHub would read as a mention, a reference or [skip ci]. */
const UNSAFE_CHARACTER = /[<>@#\u2028\u2029]|-(?=-)|\[(?=[a-z])/gi;

export function markerText(marker: Marker): string {
  // Parsing puts the fields in a fixed order, so that equal markers have equal texts.
  const json = JSON.stringify({ version: MARKER_VERSION, ...markerSchema.parse(marker) });
  return `${OPENING}${json.replace(UNSAFE_CHARACTER, unicodeEscape)} -->`;
}

/** Counts the characters that a value takes in a marker, where some of them are escaped. */
export function lengthInMarker(value: string | readonly string[]): number {
  return JSON.stringify(value).replace(UNSAFE_CHARACTER, unicodeEscape).length;
}

/** Whether a comment starts with a marker of any version. A person's quotation of one starts with `>` instead. */
export function startsWithMarker(body: string): boolean {
  return body.startsWith(OPENING);
}

/** Returns the first marker in a body, if it is of the given kind. */
export function markerIn<Kind extends Marker["kind"]>(body: string, kind: Kind): MarkerOf<Kind> | null {
  const marker = parseFirstMarker(body);
  if (marker?.kind !== kind) return null;

  // People may write above the marker of a pull request or an issue, but a comment must start with its marker.
  const mayHaveTextAbove = kind === "pull" || kind === "finding";
  if (!mayHaveTextAbove && !startsWithMarker(body)) return null;
  return marker as MarkerOf<Kind>;
}

function parseFirstMarker(body: string): Marker | null {
  const json = MARKER_LINE.exec(body)?.[1];
  if (json === undefined) return null;

  try {
    return markerSchema.parse(JSON.parse(json));
  } catch {
    return null;
  }
}

export function withMarker(body: string, marker: Marker): string {
  return body.replace(MARKER_LINE, () => markerText(marker));
}

/** Returns what people have added to a pull request's body, above and below Offshoot's part. */
export function aroundMarkers(body: string): { above: string; below: string } {
  const start = body.search(/^<!-- offshoot /m);
  if (start < 0) return { above: body.trim(), below: "" };

  const above = body.slice(0, start).trim();
  const end = body.lastIndexOf(END_MARKER);
  if (end < start) return { above, below: "" };

  return { above, below: body.slice(end + END_MARKER.length).trim() };
}
