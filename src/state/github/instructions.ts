// A pull request's marker keeps the instructions that are in no file and no issue, because a follow-up runs on another
// machine. Only the pull request's author and people with write access can edit them there.

import { truncateText } from "../../contract/wording.js";
import { lengthInMarker, type MarkerOf } from "./markers.js";

export type Instructions = NonNullable<MarkerOf<"pull">["instructions"]>;

/** How many characters of the pull request's body each part may take. GitHub allows 65,536 in all. */
const ROOM = { prompt: 16_000, args: 2000, feedback: 8000 };

export const CUT_INSTRUCTIONS =
  "The prompt, `args` or feedback that this work started with is too long to keep whole in its pull request, so a follow-up or a repair gets only part of it. Repeat what matters in a comment there.";

/** Adds a run's instructions to those that the pull request has, within the room that there is for them. */
export function instructionsToKeep(earlier: Instructions = {}, given: Instructions = {}): Instructions | undefined {
  const prompt = given.prompt ?? earlier.prompt;
  const { skill, args } = given.skill || given.args ? given : earlier;
  const feedback = [...new Set([...(earlier.feedback ?? []), ...(given.feedback ?? [])])];

  const kept = {
    prompt: prompt && shorten(prompt, ROOM.prompt),
    skill,
    // A skill may pass its arguments to a command, so they are kept whole or not at all.
    args: args && lengthInMarker(args) <= ROOM.args ? args : undefined,
    agent: given.agent ?? earlier.agent,
    feedback: newestThatFit(feedback),
  };

  const isFeedbackCut = feedback.some((message) => !kept.feedback?.includes(message));
  const isCut = earlier.isCut || kept.prompt !== prompt || kept.args !== args || isFeedbackCut;
  if (isCut) return { ...kept, isCut };
  return Object.values(kept).some(Boolean) ? kept : undefined;
}

function newestThatFit(feedback: readonly string[]): string[] | undefined {
  const kept = feedback.map((message) => shorten(message, ROOM.feedback / 2));
  const unique = [...new Set(kept)];
  while (lengthInMarker(unique) > ROOM.feedback) unique.shift();
  return unique.length > 0 ? unique : undefined;
}

function shorten(text: string, room: number): string {
  let kept = text;
  while (lengthInMarker(kept) > room) kept = truncateText(kept, Math.min(room, Math.floor(kept.length * 0.9)));
  return kept;
}
