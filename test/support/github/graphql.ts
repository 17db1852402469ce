// What the fake GitHub answers to each GraphQL document, known by a word in it.
import { pullHistories } from "./activity.js";

const refuse = (message, type = "UNPROCESSABLE") => ({ errors: [{ type, message }] });

const MUTATIONS = {
  convertPullRequestToDraft: (hub, pull) =>
    hub.hasDrafts ? hub.setDraft(pull.number, hub.self, true) : refuse("Draft pull requests are not supported"),
  markPullRequestReadyForReview: (hub, pull) => hub.setDraft(pull.number, hub.self, false),
  disablePullRequestAutoMerge: (hub, pull) => hub.setAutoMerge(pull.number, hub.self, null),
  enablePullRequestAutoMerge: (hub, pull, { head, method }) => {
    if (!hub.hasPendingRules) return refuse("Pull request Pull request is in clean status");
    if (head !== hub.pullView(pull).head.sha) return refuse("Pull request Head sha is not the expected one");
    return hub.setAutoMerge(pull.number, hub.self, { head, method });
  },
};

const MOST_LATER_REVISIONS = 99;

/** Newest first. A long history keeps only the first text and the latest edits. */
function editsOf({ revisions }) {
  const kept = [...revisions.slice(0, 1), ...revisions.slice(1).slice(-MOST_LATER_REVISIONS)];
  return kept.toReversed().map(({ editedAt, deletedAt = null, editor, body }) => ({
    editedAt,
    deletedAt,
    diff: deletedAt ? null : body,
    editor: { __typename: editor.endsWith("[bot]") ? "Bot" : "User", login: editor.replace("[bot]", "") },
  }));
}

const QUERIES = {
  userContentEdits: (hub, { number }) => {
    const nodes = editsOf(hub.issues.get(number));
    return { repository: { issue: { lastEditedAt: nodes[0]?.editedAt ?? null, userContentEdits: { nodes } } } };
  },
  /** Only those that a person linked by hand, which a test lists in the issue's `pulls`. */
  closedByPullRequestsReferences: (hub, { number }) => {
    const nodes = (hub.issues.get(number).links.pulls ?? []).map((pull) => ({ url: hub.pull(pull).html_url }));
    return { repository: { issue: { closedByPullRequestsReferences: { nodes } } } };
  },
  "nodes(ids:": pullHistories,
  isInMergeQueue: (hub, { number }) => ({
    repository: { pullRequest: { isInMergeQueue: hub.pulls.get(number).isQueued ?? false } },
  }),
  "team(slug:": (hub, { slug }) => ({
    organization: { team: hub.permissions.members === "none" ? null : { id: `T_${slug}` } },
  }),
  viewer: (hub) => ({ viewer: { login: hub.self } }),
  squashMergeAllowed: (hub) => ({ repository: hub.mergeMethods }),
  reviewThreads: (hub, { number }) => {
    const nodes = hub.pulls
      .get(number)
      .threads.filter(({ in_reply_to_id }) => !in_reply_to_id)
      .map(({ id }) => ({ isResolved: hub.resolved.has(id), comments: { nodes: [{ fullDatabaseId: String(id) }] } }));
    return {
      repository: { pullRequest: { reviewThreads: { nodes, pageInfo: { hasNextPage: false, endCursor: null } } } },
    };
  },
};

export function graphql(hub, { query, variables }) {
  const answerIn = (answers) => Object.entries(answers).find(([word]) => query.includes(word))[1];
  if (!query.startsWith("mutation")) return { data: answerIn(QUERIES)(hub, variables) };
  if (hub.permissions["pull-requests"]) return refuse("Resource not accessible by integration", "FORBIDDEN");
  return answerIn(MUTATIONS)(hub, hub.pulls.get(Number(variables.id.slice("PR_".length))), variables) ?? { data: {} };
}
