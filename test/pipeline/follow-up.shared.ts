import { labelled } from "../support/github/events.js";
import { runOn } from "../support/github/fixture.js";
import { say, write } from "../support/scripted-model.js";
import { BRANCH, firstPull } from "./first-pull.shared.js";

export { BRANCH };

/** Issue 1, and its pull request 2. */
export async function openOwnPull(hub, model) {
  await firstPull(hub, "for a label", () => {
    model.play(write("new.txt", "mine\n"), say("Added it."));
    return runOn(hub, labelled(hub, hub.addIssue()));
  });
  return hub.remote.tip(BRANCH);
}
