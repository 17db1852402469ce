import { finding } from "../support/audit.js";
import { test as onGitHub } from "../support/github/fixture.js";

// The findings here are about security, so only a private repository gets issues for them.
export const test = onGitHub.extend({
  hub: async ({ hub }, use) => {
    hub.repository.private = true;
    await use(hub);
  },
});
export const openIn = (hub) =>
  [...hub.issues.values()].filter(({ state, number }) => state === "open" && !hub.pulls.has(number));
export const unchecked = finding({ title: "Unchecked", severity: "low", quote: "return run(query);" });

export function push(repo, files) {
  repo.commit(files);
  repo.git("push", "origin", "main");
}
