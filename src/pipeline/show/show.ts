import type { TicketBranch } from "../../branch/branch.js";
import type { CommittedChange } from "../../checks/change.js";
import { HASH_LENGTH } from "../../checks/check.js";
import { type CheckedCommit, checkToolsOf } from "../../checks/gate.js";
import { committedChange } from "../../checks/measure.js";
import { hashOfChange } from "../../checks/rejections.js";
import { type Comparison, showBeforeAndAfter } from "../../checks/show/before-and-after.js";
import { secretInPair } from "../../checks/show/content.js";
import { writeShownFiles } from "../../checks/show/report-files.js";
import { messageOf } from "../../contract/errors.js";
import { shortSha256, ticketBranchName } from "../../contract/ticket.js";
import { formatList } from "../../contract/wording.js";
import { commitTree } from "../../git/commit.js";
import { readShowOutput, saveShowOutput } from "../../state/store/show.js";
import type { Job } from "../context.js";
import { ScriptFolder } from "./script-folder.js";

const NO_SCRIPT = "The agent wrote no `show` script, so nothing is shown.";
const NO_STORED_SCRIPT =
  "No `show` script is stored for this work, so nothing is shown. `offshoot continue` lets the agent write one.";
const STOPPED = "The run was stopped before the `show` script had ended, so nothing is shown.";

/** Returns null unless the ticket has `show`, and makes a change that could be shown. */
export function showFor(branch: TicketBranch, { isFresh }: { isFresh: boolean }, job: Job): Show | null {
  const { show, target } = branch.spec;
  if (!show || !target.commits) return null;
  return new Show(branch, new ScriptFolder(branch, isFresh), job);
}

/** The option `show` for one ticket. It adds files and warnings to the ticket's result, and never fails the ticket. */
export class Show {
  /** What each script has given on each change in this run, including failures, which a later run tries again. */
  private readonly comparisons = new Map<string, Comparison>();

  constructor(
    private readonly branch: TicketBranch,
    readonly folder: ScriptFolder,
    private readonly job: Pick<Job, "run" | "limits">,
  ) {}

  /** Shows work that has passed the checks. The work must be on the branch already, so that a kill cannot lose it. */
  async run(work: CheckedCommit): Promise<void> {
    const { reporter } = this.branch;
    using _paused = this.job.limits.deadline.pause();

    try {
      await this.showWork(work);
    } catch (error) {
      if (this.job.limits.signal.aborted) reporter.caution(STOPPED);
      else reporter.caution(`The \`show\` script could not be run, so nothing is shown: ${messageOf(error)}`);
    }
  }

  private async showWork(work: CheckedCommit): Promise<void> {
    const { reporter, runtime, spec } = this.branch;
    const script = await this.folder.read();
    if (script.kind === "missing") return reporter.caution(this.folder.isOpen ? NO_SCRIPT : NO_STORED_SCRIPT);
    if (script.kind === "refused") return reporter.caution(`The \`show\` script was not run: ${script.problem}.`);

    if (script.missingFiles.length > 0) {
      reporter.caution(
        `The \`show\` script runs without ${formatList(script.missingFiles)}, since it must be one file.`,
      );
    }

    const comparison = await this.compareOnce(script.text, await committedChange(this.branch, work));
    if (comparison.kind === "stopped") return reporter.caution(STOPPED);

    reporter.collected.showScript = script.text;
    if (comparison.kind === "failed") return reporter.caution(comparison.warning);

    const { id, reportDir } = this.job.run;
    const folder = `shown/${id}/${ticketBranchName(spec.ticket.id, "")}`;
    reporter.collected.shown = await writeShownFiles(comparison.pairs, { reportDir, folder }, runtime);
    reporter.caution(...comparison.warnings);
  }

  /** Runs the script, unless it has run on the same diff before, even if the base has moved since. */
  private async compareOnce(script: string, change: CommittedChange): Promise<Comparison> {
    const { repo, spec, runtime } = this.branch;
    const inputs = [script, await hashOfChange(repo.git, await change.trees()), runtime.setup?.command];
    const key = shortSha256(JSON.stringify(inputs), HASH_LENGTH);

    const known = this.comparisons.get(key);
    if (known) return known;

    // This run may know of secrets that the earlier one did not.
    const stored = await readShowOutput(repo, spec.branch, key);
    if (stored && !stored.pairs.some((pair) => secretInPair(pair, runtime.secrets)))
      return { kind: "shown", ...stored };

    const comparison = await this.compare(script, change);
    this.comparisons.set(key, comparison);
    if (comparison.kind === "shown") await saveShowOutput(repo, spec.branch, key, comparison);
    return comparison;
  }

  private async compare(script: string, change: CommittedChange): Promise<Comparison> {
    const { signal } = this.job.limits;
    if (signal.aborted) return { kind: "stopped" };

    // Other tickets must not wait to reuse this worktree's files while the script runs.
    this.branch.workspace.expectRemoval(false);

    const commits = { before: await this.commitBefore(change), after: change.commit.id };
    const request = { ...commits, script, fork: change.newestSharedWithBase, signal };
    return showBeforeAndAfter(checkToolsOf(this.branch), request);
  }

  /** On a person's pull request, the code before the agent's change is that person's work. */
  private async commitBefore({ fork, trees }: CommittedChange): Promise<string> {
    const { repo, spec } = this.branch;
    if (!spec.target.foreignHead) return fork;

    const { oldTree } = await trees();
    return commitTree(repo, oldTree, [fork], "The pull request before the agent's change\n");
  }
}
