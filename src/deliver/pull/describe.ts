// Gathers the facts that go into a ticket's pull request, such as its title, the agent's summaries and check results.

import type { TicketBranch } from "../../branch/branch.js";
import { provisionalSubject, subjectOfTip } from "../../branch/subject.js";
import { findAttention } from "../../checks/attention/attention.js";
import { committedChange } from "../../checks/measure.js";
import { LISTED_STATIC_CHECKS } from "../../checks/static.js";
import type { CheckEvidence } from "../../contract/evidence.js";
import type { Reason } from "../../contract/result.js";
import { DEFAULT_SUBJECT } from "../../contract/subject.js";
import { textHash } from "../../contract/ticket.js";
import { truncateText } from "../../contract/wording.js";
import { readCommit } from "../../git/commit.js";
import { diffStat } from "../../git/patch.js";
import { fileEntryAt } from "../../git/trees.js";
import type { GitHub } from "../../github/client.js";
import { fileUrl, runUrlOf } from "../../github/repo-id.js";
import { askedOf } from "../../report/asked.js";
import { needsHumanReview } from "../../report/evidence.js";
import { maskEvidence, maskReason } from "../../report/mask.js";
import { withoutWorktreePaths } from "../../report/without-worktree.js";
import { checkedRuns } from "../../state/history.js";
import { safeSubject } from "../../state/store/message.js";
import type { WorkReport } from "../delivery.js";
import { hashOfLinks } from "./shown.js";
import type { PullHead, PullOptions, PullWork } from "./work.js";

// GitHub allows 256 characters in a title. The rest is room for the prefix "Draft: ".
const LONGEST_TITLE = 240;

export function pullHeadOf(branch: TicketBranch, unfinished: Reason | null): PullHead {
  const { runtime, position, published, reporter } = branch;
  const reason = unfinished && { ...unfinished, message: forReaders(unfinished.message, branch) };
  return {
    commit: position.tip,
    previous: published.pull?.head ?? published.tip,
    unfinished: maskReason(reason, runtime.secrets),
    linksHash: hashOfLinks(reporter.collected.shownLinks),
  };
}

function forReaders(text: string, { workspace }: TicketBranch): string {
  return withoutWorktreePaths(text, workspace.worktree.path);
}

export function pullOptionsOf(branch: TicketBranch): PullOptions {
  const { spec, runtime } = branch;
  return {
    draft: spec.draft,
    labels: spec.labels,
    reviewers: spec.reviewers,
    autoMerge: autoMergeOptionOf(branch),
    branchPrefix: runtime.options.branchPrefix,
  };
}

function autoMergeOptionOf({ spec }: TicketBranch): PullOptions["autoMerge"] {
  if (spec.autoMerge) return "on";
  if (spec.ticket.github?.pull?.autoMerge === false) return "declined";
  return "off";
}

/** Reports what needs attention in unfinished work, which may never have reached the checks, or have changed since. */
async function reportAttentionAtTip(branch: TicketBranch): Promise<void> {
  const tip = await readCommit(branch.repo.git, branch.position.tip);
  const { cautions, ...found } = await findAttention(await committedChange(branch, tip), branch);

  Object.assign(branch.reporter.collected, found);
  branch.reporter.caution(...cautions);
}

export async function describeWork(
  branch: TicketBranch,
  github: GitHub,
  { head, report, isNewPull }: { head: PullHead; report: WorkReport; isNewPull: boolean },
): Promise<PullWork> {
  const { spec, repo } = branch;
  const { secrets } = branch.runtime;
  const { tip } = branch.position;

  if (head.unfinished) await reportAttentionAtTip(branch);

  const title = await readTitle(branch, head);
  const file = await findTicketFile(branch);
  const { diffSize } = await diffStat(repo.git, await branch.newestSharedWithBase(), tip);
  const template = await readTemplate(branch, isNewPull);
  const runSummaries = await readSummaries(branch, head, report);

  return {
    ...head,
    branch: spec.branch,
    baseBranch: spec.baseName,
    stack: spec.stack,
    ticket: ticketNotesOf(branch, file),
    fileUrl: file ? fileUrl(github.repoId, spec.base.commit, file) : null,
    filesUrl: `${github.repoId.url}/blob/${head.commit}`,
    asked: await readAsked(branch, file),
    title,
    isTitleFromTemplate: spec.subject !== DEFAULT_SUBJECT,
    runSummaries,
    evidence: evidenceOf(branch, head),
    verify: spec.verify.map((command) => secrets.mask(command)),
    notVerified: spec.notVerified && secrets.mask(spec.notVerified),
    diffSize,
    costUsd: report.costUsd,
    runUrl: runUrlOf(repo.host.env),
    template,
  };
}

async function readTitle(branch: TicketBranch, head: PullHead): Promise<string> {
  const asTitle = (subject: string): string =>
    truncateText(safeSubject(subject, branch.runtime.secrets), LONGEST_TITLE);
  if (head.unfinished) return asTitle(provisionalSubject(branch.spec));
  return asTitle(await subjectOfTip(branch));
}

/** Returns the path of the ticket's file, if the base has that file. */
async function findTicketFile({ spec, repo }: TicketBranch): Promise<string | undefined> {
  if (!spec.path) return undefined;

  const entry = await fileEntryAt(repo.git, spec.base.commit, spec.path);
  return entry ? spec.path : undefined;
}

/** A ticket's file that git ignores is private, so the pull request has only its title. */
async function readAsked(
  { spec, repo, runtime }: TicketBranch,
  fileOnBase: string | undefined,
): Promise<PullWork["asked"]> {
  const asked = askedOf(spec, repo.host, runtime.secrets);
  if (!asked || !spec.path || fileOnBase) return asked;

  const options = { input: `./${spec.path}\0`, env: { GIT_LITERAL_PATHSPECS: "0" } };
  const ignored = await repo.git.runOrNull(["check-ignore", "--stdin", "-z"], options);
  return ignored ? { ...asked, text: "" } : asked;
}

async function readTemplate({ spec, repo, reporter }: TicketBranch, isNewPull: boolean): Promise<string | null> {
  if (!isNewPull) return null;

  const { readPullTemplate } = await import("../../report/pages/pull-template.js");
  return readPullTemplate(repo, spec.base.commit, (text) => reporter.warn(text));
}

/** Returns the agent's summary of each run that passed the checks, followed by this run's if it is unfinished. */
async function readSummaries(
  branch: TicketBranch,
  head: PullHead,
  report: WorkReport,
): Promise<PullWork["runSummaries"]> {
  const { tip } = branch.position;
  const runs = checkedRuns(await branch.history());

  const hasUnfinishedSummary = head.unfinished && report.summary && runs.at(-1)?.commit !== tip;
  if (hasUnfinishedSummary) runs.push({ commit: tip, summary: branch.runtime.secrets.mask(report.summary) });
  return runs.map(({ commit, summary }) => ({ commit, summary: forReaders(summary, branch) }));
}

function ticketNotesOf({ spec, runtime }: TicketBranch, file: string | undefined): PullWork["ticket"] {
  const { ticket } = spec;
  const prompt = ticket.source === "prompt" ? runtime.secrets.mask(ticket.body) : undefined;
  const feedback = ticket.feedback?.map((message) => runtime.secrets.mask(message));
  return {
    ticket: ticket.id,
    text: textHash(ticket),
    textVersion: ticket.textVersion,
    origin: spec.origin ?? undefined,
    file,
    format: ticket.sharedFile,
    issue: ticket.github?.issue ?? undefined,
    aboutIssue: ticket.github?.aboutIssue,
    step: ticket.step?.name,
    instructions: { ...ticket.startedWith, prompt, feedback },
  };
}

function evidenceOf(branch: TicketBranch, head: PullHead): CheckEvidence {
  const evidence = maskEvidence(branch.reporter.collected, branch.runtime.secrets);
  evidence.cautions = evidence.cautions.map((caution) => forReaders(caution, branch));
  if (head.unfinished) return evidence;
  return { ...evidence, checks: checksOfFinishedWork(branch, evidence) };
}

/**
 * Lists every check that finished work has passed. A run reports only those that it ran itself, and not those that
 * passed in an earlier run.
 */
function checksOfFinishedWork(
  { spec }: TicketBranch,
  { checks, testProof, testChanges }: CheckEvidence,
): CheckEvidence["checks"] {
  const names = new Set(LISTED_STATIC_CHECKS);
  if (spec.verify.length > 0) names.add("verify");

  const hasProof = Object.values(testProof).some((result) => result !== null);
  if (hasProof && !needsHumanReview(testChanges)) names.add("test-proof");
  if (spec.reviewer) names.add("review");

  for (const { name } of checks) names.add(name);
  return [...names].map((name) => ({ name, passed: true }));
}
