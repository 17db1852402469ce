import { context } from "@actions/github";
import * as z from "zod";
import * as github from "../github/schemas.js";
import { untrustedStackIn } from "../state/github/pull-body.js";

const payloadSchema = z.object({
  action: z.string().optional(),
  ref: z.string().nullish(),
  sender: github.userSchema.optional(),
  label: z.object({ name: z.string() }).optional(),
  issue: github.issueSchema.optional(),
  pull_request: github.pullSchema.optional(),
  comment: z.union([github.reviewCommentSchema, github.commentSchema]).optional(),
  review: github.reviewSchema.optional(),
});

export type WorkflowEvent = z.infer<typeof payloadSchema> & {
  name: string;
  /** Set if the event's payload does not have the expected form, and says what is wrong with it. */
  payloadError?: string;
};

/** Reads the event that started the workflow. */
export function readEvent(): WorkflowEvent {
  const { data, error } = payloadSchema.safeParse(context.payload);
  return { ...data, name: context.eventName ?? "unnamed", payloadError: error && z.prettifyError(error) };
}

/** Returns the number of the pull request that the event is about, if it is about one. */
export function pullNumberOf({ pull_request: pull, issue }: WorkflowEvent): number | undefined {
  if (pull) return pull.number;
  // GitHub reports a comment on a pull request as a comment on an issue.
  if (issue?.pull_request) return issue.number;
  return undefined;
}

/** Whether the event may mean that a pull request's CI has failed, or that its base has moved. */
export function mayNeedRepairs({ name, action, ref }: WorkflowEvent): boolean {
  switch (name) {
    case "workflow_run":
    case "check_suite":
      return action === "completed";
    case "push":
      return Boolean(ref?.startsWith("refs/heads/"));
    case "status":
    case "schedule":
      return true;
    default:
      return false;
  }
}

/**
 * Returns the base of the event's pull request. For a stacked pull request, that is the branch at the bottom of the
 * stack, since the branches in between get deleted.
 */
export function rootBaseOf({ pull_request: pull }: WorkflowEvent): string | undefined {
  if (!pull) return undefined;

  const isFork = pull.head.repo?.full_name !== pull.base.repo?.full_name;
  if (isFork) return pull.base.ref;
  return untrustedStackIn(pull.body)?.root || pull.base.ref;
}
