import { relative, sep } from "node:path";
import type { Warn } from "../contract/errors.js";
import { NONE, type Options } from "../contract/options/options.js";
import { isSameTicket, originOf } from "../contract/origin.js";
import { isByHand, type WorkRequest } from "../contract/request.js";
import { type Ticket, textHash } from "../contract/ticket.js";
import type { TicketSpec } from "../contract/ticket-spec.js";
import { identityOf, nameAndEmail } from "../git/commit.js";
import type { Repo } from "../git/repository.js";
import { isFreshAsked } from "../state/decide/pull.js";
import type { Place } from "../state/ticket-state.js";
import { isWithin } from "../system/files.js";
import type { Job, RunContext } from "./context.js";
import type { Destination } from "./destination.js";
import { verifyCommands } from "./verify-commands.js";

/** The rules for this round of a ticket. They are frozen, since every step shares them. */
export function specFor(request: WorkRequest, job: Job): TicketSpec {
  const { ticket, target, branch, state, question, run, reporter } = job;
  const spec = {
    ...specFromOptions(ticket, { ...state.place, target, branch }, run),
    followsBase: question.policy.followsBase,
    reviewer: reviewerFor(request, run.runtime.options),
  };
  const warn = (message: string): void => reporter.warn(message);
  return frozen(structuredClone(withEarlierRound(spec, state.saved?.spec, request, warn)));
}

/** As much of a spec as the ticket and the options say. */
export function specFromOptions(
  ticket: Ticket,
  where: Place & Destination,
  run: Pick<RunContext, "id" | "runtime" | "ticketFiles" | "signing" | "savedOptions" | "defaultVerify">,
): TicketSpec {
  const { repo, options } = run.runtime;
  const pull = ticket.github?.pull;
  const path = pull?.ticketPath ?? pathInRepository(repo, ticket.file);
  const inCheckout = run.runtime.hostFiles
    .filter((file) => !isWithin(repo.commonDir, file.path))
    .flatMap((file) => pathInRepository(repo, file.path) ?? []);
  const projectSettings = repo.projectFolder
    ? [".claude", ".mcp.json"].map((name) => `${repo.projectFolder}/${name}`)
    : [];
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
    signOff: options.signOff ? nameAndEmail(run.signing?.author ?? identityOf(repo, "committer")) : null,
    signing: run.signing,
    labels: options.prLabels,
    reviewers: options.prReviewers,
    autoMerge: pull?.autoMerge ?? options.autoMerge,
    followsBase: false,
    scopes: [options.scope, ticket.scope],
    protect: [...new Set(inCheckout), ...projectSettings, ...options.protect, ...(ticket.protect ?? [])],
    otherTickets: run.ticketFiles.filter((other) => other !== path),
    ...verifyCommands(ticket, options, repo, run.defaultVerify),
    tests: options.tests,
    testProof: ticket.testProof ?? options.testProof,
    reviewer: null,
    options: run.savedOptions,
    isTrusted: !pull?.isFork,
  };
}

/** `check` calls no model. */
function reviewerFor(request: WorkRequest, { reviewer = NONE }: Options): string | null {
  return request.kind === "check" || reviewer === NONE ? null : reviewer;
}

/** Adds what only the spec of the ticket's last round has. */
function withEarlierRound(
  spec: TicketSpec,
  earlier: TicketSpec | undefined,
  request: WorkRequest,
  warn: Warn,
): TicketSpec {
  const { ticket, options } = spec;
  if (!earlier || !isSameTicket(earlier.origin, spec.origin)) return spec;
  if (!isByHand(request))
    return isFreshAsked(request) ? spec : { ...spec, ticket: withFeedbackOf(earlier.ticket, ticket, warn) };

  const withheld = earlier.options?.withheld.filter((key) => !(key in (options?.flags ?? {}))) ?? [];
  return {
    ...spec,
    // This run has read no other ticket.
    otherTickets: earlier.otherTickets,
    options: options && { ...options, withheld: [...new Set([...options.withheld, ...withheld])] },
  };
}

/** The agent of a rerun is given all the feedback so far, so that it does not undo what a person asked for. */
function withFeedbackOf(earlier: Ticket, ticket: Ticket, warn: Warn): Ticket {
  const { feedback, hasNewFeedback } = earlier;
  if (!feedback?.length) return ticket;
  if (textHash(earlier) === textHash(ticket)) return { ...ticket, feedback, hasNewFeedback };

  warn("The task has changed, so the agent is no longer given the feedback that `continue` added to it.");
  return ticket;
}

function frozen<T>(value: T): T {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

export function pathInRepository(repo: Repo, file: string | undefined): string | null {
  return file && isWithin(repo.path, file) ? relative(repo.path, file).replaceAll(sep, "/") : null;
}
