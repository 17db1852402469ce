import { relative, sep } from "node:path";
import type { Warn } from "../contract/errors.js";
import { NONE, type Options } from "../contract/options/options.js";
import { isSameTicket, originOf } from "../contract/origin.js";
import { type Ticket, textHash } from "../contract/ticket.js";
import { SPEC_VERSION, type TicketSpec } from "../contract/ticket-spec.js";
import { branchNameOf } from "../git/base.js";
import { identityOf, nameAndEmail } from "../git/commit.js";
import type { Repo } from "../git/repository.js";
import { isWithin } from "../system/files.js";
import { updateRecord, type Worktree } from "../worktree/create.js";
import type { RunContext } from "./context.js";
import { verifyCommands } from "./verify-commands.js";

export type Destination = Pick<TicketSpec, "delivery" | "branch">;
export type Start = Pick<TicketSpec, "base" | "baseAtStart" | "stack">;

/** As much of a spec as the ticket and the options say, before git or GitHub is asked. */
export function specFromOptions(
  ticket: Ticket,
  where: Start & Destination,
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
    version: SPEC_VERSION,
    runId: run.id,
    ticket,
    path,
    origin: pull ? null : originOf(ticket, path),
    revertedBy: null,
    remoteTip: null,
    pullRequest: pull ? { number: pull.number, url: pull.url, draft: pull.draft } : null,
    pullHead: pull?.headCommit ?? null,
    ...where,
    baseName: branchNameOf(repo, where.base),
    push: options.push,
    draft: options.draft,
    keep: options.keep,
    fresh: options.fresh && !pull,
    mark: options.mark ?? null,
    subject: options.subject,
    signOff: options.signOff ? nameAndEmail(run.signing?.author ?? identityOf(repo, "committer")) : null,
    signing: run.signing,
    labels: options.prLabels,
    reviewers: options.prReviewers,
    autoMerge: pull?.autoMerge ?? options.autoMerge,
    followsBase: false,
    isBelowMerged: pull?.isBelowMerged ?? false,
    scopes: [options.scope, ticket.scope],
    protect: [...new Set(inCheckout), ...projectSettings, ...options.protect, ...(ticket.protect ?? [])],
    otherTickets: run.ticketFiles.filter((other) => other !== path),
    ...verifyCommands(ticket, options, repo, run.defaultVerify),
    tests: options.tests,
    testProof: ticket.testProof ?? options.testProof,
    reviewer: reviewerFor(ticket, options),
    options: run.savedOptions,
    isTrusted: !pull?.isFork,
  };
}

/** `check` calls no model. */
function reviewerFor({ steered }: Ticket, { reviewer = NONE }: Options): string | null {
  return steered === "check" || reviewer === NONE ? null : reviewer;
}

/** Adds what only the spec of the ticket's last round has. */
export function withEarlierRound(spec: TicketSpec, earlier: TicketSpec | undefined, warn: Warn): TicketSpec {
  const { ticket, options } = spec;
  if (!earlier || !isSameTicket(earlier.origin, spec.origin)) return spec;
  if (!ticket.steered) return spec.fresh ? spec : { ...spec, ticket: withFeedbackOf(earlier.ticket, ticket, warn) };
  const withheld = earlier.options?.withheld.filter((key) => !(key in (options?.flags ?? {}))) ?? [];
  return {
    ...spec,
    // This run has read no other ticket.
    otherTickets: earlier.otherTickets,
    options: options && { ...options, withheld: [...new Set([...options.withheld, ...withheld])] },
  };
}

/** A rerun must neither undo what a person has asked for, nor deliver the work without it. */
function withFeedbackOf(earlier: Ticket, ticket: Ticket, warn: Warn): Ticket {
  const { feedback, hasNewFeedback } = earlier;
  if (!feedback?.length) return ticket;
  if (textHash(earlier) === textHash(ticket))
    return { ...ticket, feedback, hasNewFeedback, isRequested: ticket.isRequested || Boolean(hasNewFeedback) };
  warn("The task has changed, so the agent is no longer given the feedback that `continue` added to it.");
  return ticket;
}

/** If this is not saved, the next run only calls the agent once more. */
export async function markFeedbackHeard({ repo, worktree }: { repo: Repo; worktree: Worktree }): Promise<void> {
  const saved = worktree.record?.spec;
  if (!saved?.ticket.hasNewFeedback) return;
  const spec = { ...saved, ticket: { ...saved.ticket, hasNewFeedback: false } };
  await updateRecord(repo, worktree, { spec }).catch(() => {});
}

export function pathInRepository(repo: Repo, file: string | undefined): string | null {
  return file && isWithin(repo.path, file) ? relative(repo.path, file).replaceAll(sep, "/") : null;
}
