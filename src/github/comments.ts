import type { GitHub } from "./client.js";
import { type Comment, commentSchema } from "./schemas.js";

/** An issue or a pull request. Their comments use the same API routes, but need different token permissions. */
export interface IssueOrPull {
  number: number;
  isPull: boolean;
}

function permissionScope({ isPull }: IssueOrPull): "issues" | "pull-requests" {
  return isPull ? "pull-requests" : "issues";
}

export function listComments(github: GitHub, page: IssueOrPull): Promise<Comment[]> {
  const route = "GET ~/issues/{issue_number}/comments";
  const params = { issue_number: page.number };
  return github.list({ route, params, needs: `${permissionScope(page)}: read` }, commentSchema);
}

/**
 * Posts a comment. If the request fails, `find` is asked whether GitHub made the comment anyway, to avoid a duplicate.
 */
export function addComment(
  github: GitHub,
  page: IssueOrPull,
  body: string,
  find: () => Promise<Comment | undefined>,
): Promise<Comment> {
  const route = "POST ~/issues/{issue_number}/comments";
  const params = { issue_number: page.number, body };
  return github.create({ route, params, needs: `${permissionScope(page)}: write` }, commentSchema, find);
}

export function editComment(github: GitHub, page: IssueOrPull, comment_id: number, body: string): Promise<Comment> {
  const route = "PATCH ~/issues/comments/{comment_id}";
  const params = { comment_id, body };
  return github.send({ route, params, needs: `${permissionScope(page)}: write` }, commentSchema);
}
