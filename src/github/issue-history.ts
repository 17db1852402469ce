// What has happened to an issue since it was opened: its labels, its titles and the revisions of its body.

import * as z from "zod";
import type { GitHub } from "./client.js";
import { orIfMissing } from "./errors.js";
import { type User, userSchema } from "./schemas.js";

const needs = "issues: read";

/** A history of this length may have lost some revisions. */
export const MOST_REVISIONS = 100;

const eventSchema = z.object({
  event: z.string(),
  actor: userSchema,
  created_at: z.string(),
  label: z.object({ name: z.string().nullable() }).optional(),
  requested_reviewer: userSchema.optional(),
  requested_team: z.object({ slug: z.string() }).nullish(),
  rename: z.object({ from: z.string() }).optional(),
});

export type IssueEvent = z.infer<typeof eventSchema>;

/** Oldest first. */
export async function listIssueEvents(github: GitHub, issue_number: number): Promise<IssueEvent[]> {
  const call = { route: "GET ~/issues/{issue_number}/events", params: { issue_number }, needs } as const;
  const events = await orIfMissing(github.list(call, eventSchema), []);
  return events.sort((a, b) => Date.parse(a.created_at) - Date.parse(b.created_at));
}

/** An issue's body as one edit left it. */
export interface Revision {
  editedAt: string;
  editor: User;
  /** Null if GitHub does not have it: an author can delete a revision's text. */
  body: string | null;
}

const REVISIONS = `query ($owner: String!, $name: String!, $number: Int!) {
  repository(owner: $owner, name: $name) {
    issue(number: $number) {
      lastEditedAt
      userContentEdits(first: ${MOST_REVISIONS}) { nodes { editedAt deletedAt diff editor { __typename login } } }
    }
  }
}`;

const editSchema = z.object({
  editedAt: z.string(),
  deletedAt: z.string().nullish(),
  /** Despite its name, this is the whole text. */
  diff: z.string().nullish(),
  editor: z.object({ __typename: z.string().optional(), login: z.string() }).nullable(),
});

const historySchema = z.object({
  lastEditedAt: z.string().nullable(),
  userContentEdits: z.object({ nodes: z.array(editSchema) }).nullable(),
});

const UNKNOWN_USER: User = { login: "ghost" };

/** Oldest first, starting with the text that the issue was opened with. Empty if the body was never edited. */
export async function listRevisions(github: GitHub, number: number): Promise<Revision[]> {
  const { owner, name } = github.repoId;
  const schema = z.object({ repository: z.object({ issue: historySchema }) });
  const { repository } = await github.graphql(REVISIONS, { owner, name, number }, needs, schema);
  const { lastEditedAt, userContentEdits } = repository.issue;

  const newestFirst = userContentEdits?.nodes ?? [];
  if (newestFirst.length === 0 && lastEditedAt) return [{ editedAt: lastEditedAt, editor: UNKNOWN_USER, body: null }];

  const revisions = newestFirst.toReversed().map(revisionOf);
  return revisions.sort((a, b) => Date.parse(a.editedAt) - Date.parse(b.editedAt));
}

function revisionOf({ editedAt, deletedAt, diff, editor }: z.infer<typeof editSchema>): Revision {
  return {
    editedAt,
    editor: editor ? { login: editor.login, type: editor.__typename } : UNKNOWN_USER,
    body: deletedAt ? null : (diff ?? null),
  };
}
