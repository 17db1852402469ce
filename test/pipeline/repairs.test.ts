import { expect } from "vitest";
import { markerText } from "../../src/state/github/markers.js";
import { ciEnded, pushed, reviewed } from "../support/github/events.js";
import { runOn, test } from "../support/github/fixture.js";
import { bash, say, write } from "../support/scripted-model.js";
import { BRANCH, handOvers, openPull } from "./repairs.shared.js";

test("red CI is repaired once a commit and at most `repairs` times, and then one comment hands it over", async ({
  hub,
  model,
}) => {
  await openPull(hub);
  hub.addThreadComment(2, "maintainer", { body: "NOT ASKED FOR" });
  hub.addCheck("main", "flaky", "failure");
  hub.addCheck(BRANCH, "flaky", "failure");
  expect((await runOn(hub, ciEnded(hub))).outputs.conclusion).toBe("unchanged");

  hub.addCheck(BRANCH, "unit", "failure", "expected 3");
  model.play(write("fix", "x"), say("Fixed it."));
  const { ticket } = await runOn(hub, ciEnded(hub), { repairs: "1" });
  expect(ticket).toMatchObject({ id: "issue-1", status: "succeeded", commit: hub.remote.tip(BRANCH) });
  expect(model.briefOf("issue-1")).toMatch(/Please add new.txt[\s\S]*CI fails[\s\S]*expected 3/);
  expect(model.briefOf("issue-1")).not.toMatch(/flaky:|NOT ASKED FOR/);
  expect(handOvers(hub)).toEqual([]);

  model.requests.length = 0;
  hub.addCheck(BRANCH, "unit", "failure");
  for (const _ of [1, 2]) expect((await runOn(hub, ciEnded(hub), { repairs: "1" })).code).toBe(0);
  expect([model.requests, handOvers(hub)]).toEqual([
    [],
    [expect.stringMatching(/This pull request fails unit\. The pull request has had the 1 repair/)],
  ]);
});

test("a check that the base last failed is not repaired while the base's tip has no verdict", async ({
  hub,
  repo,
  model,
}) => {
  await openPull(hub);
  hub.addCheck("main", "unit", "success");
  const broken = repo.commit({ broken: "x" });
  repo.commit({ later: "x" });
  repo.git("push", "origin", "main");
  for (const commit of [broken, BRANCH]) hub.addCheck(commit, "unit", "failure");

  expect([(await runOn(hub, pushed(hub))).outputs.conclusion, model.requests]).toEqual(["unchanged", []]);
});

test("a repair that changes nothing is handed over at once, and a second adds no comment", async ({ hub, model }) => {
  await openPull(hub);
  const { body } = hub.pull(2);
  hub.addCheck(BRANCH, "unit", "failure");
  model.play(say("The runner was out of disk."));
  await runOn(hub, ciEnded(hub));
  expect(handOvers(hub)).toEqual([expect.stringContaining("ended with `no-change`")]);
  // As when a person saves an older copy of the description, marker and all.
  hub.issues.get(2).body = body;

  const { ticket } = await runOn(hub, ciEnded(hub));

  expect([ticket.reason.code, handOvers(hub).length]).toEqual(["no-change", 1]);
});

test("a base that comes to conflict starts a repair, and one that merges cleanly does not", async ({
  hub,
  repo,
  model,
}) => {
  await openPull(hub);
  const push = (files) => {
    repo.commit(files);
    repo.git("push", "origin", "main");
    return pushed(hub);
  };
  expect((await runOn(hub, push({ other: "x" }))).outputs.conclusion).toBe("unchanged");
  const event = push({ "src/a.txt": "uno\n" });
  expect((await runOn(hub, event, { repairs: "0" })).outputs.conclusion).toBe("unchanged");

  model.play(bash("echo dos > src/a.txt"), say("Resolved it."));
  const { ticket } = await runOn(hub, event);

  expect(ticket).toMatchObject({ status: "succeeded", attempts: 1 });
  expect([hub.remote.show(BRANCH, "src/a.txt"), hub.remote.tip(`${BRANCH}^2`)]).toEqual(["dos", repo.tip()]);
  expect([hub.pull(2).body, handOvers(hub)]).toEqual([expect.stringMatching(/"repaired":\["\w+"\]/), []]);
});

test("a marker does not make a pull request Offshoot's, and a draft of unfinished work is left alone", async ({
  hub,
  model,
}) => {
  hub.addIssue();
  model.play(write("a", "x"));
  await hub.offshoot(["run", "#1", "--deliver", "pr", "--verify", "false", "--attempts", "1"]);
  model.requests.length = 0;
  const body = (ticket) => markerText({ kind: "pull", ticket, text: "", costUsd: 0 });
  hub.openPull({ b: "x" }, { head: "offshoot/b", body: body("b"), user: "maintainer" });
  hub.openPull({ c: "x" }, { head: "offshoot/c", body: body("c"), user: "other-app[bot]" });
  hub.openPull({ d: "x" }, { head: "offshoot/d", body: body("d"), user: hub.self, fork: "stranger" });
  hub.openPull({ e: "x" }, { head: "offshoot/e", body: body("other"), user: hub.self });
  for (const number of hub.pulls.keys()) hub.addCheck(hub.pull(number).head.sha, "unit", "failure");

  const { outputs } = await runOn(hub, ciEnded(hub));

  expect([outputs.conclusion, model.requests]).toEqual(["unchanged", []]);
});

test("a stranger's pull request from a ticket's branch is not Offshoot's, whatever its body says", async ({
  hub,
  model,
}) => {
  const body = markerText({ kind: "pull", ticket: "b", text: "", costUsd: 0 });
  const { number } = hub.openPull({ b: "x" }, { head: "offshoot/b", body, user: "stranger" });

  const { stdout } = await runOn(hub, reviewed(hub, number));
  expect([stdout, model.requests]).toEqual([expect.stringContaining("did not open this pull request"), []]);

  expect((await hub.offshoot(["plan", `#${number}`])).ticket.id).toBe("pr-1");
});
