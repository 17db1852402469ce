import { expect } from "vitest";
import { bash, say, write } from "../support/scripted-model.js";
import { test } from "../support/world.js";
import { kept, LAND } from "./left-out.shared.js";

test("the agent is told of source under an ignored name, which costs no attempt, and what stays ignored is kept", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({ ".gitignore": "logs\nlib/\n" });
  model.play(
    write("src/logs/viewer.js", "viewer"),
    bash("mkdir -p web/lib; echo dates > web/lib/dates.js"),
    say("Added both."),
    bash("echo lib/ > .gitignore"),
  );

  const { ticket } = await world.run(LAND);

  expect(model.lastPrompt).toMatch(/Git ignores these:\n```\nsrc\/logs\/viewer\.js, web\/lib\/dates\.js\n/);
  expect(ticket).toMatchObject({ attempts: 1, landedOn: "main", files: [".gitignore", "src/logs/viewer.js"] });
  expect([kept(ticket.warnings, "web/lib/dates.js"), repo.worktrees()]).toEqual(["dates\n", []]);
  expect(repo.everything()).not.toContain("dates\n");
});
