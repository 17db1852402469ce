import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { GitHubClient } from "../../../src/github/client.js";
import { DUMMY_TOKEN } from "../git-server.js";
import { Runner } from "../runner.js";
import { test as base } from "../world.js";
import { Hub } from "./hub.js";

export const test = base.extend({
  hub: async ({ world }, use) => {
    const hub = await Hub.start(world);
    await use(hub);
    expect(hub.breaches).toEqual([]);
  },
});

/** What reads tickets from the fake GitHub in the test's own process, as a new run would. */
export function readerOf(hub, allowedBots = []) {
  const repoId = { owner: "owner", name: "remote", url: `${hub.url}/owner/remote`, apiUrl: hub.env.GITHUB_API_URL };
  const github = new GitHubClient(repoId, DUMMY_TOKEN, {}, new AbortController().signal, allowedBots);
  return { github, repo: { host: {} }, branchPrefix: "offshoot/" };
}

/** Starts the Action on a new runner, for an event, with no task among its inputs. */
export function startOn(hub, { name, payload, env, checkout = hub.clone("--depth=1") }, inputs = {}) {
  const runner = new Runner(hub.world, checkout);
  // Such a checkout is on no branch.
  if (payload.pull_request) runner.checkout.git("switch", "--detach");
  const path = hub.world.file(`events/${hub.now()}.json`, JSON.stringify(payload));
  Object.assign(runner.env, hub.env, { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: path, GITHUB_RUN_ID: "77" }, env);
  const started = runner.start({ prompt: "", id: "", deliver: "", "github-token": DUMMY_TOKEN, ...inputs });
  return Object.assign(started, { runner });
}

export async function runOn(hub, event, inputs) {
  const { runner, done } = startOn(hub, event, inputs);
  const { code, stdout } = await done;
  const { outputs } = runner;
  const result = outputs["result-file"] && JSON.parse(readFileSync(outputs["result-file"], "utf8"));
  return { code, stdout, runner, outputs, ticket: result?.tickets[0] };
}
