import { expect } from "vitest";
import { addTickets, landed, MERGE } from "../support/backlog.js";
import { bash, say } from "../support/scripted-model.js";
import { eventsOf, test } from "../support/world.js";
import { judgedVerify } from "./merge.shared.js";

test("a ticket lands as one commit that proves its branch merged, and its tree is checked once", async ({
  world,
  repo,
  model,
}) => {
  const { asked, flags } = await judgedVerify(world, () => true);
  model.play(bash("touch A.txt; git add .; git commit -qm mine; touch B.txt"), say("Added both."));

  const { ticket } = await world.run(flags);

  expect(ticket).toMatchObject({
    status: "succeeded",
    landedOn: "main",
    commit: repo.tip(),
    files: ["A.txt", "B.txt"],
    cleanup: { removed: true },
  });
  expect(repo.message("main")).toMatch(
    /^Do the task\n\nAdded both\.\n\nOffshoot-Ticket: T-1\nOffshoot-Text: \w+\nOffshoot-Tip: \w{40}\n/,
  );
  expect([repo.git("rev-list", "--count", "main"), repo.git("status", "--porcelain"), repo.branches(), asked]).toEqual([
    "2",
    "",
    ["main"],
    ["/AB"],
  ]);
});

test("what an agent landed in this run does not get setup's open network", async ({ world, repo }) => {
  const { url, asked } = await world.serve();
  repo.commit({ "package.json": "base" });
  addTickets(repo, { A: "", B: "depends_on: A" });
  const agent = world.fakeAgent("printf agent >> package.json");

  const { json } = await world.backlog([...MERGE, ...agent, "--setup", `curl -s ${url}/$(cat package.json) || true`]);

  expect([landed(repo), asked]).toEqual([["A", "B"], ["/base"]]);
  expect(eventsOf(json).filter(({ step }) => step === "setup")).toHaveLength(2);
});
