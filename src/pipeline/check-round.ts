import { isDeepStrictEqual } from "node:util";
import { type CheckFailure, failuresOf } from "../checks/check.js";
import { diffOfFiles } from "../checks/diff.js";
import type { CheckedCommit } from "../checks/gate.js";
import { runStaticChecks } from "../checks/static.js";
import type { AgentTask } from "../claude/task.js";
import { whyUnfinished } from "../claude/verdict/outcome.js";
import { toolsDenied } from "../claude/verdict/verdict.js";
import type { Reason } from "../contract/result.js";
import { DEFAULT_SUBJECT } from "../contract/subject.js";
import { personsPull } from "../contract/ticket.js";
import { clipped, listed } from "../contract/wording.js";
import { type DeliveryContext, type Stopped, stopped } from "../deliver/delivery.js";
import { treeOf } from "../git/refs/refs.js";
import { readTrailers } from "../state/store/trailers.js";
import { abortReason } from "../system/deadline.js";
import { describeConflict } from "../workspace/conflicts.js";
import { sourcesIn } from "../workspace/left-out/agent-files.js";
import { marked } from "../workspace/mark.js";
import type { Wording } from "../workspace/message.js";
import { subjectOf } from "../workspace/subject.js";
import type { Workspace } from "../workspace/workspace.js";
import type { Snapshot } from "../worktree/snapshot/stage.js";
import { howToAnswer } from "./assignment.js";
import { type AttemptRules, reasonFor } from "./attempts.js";
import { earlierSummary } from "./earlier-summary.js";
import { leftOutMessage, withLeftOutHint } from "./left-out/tell-agent.js";

const AFTER_MERGE = "Other people's or tickets' commits have been merged into the worktree.";

const LONGEST_ANSWER = 4000;

export interface RoundSteps {
  context: DeliveryContext;
  task: AgentTask;
  signal: AbortSignal;
}

export interface Beginning {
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
  { checksFirst, merges, failures: known }: Beginning,
): Promise<AttemptRules<CheckedCommit>> {
  const { workspace, gate } = context;
  const { repo, spec, conflicts, reporter, runtime } = workspace;
  const conflict = conflicts.length > 0 && (await describeConflict(repo.git, workspace.start, conflicts));
  if (conflict && checksFirst) reporter.emit({ type: "check", name: "conflicts", passed: false, detail: conflict });
  // A ticket that has merged the base once, and is overtaken again, has done nothing wrong.
  const mostAttempts = spec.ticket.steered === "check" ? 0 : runtime.options.attempts + Math.max(0, merges - 1);
  workspace.agentWrites = task.conversation.fileWrites;
  let lastFiles = "";
  let lastWording: Wording | undefined;
  return {
    mostAttempts,
    failures: conflict ? [{ code: "conflict", message: conflict }] : known,
    checksFirst,
    check: async ({ isAfterAgent, earlier }) => {
      const files = isAfterAgent
        ? await finishedFiles(workspace, task, { earlier, mostAttempts })
        : await workspace.snapshot();
      if ("kind" in files) return files;
      reporter.step("checks");
      const isEmpty =
        (await isUnchanged(workspace, files.tree)) &&
        failuresOf(await runStaticChecks(await diffOfFiles(workspace, files))).length === 0;
      if (isEmpty) return stopped(abortReason(signal) ?? whyUnchanged(task, earlier));

      if (isAfterAgent && earlier.length === 0) await keepSummaryIfNothingNew(workspace, task, files.tree);
      const { summary, subject: proposed } = task.conversation;
      const wording = { subject: await subjectOf(workspace, proposed), summary };
      // Where a project has rules for its messages, new words may be all that `verify` asks for.
      const mayBeWords = spec.subject !== DEFAULT_SUBJECT && earlier[0]?.code === "verify-failed";
      const theseFiles = [
        files.tree,
        ...files.nestedRepositories,
        ...files.unreadable,
        ...(files.tooLarge ?? []).map(({ path }) => path),
      ].join();
      const isRepeat = theseFiles === lastFiles && (!mayBeWords || isDeepStrictEqual(wording, lastWording));
      const hasHadChance = task.attempts >= mostAttempts || (isRepeat && earlier[0]?.code === "tests-weakened");
      const verdict = await gate.checkFiles(files, wording, { isAfterAgent, hasHadChance });
      [lastFiles, lastWording] = [theseFiles, wording];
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
  workspace: Workspace,
  task: AgentTask,
  { earlier, mostAttempts }: { earlier: readonly CheckFailure[]; mostAttempts: number },
): Promise<Snapshot | Stopped> {
  const unfinished = stopIfUnfinished(workspace, task, earlier);
  if (unfinished) return unfinished;

  const told = sourcesIn(workspace.leftOut);
  const files = await workspace.snapshot();
  const hasNews = sourcesIn(workspace.leftOut).some((path) => !told.includes(path));
  // A limit that the finished work has just reached must not fail it.
  if (!hasNews || task.conversation.meter.exhausted) return files;

  workspace.reporter.notice(`The agent is told that the commit leaves out ${listed(sourcesIn(workspace.leftOut))}.`);
  const message = leftOutMessage(workspace.leftOut, task.conversation.output !== null);
  const failure = await task.attempt([], mostAttempts, message);
  if (failure) return stopped(failure);
  return stopIfUnfinished(workspace, task, earlier) ?? workspace.snapshot();
}

function stopIfUnfinished(workspace: Workspace, task: AgentTask, earlier: readonly CheckFailure[]): Stopped | null {
  const unfinished = whyUnfinished(task.conversation, howToAnswer(workspace));
  if (!unfinished) return null;
  // A red base, say, may be why it stopped.
  const before = earlier.map(({ message }) => `Before it stopped: ${message}`);
  return stopped({ ...unfinished, message: [unfinished.message, ...before].join("\n\n") });
}

/** An agent that finds nothing left to do says just that, which is no account of the work. */
async function keepSummaryIfNothingNew(workspace: Workspace, { conversation }: AgentTask, tree: string): Promise<void> {
  const { repo, start, fork, reporter } = workspace;
  // On a pull request, its words are a reply.
  const isOwnWork = start !== fork && !workspace.spec.ticket.github?.pull;
  const summary = isOwnWork && tree === (await treeOf(repo.git, start)) && (await earlierSummary(workspace));
  if (!summary) return;
  if (workspace.spec.ticket.steered)
    reporter.warn(`The agent changed nothing, and said: ${clipped(conversation.summary, LONGEST_ANSWER)}`);
  conversation.summary = summary;
}

/**
 * Whether the files are those of the base, but for the status that an earlier round may have set; or, where a person
 * has asked for more, those that the pull request has already.
 */
async function isUnchanged(workspace: Workspace, tree: string): Promise<boolean> {
  const { spec, repo, start, fork } = workspace;
  const pull = personsPull(spec.ticket);
  if (pull && start !== pull.headCommit && tree === (await treeOf(repo.git, pull.headCommit))) return true;
  const isAsPushed = start === spec.pullHead && spec.ticket.isRequested && tree === (await treeOf(repo.git, start));
  if (isAsPushed && (await readTrailers(repo.git, start)).trailers?.kind !== "checkpoint") return true;
  const original = await treeOf(repo.git, fork);
  return tree === original || (spec.path !== null && tree === (await marked(workspace, original)));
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
