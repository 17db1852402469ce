import * as z from "zod";
import type { GitHub } from "./client.js";
import { isStatus, isTemporary } from "./errors.js";

export const TEAM_PERMISSION_ADVICE =
  "To ask a team, the token needs to read the organisation's Members, which GITHUB_TOKEN never can. " +
  "Grant a GitHub App that permission, and pass it as `github-app-id` and `github-app-private-key`. " +
  "A personal token needs Members too, or the scope `read:org`.";

const QUERY = `query ($org: String!, $slug: String!) { organization(login: $org) { team(slug: $slug) { id } } }`;

const responseSchema = z.object({
  organization: z.object({ team: z.object({ id: z.string() }).nullable() }).nullable(),
});

/** Whether a reviewer's name has the form `org/team`. */
export function isTeam(name: string): boolean {
  return name.includes("/");
}

/** Says whether the token can see a team. GitHub answers alike for one that does not exist. */
export async function canSeeTeam(github: GitHub, name: string): Promise<boolean> {
  const [org, slug] = name.split("/");
  try {
    const { organization } = await github.graphql(QUERY, { org, slug }, "members: read", responseSchema);
    return Boolean(organization?.team);
  } catch (error) {
    if (isStatus(error, 403, 422) && !isTemporary(error)) return false;
    throw error;
  }
}
