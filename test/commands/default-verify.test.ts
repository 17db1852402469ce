import { expect } from "vitest";
import { resultText } from "../../src/report/terminal/run-results.js";
import { addTickets, outcomes } from "../support/backlog.js";
import { test } from "../support/github/fixture.js";
import { bash, write } from "../support/scripted-model.js";

const project = (scripts) => ({
  price: "10\n",
  ".gitignore": "node_modules\n",
  "package.json": JSON.stringify({ name: "shop", scripts }),
});
const TESTED = project({
  postinstall: "mkdir -p node_modules; touch node_modules/ok",
  test: "cat node_modules/ok && grep -x 10 price",
});
const FAILING = { Makefile: "test:\n\texit 1\n" };
const BREAK = bash("echo 11 > price");

test("with no verify, the base's own commands check the work, and are not taken for the user's", async ({
  world,
  repo,
  model,
}) => {
  repo.commit(TESTED);
  addTickets(repo, { breaks: "", fine: "", own: "verify: test -e price", waived: "verify: none" });
  // Not committed, so it says nothing about the base.
  repo.write({ "package.json": "{}" });
  model.play(BREAK).playTicket("fine", write("new.txt", "x"));

  const { json } = await world.backlog(["--attempts", "1"]);
  const merging = await world.offshoot(["check", "fine", "--deliver", "merge"]);

  const [, fine, own, waived] = json.tickets;
  expect(outcomes(json)).toEqual({
    breaks: "failed: verify-failed",
    fine: "succeeded",
    own: "succeeded",
    waived: "succeeded",
  });
  expect(fine.warnings).toEqual([expect.stringMatching(/`verify` is not set.*npm test/)]);
  expect([fine.notVerified, own.notVerified, waived.notVerified]).toEqual([
    null,
    null,
    expect.stringMatching(/^not verified/),
  ]);
  expect([merging.code, merging.stderr]).toEqual([2, expect.stringContaining("Set `verify`")]);
});

test.for([
  ["they fail on the base", FAILING, [], "`make test` fails on the base"],
  ["their setup fails", project({ postinstall: "exit 1", test: "grep 1 price" }), [], "fails on the base"],
  ["verify is none", TESTED, ["--verify", "none"], "`verify` is `none`"],
  ["there is no sandbox", TESTED, null, "outside the sandbox"],
])("work is delivered as not verified if %s", async ([, files, flags, why], { world, repo, model }) => {
  repo.commit({ "other.txt": "x", ...files });
  model.play(BREAK);

  const { code, ticket } = await world.run(flags ?? world.unconfined);

  expect([code, ticket.commands, ticket.notVerified]).toEqual([0, [], expect.stringContaining(why)]);
});

test.for([
  ["the project's commands fail on the base", FAILING, "", "fails on the base"],
  ["the project only lints", project({ lint: "true" }), "", "only lints"],
  ["the ticket asks for no verify", TESTED, "verify: none", "the ticket's `verify` is `none`"],
])("a proof that was asked for is a usage error if %s", async ([, files, fields, why], { world, repo, model }) => {
  repo.commit(files);
  addTickets(repo, { A: fields });
  model.play(BREAK);

  const { code, stderr } = await world.offshoot(["run", "tickets", "--test-proof", "require"]);

  expect([code, repo.lines("branch", "--list", "offshoot/*")]).toEqual([2, []]);
  expect(stderr).toContain(why);
});

test("with no commands, the result, the table and the pull request say that the work is not verified", async ({
  hub,
  model,
}) => {
  hub.addIssue();
  // Only a run with several tickets has a table.
  hub.addIssue({ state: "closed" });
  model.play(write("new.txt", "x"));

  const { code, json, ticket } = await hub.offshoot(["run", "#1", "#2", "--deliver", "pr"]);

  expect([code, ticket.commands, ticket.notVerified]).toEqual([
    0,
    [],
    expect.stringContaining("no test command was found"),
  ]);
  expect(resultText(json)).toMatch(/^issue-1 +succeeded, not verified /m);
  expect(hub.pull(3).body).toContain("This work is not verified: ");
});

test("the pull request that a protected base gets has the tree that was verified", async ({ hub, world, model }) => {
  const clone = world.clone();
  addTickets(clone, { A: "status: todo" });
  clone.git("push");
  const refuse = "#!/bin/sh\ntest $1 != refs/heads/main || { echo 'error: GH006: Protected branch'; exit 1; }";
  hub.remote.write({ "hooks/update": refuse });
  model.play(write("new.txt", "x"));
  const merge = [
    "run",
    "tickets",
    "--deliver",
    "merge",
    "--push",
    "--mark",
    "done",
    "--verify",
    "grep done tickets/A.md",
  ];

  const { ticket } = await hub.offshoot(merge);

  expect(ticket).toMatchObject({ reason: { code: "base-protected" }, pullRequest: { draft: false } });
  expect(hub.remote.show("offshoot/a", "tickets/A.md")).toContain("status: done");

  hub.remote.write({ "hooks/update": null });
  expect((await hub.offshoot(merge)).ticket).toMatchObject({ attempts: 0, landedOn: "main" });
});
