import * as z from "zod";
import type { ReadBackground } from "../brief/brief-facts.js";
import { selectReviewer } from "../brief/catalog.js";
import { writeReviewBrief } from "../brief/review.js";
import type { RoleSelection } from "../brief/role-selection.js";
import type { Assignment } from "../claude/assignment.js";
import type { AgentContext } from "../claude/context.js";
import type { Meter } from "../claude/meter.js";
import { AgentTask } from "../claude/task.js";
import type { LineRange } from "../contract/evidence.js";
import type { Reason } from "../contract/result.js";
import { shortSha256, textHash } from "../contract/ticket.js";
import { oneLine, truncateText } from "../contract/wording.js";
import { commitTree } from "../git/commit.js";
import { patchBetween, withoutObjectIds, withoutPositions } from "../git/patch.js";
import { REMARKS_INTRODUCTION } from "../report/evidence.js";
import { CleanCheckout } from "../workspace/clean-checkout.js";
import type { CommittedChange, Trees } from "./change.js";
import { type Check, type CheckFailure, type CheckTools, HASH_LENGTH } from "./check.js";
import { formatRange } from "./hunks/hunks.js";

const MAX_PROBLEMS_LENGTH = 12_000;
const MAX_REMARKS = 10;
const MAX_REMARK_LENGTH = 600;

const answerSchema = z.looseObject({
  approve: z.boolean().describe("Whether the work can be merged as it is"),
  problems: z.array(z.string()).describe("What must change first, each with its file and line"),
});

/**
 * A second agent, which reviews the work.
 * The reviewer gets the ticket and the diff, but nothing that the author said.
 */
export class Reviewer implements Check<CommittedChange> {
  readonly name = "review";
  /** Whether the last review ended because the model's API failed or claude crashed, which says nothing of the work. */
  hadOutage = false;
  /** What the reviewer noted when it last approved. */
  remarks: string[] = [];
  private readonly selection: RoleSelection;

  constructor(
    role: string,
    private readonly tools: CheckTools,
    private readonly agents: AgentContext,
    private readonly authorsMeter: Meter,
    private readonly limits: Pick<Assignment, "signal" | "deadline" | "saveImages"> & {
      readBackground: ReadBackground;
    },
  ) {
    this.selection = selectReviewer(agents.catalog, role);
  }

  /**
   * Hashes the reviewer's role, the ticket and the diff.
   * The hash stays the same if the diff only moves to other lines.
   */
  async hashOf({ oldTree, newTree }: Trees): Promise<string> {
    const { runtime, spec } = this.tools;
    const patch = await patchBetween(runtime.repo.git, oldTree, newTree, { context: 1 });
    const inputs = [this.selection.role.body, textHash(spec.ticket), withoutPositions(patch)];
    return shortSha256(JSON.stringify(inputs), HASH_LENGTH);
  }

  /** `untested` is not part of the hash, since it depends on how far `hunk-proof` got in its time. */
  async run({ trees, fork }: CommittedChange, untested: readonly LineRange[] = []): Promise<CheckFailure | null> {
    const { runtime, settings } = this.tools;
    const { repo, secrets } = runtime;
    const { oldTree, newTree } = await trees();
    settings.reporter.warn(...this.selection.warnings);

    // The reviewer sees two fresh commits and not the branch. The branch's commit messages have the first agent's
    // summaries, which could sway the review.
    const before = await commitTree(repo, oldTree, [fork], "Before the work\n");
    const after = await commitTree(repo, newTree, [before], "The work to review\n");
    await using checkout = await CleanCheckout.open(runtime, settings, after);

    const patch = await patchBetween(repo.git, oldTree, newTree);
    const ranges = untested.map((range) => secrets.maskValues(formatRange(range)));
    const assignment = this.assignmentFor(checkout, secrets.maskValues(withoutObjectIds(patch)), ranges);
    await using task = new AgentTask(withAnswerSchema(this.agents), runtime, assignment, settings.reporter);

    const failure = await task.attempt([], 1);
    this.hadOutage = failure?.code === "agent-error";
    if (failure) return failureWithoutVerdict(failure);
    return this.judgeAnswer(task.conversation.output);
  }

  private assignmentFor(checkout: CleanCheckout, patch: string, untested: string[]): Assignment {
    const { spec, runtime } = this.tools;
    return {
      selection: this.selection,
      isReadOnly: true,
      // The checkout is not trusted, because the work's author may have written its CLAUDE.md.
      isTrusted: false,
      runId: spec.runId,
      authorMeter: this.authorsMeter,
      signal: this.limits.signal,
      deadline: this.limits.deadline,
      saveImages: this.limits.saveImages,
      sandboxSpec: () => checkout.sandboxSpec(runtime.options.allowHosts, false),
      prepare: async (_problems, attachments) => {
        const { ticket } = await this.limits.readBackground(attachments);
        return { brief: () => writeReviewBrief({ ticket, patch, verify: spec.verify, untested }) };
      },
      retry: () => "",
    };
  }

  private judgeAnswer(output: unknown): CheckFailure | null {
    const { runtime, settings } = this.tools;
    const { approve, problems } = answerSchema.parse(output);
    const bullets = problems.map((problem) => `- ${problem}`).join("\n");
    const list = truncateText(runtime.secrets.maskValues(bullets), MAX_PROBLEMS_LENGTH);

    if (approve) {
      if (list) settings.reporter.warn(`${REMARKS_INTRODUCTION}\n${list}`);
      this.remarks = remarksToKeep(problems.map((problem) => runtime.secrets.mask(oneLine(problem))));
      return null;
    }
    if (list) return { code: "review-rejected", message: `The reviewer did not approve the work:\n${list}` };
    return failureWithoutVerdict({
      code: "agent-error",
      message: "The reviewer rejected the work, but named no problem.",
    });
  }
}

/** The remarks go onto the first screen of a pull request, so they are kept short. The warning has them whole. */
function remarksToKeep(problems: readonly string[]): string[] {
  const remarks = problems.filter(Boolean).map((problem) => truncateText(problem, MAX_REMARK_LENGTH));
  if (remarks.length <= MAX_REMARKS) return remarks;
  return [...remarks.slice(0, MAX_REMARKS), `And ${remarks.length - MAX_REMARKS} more, in the warnings of that run.`];
}

function withAnswerSchema(agents: AgentContext): AgentContext {
  const { $schema: _, ...jsonSchema } = z.toJSONSchema(answerSchema);
  const outputSchema = {
    json: JSON.stringify(jsonSchema),
    fits: (output: unknown) => answerSchema.safeParse(output).success,
  };
  return { ...agents, settings: { ...agents.settings, outputSchema } };
}

/**
 * A review without a usable verdict is not an approval, and gives the author nothing to fix, so the ticket stops.
 * If a limit or a signal ended the review, the ticket stops with that reason.
 */
function failureWithoutVerdict(cause: Reason): CheckFailure {
  const why = cause.code === "no-output" ? "The review ended without a verdict." : cause.message;
  const rejected: Reason = {
    code: "review-rejected",
    message: `The reviewer gave no approval. ${why}\nRun the ticket again.`,
  };

  const isReviewersFault = cause.code === "no-output" || cause.code === "agent-error";
  return { ...rejected, stop: isReviewersFault ? rejected : cause };
}
