// GitHub's own example payloads, with the fake's issue, pull request or comment laid over them.
import { readFileSync } from "node:fs";
import { userOf } from "./hub.js";

const { payloads } = JSON.parse(readFileSync(new URL("events.json", import.meta.url), "utf8"));

function overlaid(example, changes) {
  const isObject = (value) => value && typeof value === "object" && !Array.isArray(value);
  if (!isObject(example) || !isObject(changes)) return changes;
  return {
    ...example,
    ...Object.fromEntries(Object.entries(changes).map(([key, value]) => [key, overlaid(example[key], value)])),
  };
}

function event(hub, kind, login, changes) {
  const payload = overlaid(payloads[kind], { sender: userOf(login), repository: hub.repository, ...changes });
  return { name: kind.split(".")[0], payload: JSON.parse(JSON.stringify(payload)) };
}

export function labelled(hub, issue, { by = "maintainer", name = "offshoot" } = {}) {
  Object.assign(issue, { labels: [...issue.labels, name], updated_at: hub.now() });
  return event(hub, "issues.labeled", by, { issue: hub.issueView(issue), label: { name } });
}

export function commented(hub, number, body, by = "maintainer") {
  const comment = hub.addComment(number, by, body);
  return event(hub, "issue_comment.created", by, { issue: hub.issueView(hub.issues.get(number)), comment });
}

export function reviewed(
  hub,
  number,
  { state = "CHANGES_REQUESTED", body = "", threads = [], by = "maintainer" } = {},
) {
  const review = { ...hub.addReview(number, by, state, body, threads), state: state.toLowerCase() };
  return event(hub, "pull_request_review.submitted", by, { pull_request: hub.pull(number), review });
}

export function saidInThread(hub, number, fields, by = "maintainer") {
  const comment = hub.addThreadComment(number, by, { pull_request_review_id: null, ...fields });
  return event(hub, "pull_request_review_comment.created", by, { pull_request: hub.pull(number), comment });
}

export function pullEvent(hub, action, number) {
  return event(hub, `pull_request.${action}`, "maintainer", { pull_request: hub.pull(number) });
}

export function issueOpened(hub, issue) {
  return event(hub, "issues.opened", issue.user, { issue: hub.issueView(issue) });
}

/** A `workflow_run` or, with `asSuite`, a `check_suite` that ended on a branch's tip. */
export function ranOn(hub, branch, { commit = hub.remote.tip(branch), fork, asSuite, conclusion = "failure" } = {}) {
  const run = { head_branch: branch, head_sha: commit, conclusion, pull_requests: [] };
  if (asSuite) return event(hub, "check_suite.completed", "maintainer", { check_suite: { ...run, id: 1 } });

  const head_repository = { full_name: fork ? `${fork}/remote` : hub.repository.full_name };
  const workflow_run = { ...run, check_suite_id: 1, head_repository, event: fork ? "pull_request" : "push" };
  return event(hub, "workflow_run.completed", "maintainer", { workflow_run });
}

export function pushedRange(hub, before, after, ref = "refs/heads/main") {
  const none = "0".repeat(40);
  const flags = { created: !before, deleted: !after };
  return event(hub, "push", "maintainer", { ref, before: before ?? none, after: after ?? none, ...flags });
}

export function ciEnded(hub) {
  const payload = { action: "completed", workflow_run: { conclusion: "failure" }, repository: hub.repository };
  return { name: "workflow_run", payload };
}

export function pushed(hub) {
  return { name: "push", payload: { ref: "refs/heads/main", repository: hub.repository } };
}
