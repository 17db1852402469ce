// GitHub Actions gives a job that passes `timeout-minutes` the conclusion `cancelled`, like one that a person, a
// concurrency group or a matrix's `fail-fast` stopped. Only the job's annotations tell them apart.

import * as z from "zod";
import type { ApiCall, GitHub } from "../client.js";

/** The word "of" leaves out a job that "exceeded the maximum execution time while awaiting a runner". */
const TIME_LIMIT_PASSED = /has exceeded the maximum execution time of (\d+ minutes?|[\dhms]+)/;

const annotationSchema = z.object({ message: z.string().nullish() });

/** Returns the time limit that a cancelled job passed, such as "10m0s", or null if it passed none. */
export async function findPassedTimeLimit(github: GitHub, check_run_id: number): Promise<string | null> {
  const route = "GET ~/check-runs/{check_run_id}/annotations";
  const call: ApiCall = { route, params: { check_run_id }, needs: "checks: read" };
  const annotations = await github.cached(`annotations of ${check_run_id}`, () => github.list(call, annotationSchema));

  for (const { message } of annotations) {
    const limit = TIME_LIMIT_PASSED.exec(message ?? "")?.[1];
    if (limit) return limit;
  }
  return null;
}

/** Tells the agent what a job's log does not, since that only ends with "The operation was canceled". */
export function describeTimeOut(limit: string | undefined): string {
  const after = limit ? ` after ${limit}` : "";
  return `This check timed out${after}, and was stopped. Look for something that hangs, or that has become slow.`;
}
