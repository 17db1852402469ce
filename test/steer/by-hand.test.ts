import { expect } from "vitest";
import { addTickets } from "../support/backlog.js";
import { bash, say, write } from "../support/scripted-model.js";
import { test } from "../support/world.js";
import { json, NO_MODEL, states } from "./by-hand.shared.js";

async function failsVerify(world, ...flags) {
  world.model.play(write("x", "bad\n"), say("Subject: feat: add x\n\nAdded x, for billing."));
  await world.run(["--attempts", "1", "--verify", "grep -q good x", ...flags]);
  world.model.requests.length = 0;
}

test("check lands a person's commit with no key, the agent's summary and subject, and their credit", async ({
  world,
  repo,
  model,
}) => {
  await failsVerify(world, "--deliver", "merge", "--subject", "{proposed}", "--reviewer", "default");
  expect((await json(world, "check", "t-1")).ticket.reason.code).toBe("verify-failed");
  world.ticketWorktree.commit({ x: "good\n" }, "fix by hand");
  repo.commit({ other: "x" });

  const { code, ticket } = await world.offshoot(["check", "T-1", "--json"], {
    ...NO_MODEL,
    cwd: world.ticketWorktree.path,
  });

  expect([code, ticket.attempts, model.requests, ticket.warnings]).toEqual([
    0,
    0,
    [],
    [expect.stringContaining("`reviewer` was not asked")],
  ]);
  expect(repo.message("main")).toMatch(
    /^feat: add x\n\nAdded x, for billing\.\n[\s\S]*\nCo-authored-by: Test <test@example.com>$/,
  );
  expect([repo.read("x"), repo.worktrees()]).toEqual(["good\n", []]);
});

test("a flag overrides what was saved, and the settings file counts as it is now", async ({ world, repo, model }) => {
  repo.commit({ ".offshoot.yml": "verify: 'false'\nattempts: 1\n" });
  model.play(write("x", "1"));
  await world.run();
  const status = async (...flags) => (await json(world, "check", "T-1", ...flags)).ticket.status;

  repo.write({ ".offshoot.yml": null });
  expect(await status()).toBe("failed");
  repo.write({ ".offshoot.yml": "verify: 'true'\n" });
  expect([await status(), await status("--verify", "test -f y")]).toEqual(["succeeded", "failed"]);
});

test("staged edits count as the files have them, and a staged version that they lack is kept", async ({
  world,
  repo,
}) => {
  await failsVerify(world);
  const worktree = world.ticketWorktree;
  worktree.write({ x: "only staged\n" });
  worktree.git("add", "x");
  worktree.write({ x: "good\n" });

  const { ticket } = await json(world, "check", "T-1");

  expect([ticket.status, repo.show(repo.refs("refs/offshoot/kept")[0], "x")]).toEqual(["succeeded", "only staged"]);
});

test("a conflict with the base is left in the files, and check lands its resolution", async ({
  world,
  repo,
  model,
}) => {
  model.play(write("src/a.txt", "two\n"), say("Changed it."));
  await world.run(["--verify", "true"]);
  repo.commit({ "src/a.txt": "uno\n" });
  model.requests.length = 0;

  expect((await json(world, "check", "T-1", "--deliver", "merge")).ticket.reason.code).toBe("conflict");
  expect((await json(world, "check", "T-1")).ticket.reason.code).toBe("conflict");
  world.ticketWorktree.write({ "src/a.txt": "dos\n" });
  await json(world, "check", "T-1");

  expect([repo.read("src/a.txt"), repo.message("main"), model.requests]).toEqual([
    "dos\n",
    expect.stringContaining("Changed it."),
    [],
  ]);
});

test("discard refuses what a commit cannot hold, and a rerun after it does not take the work from the remote", async ({
  world,
  repo,
  model,
}) => {
  const { remote } = world;
  model.play(write("old", "x"));
  await world.run(["--push"]);
  world.ticketWorktree.git("init", "nested");
  const refused = await world.offshoot(["discard", "T-1"]);
  expect([refused.code, world.ticketWorktree.has("nested/.git")]).toEqual([2, true]);

  world.ticketWorktree.write({ nested: null });
  expect((await json(world, "discard", "T-1")).json.warnings).toEqual([expect.stringContaining("still on the remote")]);
  model.play(write("new", "x"));

  expect((await world.run(["--push"])).ticket).toMatchObject({ files: ["new"], commit: remote.tip("offshoot/t-1") });
  expect(repo.refs("refs/offshoot/kept")).toHaveLength(1);
});

test("list says what each ticket waits for, and logs finds a ticket in an earlier run", async ({
  world,
  repo,
  model,
}) => {
  addTickets(repo, { ASKS: "", DONE: "", EDITED: "", MERGED: "" });
  model.play(bash("seq 1 3000; seq 3 > $(git branch --show-current | cut -d/ -f2)"), say("Done."));
  model.playTicket("ASKS", say("I looked.\n\nWhich one?\nOutcome: needs-input"));
  await world.backlog();
  await world.offshoot(["run", "tickets/ASKS.md"]);
  repo.at(world.path("repo-worktrees/offshoot/edited")).write({ more: "x" });
  repo.squashMerge("offshoot/merged");
  await world.worktree("offshoot/not-a-ticket");

  const { tickets, runs } = (await json(world, "list")).json;

  expect(tickets.map(({ id, state, waitsFor, next }) => [id, state, waitsFor, next])).toEqual([
    ["ASKS", "needs-input", "your answer: Which one?", "offshoot continue ASKS 'YOUR ANSWER'"],
    ["DONE", "checked", "you to land it", "offshoot check DONE --deliver merge --verify 'YOUR TESTS'"],
    ["EDITED", "edited", "a check of your changes", "offshoot check EDITED"],
    ["MERGED", "merged", "`sweep`", "offshoot sweep"],
  ]);
  expect([tickets[0].costUsd, tickets[1].diffSize]).toEqual([0.012, { files: 1, addedLines: 3, removedLines: 0 }]);
  expect(runs.map((run) => run.tickets.length)).toEqual([1, 4]);
  const logs = async (...flags) => (await world.offshoot(["logs", "--ticket", "done", ...flags])).stdout;
  expect([(await logs()).includes(" 2999\n"), (await logs("--full")).includes(" 2999\n")]).toEqual([false, true]);
  for (const args of [
    ["check", "DOEN"],
    ["logs", "--ticket", "DOEN"],
  ])
    expect((await world.offshoot(args)).stderr).toContain("Did you mean DONE?");
});

test("discard does not commit edits that it cannot search for a secret, and a later --secrets keeps the earlier one", async ({
  world,
  repo,
}) => {
  Object.assign(world.env, { TOKEN: "s3cret-value", OTHER: "another-value" });
  await failsVerify(world, "--secrets", "TOKEN");
  await world.offshoot(["shell", "T-1", "--", "echo good>x;printenv TOKEN>conf"]);
  const tip = repo.tip("offshoot/t-1");

  const discarded = await world.offshoot(["discard", "T-1"], { env: { TOKEN: undefined } });
  const { ticket } = await json(world, "check", "T-1", "--secrets", "OTHER");

  expect([discarded.code, discarded.stderr]).toEqual([2, expect.stringContaining("may hold the value of TOKEN")]);
  expect([ticket.reason.code, repo.tip("offshoot/t-1")]).toEqual(["secret-in-diff", tip]);
});

test("landing a ticket whose branch was pushed does not push the base, and a placeholder is refused", async ({
  world,
  model,
}) => {
  const before = world.remote.tip("main");
  model.play(write("x", "1"));
  const { ticket } = await world.run(["--push"]);
  const land = (verify) => json(world, "check", "T-1", "--deliver", "merge", "--verify", verify);

  expect([ticket.next, (await land("YOUR TESTS")).code]).toEqual([expect.stringMatching(/'YOUR TESTS'$/), 2]);
  expect([(await land("true")).ticket.landedOn, world.remote.tip("main")]).toEqual(["main", before]);
});

test("check says what it does not follow in a ticket's file, and list outlasts a damaged report", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({ "tickets/A.md": "# Add c\n" });
  model.play(write("c", "1"));
  await world.backlog(["--report-dir", world.path("report")]);
  world.file("report/result.json", "junk");
  const warnings = async (text) => {
    repo.write({ "tickets/A.md": text });
    return (await json(world, "check", "A")).ticket.warnings.join("\n");
  };

  expect(await states(world)).toEqual(["A checked"]);
  expect(await warnings("---\nstatus: cancelled\ndepends_on: B\n---\n# Remove it\n")).toMatch(
    /status is now cancelled.*depends on B.*task has changed/s,
  );
  expect(await warnings(null)).toContain("no longer has this ticket");
});

test("a verify from the settings file that held a secret is not dropped with the file", async ({
  world,
  repo,
  model,
}) => {
  world.env.TOKEN = "s3cret-value";
  repo.write({ ".offshoot.yml": "verify: test s3cret-value = x\nattempts: 1\n" });
  model.play(write("x", "1"));
  await world.run(["--secrets", "TOKEN"]);
  repo.write({ ".offshoot.yml": null });

  const { code, stderr } = await json(world, "check", "T-1");

  expect([code, stderr]).toEqual([2, expect.stringContaining("--verify may have held a secret")]);
});
