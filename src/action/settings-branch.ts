// On some events the checkout may be a pull request's head, or an agent's work. Neither may choose the settings.

import { context } from "@actions/github";
import * as z from "zod";
import { UsageError } from "../contract/errors.js";
import { type Given, resolveOptions } from "../contract/options/resolve.js";
import { branchOf } from "../contract/ticket.js";
import { fetchBranch } from "../git/remote/remote.js";
import type { Repo } from "../git/repository.js";
import { claimedStack } from "../state/github/pull-body.js";
import { idsIn } from "../state/read/commits.js";
import { shutdown } from "../system/shutdown.js";

const side = z.object({ ref: z.string(), repo: z.object({ full_name: z.string().optional() }).nullish() });
const pullSchema = z.object({ body: z.string().nullish(), head: side.optional(), base: side });
const ciSchema = z.object({ pull_requests: z.array(z.object({ head: side }).nullable()).nullish() });

const payloadSchema = z.object({
  pull_request: pullSchema.optional(),
  issue: z.object({ pull_request: z.unknown().optional() }).optional(),
  workflow_run: ciSchema.catch({}),
  check_suite: ciSchema.catch({}),
  repository: z.object({ default_branch: z.string().optional() }).optional(),
});

type Payload = z.infer<typeof payloadSchema>;

const CI_RESULTS = ["workflow_run", "check_suite", "status"];

/** The commit that this event's settings come from, or null if the base that is checked out will do. */
export async function trustedTip(
  repo: Repo,
  given: Given,
  event: Pick<typeof context, "eventName" | "payload"> = context,
): Promise<string | null> {
  const payload = payloadSchema.safeParse(event.payload).data;
  if (!payload) return null;
  const { pull_request: pull, issue, repository } = payload;
  if (pull) {
    const tip = await requireTip(repo, pull.base.ref);
    const isStacked =
      pull.base.ref !== repository?.default_branch &&
      (isMarkedAsStacked(pull) || (await isAgentsBranch(repo, given, pull.base.ref, tip)));
    return isStacked ? tipOfBaseOrDefault(repo, given, payload, [pull.base.ref, pull.head?.ref]) : tip;
  }
  if (issue?.pull_request) return requireTip(repo, defaultBranchIn(payload));
  if (!CI_RESULTS.includes(event.eventName)) return null;
  const pulls = payload.workflow_run.pull_requests ?? payload.check_suite.pull_requests ?? [];
  const heads = pulls.map((each) => each?.head.ref);
  return tipOfBaseOrDefault(repo, given, payload, heads);
}

/** A workflow may fill in `base` from the event, so it counts only as a branch that is neither distrusted nor an agent's. */
async function tipOfBaseOrDefault(
  repo: Repo,
  given: Given,
  payload: Payload,
  distrusted: readonly (string | undefined)[],
): Promise<string> {
  const base = given.base?.replace(/^refs\/heads\//, "");
  const isCandidate = base && repo.remote && !distrusted.includes(base) && !/[~^:]|@\{/.test(base);
  const tip = isCandidate && (await fetchBranch(repo, base, shutdown).catch(() => requireTip(repo, base)));
  return base && tip && !(await isAgentsBranch(repo, given, base, tip))
    ? tip
    : requireTip(repo, defaultBranchIn(payload));
}

/** A fork's author writes its body. One that was retargeted to the stack's root may still have the marker. */
function isMarkedAsStacked({ body, head, base }: z.infer<typeof pullSchema>): boolean {
  const stack = claimedStack(body ?? "");
  return stack !== undefined && head?.repo?.full_name === base.repo?.full_name && stack.root !== base.ref;
}

/** The prefix may be set in the very file that is looked for, so a branch also counts if it is named after its tip's ticket. */
async function isAgentsBranch({ git }: Repo, given: Given, branch: string, tip: string): Promise<boolean> {
  if (branch.startsWith(resolveOptions(given).branchPrefix)) return true;
  return (await idsIn(git, `${tip}^!`)).some((id) => branch.endsWith(branchOf(id, "")));
}

function defaultBranchIn({ repository }: Payload): string {
  if (repository?.default_branch) return repository.default_branch;
  throw new UsageError("The settings come from the default branch, which the payload of this event does not name.");
}

async function requireTip(repo: Repo, branch: string): Promise<string> {
  const tip = repo.remote && (await fetchBranch(repo, branch, shutdown).catch(() => null));
  if (tip) return tip;
  throw new UsageError(`The settings come from ${branch}, which could not be fetched. Give the job contents: read.`);
}
