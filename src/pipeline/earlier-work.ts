import { inspectWork, verifyCommandsOf, verifyHash } from "../checks/gate.js";
import type { Reason } from "../contract/result.js";
import { idKey, textHash } from "../contract/ticket.js";
import { treeOf } from "../git/refs.js";
import { readTrailers } from "../git/trailers.js";
import { verifyCommit } from "../run/verifier.js";
import { marked } from "../workspace/mark.js";
import type { Workspace } from "../workspace/workspace.js";

export type Standing =
  | { kind: "needs-agent" }
  | { kind: "checked" }
  /** It breaks a rule that was not in force when it was committed, so the branch must go no further. */
  | { kind: "unfit"; reason: Reason };

/** Whether an earlier run has left checked work for the ticket's present text, which also passes today's checks. */
export async function recheck(workspace: Workspace): Promise<Standing> {
  const { job, repo, start, around } = workspace;
  const { ticket, run } = job;
  if (run.options.fresh || ticket.isRequested || start === job.base.commit) return { kind: "needs-agent" };
  const { trailers, body } = await readTrailers(repo.git, start);
  const isCurrent =
    trailers?.kind === "checked" && idKey(trailers.id) === idKey(ticket.id) && trailers.textHash === textHash(ticket);
  if (!isCurrent) return { kind: "needs-agent" };
  job.result.summary = body;

  const tree = await treeOf(repo.git, start);
  const { checks } = await inspectWork(workspace, { tree, nestedRepositories: [] });
  const [breach] = checks.flatMap(({ failure }) => failure ?? []);
  if (breach) {
    const message = `${breach.message}\nThat is in an earlier run's commit, on ${workspace.branch}. Start again with fresh.`;
    return { kind: "unfit", reason: { code: breach.code, message } };
  }
  // The merge queue marks and verifies whatever it lands.
  if (run.queue) return { kind: "checked" };
  if ((await marked(job, tree)) !== tree)
    job.warn(`It was committed without mark, so its status is not ${run.options.mark}.`);
  const commands = verifyCommandsOf(job);
  const message = await repo.git.run(["log", "-1", "--format=%B", start, "--"]);
  if (commands.length === 0 || trailers.verifyHash === verifyHash(job, tree, message)) return { kind: "checked" };

  job.step("checks");
  const fork = await workspace.fork();
  const { name, passed } = await verifyCommit(run, { commit: start, fork, commands, around, signal: job.signal });
  job.result.checks = [...checks, { name, passed }].map((check) => ({ name: check.name, passed: check.passed }));
  return { kind: passed ? "checked" : "needs-agent" };
}
