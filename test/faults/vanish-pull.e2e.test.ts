import { expect } from "vitest";
import { BRANCH, firstPull } from "../pipeline/first-pull.shared.js";
import { agentRuns, HANG, killAll, untilHanging } from "../support/faults.js";
import { commented, labelled } from "../support/github/events.js";
import { runOn, startOn, test } from "../support/github/fixture.js";

/** A first attempt writes the file and fails `verify`, and the runner vanishes during the second. */
async function vanish(hub, event, file) {
  agentRuns(hub.world, `test -e ${file} && ${HANG}; echo precious > ${file}`);
  const run = startOn(hub, event, { verify: "false" });
  await untilHanging(run);
  await killAll(run);
}

async function finish(hub, event, file) {
  agentRuns(hub.world, `echo x > ${file}`);
  return (await runOn(hub, event)).ticket;
}

const openPull = (hub) =>
  firstPull(hub, "with first.txt", () => finish(hub, labelled(hub, hub.addIssue()), "first.txt"));

test("a commit that a person has force-pushed away does not come back with the work in progress", async ({ hub }) => {
  await openPull(hub);
  const person = hub.world.clone("--branch", BRANCH);
  person.commit({ "oops.txt": "" });
  person.git("push", "--quiet");
  await vanish(hub, commented(hub, 2, "/offshoot add more"), "wip.txt");
  person.git("push", "--quiet", "--force", "origin", `HEAD~:${BRANCH}`);

  const ticket = await finish(hub, commented(hub, 2, "/offshoot something else"), "second.txt");

  expect([ticket.files, ticket.warnings]).toEqual([
    ["first.txt", "second.txt"],
    [expect.stringContaining("is set aside at")],
  ]);
});

test.for(["deleted", "left"])(
  "a closed pull request's work stays out, with its branch %s, and the new start's is taken up",
  async (fate, { hub }) => {
    await openPull(hub);
    await vanish(hub, commented(hub, 2, "/offshoot add more"), "rejected.txt");
    hub.closePull(2);
    if (fate === "deleted") hub.remote.git("branch", "-D", BRANCH);
    await vanish(hub, labelled(hub, hub.issues.get(1)), "new-start.txt");

    const ticket = await finish(hub, commented(hub, 1, "/offshoot go on"), "second.txt");

    expect([ticket.status, ticket.files]).toEqual(["succeeded", ["new-start.txt", "second.txt"]]);
  },
);

test("sweep removes the work in progress on a person's pull request once that is merged", async ({ hub }) => {
  const { number } = hub.openPull({ "theirs.txt": "" });
  await vanish(hub, commented(hub, number, "/offshoot add more"), "wip.txt");
  const sweep = async () => (await hub.offshoot(["sweep", "--push"])).json.expiredRefs;
  expect(await sweep()).toEqual([]);

  hub.squashMerge(number);

  expect([await sweep(), hub.remote.refs("refs/offshoot")]).toEqual([[`refs/offshoot/wip/offshoot/pr-${number}`], []]);
});
