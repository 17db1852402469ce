// Chooses the branch that the settings file is read from. On some events the checkout holds a pull request's head or
// an agent's work, and neither of those may be allowed to change the settings.

import { context } from "@actions/github";
import * as z from "zod";
import { UsageError } from "../contract/errors.js";
import { type GivenOptions, resolveOptions } from "../contract/options/resolve.js";
import { ticketBranchName } from "../contract/ticket.js";
import { fetchBranch } from "../git/remote/remote.js";
import type { Repo } from "../git/repository.js";
import { untrustedStackIn } from "../state/github/pull-body.js";
import { ticketIdsIn } from "../state/read/commits.js";
import { shutdown } from "../system/shutdown.js";

const branchSchema = z.object({ ref: z.string(), repo: z.object({ full_name: z.string().optional() }).nullish() });
const pullSchema = z.object({ body: z.string().nullish(), head: branchSchema.optional(), base: branchSchema });
const ciSchema = z.object({
  pull_requests: z.array(z.object({ head: branchSchema }).nullable()).nullish(),
  event: z.string().optional(),
  head_branch: z.string().nullish(),
});

const payloadSchema = z.object({
  pull_request: pullSchema.optional(),
  issue: z.object({ pull_request: z.unknown().optional() }).optional(),
  workflow_run: ciSchema.catch({}),
  check_suite: ciSchema.catch({}),
  repository: z.object({ default_branch: z.string().optional() }).optional(),
});

type Payload = z.infer<typeof payloadSchema>;

type Pull = z.infer<typeof pullSchema>;

const CI_RESULT_EVENTS = ["workflow_run", "check_suite", "status"];

/** Matches git syntax such as `main~1`, which names a commit and cannot be part of a branch's name. */
const REVISION_SYNTAX = /[~^:]|@\{/;

/**
 * Returns the commit to read the settings from for this event, or null if the base that is checked out can be trusted.
 */
export async function trustedSettingsCommit(
  repo: Repo,
  given: GivenOptions,
  event: Pick<typeof context, "eventName" | "payload"> = context,
): Promise<string | null> {
  const payload = payloadSchema.safeParse(event.payload).data;
  if (!payload) return null;

  if (payload.pull_request) return tipForPull(repo, given, payload, payload.pull_request);

  const isCommentOnPull = Boolean(payload.issue?.pull_request);
  if (isCommentOnPull) return requireTip(repo, defaultBranchIn(payload));

  if (!CI_RESULT_EVENTS.includes(event.eventName)) return null;

  const pulls = payload.workflow_run.pull_requests ?? payload.check_suite.pull_requests ?? [];
  const headBranches = pulls.map((pull) => pull?.head.ref);

  // A fork's run lists no pull request, and its branch may have the name of one of ours.
  const { event: startedBy, head_branch: branch } = payload.workflow_run;
  if (branch && startedBy?.startsWith("pull_request")) headBranches.push(branch);
  return tipOfBaseOrDefault(repo, given, payload, headBranches);
}

/**
 * Returns the commit to read the settings from on a pull request's event. That is the last commit of the branch that it
 * targets, unless that is another ticket's branch, on which an agent could have changed the settings.
 */
async function tipForPull(repo: Repo, given: GivenOptions, payload: Payload, pull: Pull): Promise<string> {
  const base = pull.base.ref;
  const tip = await requireTip(repo, base);
  if (base === payload.repository?.default_branch) return tip;

  const untrusted = [base, pull.head?.ref];
  if (isMarkedAsStacked(pull)) return tipOfBaseOrDefault(repo, given, payload, untrusted);
  if (await isTicketBranch(repo, given, base, tip)) return tipOfBaseOrDefault(repo, given, payload, untrusted);
  return tip;
}

/**
 * Returns the commit to read the settings from: the last one of the `base` input if that is safe, and otherwise of the
 * default branch. A workflow may fill in `base` from the event, so it is safe only if it is a real branch that is
 * neither in `untrusted` nor a ticket's branch.
 */
async function tipOfBaseOrDefault(
  repo: Repo,
  given: GivenOptions,
  payload: Payload,
  untrusted: readonly (string | undefined)[],
): Promise<string> {
  const defaultTip = (): Promise<string> => requireTip(repo, defaultBranchIn(payload));

  const base = given.base?.replace(/^refs\/heads\//, "");
  if (!base || !repo.remote) return defaultTip();
  if (untrusted.includes(base) || REVISION_SYNTAX.test(base)) return defaultTip();

  const tip = await fetchBranch(repo, base, shutdown).catch(() => requireTip(repo, base));
  if (!tip) return defaultTip();
  if (await isTicketBranch(repo, given, base, tip)) return defaultTip();
  return tip;
}

/** Whether the hidden marker in a pull request's body says that it is stacked on another pull request. */
function isMarkedAsStacked({ body, head, base }: Pull): boolean {
  const stack = untrustedStackIn(body ?? "");
  if (stack === undefined) return false;

  // A fork's author could forge Offshoot's hidden marker in the pull request's body, so a fork's marker is ignored.
  if (head?.repo?.full_name !== base.repo?.full_name) return false;

  // The marker may be out of date. A pull request that now targets the stack's final branch, such as `main`, is no
  // longer on top of another one.
  return stack.root !== base.ref;
}

/** Whether a branch is one that Offshoot made for a ticket. */
async function isTicketBranch({ git }: Repo, given: GivenOptions, branch: string, tip: string): Promise<boolean> {
  if (branch.startsWith(resolveOptions(given).branchPrefix)) return true;

  // The settings file, which has not been read yet, may set another `branch-prefix`. So a branch also counts if it is
  // named after the ticket of its last commit.
  const ticketIds = await ticketIdsIn(git, `${tip}^!`);
  return ticketIds.some((id) => branch.endsWith(ticketBranchName(id, "")));
}

function defaultBranchIn({ repository }: Payload): string {
  if (repository?.default_branch) return repository.default_branch;

  throw new UsageError(
    "Offshoot must read its settings from the default branch, but the payload of this event does not name that branch.",
  );
}

async function requireTip(repo: Repo, branch: string): Promise<string> {
  if (repo.remote) {
    const tip = await fetchBranch(repo, branch, shutdown).catch(() => null);
    if (tip) return tip;
  }

  throw new UsageError(
    `Offshoot must read its settings from the branch ${branch}, which could not be fetched. Give the job the permission \`contents: read\`.`,
  );
}
