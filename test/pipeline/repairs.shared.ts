import { firstPull } from "./first-pull.shared.js";

export { BRANCH } from "./first-pull.shared.js";
export const handOvers = (hub) => hub.saidOn(2).filter((body) => body.includes("needs a person"));

export function openPull(hub) {
  return firstPull(hub, "from the command line", () => {
    hub.addIssue();
    return hub.offshoot(["run", "#1", "--deliver", "pr", ...hub.world.fakeAgent("echo two > src/a.txt")]);
  });
}
