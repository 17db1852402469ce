import * as z from "zod";
import { selectReviewer } from "../brief/catalog.js";
import { writeReviewBrief } from "../brief/review.js";
import type { RoleSelection } from "../brief/role-selection.js";
import type { AgentContext } from "../claude/context.js";
import type { Meter } from "../claude/meter.js";
import { AgentTask, type Assignment } from "../claude/task.js";
import type { Reason } from "../contract/result.js";
import { digest, textHash } from "../contract/ticket.js";
import { clipped } from "../contract/wording.js";
import { commitTree } from "../git/commit.js";
import { patchBetween, withoutObjectIds, withoutPositions } from "../git/patch.js";
import { CleanCheckout } from "../workspace/clean-checkout.js";
import type { CommittedChange, Trees } from "./change.js";
import type { Check, CheckFailure, CheckTools } from "./check.js";

const LONGEST_PROBLEMS = 12_000;

const answerSchema = z.looseObject({
  approve: z.boolean().describe("Whether the work can be merged as it is"),
  problems: z.array(z.string()).describe("What must change first, each with its file and line"),
});

/** A second agent, which knows the ticket and the diff and nothing that the author said. */
export class Reviewer implements Check<CommittedChange> {
  readonly name = "review";
  private readonly selection: RoleSelection;

  constructor(
    role: string,
    private readonly tools: CheckTools,
    private readonly agents: AgentContext,
    private readonly authorsMeter: Meter,
    private readonly limits: Pick<Assignment, "signal" | "deadline" | "saveImages">,
  ) {
    this.selection = selectReviewer(agents.catalog, role);
  }

  /** Stands for this role, ticket and change. It stays the same when the base moves under the change. */
  async hashOf({ oldTree, newTree }: Trees): Promise<string> {
    const { runtime, spec } = this.tools;
    const patch = await patchBetween(runtime.repo.git, oldTree, newTree, { context: 1 });
    return digest(JSON.stringify([this.selection.role.body, textHash(spec.ticket), withoutPositions(patch)]), 16);
  }

  async run({ trees, fork }: CommittedChange): Promise<CheckFailure | null> {
    const { spec, runtime, settings } = this.tools;
    const { repo } = runtime;
    const { reporter } = settings;
    const { oldTree, newTree } = await trees();
    reporter.warn(...this.selection.warnings);
    // Commits of its own, since the branch's hold the author's summaries.
    const before = await commitTree(repo, oldTree, [fork], "Before the work\n");
    const commit = await commitTree(repo, newTree, [before], "The work to review\n");
    await using checkout = await CleanCheckout.open(runtime, settings, commit);
    const patch = runtime.secrets.maskValues(withoutObjectIds(await patchBetween(repo.git, oldTree, newTree)));
    const assignment: Assignment = {
      selection: this.selection,
      isReadOnly: true,
      // The author may have written the checkout's CLAUDE.md.
      isTrusted: false,
      runId: spec.runId,
      reviews: this.authorsMeter,
      signal: this.limits.signal,
      deadline: this.limits.deadline,
      saveImages: this.limits.saveImages,
      sandboxSpec: () => checkout.sandboxSpec(runtime.options.allowHosts, false),
      prepare: async () => ({ brief: () => writeReviewBrief({ ticket: spec.ticket, patch, verify: spec.verify }) }),
      retry: () => "",
    };
    const { $schema: _, ...json } = z.toJSONSchema(answerSchema);
    const outputSchema = {
      json: JSON.stringify(json),
      fits: (output: unknown) => answerSchema.safeParse(output).success,
    };
    const agents = { ...this.agents, settings: { ...this.agents.settings, outputSchema } };
    await using task = new AgentTask(agents, runtime, assignment, reporter);
    const failure = await task.attempt([], 1);
    if (failure) return noAnswer(failure);

    const { approve, problems } = answerSchema.parse(task.conversation.output);
    const list = clipped(runtime.secrets.maskValues(problems.map((each) => `- ${each}`).join("\n")), LONGEST_PROBLEMS);
    if (approve && list) reporter.warn(`The reviewer approved, and noted:\n${list}`);
    if (approve) return null;
    if (list) return { code: "review-rejected", message: `The reviewer did not approve the work:\n${list}` };
    return noAnswer({ code: "agent-error", message: "It refused, and named no problem." });
  }
}

/** No answer is no approval, and nothing that the author could mend. A limit or a signal keeps its own reason. */
function noAnswer(cause: Reason): CheckFailure {
  const why = cause.code === "no-output" ? "It ended without a verdict." : cause.message;
  const rejected: Reason = {
    code: "review-rejected",
    message: `The reviewer gave no approval. ${why}\nRun the ticket again.`,
  };
  return { ...rejected, stop: cause.code === "no-output" || cause.code === "agent-error" ? rejected : cause };
}
