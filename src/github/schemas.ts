import * as z from "zod";

// The parts of GitHub's objects that Offshoot reads, the same in API replies and in webhook payloads.

const text = z
  .string()
  .nullish()
  .transform((value) => value ?? "");

/** A deleted account is null. */
export const userSchema = z
  .object({ login: z.string(), type: z.string().optional() })
  .nullable()
  .transform((user) => user ?? { login: "ghost" });

export const issueSchema = z.object({
  number: z.number(),
  title: z.string(),
  body: text,
  state: z.string(),
  state_reason: z.string().nullish(),
  user: userSchema,
  html_url: z.string(),
  repository_url: z.string(),
  comments: z.number(),
  labels: z.array(z.union([z.string(), z.object({ name: text }).transform(({ name }) => name)])).default([]),
  created_at: z.string().optional(),
  updated_at: z.string(),
  pull_request: z.unknown().optional(),
  // Older servers have neither.
  issue_dependencies_summary: z.object({ total_blocked_by: z.number() }).nullish(),
  sub_issues_summary: z.object({ total: z.number() }).nullish(),
});

export const commentSchema = z.object({
  id: z.number(),
  body: text,
  user: userSchema,
  created_at: z.string(),
  updated_at: z.string(),
});

export const reviewCommentSchema = commentSchema.extend({
  path: z.string(),
  line: z.number().nullish(),
  original_line: z.number().nullish(),
  diff_hunk: text,
  in_reply_to_id: z.number().nullish(),
  pull_request_review_id: z.number().nullish(),
});

export const reviewSchema = z.object({
  id: z.number(),
  body: text,
  user: userSchema,
  state: z.string().toLowerCase(),
  /** Missing while the review is a draft. */
  submitted_at: z.string().nullish(),
});

/** `repo` is null for a fork that was deleted. */
const side = z.object({ ref: z.string(), sha: z.string().regex(/^[\da-f]{40,64}$/) });
const repository = z.object({ full_name: z.string(), default_branch: z.string().optional() }).nullable();

export const pullSchema = z.object({
  number: z.number(),
  node_id: z.string(),
  title: z.string(),
  body: text,
  state: z.string(),
  draft: z.boolean().optional(),
  user: userSchema,
  html_url: z.string(),
  merged_at: z.string().nullish(),
  merge_commit_sha: z.string().nullish(),
  auto_merge: z.unknown().optional(),
  head: side.extend({ repo: repository }),
  base: side.extend({ repo: repository }),
});

export type User = z.infer<typeof userSchema>;
export type Issue = z.infer<typeof issueSchema>;
export type Comment = z.infer<typeof commentSchema>;
export type ReviewComment = z.infer<typeof reviewCommentSchema>;
export type Review = z.infer<typeof reviewSchema>;
export type Pull = z.infer<typeof pullSchema>;
