// Reads the commits, reviews and events of many pull requests at once. REST would take three requests for each.

import * as z from "zod";
import type { GitHub } from "../client.js";
import { DELETED_USER, type Pull, type User } from "../schemas.js";

/** GitHub ends a query after 10 seconds, so a query asks for half of the 100 pull requests that it may. */
const PULLS_PER_QUERY = 50;

const HISTORY_QUERY = `query ($ids: [ID!]!) {
  nodes(ids: $ids) {
    ... on PullRequest {
      number
      commits(last: 100) { totalCount nodes { commit { message author { name } } } }
      reviews(last: 100) { totalCount nodes { state author { __typename login } commit { oid } } }
      timelineItems(last: 100, itemTypes: [CLOSED_EVENT, BASE_REF_DELETED_EVENT, HEAD_REF_FORCE_PUSHED_EVENT]) {
        nodes {
          __typename
          ... on ClosedEvent { createdAt }
          ... on BaseRefDeletedEvent { createdAt }
          ... on HeadRefForcePushedEvent { createdAt actor { __typename login } }
        }
      }
    }
  }
}`;

/** The names that REST gives to the events. */
const EVENT_NAMES: Record<string, string> = {
  ClosedEvent: "closed",
  BaseRefDeletedEvent: "base_ref_deleted",
  HeadRefForcePushedEvent: "head_ref_force_pushed",
};

const actorSchema = z
  .object({ __typename: z.string(), login: z.string() })
  .nullish()
  .transform((actor): User => (actor ? { login: actor.login, type: actor.__typename } : DELETED_USER));

const commitSchema = z
  .object({ commit: z.object({ message: z.string(), author: z.object({ name: z.string().nullable() }).nullable() }) })
  .transform(({ commit }) => ({ message: commit.message, authorName: commit.author?.name ?? "" }));

const reviewSchema = z.object({
  state: z.string(),
  author: actorSchema,
  commit: z.object({ oid: z.string() }).nullable(),
});

const eventSchema = z
  .object({ __typename: z.string(), createdAt: z.string(), actor: actorSchema })
  .transform(({ __typename, createdAt, actor }) => ({
    event: EVENT_NAMES[__typename] ?? __typename,
    created_at: createdAt,
    actor,
  }));

function connectionOf<Item>(item: z.ZodType<Item>) {
  return z
    .object({ totalCount: z.number(), nodes: z.array(item) })
    .transform(({ totalCount, nodes }) => ({ items: nodes, isComplete: nodes.length >= totalCount }));
}

const historySchema = z
  .object({
    number: z.number(),
    commits: connectionOf(commitSchema),
    reviews: connectionOf(reviewSchema),
    timelineItems: z.object({ nodes: z.array(eventSchema) }),
  })
  .transform(({ timelineItems, ...history }) => ({ ...history, events: timelineItems.nodes }));

export type PullHistory = z.infer<typeof historySchema>;

/** Returns the histories by the pull requests' numbers. */
export async function readPullHistories(github: GitHub, pulls: readonly Pull[]): Promise<Map<number, PullHistory>> {
  const schema = z.object({ nodes: z.array(historySchema) });
  const histories = new Map<number, PullHistory>();

  for (let start = 0; start < pulls.length; start += PULLS_PER_QUERY) {
    const ids = pulls.slice(start, start + PULLS_PER_QUERY).map(({ node_id }) => node_id);
    const { nodes } = await github.graphql(HISTORY_QUERY, { ids }, "pull-requests: read", schema);
    for (const history of nodes) histories.set(history.number, history);
  }
  return histories;
}
