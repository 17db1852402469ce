// Finds a ticket that has run before by its id, and restores the options of its last run.

import { UsageError } from "../../contract/errors.js";
import { refuseContradictions } from "../../contract/options/contradictions.js";
import type { OptionKey } from "../../contract/options/options.js";
import { type GivenOptions, resolveOptions } from "../../contract/options/resolve.js";
import type { Settings } from "../../contract/options/settings-file.js";
import { ticketBranchName } from "../../contract/ticket.js";
import { branchNameOf } from "../../git/base.js";
import { openRepository, type Repo } from "../../git/repository.js";
import { isClaimed } from "../../state/store/claims.js";
import { allRecords } from "../../state/store/record.js";
import { runsDirOf } from "../../system/state-folders.js";
import { listCheckouts } from "../../worktree/registry.js";
import type { Caller } from "../caller.js";
import { type Project, projectOf } from "../project.js";
import { type OpenTicket, requireOpenTicket } from "./open-tickets.js";
import { findLastRunOf } from "./past-runs.js";
import { requireUnsavedOptions, restoreOptions } from "./saved-options.js";

export interface SteerRequest {
  given: GivenOptions;
  /** The names of the flags on the command line. The rest of `given` comes from environment variables. */
  typed: readonly string[];
  caller: Caller;
  readSettings(repo: Repo): Promise<Settings>;
}

export interface Reopened extends Project {
  found: OpenTicket;
  /** The command's input and output. Its `given` options now also include the flags of the ticket's last run. */
  caller: Caller;
}

/**
 * Opens the project that the command is about. If the command is typed inside a ticket's worktree, it opens the user's
 * own checkout instead, because the agent may have edited the worktree's settings file.
 */
export async function openOwnProject({ given, caller, readSettings }: SteerRequest): Promise<Project> {
  let repo = await openRepository(resolveOptions(given).repo, caller.host);
  const records = await allRecords(repo);
  const ticketWorktrees = records.map(({ path }) => path);

  if (ticketWorktrees.includes(repo.path)) {
    const checkouts = await listCheckouts(repo);
    const userCheckout = checkouts.find(({ path }) => !ticketWorktrees.includes(path));
    if (userCheckout) repo = await openRepository(userCheckout.path, caller.host);
  }
  return projectOf(repo, given, await readSettings(repo));
}

/**
 * Finds a ticket that is not running, and works out its options. In order of priority, they come from this command's
 * flags, the last run's flags, today's settings file, and the settings that the last run used. `needsOption` says which
 * options this command uses.
 */
export async function reopen(
  id: string,
  request: SteerRequest,
  { needsOption }: { needsOption(key: OptionKey): boolean },
): Promise<Reopened> {
  const project = await openOwnProject(request);
  const found = await requireOpenTicket(project, id);
  const { branch } = found;
  if (await isClaimed(project.repo, branch)) throw await ticketInUseError(project, found);

  const saved = found.saved?.spec.options;
  let { repo } = project;
  if (saved) repo = { ...repo, namedFolder: saved.folder };

  const { flags, settings: savedSettings } = restoreOptions(saved, request.given, repo.host.userEnv);
  const settingsFile = await request.readSettings(repo);
  requireUnsavedOptions(saved, { ...settingsFile.given, ...flags }, needsOption);

  const branchPrefix = branch.slice(0, branch.length - ticketBranchName(found.id, "").length);
  const given = { base: savedBaseName(repo, found), ...flags, branchPrefix };
  const reopened = projectOf(repo, given, settingsFile, savedSettings);
  refuseContradictions({ given: request.given, flagNames: request.typed, options: reopened.options });

  return { ...reopened, found, caller: { ...request.caller, given: flags } };
}

/** Names the base of the ticket's last run. For a stacked ticket, that is the branch at the bottom of the stack. */
function savedBaseName(repo: Repo, { saved, record }: OpenTicket): string | undefined {
  const stackRoot = saved?.spec.stack?.root;
  if (stackRoot !== undefined) return stackRoot;

  const base = saved?.spec.base ?? record?.base;
  if (!base) return undefined;
  return base.ref ? branchNameOf(repo, base) : base.commit;
}

/** Builds the error for a ticket that another command has locked. */
export async function ticketInUseError({ options, repo }: Project, { id }: OpenTicket): Promise<UsageError> {
  const last = await findLastRunOf(runsDirOf(options, repo), id);
  if (last.kind === "none" || last.run.state !== "running") {
    return new UsageError(
      `${id} has a shell open, or another command is at work on it. Close the shell or wait for that command, and try again.`,
    );
  }

  const { runId } = last.run;
  return new UsageError(
    `${id} is running. Follow its run with \`offshoot logs --follow ${runId}\`, or stop that with \`offshoot cancel ${runId}\`.`,
  );
}
