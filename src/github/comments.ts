import type { GitHub } from "./client.js";
import { type Comment, commentSchema } from "./schemas.js";

/** An issue or a pull request. They share their comments' routes, but not their permissions. */
export interface Page {
  number: number;
  isPull: boolean;
}

const scopeOf = ({ isPull }: Page): "issues" | "pull-requests" => (isPull ? "pull-requests" : "issues");

export function listComments(github: GitHub, page: Page): Promise<Comment[]> {
  const route = "GET ~/issues/{issue_number}/comments";
  return github.list({ route, params: { issue_number: page.number }, needs: `${scopeOf(page)}: read` }, commentSchema);
}

/** `find` looks for the comment, in case GitHub fails after it has made it. */
export function addComment(
  github: GitHub,
  page: Page,
  body: string,
  find: () => Promise<Comment | undefined>,
): Promise<Comment> {
  const route = "POST ~/issues/{issue_number}/comments";
  const params = { issue_number: page.number, body };
  return github.create({ route, params, needs: `${scopeOf(page)}: write` }, commentSchema, find);
}

export function editComment(github: GitHub, page: Page, comment_id: number, body: string): Promise<Comment> {
  const route = "PATCH ~/issues/comments/{comment_id}";
  return github.send({ route, params: { comment_id, body }, needs: `${scopeOf(page)}: write` }, commentSchema);
}
