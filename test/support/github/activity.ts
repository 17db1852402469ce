// The fake GitHub's lists for the whole repository, and its GraphQL answer about many pull requests.

function commitsIn(hub, ...revisions) {
  return hub.remote.lines("rev-list", ...revisions).map((sha) => {
    const [name, ...message] = hub.remote.lines("log", "-1", "--format=%an%n%B", sha);
    return { sha, commit: { message: message.join("\n"), author: { name } } };
  });
}

export const ACTIVITY_ROUTES = {
  "GET /issues/comments": { needs: "issues", answer: (hub) => ({ list: hub.comments.map(({ comment }) => comment) }) },
  "GET /commits": {
    needs: "contents",
    answer: (hub, _, { sha = "main" }) => ({
      list: commitsIn(hub, sha).map((commit) => ({ ...commit, author: null, committer: null })),
    }),
  },
};

const EVENT_TYPES = { closed: "ClosedEvent", base_ref_deleted: "BaseRefDeletedEvent" };
const connection = (nodes) => ({ totalCount: nodes.length, nodes });

/** For closed pull requests. Each review is of the last commit. */
export function pullHistories(hub, { ids }) {
  const nodes = ids.map((id) => {
    const { number, base, closedAt, reviews } = hub.pulls.get(Number(id.slice("PR_".length)));
    const events = hub.issues.get(number).events.filter(({ event }) => EVENT_TYPES[event]);
    const asNode = ({ state, user }) => ({
      state,
      author: { __typename: user.type, login: user.login },
      commit: { oid: closedAt },
    });

    return {
      number,
      commits: connection(commitsIn(hub, "--ignore-missing", closedAt, `^${base}`)),
      reviews: connection(reviews.map(asNode)),
      timelineItems: connection(
        events.map((each) => ({ __typename: EVENT_TYPES[each.event], createdAt: each.created_at })),
      ),
    };
  });
  return { nodes };
}
