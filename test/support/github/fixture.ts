import { expect } from "vitest";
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

/** Starts the Action on a new runner, for an event, with no task among its inputs. */
export function startOn(hub, { name, payload }, inputs = {}) {
  const runner = new Runner(hub.world, hub.clone("--depth=1"));
  // Such a checkout is on no branch.
  if (payload.pull_request) runner.checkout.git("switch", "--detach");
  const path = hub.world.file(`events/${hub.now()}.json`, JSON.stringify(payload));
  Object.assign(runner.env, hub.env, { GITHUB_EVENT_NAME: name, GITHUB_EVENT_PATH: path, GITHUB_RUN_ID: "77" });
  return { runner, ...runner.start({ prompt: "", id: "", deliver: "", "github-token": DUMMY_TOKEN, ...inputs }) };
}

export async function runOn(hub, event, inputs) {
  const { runner, done } = startOn(hub, event, inputs);
  const { code, stdout } = await done;
  const { outputs } = runner;
  return { code, stdout, runner, outputs, ticket: outputs["result-file"] && runner.result.tickets[0] };
}
