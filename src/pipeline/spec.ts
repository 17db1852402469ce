import { relative, sep } from "node:path";
import type { Warn } from "../contract/errors.js";
import { fixCommandOf, NONE, type Options } from "../contract/options/options.js";
import { isSameTicket, originOf } from "../contract/origin.js";
import { isCheckOrContinue, type WorkRequest } from "../contract/request.js";
import { type Ticket, textHash } from "../contract/ticket.js";
import type { SavedOptions, TicketSpec } from "../contract/ticket-spec.js";
import { identityOf, nameAndEmail } from "../git/commit.js";
import type { Repo } from "../git/repository.js";
import type { CommonRunPlan } from "../state/decide/plan.js";
import { isFreshAsked } from "../state/decide/pull.js";
import type { BasePosition } from "../state/ticket-state.js";
import { isWithin } from "../system/files.js";
import { commandInProjectFolder } from "../workspace/project-folder.js";
import type { Job, RunContext } from "./context.js";
import type { Destination } from "./destination.js";
import { verifyCommands } from "./verify-commands.js";

type RunSettings = Pick<RunContext, "id" | "runtime" | "ticketFiles" | "signing" | "savedOptions" | "defaultVerify">;

/** Settles the rules for a ticket in this run. The result is frozen, since every step shares it. */
export function specFor(plan: CommonRunPlan, job: Job): TicketSpec {
  const { request } = plan;
  const { target, branch, state, run, reporter } = job;

  let ticket = withStartedWith(job.ticket, run);
  if (plan.textHash !== textHash(ticket)) ticket = { ...ticket, textHash: plan.textHash };

  const spec = {
    ...specFromOptions(ticket, { ...state.place, target, branch }, run),
    followsBase: job.decisionInputs.policy.followsBase,
    reviewer: reviewerFor(request, run.runtime.options),
  };

  const complete = withEarlierRun(spec, state.saved?.spec, request, (message) => reporter.warn(message));
  return deepFreeze(structuredClone(complete));
}

/** Notes the run's skill and role in the ticket, so that its pull request can keep them for follow-ups. */
function withStartedWith(ticket: Ticket, { agents, runtime }: RunContext): Ticket {
  const { skill, agent } = agents.catalog;
  const { args } = runtime.options;
  if (ticket.github?.pull || !(skill || agent || args)) return ticket;

  return {
    ...ticket,
    startedWith: { skill: skill?.name, args: args && runtime.secrets.mask(args), agent: agent?.name },
  };
}

/** Builds a ticket's rules from the ticket and the options alone, with no reviewer and nothing from earlier runs. */
export function specFromOptions(ticket: Ticket, where: BasePosition & Destination, run: RunSettings): TicketSpec {
  const { repo, options } = run.runtime;
  const pull = ticket.github?.pull;
  const path = pull?.ticketPath ?? pathInRepository(repo, ticket.file);

  return {
    runId: run.id,
    ticket,
    path,
    origin: pull ? null : originOf(ticket, path),
    ...where,
    push: options.push,
    draft: options.draft,
    keep: options.keep,
    mark: options.mark ?? null,
    subject: options.subject,
    signOff: signOffFor(run),
    signing: run.signing,
    labels: options.prLabels,
    reviewers: options.prReviewers,
    autoMerge: pull?.autoMerge ?? options.autoMerge,
    followsBase: false,
    scopes: [options.scope, ticket.scope],
    protect: protectedPatterns(ticket, run),
    otherTickets: run.ticketFiles.filter((other) => other !== path),
    fix: fixFor(ticket, run),
    ...verifyCommands(ticket, options, repo, run.defaultVerify),
    tests: options.tests,
    testProof: ticket.testProof ?? options.testProof,
    hunkProofMs: options.hunkProof,
    show: options.show,
    reviewer: null,
    options: run.savedOptions,
    isTrusted: !pull?.isFork,
  };
}

function fixFor(ticket: Ticket, { runtime }: RunSettings): string | null {
  const command = fixCommandOf(runtime.options);

  // `setup` is not run for a pull request from a fork, so the tools that `fix` needs would be missing.
  if (!command || ticket.github?.pull?.isFork) return null;
  return commandInProjectFolder(runtime.repo, command);
}

function signOffFor({ runtime, signing }: RunSettings): string | null {
  if (!runtime.options.signOff) return null;
  return nameAndEmail(signing?.author ?? identityOf(runtime.repo, "committer"));
}

/** Lists what the agent may not change, besides the built-in patterns that the `protect` check adds. */
function protectedPatterns(ticket: Ticket, { runtime }: RunSettings): string[] {
  const { repo, options, hostFiles } = runtime;

  // Files of the repository that are read or run outside the sandbox must not be changed from inside it.
  const outsideGitFolder = hostFiles.filter((file) => !isWithin(repo.commonDir, file.path));
  const hostPaths = outsideGitFolder.flatMap((file) => pathInRepository(repo, file.path) ?? []);

  const patterns = [...new Set(hostPaths)];
  if (repo.projectFolder) patterns.push(`${repo.projectFolder}/.claude`, `${repo.projectFolder}/.mcp.json`);
  return [...patterns, ...options.protect, ...(ticket.protect ?? [])];
}

function reviewerFor(request: WorkRequest, { reviewer = NONE }: Options): string | null {
  // `offshoot check` never calls a model, so it has no reviewer.
  if (request.kind === "check" || reviewer === NONE) return null;
  return reviewer;
}

/** Carries over what the ticket's last run saved and this run cannot work out, such as the user's earlier feedback. */
function withEarlierRun(
  spec: TicketSpec,
  earlier: TicketSpec | undefined,
  request: WorkRequest,
  warn: Warn,
): TicketSpec {
  if (!earlier || !isSameTicket(earlier.origin, spec.origin)) return spec;

  // `continue` and `check` read no other tickets, so the list of their files comes from the earlier run.
  if (isCheckOrContinue(request)) {
    return { ...spec, otherTickets: earlier.otherTickets, options: withEarlierWithheld(spec.options, earlier.options) };
  }

  if (isFreshAsked(request)) return spec;
  return { ...spec, ticket: withEarlierFeedback(spec.ticket, earlier.ticket, warn) };
}

/**
 * Some options' values are withheld when a run's options are saved, and only their names are listed. This carries the
 * earlier run's list over, except for the options that this command sets again.
 */
function withEarlierWithheld(options?: SavedOptions, earlier?: SavedOptions): SavedOptions | undefined {
  if (!options) return undefined;

  const stillWithheld = earlier?.withheld.filter((key) => !(key in options.flags)) ?? [];
  return { ...options, withheld: [...new Set([...options.withheld, ...stillWithheld])] };
}

/**
 * Gives a ticket that is run again all the feedback so far, so that the agent does not undo what a person asked for.
 */
function withEarlierFeedback(ticket: Ticket, earlier: Ticket, warn: Warn): Ticket {
  const { feedback, hasNewFeedback } = earlier;
  if (!feedback?.length) return ticket;
  if (textHash(earlier) === textHash(ticket)) return { ...ticket, feedback, hasNewFeedback };

  warn("The ticket's task has changed, so the agent is no longer given the feedback from `offshoot continue`.");
  return ticket;
}

function deepFreeze<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;

  for (const child of Object.values(value)) deepFreeze(child);
  return Object.freeze(value);
}

/** Returns a file's path as git names it, or null if the file is not in the repository. */
export function pathInRepository(repo: Repo, file: string | undefined): string | null {
  if (!file || !isWithin(repo.path, file)) return null;
  return relative(repo.path, file).replaceAll(sep, "/");
}
