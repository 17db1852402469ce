import { context } from "@actions/github";
import * as z from "zod";
import {
  commentSchema,
  issueSchema,
  pullSchema,
  reviewCommentSchema,
  reviewSchema,
  userSchema,
} from "../github/schemas.js";

const payloadSchema = z.object({
  action: z.string().optional(),
  sender: userSchema.optional(),
  label: z.object({ name: z.string() }).optional(),
  issue: issueSchema.optional(),
  pull_request: pullSchema.optional(),
  comment: z.union([reviewCommentSchema, commentSchema]).optional(),
  review: reviewSchema.optional(),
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
