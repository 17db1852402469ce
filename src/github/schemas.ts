import * as z from "zod";

// These schemas hold the fields that Offshoot reads from GitHub's objects. They fit both API responses and webhook
// payloads.

/** GitHub shows a deleted account under this login. */
export const DELETED_USER = { login: "ghost" };

const textOrEmpty = z
  .string()
  .nullish()
  .transform((value) => value ?? "");

/** GitHub sends null for a user whose account has been deleted. */
export const userSchema = z
  .object({ login: z.string(), type: z.string().optional() })
  .nullable()
  .transform((user): { login: string; type?: string } => user ?? DELETED_USER);

export const issueSchema = z.object({
  number: z.number(),
  title: z.string(),
  body: textOrEmpty,
  state: z.string(),
  state_reason: z.string().nullish(),
  closed_by: z.object({ login: z.string(), type: z.string().optional() }).nullish(),
  user: userSchema,
  html_url: z.string(),
  repository_url: z.string(),
  comments: z.number(),
  labels: z.array(z.union([z.string(), z.object({ name: textOrEmpty }).transform(({ name }) => name)])).default([]),
  created_at: z.string().optional(),
  updated_at: z.string(),
  pull_request: z.unknown().optional(),
  // Older versions of GitHub Enterprise Server send no summary of dependencies or of sub-issues.
  issue_dependencies_summary: z.object({ total_blocked_by: z.number() }).nullish(),
  sub_issues_summary: z.object({ total: z.number() }).nullish(),
});

export const commentSchema = z.object({
  id: z.number(),
  body: textOrEmpty,
  user: userSchema,
  author_association: z.string().optional(),
  created_at: z.string(),
  updated_at: z.string(),
});

export const reviewCommentSchema = commentSchema.extend({
  path: z.string(),
  line: z.number().nullish(),
  original_line: z.number().nullish(),
  diff_hunk: textOrEmpty,
  in_reply_to_id: z.number().nullish(),
  pull_request_review_id: z.number().nullish(),
});

export const reviewSchema = z.object({
  id: z.number(),
  body: textOrEmpty,
  user: userSchema,
  state: z.string().toLowerCase(),
  /** A review that is still a draft has no submission time. */
  submitted_at: z.string().nullish(),
});

const branchSchema = z.object({
  ref: z.string(),
  sha: z.string().regex(/^[\da-f]{40,64}$/),
  /** The repository that has the branch. It is null for a pull request from a fork that has since been deleted. */
  repo: z.object({ full_name: z.string(), default_branch: z.string().optional() }).nullable(),
});

export const pullSchema = z.object({
  number: z.number(),
  node_id: z.string(),
  title: z.string(),
  body: textOrEmpty,
  state: z.string(),
  draft: z.boolean().optional(),
  user: userSchema,
  html_url: z.string(),
  closed_at: z.string().nullish(),
  merged_at: z.string().nullish(),
  merge_commit_sha: z.string().nullish(),
  auto_merge: z.unknown().optional(),
  head: branchSchema,
  base: branchSchema,
});

export type User = z.infer<typeof userSchema>;
export type Issue = z.infer<typeof issueSchema>;
export type Comment = z.infer<typeof commentSchema>;
export type ReviewComment = z.infer<typeof reviewCommentSchema>;
export type Review = z.infer<typeof reviewSchema>;
export type Pull = z.infer<typeof pullSchema>;
