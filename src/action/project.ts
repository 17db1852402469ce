import { context } from "@actions/github";
import * as z from "zod";
import { type Project, projectOf } from "../commands/project.js";
import { UsageError } from "../contract/errors.js";
import type { Given } from "../contract/options/resolve.js";
import { readSettings } from "../contract/options/settings-file.js";
import { findBase, requireBase } from "../git/base.js";
import { fetchBranch } from "../git/remote/remote.js";
import { type Repo, withBase } from "../git/repository.js";
import { fileAt } from "../git/trees.js";
import { shutdown } from "../system/shutdown.js";
import { decodeText } from "../system/text-file.js";
import { actionDefaults } from "./inputs.js";

const payloadSchema = z.object({
  pull_request: z.object({ base: z.object({ ref: z.string() }) }).optional(),
  issue: z.object({ pull_request: z.unknown().optional() }).optional(),
  workflow_run: z.unknown().optional(),
  repository: z.object({ default_branch: z.string().optional() }).optional(),
});

/** Completes the options from the settings file of a branch that can be trusted. */
export async function settleOptions(given: Given, opened: Repo): Promise<Project & { trustedCommit: string }> {
  const repo = withBase(opened, given.base);
  if (given.base) await fetchIfMissing(repo, given.base);
  const trusted = trustedBranch();
  const commit = trusted ? await tipOnRemote(repo, trusted) : (await requireBase(repo, given.base)).commit;
  const settings = await readSettings(async (path) => {
    const content = await fileAt(repo.git, commit, path);
    return content && decodeText(content, path);
  }, repo.namedFolder);
  return { ...projectOf(repo, given, settings, actionDefaults(repo.host)), trustedCommit: commit };
}

/** On these events the checkout may be a pull request's head, whose author must not choose the settings. */
function trustedBranch(): string | undefined {
  const payload = payloadSchema.safeParse(context.payload).data;
  if (payload?.pull_request) return payload.pull_request.base.ref;
  return payload?.issue?.pull_request || payload?.workflow_run ? payload.repository?.default_branch : undefined;
}

async function tipOnRemote(repo: Repo, branch: string): Promise<string> {
  const tip = repo.remote && (await fetchBranch(repo, branch, shutdown).catch(() => null));
  if (tip) return tip;
  throw new UsageError(`The settings come from ${branch}, which could not be fetched. Give the job contents: read.`);
}

/** A checkout of depth 1 has only the one branch. */
async function fetchIfMissing(repo: Repo, base: string): Promise<void> {
  if (repo.remote && !(await findBase(repo, base))) await fetchBranch(repo, base, shutdown).catch(() => null);
}
