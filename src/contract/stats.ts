import type { RESULT_VERSION } from "./result.js";

/** What became of Offshoot's work in a period. A figure that could not be read is null, and a warning says why. */
export interface StatsResult {
  version: typeof RESULT_VERSION;
  /** When the period began, in ISO 8601. It ends now. */
  since: string;
  /** The pull requests that were merged, and the tickets that landed without one. */
  merged: number | null;
  /** How many of `merged` landed without a pull request, under `deliver: merge`. */
  landed: number | null;
  /** How many of `merged` have been reverted since. */
  reverted: number | null;
  declined: number | null;
  /** The pull requests that are open now, however old they are. */
  open: number;
  /** The issues and open pull requests that need a person now. An issue and its pull request count once. */
  needsPerson: number | null;
  mergedPullRequests: number;
  /** How many of `mergedPullRequests` have no commit by a person. */
  mergedUntouched: number | null;
  /** How many versions of a merged pull request people reviewed, on average. Also null if none was merged. */
  meanReviewRounds: number | null;
  /** From opening a pull request to merging it. Null if none was merged. */
  medianTimeToMergeMs: number | null;
  /** All spending, also on work that was not merged. Null if any part of it is not known. */
  costUsd: number | null;
  /** The sum of the parts that are known. */
  knownCostUsd: number;
  /** `costUsd` over `merged`. Also null if nothing was merged. */
  costPerMergedUsd: number | null;
  warnings: string[];
}
