// Reads what has happened to an issue since it was opened: its labels, its titles and the revisions of its body.

import * as z from "zod";
import type { GitHub } from "./client.js";
import { orIfMissing } from "./errors.js";
import { DELETED_USER, type User, userSchema } from "./schemas.js";

const needs = "issues: read";

/** The most revisions of an issue that are read. If GitHub returns this many, some older ones may be missing. */
export const MAX_REVISIONS = 100;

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

/** Lists an issue's events, such as labels and renames, oldest first. */
export async function listIssueEvents(github: GitHub, issue_number: number): Promise<IssueEvent[]> {
  const call = { route: "GET ~/issues/{issue_number}/events", params: { issue_number }, needs } as const;
  const events = await orIfMissing(github.list(call, eventSchema), []);
  return events.sort((a, b) => Date.parse(a.created_at) - Date.parse(b.created_at));
}

/** One version of an issue's description, with who saved it and when. */
export interface Revision {
  editedAt: string;
  editor: User;
  /** This is null if GitHub no longer has the text. An author can delete the text of a revision. */
  body: string | null;
}

const REVISIONS_QUERY = `query ($owner: String!, $name: String!, $number: Int!) {
  repository(owner: $owner, name: $name) {
    issue(number: $number) {
      lastEditedAt
      userContentEdits(first: ${MAX_REVISIONS}) { nodes { editedAt deletedAt diff editor { __typename login } } }
    }
  }
}`;

const editSchema = z.object({
  editedAt: z.string(),
  deletedAt: z.string().nullish(),
  /** Despite its name, `diff` holds the issue's whole body after the edit. */
  diff: z.string().nullish(),
  editor: z.object({ __typename: z.string().optional(), login: z.string() }).nullable(),
});

const historySchema = z.object({
  lastEditedAt: z.string().nullable(),
  userContentEdits: z.object({ nodes: z.array(editSchema) }).nullable(),
});

/**
 * Lists the revisions of an issue's body, starting with the original text. The list is empty if it was never edited.
 */
export async function listRevisions(github: GitHub, number: number): Promise<Revision[]> {
  const { owner, name } = github.repoId;
  const schema = z.object({ repository: z.object({ issue: historySchema }) });
  const { repository } = await github.graphql(REVISIONS_QUERY, { owner, name, number }, needs, schema);
  const { lastEditedAt, userContentEdits } = repository.issue;

  const newestFirst = userContentEdits?.nodes ?? [];
  if (newestFirst.length === 0 && lastEditedAt) {
    // The issue was edited, but GitHub does not say by whom or how. That counts as an edit by an untrusted user.
    return [{ editedAt: lastEditedAt, editor: DELETED_USER, body: null }];
  }

  const revisions = newestFirst.toReversed().map(revisionOf);
  return revisions.sort((a, b) => Date.parse(a.editedAt) - Date.parse(b.editedAt));
}

function revisionOf({ editedAt, deletedAt, diff, editor }: z.infer<typeof editSchema>): Revision {
  return {
    editedAt,
    editor: editor ? { login: editor.login, type: editor.__typename } : DELETED_USER,
    body: deletedAt ? null : (diff ?? null),
  };
}
