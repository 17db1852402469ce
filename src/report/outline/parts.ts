import type { CheckEvidence, LineRange } from "../../contract/evidence.js";
import type { Asked, Reason } from "../../contract/result.js";

/** One run that added work. */
export interface Round {
  commit: string;
  summary: string;
}

/** The facts that an outline is made from. Their secrets are masked already. */
export interface Work {
  asked: Asked | null;
  /** Oldest first. */
  rounds: readonly Round[];
  /** Why the run stopped, if it did. */
  stop: Reason | null;
  /** Whether to say that the work is unfinished. A run's result has a status instead. */
  isUnfinished: boolean;
  evidence: CheckEvidence;
  /** The `verify` commands. If the work is finished, one that did not run in this run has passed in an earlier one. */
  verify: readonly string[];
  notVerified: string | null;
}

/** A name, a path or a command. With `range`, a page links it to those lines. */
export interface Code {
  code: string;
  range?: LineRange;
}

/** A sentence or two. Its strings are plain text, in which only backticks mean anything. */
export type Line = readonly (string | Code)[];

/** One thing that needs a reviewer's attention. */
export interface Note {
  /** A few words that say what kind of thing it is, or "". */
  label: string;
  line: Line;
  /** Whether the work must not be merged until a person has dealt with this. */
  isWarning?: boolean;
  list?: readonly Line[];
  /** Markdown from a model or a command. */
  quote?: string;
  patch?: string;
}

/** Lists names as code, as in "a, b and 4 more". */
export function codeList(names: readonly string[], maxItems: number): Line {
  const shown = names.slice(0, maxItems).flatMap((code) => [", ", { code }]);
  const rest = names.length > maxItems ? [` and ${names.length - maxItems} more`] : [];
  return [...shown.slice(1), ...rest];
}
