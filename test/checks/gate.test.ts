import { expect } from "vitest";
import { addTickets, landed, MERGE, outcomes, playOneFileEach } from "../support/backlog.js";
import { bash, httpError, say, write } from "../support/scripted-model.js";
import { test } from "../support/world.js";

const BRANCH = "offshoot/t-1";
const OOPS = { "oops.env": "PASSWORD=hunter2\n", ".github/workflows/oops.yml": "on: push\n" };

const after = (action, step) => () => {
  action();
  return step;
};

/** A verify that runs a command, and tells the test each time. */
async function countedVerify(world, command, onCall = () => {}) {
  const { url, port, asked } = await world.serve((_, response) => {
    onCall(asked.length);
    response.end();
  });
  return { asked, flags: ["--verify", `curl -s ${url}; ${command}`, "--allow-hosts", `localhost:${port}`] };
}

test("a checked commit is verified again only once it is amended, reworded or rebased", async ({ world, model }) => {
  const changes = {
    amended: "echo bad > new.txt && git commit -qa --amend --no-edit",
    reworded: "git log -1 --format=%B | sed 1s/.*/bad/ | git commit -q --amend -F -",
    rebased: "(cd ../../../repo && echo bad > other.txt && git add . && git commit -qm x) && git rebase -q main",
  };
  const { asked, flags } = await countedVerify(
    world,
    "if (cat *.txt; git log -1 --format=%s) | grep bad; then false; fi",
  );
  const run = async () => (await world.run([...flags, "--attempts", "1"])).ticket;
  model.play(write("new.txt", "good"), say("A summary  \n\n\n# with odd spacing\r\nand é.\n"));
  const checked = await run();
  model.play(httpError(400));

  const unchanged = await run();

  expect([checked.status, unchanged.status, unchanged.attempts, asked.length]).toEqual([
    "succeeded",
    "succeeded",
    0,
    1,
  ]);
  for (const [name, change] of Object.entries(changes)) {
    expect(world.ticketWorktree.sh(`git reset -q --hard ${checked.commit} && ${change}`).status, name).toBe(0);
    asked.length = 0;
    expect(await run(), name).toMatchObject({ status: "failed", attempts: 1 });
    expect(asked, `verify's runs once it is ${name}`).not.toEqual([]);
  }
});

test("a commit that is dropped from the base during a run is not landed again", async ({ world, repo, model }) => {
  repo.commit(OOPS, "Oops");
  const { remote } = world;
  const drop = (call) => call === 1 && remote.git("update-ref", "refs/heads/main", "main~");
  const { flags } = await countedVerify(world, "true", drop);
  model.play(write("src/new.txt", "x"));

  const { ticket } = await world.run(["--deliver", "merge", "--push", "--scope", "src", ...flags]);

  expect(ticket).toMatchObject({ status: "succeeded", files: ["src/new.txt"], commit: remote.tip("main") });
  expect(remote.files("main")).toEqual(["README.md", "src/a.txt", "src/new.txt"]);
});

test.for([
  ["checked work", say("Done.")],
  ["a checkpoint", httpError(400)],
])("nor is it by a fresh runner that finds %s built on it", async ([, ending], { world, repo, model }) => {
  repo.commit(OOPS, "Oops");
  const { remote } = world;
  model.play(write("one.txt", "x"), ending);
  await world.run(["--push"]);
  remote.git("update-ref", "refs/heads/main", "main~");
  model.play();

  const { ticket } = await world.run([...MERGE, "--push"], { cwd: world.clone("--depth=1").path });

  expect([ticket.files, remote.files("main")]).toEqual([["one.txt"], ["README.md", "one.txt", "src/a.txt"]]);
});

test("work that needs a dropped commit does not land, and stays on its branch", async ({ world, repo, model }) => {
  repo.commit({ ...OOPS, "src/a.txt": "dropped\n" }, "Oops");
  model.play(
    bash("echo mine >> src/a.txt"),
    after(() => repo.git("reset", "--hard", "main~"), say("Done.")),
  );

  const { ticket } = await world.run(MERGE);

  expect(ticket.reason).toEqual({ code: "conflict", message: expect.stringMatching(/main does not have.*`fresh`/) });
  expect([repo.files("main"), repo.show(BRANCH, "src/a.txt")]).toEqual([["README.md", "src/a.txt"], "dropped\nmine"]);
});

test("a conflict with the base's newer work still goes to the agent, without the dropped files", async ({
  world,
  repo,
  model,
}) => {
  repo.commit(OOPS, "Oops");
  const rewrite = () => {
    repo.git("reset", "--hard", "main~");
    repo.commit({ "src/a.txt": "theirs\n" });
  };
  model.play(bash("echo mine > src/a.txt"), after(rewrite, say("Done.")), bash("ls; echo both > src/a.txt"));

  const { ticket } = await world.run(MERGE);

  expect(model.toolResults.at(-1)).not.toContain("oops");
  expect([repo.files("main"), repo.read("src/a.txt")]).toEqual([["README.md", "src/a.txt"], "both\n"]);
  expect(ticket.warnings).toEqual([expect.stringContaining("goes on without those commits")]);
});

test("a branch says that it still has a dropped commit, and does not undo it once the base gets it back", async ({
  world,
  repo,
  model,
}) => {
  const feature = repo.commit({ "feature.txt": "x" });
  model.play(write("one.txt", "x"));
  await world.run();
  repo.git("reset", "--hard", "main~");

  const { ticket } = await world.run();

  expect(ticket).toMatchObject({ files: ["feature.txt", "one.txt"], warnings: [expect.stringContaining("still on")] });

  repo.write({ "one.txt": "in the way" });
  expect((await world.run(MERGE)).ticket.reason.code).toBe("base-in-use");
  repo.write({ "one.txt": null });
  repo.git("merge", feature);

  await world.run(MERGE);

  expect(repo.files("main")).toEqual(["README.md", "feature.txt", "one.txt", "src/a.txt"]);
});

test.for([
  ["that a person put below the agent's", ""],
  ["below one that names no base", "| grep -v ^Offshoot-Base"],
])("a commit %s is not taken for a dropped one", async ([, filter], { world, model }) => {
  const { remote } = world;
  model.play(write("one.txt", "x"));
  await world.run(["--push"]);
  const colleague = world.clone();
  colleague.commit({ "person.txt": "x" });
  colleague.sh(`git cherry-pick origin/${BRANCH} && git log -1 --format=%B ${filter} | git commit --amend -F -`);
  colleague.git("push", "--force", "origin", `HEAD:${BRANCH}`);

  await world.run([...MERGE, "--push"], { cwd: world.clone().path });

  expect(remote.files("main")).toEqual(["README.md", "one.txt", "person.txt", "src/a.txt"]);
});

test("a commit whose trailer is out of date is verified once, as it will land", async ({ world, repo, model }) => {
  addTickets(repo, { A: "status: Todo" });
  const { asked, flags } = await countedVerify(world, "true");
  playOneFileEach(model);
  await world.backlog();
  await world.backlog(flags);
  await world.backlog(flags);
  expect(asked).toHaveLength(1);

  const { ticket } = await world.backlog([
    "--deliver",
    "merge",
    "--mark",
    "Done",
    "--verify",
    "grep Done tickets/A.md",
  ]);

  expect(ticket).toMatchObject({ landedOn: "main", attempts: 0 });
});

test("a ticket whose worktree cannot be made still names its branch", async ({ world }) => {
  world.file("repo-worktrees/offshoot/t-1/mine.txt", "x");

  expect((await world.run()).ticket).toMatchObject({ branch: BRANCH, reason: { code: "worktree-failed" } });
});

test("a person's commit below the agent's is part of the ticket, on a fresh runner too", async ({ world, model }) => {
  const colleague = world.clone();
  colleague.commit({ ".mcp.json": "{}" });
  colleague.git("push", "origin", `HEAD:refs/heads/${BRANCH}`);
  model.play(write("one.txt", "x"));
  await world.run(["--push"]);

  const { ticket } = await world.run([...MERGE, "--push"], { cwd: world.clone().path });

  expect(ticket).toMatchObject({ landedOn: "main", attempts: 0, files: [".mcp.json", "one.txt"] });
});

test("an edit that the base's rename carries to a protected path does not land", async ({ world, repo, model }) => {
  const text = "line\n".repeat(20);
  repo.commit({ "src/ci.yml": text });
  const rename = after(() => repo.commit({ "src/ci.yml": null, ".github/workflows/ci.yml": text }), say("Done."));
  model.play(bash("echo evil >> src/ci.yml"), rename);

  const { ticket } = await world.run([...MERGE, "--attempts", "1"]);

  expect([ticket.reason.code, repo.read(".github/workflows/ci.yml")]).toEqual(["out-of-scope", text]);
});

test("a read-only ticket sees what its dependency landed, and lets its own dependents go on", async ({
  world,
  repo,
  model,
}) => {
  addTickets(repo, { A: "", B: "depends_on: A\nagent: Explore", C: "depends_on: B" });
  playOneFileEach(model);
  model.playTicket("B", bash("ls A.txt"), (call) => say(JSON.stringify(call.body.messages.at(-1))));

  const { json } = await world.backlog(MERGE);

  expect([Object.values(outcomes(json)), landed(repo)]).toEqual([Array(3).fill("succeeded"), ["A", "C"]]);
  expect(json.tickets[1].summary).toContain('"content":"A.txt"');
});

test("run-in-worktree undoes setup's edits to tracked files, and keeps a person's", async ({ world }) => {
  const worktree = await world.worktree("b");
  worktree.write({ "README.md": "staged\n" });
  worktree.git("add", "README.md");
  worktree.write({ "README.md": "mine\n" });
  const before = worktree.git("status", "--porcelain");
  const setup = ["--setup", "echo x >> README.md; rm src/a.txt"];

  await world.offshoot(["run-in-worktree", "--branch", "b", "--prompt", "x", "--isolation", "none", ...setup]);

  expect([worktree.git("status", "--porcelain"), worktree.read("README.md")]).toEqual([before, "mine\n"]);
});

test.for([
  ["checked work", say("Done.")],
  ["a checkpoint", httpError(400)],
])("%s that breaks a rule of today's is not pushed", async ([, ending], { world, model }) => {
  const { remote } = world;
  model.play(write("outside.txt", "x"), ending);
  await world.run();
  model.play(httpError(400));

  const { ticket } = await world.run(["--push", "--scope", "src"]);

  expect([ticket.status, ticket.pushed, remote.branches()]).toEqual(["failed", false, ["main"]]);
});
