// A ticket's whole state is read at once. What a command does not need of it must not stop that command.
import { expect } from "vitest";
import { addTickets, playOneFileEach } from "../support/backlog.js";
import { test } from "../support/github/fixture.js";
import { bash, httpError, say, write } from "../support/scripted-model.js";

const AS_PULLS = ["tickets", "--deliver", "pr"];
const ONE_PULL = "GET /pulls/{pull_number}";

const statesIn = ({ json }) => json.tickets.map(({ id, state }) => `${id}: ${state}`);

function pushBacklog(world, tickets) {
  addTickets(world.repo, tickets);
  world.repo.git("push", "--quiet", "origin", "main");
  playOneFileEach(world.model);
}

test("a shard keeps the dependency that only its merged pull request shows to be done", async ({ world, hub }) => {
  pushBacklog(world, { A: "", B: "depends_on: A", C: "" });
  await hub.offshoot(["run", ...AS_PULLS, "--concurrency", "1"]);
  for (const number of [1, 2]) {
    hub.issues.get(number).body = "A squash with no trailer.";
    hub.squashMerge(number);
  }

  const planned = await hub.offshoot(["plan", ...AS_PULLS, "--shards", "3"]);
  const job = await hub.offshoot(["run", ...AS_PULLS, "--only", planned.json.matrix.only[0]]);

  expect(statesIn(planned)).toEqual(["B: ready", "A: skipped", "C: skipped"]);
  expect(job.json.tickets.find(({ id }) => id === "B").reason).toBeNull();
  expect(planned.json.matrix.only).toEqual(["A,B"]);
});

test("a plan and a sweep go on though GitHub fails to show the pull request below another", async ({ world, hub }) => {
  pushBacklog(world, { A: "", B: "depends_on: A" });
  await hub.offshoot(["run", ...AS_PULLS, "--stack"]);
  hub.fail(ONE_PULL, 502, { times: 1000 });

  const planned = await hub.offshoot(["plan", ...AS_PULLS, "--stack"]);
  const whileOpen = await hub.offshoot(["sweep", "--push"]);
  hub.squashMerge(2);
  const onceMerged = await hub.offshoot(["sweep", "--push"]);

  expect(planned).toMatchObject({ code: 0, json: { warnings: [] } });
  expect(statesIn(planned)).toEqual(["A: ready", "B: waiting"]);
  const branches = ["offshoot/a", "offshoot/b"].map((branch) => ({ branch, removed: false }));
  const keepsBoth = { code: 0, json: { branches } };
  expect({ whileOpen, onceMerged }).toMatchObject({ whileOpen: keepsBoth, onceMerged: keepsBoth });
});

test("a plan says so if the token may not read pull requests", async ({ world, hub }) => {
  pushBacklog(world, { A: "", B: "" });
  hub.fail("GET /pulls", 403, { times: 100 });

  const planned = await hub.offshoot(["plan", ...AS_PULLS]);

  expect(planned).toMatchObject({ code: 0, json: { warnings: [expect.stringContaining("have been merged")] } });
  expect(statesIn(planned)).toEqual(["A: ready", "B: ready"]);
});

test("a plan needs none of the trees that a partial clone lacks", async ({ world, hub }) => {
  world.remote.git("config", "uploadpack.allowFilter", "true");
  pushBacklog(world, { A: "" });
  await hub.offshoot(["run", ...AS_PULLS]);
  hub.issues.get(1).body = "A squash with no trailer.";
  hub.squashMerge(1, { resolved: "x" });

  const planned = await hub.offshoot(["plan", ...AS_PULLS], { cwd: hub.clone("--filter=tree:0").path });

  expect(statesIn(planned)).toEqual(["A: skipped"]);
});

test("a ticket is listed after its base has been deleted and pruned", async ({ world, repo, model }) => {
  repo.git("switch", "--quiet", "--create", "feature");
  model.play(write("a", "1"));
  await world.run();
  repo.commit({ later: "x" });
  await world.offshoot(["check", "T-1"]);
  repo.sh(
    "git switch -q main && git branch -qD feature && git reflog expire --expire=now --all && git gc -q --prune=now",
  );

  const listed = await world.offshoot(["list", "--json"]);

  expect(statesIn(listed)).toEqual(["T-1: checked"]);
});

test("work that `check` has passed is listed as checked, though no agent has finished its feedback", async ({
  world,
  model,
}) => {
  model.play(write("a", "1"), say("Done."), bash("echo 2 > a"), httpError(400));
  await world.run();
  const stopped = await world.offshoot(["continue", "T-1", "Make it 2", "--json"]);
  const checked = await world.offshoot(["check", "T-1", "--json"]);

  const listed = await world.offshoot(["list", "--json"]);

  expect([stopped.code, checked.code]).toEqual([1, 0]);
  expect(statesIn(listed)).toEqual(["T-1: checked"]);
});

test("a ruleset about addresses refuses `continue`, which makes a commit, and not a later `check`", async ({
  hub,
  model,
}) => {
  const options = { cwd: hub.clone().path };
  model.play(write("a", "1"), say("Done."), write("a", "2"), say("Done."));
  await hub.offshoot(["run", "--id", "T-1", "--prompt", "Do it", "--push"], options);
  const parameters = { operator: "ends_with", pattern: "@acme.example" };
  const rules = [{ branches: /^offshoot\//, type: "commit_author_email_pattern", parameters, bypass: "never" }];

  hub.rules = rules;
  const refused = await hub.offshoot(["continue", "T-1", "More"], options);
  hub.rules = [];
  await hub.offshoot(["continue", "T-1", "More"], options);
  hub.rules = rules;
  const checked = await hub.offshoot(["check", "T-1"], options);

  expect([refused.code, checked.code]).toEqual([2, 0]);
});

test("a treeless clone goes on from the remote's branch, though only Offshoot has the token", async ({
  hub,
  model,
}) => {
  hub.addIssue();
  const run = (verify, options) =>
    hub.offshoot(["run", "#1", "--deliver", "pr", "--attempts", "1", "--verify", verify], options);
  model.play(write("deep/new.txt", "x"));
  await run("false");

  const { ticket } = await run("true", { cwd: hub.clone("--filter=tree:0").path });

  expect([ticket.reason, ticket.files]).toEqual([null, ["deep/new.txt"]]);
});
