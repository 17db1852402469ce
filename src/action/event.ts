import { context } from "@actions/github";
import * as z from "zod";
import * as github from "../github/schemas.js";
import { claimedStack } from "../state/github/pull-body.js";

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
  /** Why the payload could not be read, if it could not. */
  fault?: string;
};

/** The event that started the workflow. */
export function readEvent(): WorkflowEvent {
  const { data, error } = payloadSchema.safeParse(context.payload);
  return { ...data, name: context.eventName ?? "unnamed", fault: error && z.prettifyError(error) };
}

/** The number of the pull request that the event is about. */
export function pullOf({ pull_request, issue }: WorkflowEvent): number | undefined {
  return pull_request?.number ?? (issue?.pull_request ? issue.number : undefined);
}

/** Whether the event may mean that CI has failed or that a base has moved. */
export function asksForRepairs({ name, action, ref }: WorkflowEvent): boolean {
  if (name === "workflow_run" || name === "check_suite") return action === "completed";
  return name === "push" ? Boolean(ref?.startsWith("refs/heads/")) : name === "status" || name === "schedule";
}

/** The base of the event's pull request. In a stack that is the branch at the bottom, since the others get deleted. */
export function realBaseIn({ pull_request: pull }: WorkflowEvent): string | undefined {
  const isOfThisRepository = pull && pull.head.repo?.full_name === pull.base.repo?.full_name;
  return (isOfThisRepository && claimedStack(pull.body)?.root) || pull?.base.ref;
}
