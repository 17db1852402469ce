// The fake GitHub's rulesets, and its setting for Actions. They are only shown: a hook on the remote enforces one.
// Each of `hub.rules` is a ruleset of its own: { branches: RegExp, type, parameters?, bypass? }.

const NO_REVIEW = {
  dismiss_stale_reviews_on_push: false,
  require_code_owner_review: false,
  require_last_push_approval: false,
  required_approving_review_count: 0,
  required_review_thread_resolution: false,
};

const view = ({ type, parameters }, index) => ({
  type,
  parameters: type === "pull_request" ? { ...NO_REVIEW, ...parameters } : parameters,
  ruleset_id: index + 1,
});

export const RULE_ROUTES = {
  "GET /rules/branches/{branch}": {
    needs: "metadata",
    answer: (hub, { branch }) => ({
      list: hub.rules.flatMap((rule, index) => (rule.branches.test(branch) ? view(rule, index) : [])),
    }),
  },
  "GET /rulesets/{ruleset_id}": {
    needs: "metadata",
    answer: (hub, { ruleset_id }) => ({
      body: { id: Number(ruleset_id), current_user_can_bypass: hub.rules[ruleset_id - 1].bypass ?? "never" },
    }),
  },
  "GET /actions/permissions/workflow": {
    needs: "administration",
    answer: (hub) => ({ body: { can_approve_pull_request_reviews: hub.allowsPulls } }),
  },
};
