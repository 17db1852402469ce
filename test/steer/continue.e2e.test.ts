import { readFileSync, writeFileSync } from "node:fs";
import { expect } from "vitest";
import { addTickets, playOneFileEach } from "../support/backlog.js";
import { test } from "../support/github/fixture.js";
import { bash, CALL_USD, say, write } from "../support/scripted-model.js";
import { go, transcripts } from "./continue.shared.js";

test("feedback resumes the conversation, with the saved options, and is not the subject of what lands", async ({
  world,
  repo,
  model,
}) => {
  model.play(
    write("a", "1"),
    say("Subject: feat: add a\n\nAdded a."),
    write("a", "2"),
    say("Subject: fix: differently\n\nAdded a, as 2."),
  );
  // Enough files for the home folder to be an overlay.
  const setup = "mkdir ~/many && cd ~/many && seq 300 | xargs touch";
  const first = await world.run(["--verify", "test -f a", "--subject", "{proposed}", "--setup", setup]);
  expect(transcripts(first.json)).toHaveLength(1);

  // A folder that is not beside the checkout changes the checkout's path in the sandbox.
  const flags = ["--deliver", "merge", "--allow-read", "/usr/share"];
  const { ticket, json } = await go(world, "t-1", "No, do it", "differently", ...flags);

  expect(ticket).toMatchObject({
    landedOn: "main",
    sessionId: first.ticket.sessionId,
    costUsd: 2 * CALL_USD,
    next: null,
  });
  expect(model.lastPrompt).toMatch(/A person has looked[\s\S]*test -f a[\s\S]*No, do it differently/);
  expect(model.lastPrompt).toContain(`The worktree is now at /offshoot/work${repo.path}.`);
  expect([repo.read("a"), repo.message("main")]).toEqual([
    "2",
    expect.stringMatching(/^feat: add a\n\nAdded a, as 2\.\n/),
  ]);
  expect(transcripts(json)).toEqual([]);
});

test("it resumes in the background, on a stacked pull request, which stays in its stack", async ({
  hub,
  repo,
  model,
}) => {
  addTickets(repo, { A: "", B: "depends_on: A" });
  repo.git("push", "origin", "main");
  const options = { cwd: hub.clone().path };
  playOneFileEach(model);
  const first = await hub.offshoot(["run", "tickets", "--deliver", "pr", "--stack"], options);
  // The conversation has had two turns already.
  model.play(say(""), say(""), write("more", "x"), say("Added more."));

  const { json } = await hub.offshoot(["continue", "B", "More", "--background"], options);
  const { ticket } = await hub.offshoot(["wait", json.runId], options);

  expect(ticket).toMatchObject({
    sessionId: first.json.tickets[1].sessionId,
    files: ["B.txt", "more"],
    pushed: true,
    pullRequest: { number: 2 },
    next: expect.stringMatching(/^gh pr view/),
  });
  expect(hub.pull(2).base.ref).toBe("offshoot/a");
});

test("if claude cannot resume the conversation, the agent is briefed anew with the task and the feedback", async ({
  world,
  repo,
  model,
}) => {
  model.play(write("a", "1"), say("Which?\nOutcome: needs-input"));
  const [path] = transcripts((await world.run()).json);
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), text: "" }));
  model.play(write("b", "1"));

  const { ticket } = await go(world, "T-1", "The second");

  expect([ticket.status, ticket.attempts]).toEqual(["succeeded", 1]);
  expect(repo.files("offshoot/t-1")).toEqual(["README.md", "a", "b", "src/a.txt"]);
  expect(model.briefOf("T-1")).toMatch(/Which\?[\s\S]*Do the task[\s\S]*The second/);
});

test("no secret's value is saved, and an option that held one has to be given again", async ({ world, model }) => {
  const env = { TOKEN: "a-dummy-secret" };
  const verify = ["--verify", "test $TOKEN = a-dummy-secret"];
  model.play(bash("echo $TOKEN; touch a"), say("Done."), write("b", "1"));
  await world.run(["--secrets", "TOKEN", ...verify], { env });

  const refused = await world.offshoot(["check", "T-1"], { env });
  expect([refused.code, refused.stderr]).toEqual([2, expect.stringContaining("--verify may have held a secret")]);

  const { ticket } = await world.offshoot(["continue", "T-1", "It is a-dummy-secret", "--json", ...verify], { env });
  expect(ticket.status).toBe("succeeded");
  expect(world.repo.sh(`grep -rl a-dummy-secret . '${world.home}' ../repo-worktrees`).stdout).toBe("");
  expect((await world.offshoot(["discard", "T-1"])).code).toBe(0);
});
