// A pull request in GitHub's merge queue has a locked branch.
import { existsSync } from "node:fs";
import { expect } from "vitest";
import { ciEnded, commented } from "../support/github/events.js";
import { runOn, test } from "../support/github/fixture.js";
import { enqueue } from "../support/github/merge-queue.js";
import { say, write } from "../support/scripted-model.js";
import { BRANCH, handOvers, openPull } from "./repairs.shared.js";

test("a queued pull request gets no repair, follow-up or hand-over", async ({ hub, repo, model }) => {
  await openPull(hub);
  const { body } = hub.pull(2);
  enqueue(hub, 2);

  hub.addCheck(BRANCH, "optional", "failure");
  const repair = await runOn(hub, ciEnded(hub));
  expect([repair.code, repair.ticket.reason.code, hub.saidOn(2)]).toEqual([0, "queued", []]);

  repo.commit({ "src/a.txt": "uno\n" });
  repo.git("push", "origin", "main");
  const { ticket } = await hub.offshoot(["run", "#1", "--deliver", "pr"]);
  expect(ticket).toMatchObject({ status: "skipped", reason: { code: "queued" }, commit: hub.remote.tip(BRANCH) });

  const planned = await hub.offshoot(["plan", "#1", "--deliver", "pr"]);
  expect(planned.json.tickets[0].reason.code).toBe("queued");

  await runOn(hub, commented(hub, 2, "/offshoot rename it"));
  expect(hub.saidOn(2).at(-1)).toMatch(/merge queue.*remove it from the queue and ask again/);
  expect([model.requests, hub.pull(2).body]).toEqual([[], body]);

  hub.issues.get(2).body = body.replace('"kind":"pull"', '"kind":"pull","repaired":["a","b"]');
  await runOn(hub, ciEnded(hub));
  expect(handOvers(hub)).toEqual([]);
});

test.for([
  ["passes", "true"],
  ["fails", "false"],
])("a repair that %s its checks after the pull request was queued is saved", async ([, verify], { hub, model }) => {
  await openPull(hub);
  const head = hub.remote.tip(BRANCH);
  hub.addCheck(BRANCH, "optional", "failure");
  let bodyDuringRepair = "";
  model.play(write("fix", "x"), () => {
    bodyDuringRepair = hub.pull(2).body;
    enqueue(hub, 2);
    return say("Fixed it.");
  });

  const { ticket } = await runOn(hub, ciEnded(hub), { verify, attempts: "1" });

  expect(bodyDuringRepair).toMatch(/"repaired":\["/);
  expect(ticket.reason).toEqual({ code: "push-refused", message: expect.stringContaining("remove it from the queue") });
  expect([existsSync(ticket.bundle), hub.remote.tip(BRANCH), hub.pull(2).draft]).toEqual([true, head, false]);
  expect([handOvers(hub), hub.issues.get(1).labels]).toEqual([[], []]);
  expect(hub.pull(2).body).not.toMatch(/"repaired":\["/);
});

test("a stack is built on a queued pull request, and a queued one is not updated", async ({ hub, repo, model }) => {
  await openPull(hub);
  hub.addIssue({ body: "Depends on #1" });
  const dequeue = enqueue(hub, 2);
  repo.commit({ "src/a.txt": "uno\n" });
  repo.git("push", "origin", "main");
  model.play(write("b", "x"), say("Added it."));

  const { json } = await hub.offshoot(["run", "#1", "#3", "--deliver", "pr", "--stack"]);
  expect(json.tickets).toMatchObject([{ reason: { code: "queued" } }, { status: "succeeded" }]);
  expect(hub.pull(4).base.ref).toBe(BRANCH);

  dequeue();
  enqueue(hub, 4);
  model.play(write("src/a.txt", "dos\n"), say("Resolved it."));
  const { code, stdout } = await runOn(hub, ciEnded(hub));
  expect([code, stdout]).toEqual([0, expect.stringContaining("#4 is in GitHub's merge queue")]);
});
