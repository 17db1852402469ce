import { expect } from "vitest";
import { addTickets, landed, MERGE, outcomes, playOneFileEach } from "../support/backlog.js";
import { bash, say, ticketIn, write } from "../support/scripted-model.js";
import { test, until } from "../support/world.js";
import { judgedVerify } from "./merge.shared.js";

const once = (action, step) => () => {
  action();
  return step;
};

/** Holds an agent's reply back until another ticket has landed. */
const after = (repo, id, step) => () => until(() => landed(repo).includes(id)).then(() => step);

test("tickets that are ready together are one batch, split on failure; the culprit goes back on the new base", async ({
  world,
  repo,
  model,
}) => {
  addTickets(repo, { A: "", B: "", C: "", D: "" });
  repo.commit({ "0.txt": "" });
  const queued = () => run.seen.stderr.match(/waiting to land/g)?.length ?? 0;
  const { asked, flags } = await judgedVerify(world, async (tree) => {
    // A's check in the queue lasts until the others are all waiting behind it.
    if (tree === "01A") await until(() => queued() === 4);
    return !(tree.includes("B") && tree.includes("D"));
  });
  playOneFileEach(model);
  const inTurn = (place) => () => until(() => asked.includes("/01A") && queued() === place).then(() => say("Done."));
  const allStarted = () => until(() => new Set(model.requests.map(ticketIn)).size === 4);
  model.playTicket("A", write("A.txt", "x"), () =>
    allStarted().then(once(() => repo.commit({ "1.txt": "" }), say("Done."))),
  );
  for (const [index, id] of [..."BCD"].entries())
    model.playTicket(id, write(`${id}.txt`, "x"), inTurn(index + 1), bash("ls; mv D.txt E.txt"));
  const run = world.startBacklog(flags);

  const { code } = await run.done;

  expect([code, landed(repo)]).toEqual([0, ["A", "B", "C", "D"]]);
  expect(asked.filter((tree) => tree.startsWith("/01"))).toEqual(["/01A", "/01ABCD", "/01ABC", "/01ABCE"]);
  expect(model.lastPrompt).toMatch(/commits have been merged into the branch\. verify failed/);
  expect(model.toolResults.at(-1)).toContain("B.txt");
});

test.for([
  ["the same line", "theirs\n", "git checkout -q --theirs src/a.txt && cat src/a.txt", "UU src/a.txt\nmine\ntheirs"],
  ["a file that was deleted", null, "rm OFFSHOOT-CONFLICTS.md", "UD src/a.txt\nmine"],
])(
  "a conflict over %s goes back to the agent, whose git shows both sides",
  async ([, theirs, resolution, seen], { world, repo, model }) => {
    const landing = "Ticket A\n\nThe old text was wrong.\n\nOffshoot-Ticket: A\nOffshoot-Format: 1";
    const look = "git status --short; git checkout -q --ours src/a.txt && cat src/a.txt";
    model.play(
      bash("echo mine > src/a.txt"),
      once(() => repo.commit({ "src/a.txt": theirs }, landing), say("Done.")),
      bash(`${look}; ${resolution}; echo both > src/a.txt`),
    );

    const { code, ticket } = await world.run(MERGE);

    expect(model.toolResults.at(-1).trim()).toBe(seen);
    expect(model.lastPrompt).toContain("They conflict with this work in: src/a.txt");
    expect(model.lastPrompt).toMatch(
      /has a merge conflict[\s\S]*These merged commits changed those files.*\n```\n[\da-f]+ .*A\n +The old text was wrong.\n```/,
    );
    expect([code, ticket.attempts, repo.read("src/a.txt"), repo.worktrees()]).toEqual([0, 2, "both\n", []]);
    expect(repo.git("log", "--patch", "main")).not.toContain("<<<<<<<");
  },
);

test("tickets that change one file resolve in turn, once each, and one that gives up does not hold up the rest", async ({
  world,
  repo,
  model,
}) => {
  const ids = [..."ABCD"];
  addTickets(repo, Object.fromEntries(ids.map((id) => [id, ""])));
  const sentBack = () => run.seen.stderr.match(/sent back/g)?.length ?? 0;
  const allStarted = () => until(() => new Set(model.requests.map(ticketIn)).size === 4);
  const whenSentBack = (count, step) => () => until(() => sentBack() >= count).then(() => step);
  const add = (id) => bash(`echo ${id} >> src/a.txt`);
  const keepBoth = bash("sed -i '/^[<=>]\\{7\\}/d' src/a.txt");
  model.playTicket("A", () => allStarted().then(() => add("A")));
  model.playTicket(
    "B",
    add("B"),
    after(repo, "A", say("Done.")),
    whenSentBack(3, say("Which?\n\nOutcome: needs-input")),
  );
  model.playTicket("C", add("C"), whenSentBack(1, say("Done.")), keepBoth);
  model.playTicket("D", add("D"), whenSentBack(2, say("Done.")), keepBoth);
  const run = world.startBacklog([...MERGE, "--concurrency", "4"]);

  const { json, stderr } = await run.done;

  expect(json.tickets.map(({ attempts }) => attempts)).toEqual([1, 2, 2, 2]);
  expect(landed(repo)).toEqual(["A", "C", "D"]);
  expect(stderr).toContain("sent back; waiting for B, C, with changes to the same files");
});

test("a conflict that is never resolved leaves the base alone, and the work on its branch", async ({
  world,
  repo,
  model,
}) => {
  model.play(
    bash("echo mine > src/a.txt"),
    once(() => repo.commit({ "src/a.txt": "theirs\n" }), say("Done.")),
  );

  const { ticket } = await world.run([...MERGE, "--attempts", "2"]);

  expect(ticket).toMatchObject({ reason: { code: "conflict" }, landedOn: null, cleanup: { code: "unmerged" } });
  expect([repo.read("src/a.txt"), repo.show("offshoot/t-1", "src/a.txt")]).toEqual([
    "theirs\n",
    expect.stringContaining("mine"),
  ]);

  // The next run's agent is told of the same conflict, and finds it in git, though the base has moved again.
  repo.commit({ "later.txt": "" });
  model.play(bash("git checkout --ours src/a.txt"));
  await world.run(MERGE);
  expect(model.lastPrompt).toMatch(/conflict with this work in: src\/a.txt.\s+These merged commits changed/);
  expect(repo.read("src/a.txt")).toBe("mine\n");
});

test("a checked-out base moves round uncommitted work; what is in the way holds back that ticket alone", async ({
  world,
  repo,
  model,
}) => {
  addTickets(repo, { A: "", B: "", C: "" });
  repo.write({ "README.md": "staged", "B.txt": "mine", "C.txt": "mine", ".git/info/exclude": "" });
  repo.git("add", "README.md");
  repo.git("config", "merge.autoStash", "true");
  playOneFileEach(model);
  model.playTicket(
    "C",
    write("C.txt", "x"),
    bash("git add C.txt"),
    once(() => repo.write({ ".git/info/exclude": "C.txt" }), say("Done.")),
  );

  const first = await world.backlog(MERGE);

  expect(outcomes(first.json)).toEqual({ A: "succeeded", B: "failed: base-in-use", C: "failed: base-in-use" });
  expect(first.json.tickets[1].reason.message).toMatch(/is checked out at .*untracked working tree files[\s\S]*B\.txt/);
  expect([repo.git("status", "--porcelain"), repo.read("C.txt")]).toEqual(["M  README.md\n?? B.txt", "mine"]);

  repo.write({ "B.txt": null, "C.txt": null });
  model.requests.length = 0;
  expect([(await world.backlog(MERGE)).code, landed(repo).sort(), model.requests]).toEqual([0, ["A", "B", "C"], []]);
});

test("a base that is not checked out moves alone, and one that is being rebased does not move", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({ second: "" });
  repo.sh("git rebase --exec false HEAD~");
  playOneFileEach(model);
  expect((await world.run([...MERGE, "--base", "main"])).ticket.reason.message).toContain(
    "that branch is being rebased",
  );

  repo.sh("git rebase --abort && git switch -c other");
  await world.run([...MERGE, "--base", "main"]);
  expect([landed(repo), repo.has("T-1.txt")]).toEqual([["T-1"], false]);
});

test("merge can follow commit and push without the model, checks the tree, and leaves no branch on the remote", async ({
  world,
  model,
}) => {
  const { remote } = world;
  playOneFileEach(model);
  await world.run(["--push"]);
  model.requests.length = 0;
  const clone = world.clone("--depth=1");

  const { asked, flags } = await judgedVerify(world, () => true);

  const { ticket } = await world.run(["--push", ...flags], { cwd: clone.path });
  expect(ticket).toMatchObject({
    status: "succeeded",
    pushed: true,
    commit: remote.tip("main"),
    summary: "Summary of T-1.",
  });
  expect([remote.branches(), clone.tip(), model.requests, asked]).toEqual([["main"], remote.tip("main"), [], ["/T"]]);
});

test("a remote base that moves during the check is fetched, and the new whole is checked", async ({
  world,
  repo,
  model,
}) => {
  const [remote, colleague] = [world.remote, world.clone()];
  const pushFile = (name) => {
    colleague.commit({ [name]: "" });
    colleague.git("push", "--quiet");
  };
  const { asked, flags } = await judgedVerify(world, (tree) => tree !== "AT" || !pushFile("B.txt"));
  model.play(
    write("T.txt", "x"),
    once(() => pushFile("A.txt"), say("Done.")),
  );

  const { ticket } = await world.run([...flags, "--push"]);

  expect([asked, ticket.attempts, landed(remote), repo.tip()]).toEqual([
    ["/T", "/AT", "/ABT"],
    1,
    ["T-1"],
    remote.tip("main"),
  ]);
});

test("two jobs that race with the same ticket land it once", async ({ world, model }) => {
  const clones = [world.clone(), world.clone()];
  const ownFile = (call) => write(`${model.requests.indexOf(call)}.txt`, "x");
  model.play((call) => until(() => model.requests.length >= 2).then(() => ownFile(call)));

  const runs = await Promise.all(clones.map(({ path }) => world.run([...MERGE, "--push"], { cwd: path })));

  expect(runs.map(({ json }) => outcomes(json)["T-1"]).sort()).toEqual(["skipped: done", "succeeded"]);
  expect([landed(world.remote), world.remote.branches()]).toEqual([["T-1"], ["main", "offshoot/t-1"]]);
});

test("a remote that refuses the base gets the checked branch, and the ticket is red", async ({ world, model }) => {
  world.remote.write({ "hooks/update": '#!/bin/sh\n[ "$1" != refs/heads/main ] || { echo "no, not main"; exit 1; }' });
  playOneFileEach(model);

  const { ticket } = await world.run([...MERGE, "--push"]);

  expect(ticket).toMatchObject({
    reason: { code: "push-refused", message: expect.stringContaining("no, not main") },
    pushed: true,
  });
  expect([landed(world.remote), landed(world.remote, "offshoot/t-1")]).toEqual([[], ["T-1"]]);
});
