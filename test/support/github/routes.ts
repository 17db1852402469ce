// What the fake GitHub answers on each route below /repos/{owner}/{repo}. `needs` is the workflow permission.
import { ACTIVITY_ROUTES } from "./activity.js";
import { RULE_ROUTES } from "./rule-routes.js";
import { SIGNING_ROUTES } from "./signing.js";

import { WORKFLOW_ROUTES } from "./workflow-routes.js";

const refuse = (status, message, errors) => ({ status, refusal: { message, errors } });
const NOT_FOUND = refuse(404, "Not Found");
const found = (thing, view = (each) => each) => (thing ? { body: view(thing) } : NOT_FOUND);
const tooLong = ({ title = "", body = "" }) =>
  (title.length > 256 || body.length > 65_536) && refuse(422, "Validation Failed", [{ message: "is too long" }]);
const pageScope = (hub, number) => (hub.pulls.has(Number(number)) ? "pull-requests" : "issues");
const inState =
  (state = "open") =>
  (each) =>
    state === "all" || each.state === state;
const linked = (key) => ({
  needs: "issues",
  answer: (hub, { issue_number }) => ({
    list: (hub.issues.get(Number(issue_number)).links[key] ?? []).map((number) =>
      hub.issueView(hub.issues.get(number)),
    ),
  }),
});

export const ROUTES = {
  ...ACTIVITY_ROUTES,
  ...RULE_ROUTES,
  ...WORKFLOW_ROUTES,
  "GET ": { needs: "metadata", answer: (hub) => ({ body: hub.repository }) },
  "GET /collaborators/{username}/permission": {
    needs: "metadata",
    answer: (hub, { username }) => found(hub.people[username], (permission) => ({ permission, role_name: permission })),
  },
  "GET /issues": {
    needs: "issues",
    answer: (hub, _, { labels = "", state }) => ({
      list: [...hub.issues.values()]
        .filter(inState(state))
        .filter((issue) => labels.split(",").every((label) => !label || issue.labels.includes(label)))
        .map((issue) => hub.issueView(issue)),
    }),
  },
  "POST /issues": {
    needs: "issues",
    answer: (hub, _, body) =>
      tooLong(body) || { status: 201, body: hub.issueView(hub.addIssue({ ...body, user: hub.self })) },
  },
  "GET /issues/{issue_number}": {
    needs: "issues",
    answer: (hub, { issue_number }) => found(hub.issues.get(Number(issue_number)), (issue) => hub.issueView(issue)),
  },
  "PATCH /issues/{issue_number}": {
    needs: "issues",
    answer: (hub, { issue_number }, body) =>
      tooLong(body) ||
      found(hub.issues.get(Number(issue_number)), (issue) => {
        if (body.state === "open" && issue.state === "closed") hub.reopen(issue.number, hub.self);
        return hub.issueView(Object.assign(issue, body));
      }),
  },
  "GET /issues/{issue_number}/events": {
    needs: "issues",
    answer: (hub, { issue_number }) => ({ list: hub.issues.get(Number(issue_number)).events }),
  },
  "GET /issues/{issue_number}/dependencies/blocked_by": linked("blockedBy"),
  "GET /issues/{issue_number}/sub_issues": linked("subIssues"),
  "GET /issues/{issue_number}/comments": {
    needs: (hub, { issue_number }) => pageScope(hub, issue_number),
    answer: (hub, { issue_number }) => ({ list: hub.commentsOn(Number(issue_number)) }),
  },
  "POST /issues/{issue_number}/comments": {
    needs: (hub, { issue_number }) => pageScope(hub, issue_number),
    answer: (hub, { issue_number }, body) =>
      tooLong(body) || { status: 201, body: hub.addComment(Number(issue_number), hub.self, body.body) },
  },
  "PATCH /issues/comments/{comment_id}": {
    needs: (hub, { comment_id }) =>
      pageScope(hub, hub.comments.find(({ comment }) => comment.id === Number(comment_id))?.number),
    answer: (hub, { comment_id }, body) =>
      tooLong(body) ||
      found(
        hub.comments.find(({ comment }) => comment.id === Number(comment_id)),
        ({ comment }) => Object.assign(comment, body, { updated_at: hub.now() }),
      ),
  },
  "GET /pulls": {
    needs: "pull-requests",
    answer: (hub, _, { head, base, state, direction }) => ({
      list: [...hub.pulls.values()]
        .map((pull) => hub.pullView(pull))
        .filter(inState(state))
        .filter((pull) => !head || pull.head.label === head)
        .filter((pull) => !base || pull.base.ref === base)
        .sort((a, b) => (direction === "asc" ? a.number - b.number : b.number - a.number)),
    }),
  },
  "POST /pulls": {
    needs: "pull-requests",
    answer: (hub, _, body) => {
      const invalid = (message) =>
        refuse(422, "Validation Failed", [{ resource: "PullRequest", code: "custom", message }]);
      if (!hub.allowsPulls) return refuse(403, "GitHub Actions is not permitted to create or approve pull requests.");
      if (body.draft && !hub.hasDrafts) return invalid("Draft pull requests are not supported in this repository.");
      if (![body.head, body.base].every((branch) => hub.hasBranch(branch))) return invalid("No such branch");
      if (
        [...hub.pulls.values()].some(
          ({ head, number }) => head === body.head && hub.issues.get(number).state === "open",
        )
      ) {
        return invalid(`A pull request already exists for owner:${body.head}.`);
      }
      return tooLong(body) || { status: 201, body: hub.pullView(hub.addPull({ ...body, user: hub.self })) };
    },
  },
  "GET /pulls/{pull_number}": {
    needs: "pull-requests",
    answer: (hub, { pull_number }) => found(hub.pulls.get(Number(pull_number)), (pull) => hub.pullView(pull)),
  },
  "PATCH /pulls/{pull_number}": {
    needs: "pull-requests",
    answer: (hub, { pull_number }, { base, ...body }) => {
      if (tooLong(body)) return tooLong(body);
      if (base) hub.pulls.get(Number(pull_number)).base = base;
      Object.assign(hub.issues.get(Number(pull_number)), body);
      return { body: hub.pullView(hub.pulls.get(Number(pull_number))) };
    },
  },
  "POST /issues/{issue_number}/labels": {
    needs: (hub, { issue_number }) => pageScope(hub, issue_number),
    answer: (hub, { issue_number }, { labels }) => {
      for (const name of labels) hub.addLabel(Number(issue_number), hub.self, name);
      return { body: [] };
    },
  },
  "DELETE /issues/{issue_number}/labels/{name}": {
    needs: (hub, { issue_number }) => pageScope(hub, issue_number),
    answer: (hub, { issue_number, name }) => {
      if (!hub.issues.get(Number(issue_number)).labels.includes(name)) return refuse(404, "Label does not exist");
      hub.removeLabel(Number(issue_number), hub.self, name);
      return { body: [] };
    },
  },
  "POST /pulls/{pull_number}/requested_reviewers": {
    needs: "pull-requests",
    answer: (hub, { pull_number }, { reviewers, team_reviewers }) => {
      const pull = hub.pulls.get(Number(pull_number));
      if (!reviewers.every((login) => login in hub.people))
        return refuse(422, "Reviews may only be requested from collaborators.");
      if (team_reviewers.length > 0 && hub.permissions.members === "none")
        return refuse(422, "Validation Failed", [
          { message: "Could not resolve to a node with the global id of 'T_1'." },
        ]);
      hub.requestReviews(pull.number, hub.self, reviewers, team_reviewers);
      return { status: 201, body: hub.pullView(pull) };
    },
  },
  ...SIGNING_ROUTES,
  "GET /pulls/{pull_number}/reviews": {
    needs: "pull-requests",
    answer: (hub, { pull_number }) => ({ list: hub.pulls.get(Number(pull_number)).reviews }),
  },
  "GET /pulls/{pull_number}/comments": {
    needs: "pull-requests",
    answer: (hub, { pull_number }) => ({ list: hub.pulls.get(Number(pull_number)).threads }),
  },
  "POST /pulls/{pull_number}/comments/{comment_id}/replies": {
    needs: "pull-requests",
    answer: (hub, { pull_number, comment_id }, { body }) => ({
      status: 201,
      body: hub.addThreadComment(Number(pull_number), hub.self, { body, in_reply_to_id: Number(comment_id) }),
    }),
  },
  "GET /commits/{ref}/check-runs": {
    needs: "checks",
    answer: (hub, { ref }) => ({ key: "check_runs", list: hub.checkRuns.filter(({ head_sha }) => head_sha === ref) }),
  },
  "GET /check-runs/{check_run_id}/annotations": {
    needs: "checks",
    answer: (hub, { check_run_id }) => ({ list: hub.annotations[check_run_id].map((message) => ({ message })) }),
  },
  "GET /commits/{ref}/status": {
    needs: "statuses",
    answer: (hub, { ref }) => ({ key: "statuses", list: hub.statuses[ref] ?? [] }),
  },
  "GET /actions/jobs/{job_id}/logs": {
    needs: "actions",
    answer: (hub, { job_id }) =>
      job_id in hub.logs ? { status: 302, headers: { location: `${hub.url}/logs/${job_id}` } } : NOT_FOUND,
  },
};
