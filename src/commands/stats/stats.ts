import type { Warn } from "../../contract/errors.js";
import { parseValue } from "../../contract/options/resolve.js";
import { durationSchema } from "../../contract/options/values.js";
import { RESULT_VERSION } from "../../contract/result.js";
import type { StatsResult } from "../../contract/stats.js";
import { deliveryRules } from "../../contract/target.js";
import { branchNameOf, findBase } from "../../git/base.js";
import type { GitHub } from "../../github/client.js";
import { connectToGitHub } from "../../github/connect.js";
import { asUsageError } from "../../github/errors.js";
import type { Project } from "../project.js";
import { readBaseActivity } from "./base.js";
import { addUpCost } from "./cost.js";
import { orUnknown } from "./figures.js";
import { countNeedingPerson, listOwnPulls, measureClosedPulls } from "./pulls.js";

const DEFAULT_PERIOD = "30d";

const periodSchema = durationSchema.refine((ms) => ms > 0, "must be longer than 0, like 30d");

export interface StatsQuery {
  since: Date;
  /** The branch on which work lands, if `base` names one. Otherwise it is the repository's default branch. */
  branch: string | undefined;
  /** Whether the project lands its work without pull requests, so that `merged` means little without the landings. */
  movesBase: boolean;
}

/** Runs `offshoot stats`, which only reads GitHub. `period` is how far to look back, such as 7d. */
export async function statsCommand(
  project: Project,
  period: string | undefined,
  signal: AbortSignal,
): Promise<StatsResult> {
  const periodMs = parseValue(periodSchema, period ?? DEFAULT_PERIOD, "`since`");
  const since = new Date(Math.max(0, Date.now() - periodMs));
  since.setUTCMilliseconds(0);

  const github = await connectToGitHub(project.repo, "`stats`", signal);
  const branch = await baseBranchOf(project);
  const { movesBase } = deliveryRules(project.options);
  return readStats(github, { since, branch, movesBase }).catch(asUsageError);
}

async function baseBranchOf({ repo, options }: Project): Promise<string | undefined> {
  if (options.base === undefined) return undefined;

  // A shallow clone may lack the base, which GitHub can still find by its name.
  const base = await findBase(repo, options.base);
  return base ? branchNameOf(repo, base) : options.base;
}

/** Throws if the pull requests cannot be listed. Any other figure that cannot be read is null. */
export async function readStats(github: GitHub, query: StatsQuery): Promise<StatsResult> {
  const { since, movesBase } = query;
  const warnings: string[] = [];
  const warn: Warn = (message) => void warnings.push(message);

  const pulls = await listOwnPulls(github, since);
  const needsPerson = await orUnknown(countNeedingPerson(github, pulls), "Issues could not be read.", warn);

  const reading = readBaseActivity(github, query, pulls.merged);
  const base = await orUnknown(reading, "Landings and reverts could not be read, and are in no figure.", warn);
  const landings = base?.landings ?? [];

  const closedFigures = await measureClosedPulls(github, pulls, landings, warn);
  const cost = await addUpCost(github, { since, pulls, landings }, warn);
  const merged = movesBase && !base ? null : pulls.merged.length + landings.length;
  return {
    version: RESULT_VERSION,
    since: since.toISOString(),
    merged,
    landed: base ? landings.length : null,
    reverted: base ? base.reverted : null,
    open: pulls.open.length,
    needsPerson,
    mergedPullRequests: pulls.merged.length,
    ...closedFigures,
    ...cost,
    costPerMergedUsd: costOfEach(cost.costUsd, merged),
    warnings,
  };
}

function costOfEach(costUsd: number | null, count: number | null): number | null {
  if (costUsd === null || !count) return null;
  return Number((costUsd / count).toFixed(6));
}
