import { rmSync, writeFileSync } from "node:fs";
import { expect } from "vitest";
import { addTickets, MERGE } from "../support/backlog.js";
import { test } from "../support/github/fixture.js";
import { bash, say, write } from "../support/scripted-model.js";
import { go, transcripts } from "./continue.shared.js";

test("a rerun's agent and the reviewer hear the feedback, and other tickets' files stay protected", async ({
  world,
  repo,
  model,
}) => {
  addTickets(repo, { A: "", B: "" });
  model.play(write("a", "1"), say("Added a."), bash("echo x >> tickets/B.md"), say("Did that."));
  await world.backlog(["--only", "A", "--attempts", "1"]);

  const { ticket } = await go(world, "A", "Use tabs");
  expect([ticket.reason.code, ticket.next]).toEqual(["out-of-scope", "offshoot continue A 'Go on.'"]);

  repo.at(ticket.worktreePath).commit({ b: "x" });
  model.play(say("Nothing more to do."));
  await world.backlog(["--only", "A", ...MERGE]);
  expect([model.briefOf("A"), repo.message("main")]).toEqual([
    expect.stringContaining("Use tabs"),
    expect.stringContaining("\nAdded a.\n"),
  ]);
});

test("an agent that changes nothing says so in a warning, and the summary stays", async ({ world, model }) => {
  model.play(write("a", "1"), say("Added a."), say("It is right as it is."));
  await world.run();

  const { ticket } = await world.offshoot(["continue", "T-1", "-", "--json"], { input: "Are you sure?\n" });

  expect([ticket.summary, ticket.warnings]).toEqual([
    "Added a.",
    ["The agent changed nothing, and said: It is right as it is."],
  ]);
  expect(model.lastPrompt).toContain("Are you sure?");
});

test("feedback that no agent has acted on keeps a rerun from delivering the earlier work, and another task does not get it", async ({
  world,
  repo,
  model,
}) => {
  model.play(write("x", "1"));
  await world.run(["--verify", "true"]);
  await world.offshoot(["continue", "T-1", "x must be 2", ...world.fakeClaude("exit 1")]);
  const checked = await world.offshoot(["check", "T-1", "--json"]);
  model.play(bash("echo 2 > x"));

  const attempts = async (options) => (await world.run(["--verify", "true"], options)).ticket.attempts;

  expect(checked.ticket.warnings).toEqual([expect.stringContaining("No agent has finished acting")]);
  expect([await attempts(), await attempts(), repo.show("offshoot/t-1", "x")]).toEqual([1, 0, "2"]);
  model.requests.length = 0;
  await attempts({ prompt: "Another task" });
  expect([world.last.stdout, JSON.stringify(model.requests)]).toEqual([
    expect.stringContaining("no longer given the feedback"),
    expect.not.stringContaining("x must be 2"),
  ]);
});

test.for([
  ["is not on this machine", (path) => rmSync(path)],
  ["is damaged", (path) => writeFileSync(path, "{")],
])(
  "if the conversation %s, the agent is briefed anew with the task and the feedback",
  async ([, spoil], { world, repo, model }) => {
    model.play(write("a", "1"), say("Which?\nOutcome: needs-input"));
    spoil(transcripts((await world.run()).json)[0]);
    model.play(write("b", "1"));

    const { ticket } = await go(world, "T-1", "The second");

    expect([ticket.status, ticket.attempts]).toEqual(["succeeded", 1]);
    expect(repo.files("offshoot/t-1")).toEqual(["README.md", "a", "b", "src/a.txt"]);
    expect(model.briefOf("T-1")).toMatch(/Which\?[\s\S]*Do the task[\s\S]*The second/);
  },
);
