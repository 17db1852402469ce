import type { TicketBranch } from "../../branch/branch.js";
import type { BriefFacts, TicketWithBackground } from "../../brief/brief-facts.js";
import { describeStop, type Problem } from "../../brief/problems.js";
import { pathRules } from "../../checks/paths.js";
import { formatHostRule } from "../../contract/host-rule.js";
import { usesProposedSubject } from "../../contract/subject.js";
import { textHash } from "../../contract/ticket.js";
import type { TicketSpec } from "../../contract/ticket-spec.js";
import { readCommit } from "../../git/commit.js";
import { recentSubjects } from "../../git/history/history.js";
import { isSparse } from "../../git/sparse.js";
import { changedPaths } from "../../git/trees.js";
import { readLastEnding } from "../../state/read/commits.js";
import { reasonIn } from "../../state/store/message.js";
import { ticketKeyOf } from "../../state/ticket-state.js";
import type { Runtime } from "../../workspace/runtime.js";
import type { Job } from "../context.js";

/** How many of the base's commit subjects the agent is shown as examples of the project's style. */
const RECENT_SUBJECTS = 20;

interface Start {
  isFresh: boolean;
  /** The failures that the agent must fix. */
  problems: readonly Problem[];
  background: TicketWithBackground;
  show: BriefFacts["show"];
}

/** Gathers what the agent's brief says about the ticket, the project and earlier runs. */
export async function readBriefFacts(branch: TicketBranch, job: Job, start: Start): Promise<BriefFacts> {
  const { repo, spec, runtime, workspace } = branch;
  const { ticket } = spec;

  return {
    ...pathRules(spec),
    ...start.background,
    projectFolder: repo.projectFolder,
    isSparse: await isSparse(repo, workspace.worktree),
    expectedResult: wantedResult(spec, job),
    setup: runtime.setup?.command,
    hasFix: spec.fix !== null,
    verify: spec.verify,
    testProof: spec.testProof,
    hasReviewer: spec.reviewer !== null,
    show: start.show,
    hosts: reachableHosts(runtime),
    hasSchema: job.run.agents.settings.outputSchema !== undefined,
    subject: await readSubjectGuidance(branch),
    pullBase: ticket.github?.pull ? spec.base.commit.slice(0, 12) : null,
    dependencies: await job.dependencies(),
    history: await readEarlierRuns(branch, start),
  };
}

/** Whether the agent is asked to propose a subject for the ticket's commit. */
export function proposesSubject({ target, subject }: TicketSpec): boolean {
  return target.commits && usesProposedSubject(subject);
}

function wantedResult({ target }: TicketSpec, { outputCheck }: Job): BriefFacts["expectedResult"] {
  if (outputCheck) return "output";
  return target.commits ? "change" : "report";
}

async function readSubjectGuidance({ repo, spec }: TicketBranch): Promise<BriefFacts["subject"]> {
  if (!proposesSubject(spec)) return null;

  const recent = await recentSubjects(repo.git, spec.base.commit, RECENT_SUBJECTS);
  return { template: spec.subject, recent };
}

/** Describes the hosts that the agent's commands can reach. Returns null if the network is not restricted. */
function reachableHosts({ sandbox, options }: Runtime): string[] | null {
  if (!sandbox.isolates || options.allowHosts.some(({ kind }) => kind === "everything")) return null;

  const hosts: string[] = [];
  for (const rule of options.allowHosts) {
    if (rule.kind === "service") hosts.push(`the service at localhost:${rule.port}`);
    if (rule.kind === "name") hosts.push(formatHostRule(rule));
  }
  return hosts;
}

/** Reads from git what the agent should know about the ticket's earlier runs. */
async function readEarlierRuns(branch: TicketBranch, start: Start): Promise<BriefFacts["history"]> {
  const { repo, spec, position } = branch;
  const problems = start.problems.map(({ message }) => message);
  const revert = await readRevertMessage(branch);

  const startsFromScratch = start.isFresh && position.tip === position.fork;
  if (!spec.target.commits || startsFromScratch) {
    return { changedFiles: [], lastStopReason: null, hasTextChanged: false, revert, problems };
  }

  const history = await branch.history();
  const last = await readLastEnding(repo.git, ticketKeyOf(spec), position, history);

  let lastStop: string | null = null;
  if (last?.kind === "unfinished") {
    // If the same check has just failed again, its earlier output is out of date.
    const reason = reasonIn(last.body);
    const isRepeated = start.problems.some(({ code }) => code === last.code);
    lastStop = describeStop(last.code, isRepeated ? (reason.split("\n", 1)[0] ?? "") : reason);
    lastStop += last.body.slice(reason.length);
    if (last.isHeld) lastStop += "\nThat work was set aside, and is not in the worktree.";
  }

  const changedFiles = await changedPaths(repo.git, position.fork, position.tip);
  const hasTextChanged = Boolean(last?.textHash) && last?.textHash !== textHash(spec.ticket);
  return { changedFiles, lastStopReason: lastStop, hasTextChanged, revert, problems };
}

/** If the ticket landed once and was reverted, returns the message of the commit that reverted it. */
async function readRevertMessage({ repo, saved }: TicketBranch): Promise<string | null> {
  if (!saved.revertedBy) return null;

  const { message } = await readCommit(repo.git, saved.revertedBy);
  return message.trim();
}
