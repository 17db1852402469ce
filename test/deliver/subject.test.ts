import { expect } from "vitest";
import { addTickets, MERGE, playOneFileEach } from "../support/backlog.js";
import { lintProblems, VERIFY_BY_COMMITLINT } from "../support/commitlint.js";
import { say, write } from "../support/scripted-model.js";
import { test } from "../support/world.js";

const LONG = "This explains the change at some length, ".repeat(6).trim();
const subjectOf = (repo, revision) => repo.git("log", "-1", "--format=%s", revision);

test("commitlint judges the proposed subject, a new one alone mends it, and what lands passes", async ({
  world,
  repo,
  model,
}) => {
  const before = repo.commit(
    { ".offshoot.yml": "subject: {proposed}\nsign-off: true\n" },
    "build: set up offshoot (#7)",
  );
  model.play(
    write("new.txt", "x"),
    say(`Subject: Added a file.\n\n${LONG}`),
    say("Subject: feat: add a file\nOutcome: done"),
  );

  const { ticket } = await world.run([...VERIFY_BY_COMMITLINT, "--deliver", "merge"]);

  expect(ticket).toMatchObject({ landedOn: "main", attempts: 2, summary: LONG, warnings: [] });
  expect(model.briefOf("T-1")).toContain("\nbuild: set up offshoot\n");
  expect(model.lastPrompt).toMatch(/type may not be empty[\s\S]*new `Subject:` line/);
  expect(repo.message("main")).toMatch(
    /^feat: add a file\n\nThis [\s\S]*\nSigned-off-by: Offshoot <offshoot@noreply.invalid>$/,
  );
  expect(lintProblems(repo, before, "main")).toBe("");
});

test("a checkpoint passes the lint too, and the proposal outlasts the run that made it", async ({
  world,
  repo,
  model,
}) => {
  const flags = [
    "--subject",
    "{proposed} ({id})",
    "--attempts",
    "1",
    "--verify",
    `echo ${LONG} ${"x".repeat(200)}; test -f b`,
  ];
  model.play(write("a", "x"), say("Subject: Not yet"));
  await world.run(flags);
  model.play(write("b", "x"), say("Subject: feat: add a and b\n\nBoth."));
  await world.run(flags);

  expect(repo.lines("log", "--format=%s", "main..offshoot/t-1")).toEqual([
    "feat: add a and b (T-1)",
    "chore: save unfinished work (T-1)",
  ]);
  expect(lintProblems(repo, "main", "offshoot/t-1")).toBe("");

  repo.commit({ other: "x" });
  const { ticket } = await world.run([...flags, "--deliver", "merge"]);
  expect([ticket.attempts, subjectOf(repo, "main")]).toEqual([0, "feat: add a and b (T-1)"]);
});

test("without a proposal the title stands in, with a warning", async ({ world, repo, model }) => {
  model.play(write("a", "x"), say("Added it."));

  const { ticket } = await world.run(["--subject", "{proposed}"]);

  expect([subjectOf(repo, "offshoot/t-1"), ticket.warnings]).toEqual([
    "Do the task",
    [expect.stringContaining("title is used instead")],
  ]);
});

test("a person's subject and sign-off land, though the base moved, and the other ticket gets the new template", async ({
  world,
  repo,
  model,
}) => {
  addTickets(repo, { A: "", B: "" });
  playOneFileEach(model);
  await world.backlog(["--verify", "true", "--subject", "old: {title}"]);
  const worktree = repo.at(world.path("repo-worktrees/offshoot/a"));
  worktree.git("commit", "--amend", "--signoff", "-m", worktree.message("HEAD").replace(/.*/, "fix: mine, fixes #3"));
  const before = repo.commit({ other: "x" });

  const { json } = await world.backlog([...MERGE, "--subject", "[{id}] {title}", "--concurrency", "1"]);

  expect(json.tickets.map(({ attempts }) => attempts)).toEqual([0, 0]);
  expect(repo.lines("log", "--reverse", "--format=%s %(trailers:key=Signed-off-by)", `${before}..main`)).toEqual([
    "fix: mine, fixes #3 Signed-off-by: Test <test@example.com>",
    "[B] Ticket B",
  ]);
  expect(repo.message("main^").match(/Signed-off-by/g)).toHaveLength(1);
});

test("a person's subject and credits land though the base dropped the commit that the work began on", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({ dropped: "x" });
  model.play(write("a", "x"));
  await world.run();
  const worktree = world.ticketWorktree;
  const message = worktree.message("HEAD").replace(/.*/, "fix: mine");
  worktree.git("commit", "--amend", "--signoff", "-m", message);
  repo.git("reset", "--hard", "HEAD^");

  await world.run(MERGE);

  expect([repo.has("dropped"), repo.message("main")]).toEqual([
    false,
    expect.stringMatching(/^fix: mine\n[\s\S]*\nSigned-off-by: Test/),
  ]);
});
