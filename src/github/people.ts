import * as z from "zod";
import type { GitHub } from "./client.js";
import { orIfMissing } from "./errors.js";
import type { User } from "./schemas.js";

export const ACTIONS_BOT = "github-actions[bot]";

export function isBot({ login, type }: User): boolean {
  return type === "Bot" || login.endsWith("[bot]");
}

/** GraphQL may give a bot's login without its suffix. */
export function isAccount(user: User, login: string): boolean {
  return user.login === login || (isBot(user) && user.login === `${login}[bot]`);
}

/** `allowed-bots` may name a bot with or without `[bot]`. A person who has the bare name is not meant. */
export function isAllowedBot({ allowedBots }: GitHub, user: User): boolean {
  const bare = (login: string): string => login.toLowerCase().replace(/\[bot\]$/, "");
  return isBot(user) && allowedBots.map(bare).includes(bare(user.login));
}

/** `admin`, `write`, `read` or `none`. A comment's `author_association` is no guide: a member may have any of them. */
export function permissionOf(github: GitHub, { login }: User): Promise<string> {
  return github.cached(`permission of ${login}`, async () => {
    const route = "GET ~/collaborators/{username}/permission";
    const call = { route, params: { username: login }, needs: "contents: read" } as const;
    const asking = github.send(call, z.object({ permission: z.string() }));
    return (await orIfMissing(asking, { permission: "none" })).permission;
  });
}

export async function mayWrite(github: GitHub, user: User): Promise<boolean> {
  return !isBot(user) && ["admin", "write"].includes(await permissionOf(github, user));
}

/** Anybody can copy a marker, so it counts only from an account that Offshoot could be running as. */
export async function couldBeOffshoot(github: GitHub, user: User): Promise<boolean> {
  return isBot(user) || mayWrite(github, user);
}

/** Whether anybody at all can read the repository, with its issues and logs. */
export async function isPublic(github: GitHub): Promise<boolean> {
  return !(await github.send({ route: "GET ~", needs: "contents: read" }, z.object({ private: z.boolean() }))).private;
}

/** Whose token this is. REST's /user answers only for a person's. */
export async function tokenOwner(github: GitHub): Promise<string> {
  const schema = z.object({ viewer: z.object({ login: z.string() }) });
  return (await github.graphql("query { viewer { login } }", {}, "contents: read", schema)).viewer.login;
}
