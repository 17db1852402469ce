import { labelled } from "../support/github/events.js";
import { runOn } from "../support/github/fixture.js";
import { say, write } from "../support/scripted-model.js";

export const BRANCH = "offshoot/issue-1";

/** Issue 1, and its pull request 2. */
export async function openOwnPull(hub, model) {
  model.play(write("new.txt", "mine\n"), say("Added it."));
  await runOn(hub, labelled(hub, hub.addIssue()));
  return hub.remote.tip(BRANCH);
}
