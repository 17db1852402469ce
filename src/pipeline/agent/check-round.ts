import { isDeepStrictEqual } from "node:util";
import type { TicketBranch } from "../../branch/branch.js";
import { describeConflict } from "../../branch/conflicts.js";
import { marked } from "../../branch/mark.js";
import { subjectOf } from "../../branch/subject.js";
import type { Change } from "../../checks/change.js";
import { type CheckFailure, failuresOf } from "../../checks/check.js";
import type { CheckedCommit } from "../../checks/gate.js";
import { changeOfFiles } from "../../checks/measure.js";
import { runStaticChecks } from "../../checks/static.js";
import type { AgentTask } from "../../claude/task.js";
import { whyUnfinished } from "../../claude/verdict/outcome.js";
import { toolsDenied } from "../../claude/verdict/verdict.js";
import { isByHand } from "../../contract/request.js";
import type { Reason } from "../../contract/result.js";
import { DEFAULT_SUBJECT } from "../../contract/subject.js";
import { clipped, listed } from "../../contract/wording.js";
import { type DeliveryContext, type Stopped, stopped } from "../../deliver/delivery.js";
import { treeOf } from "../../git/refs/refs.js";
import { lastSummary } from "../../state/history.js";
import type { Wording } from "../../state/store/message.js";
import { abortReason } from "../../system/deadline.js";
import { sourcesIn } from "../../workspace/left-out/agent-files.js";
import type { Snapshot } from "../../worktree/snapshot/stage.js";
import { addsNothingToPull } from "../finish.js";
import { leftOutMessage, withLeftOutHint } from "../left-out/tell-agent.js";
import { howToAnswer } from "./assignment.js";
import { type AttemptRules, reasonFor } from "./attempts.js";

const AFTER_MERGE = "Other people's or tickets' commits have been merged into the worktree.";

const LONGEST_ANSWER = 4000;

export interface RoundSteps {
  context: DeliveryContext;
  task: AgentTask;
  signal: AbortSignal;
}

export interface AttemptStart {
  /** Set if the agent has finished, and is called only if the checks fail. */
  checksFirst: boolean;
  /** How often other commits have been merged in since. */
  merges: number;
  /** What the checks have found in these very files. */
  failures: CheckFailure[];
}

/** What follows each attempt of an agent whose work is to be committed. */
export async function attemptRules(
  { context, task, signal }: RoundSteps,
  { checksFirst, merges, failures: known }: AttemptStart,
): Promise<AttemptRules<CheckedCommit>> {
  const { branch, gate } = context;
  const { repo, spec, position, reporter, runtime, workspace } = branch;
  const conflict =
    position.conflicts.length > 0 ? await describeConflict(repo.git, position.tip, position.conflicts) : null;
  if (conflict && checksFirst) reporter.emit({ type: "check", name: "conflicts", passed: false, detail: conflict });

  // A ticket that has merged the base once, and is overtaken again, has done nothing wrong.
  const mostAttempts = branch.saved.request.kind === "check" ? 0 : runtime.options.attempts + Math.max(0, merges - 1);
  workspace.agentWrites = task.conversation.fileWrites;
  let lastFiles = "";
  let lastWording: Wording | undefined;
  return {
    mostAttempts,
    failures: conflict ? [{ code: "conflict", message: conflict }] : known,
    checksFirst,
    check: async ({ isAfterAgent, earlier }) => {
      const files = isAfterAgent
        ? await finishedFiles(branch, task, { earlier, mostAttempts })
        : await branch.snapshot();
      if ("kind" in files) return files;

      reporter.step("checks");
      const change = await changeOfFiles(branch, files);
      if (await isEmpty(branch, change)) return stopped(abortReason(signal) ?? whyUnchanged(task, earlier));

      if (isAfterAgent && earlier.length === 0) await keepSummaryIfNothingNew(branch, task, files.tree);
      const { summary, subject: proposed } = task.conversation;
      const wording = { subject: await subjectOf(branch, proposed), summary };
      // Where a project has rules for its messages, new words may be all that `verify` asks for.
      const mayBeWords = spec.subject !== DEFAULT_SUBJECT && earlier[0]?.code === "verify-failed";
      const theseFiles = [change.tree, ...change.nestedRepositories, ...change.unreadable, ...change.tooLarge].join();
      const isRepeat = theseFiles === lastFiles && (!mayBeWords || isDeepStrictEqual(wording, lastWording));
      const hasHadChance = task.attempts >= mostAttempts || (isRepeat && earlier[0]?.code === "tests-weakened");
      const verdict = await gate.checkFiles(change, wording, { isAfterAgent, hasHadChance });
      lastFiles = theseFiles;
      lastWording = wording;

      const [first] = verdict.kind === "failed" ? verdict.failures : [];
      if (verdict.kind !== "failed" || !first || first.stop) return verdict;
      if (isRepeat && first.code === earlier[0]?.code) {
        const { code, message } = reasonFor(first, verdict.failures);
        return stopped({ code, message: `${message}\nThe agent's last attempt changed nothing, so it got no other.` });
      }
      if (isAfterAgent)
        return { ...verdict, failures: verdict.failures.map((each) => withLeftOutHint(each, workspace.leftOut)) };
      if (merges === 0) return verdict;
      const failures = verdict.failures.map((each) => ({ ...each, message: `${AFTER_MERGE} ${each.message}` }));
      return { ...verdict, failures };
    },
  };
}

/** The files of an agent that has finished. It first gets one turn, which is no attempt, for source that they leave out. */
async function finishedFiles(
  branch: TicketBranch,
  task: AgentTask,
  { earlier, mostAttempts }: { earlier: readonly CheckFailure[]; mostAttempts: number },
): Promise<Snapshot | Stopped> {
  const unfinished = stopIfUnfinished(branch, task, earlier);
  if (unfinished) return unfinished;

  const { workspace } = branch;
  const told = sourcesIn(workspace.leftOut);
  const files = await branch.snapshot();
  const hasNews = sourcesIn(workspace.leftOut).some((path) => !told.includes(path));
  // A limit that the finished work has just reached must not fail it.
  if (!hasNews || task.conversation.meter.exhausted) return files;

  workspace.reporter.notice(`The agent is told that the commit leaves out ${listed(sourcesIn(workspace.leftOut))}.`);
  const message = leftOutMessage(workspace.leftOut, task.conversation.output !== null);
  const failure = await task.attempt([], mostAttempts, message);
  if (failure) return stopped(failure);
  return stopIfUnfinished(branch, task, earlier) ?? branch.snapshot();
}

function stopIfUnfinished(
  { spec, repo }: TicketBranch,
  task: AgentTask,
  earlier: readonly CheckFailure[],
): Stopped | null {
  const unfinished = whyUnfinished(task.conversation, howToAnswer(spec, repo));
  if (!unfinished) return null;
  // A red base, say, may be why it stopped.
  const before = earlier.map(({ message }) => `Before it stopped: ${message}`);
  return stopped({ ...unfinished, message: [unfinished.message, ...before].join("\n\n") });
}

/** An agent that finds nothing left to do says just that, which is no account of the work. */
async function keepSummaryIfNothingNew(branch: TicketBranch, { conversation }: AgentTask, tree: string): Promise<void> {
  const { repo, spec, reporter } = branch;
  const { tip, fork } = branch.position;
  // On a pull request, its words are a reply.
  if (tip === fork || spec.ticket.github?.pull || tree !== (await treeOf(repo.git, tip))) return;

  const summary = lastSummary(await branch.history(), spec.origin);
  if (!summary) return;
  if (isByHand(branch.saved.request))
    reporter.warn(`The agent changed nothing, and said: ${clipped(conversation.summary, LONGEST_ANSWER)}`);
  conversation.summary = summary;
}

/** Files that a commit cannot hold are in no tree, so the static checks have a say too. */
async function isEmpty(branch: TicketBranch, change: Change): Promise<boolean> {
  if (!(await isUnchanged(branch, change.tree))) return false;
  return failuresOf(await runStaticChecks(change)).length === 0;
}

/**
 * Whether the files are those of the base, but for the status that an earlier round may have set; or, where a person
 * has asked for more, those that the pull request has already.
 */
async function isUnchanged(branch: TicketBranch, tree: string): Promise<boolean> {
  const { spec, repo } = branch;
  const { tip, fork } = branch.position;
  const { foreignHead } = spec.target;
  if (foreignHead && tip !== foreignHead && tree === (await treeOf(repo.git, foreignHead))) return true;

  if (addsNothingToPull(branch) && tree === (await treeOf(repo.git, tip))) {
    const { atTip } = await branch.history();
    if (atTip?.kind !== "unfinished") return true;
  }

  const original = await treeOf(repo.git, fork);
  return tree === original || (spec.path !== null && tree === (await marked(branch, original)));
}

function whyUnchanged({ conversation }: AgentTask, [earlier]: readonly CheckFailure[]): Reason {
  if (earlier)
    return { code: earlier.code, message: `The agent gave up its work after this check failed: ${earlier.message}` };
  if (conversation.deniedTools.size > 0) return toolsDenied([...conversation.deniedTools]);
  return {
    code: "no-change",
    message: "The agent changed nothing, so there is nothing to deliver. Its summary may say why.",
  };
}
