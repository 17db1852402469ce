import { say, write } from "../support/scripted-model.js";

export const BRANCH = "offshoot/issue-1";
export const handOvers = (hub) => hub.saidOn(2).filter((body) => body.includes("needs a person"));

export async function openPull(hub) {
  hub.addIssue();
  hub.world.model.play(write("src/a.txt", "two\n"), say("Changed it."));
  await hub.offshoot(["run", "#1", "--deliver", "pr"]);
  hub.world.model.requests.length = 0;
}
