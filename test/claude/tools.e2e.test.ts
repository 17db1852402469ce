import { expect } from "vitest";
import { TOOLS } from "../../src/contract/options/values.js";
import { bash, tool } from "../support/scripted-model.js";
import { installed, test } from "../support/world.js";

const toolsSent = (model) =>
  model.requests[0].body.tools.map(({ name }) => name).filter((name) => name !== "DeferredToolPlaceholder");

test("claude knows every tool that can be asked for", async ({ world, model }) => {
  await world.dispatch(["--tools", TOOLS.join(",")]);

  expect(toolsSent(model).sort()).toEqual(TOOLS.toSorted());
});

test("the agent has only the default tools, and no skill starts another agent: not a bundled one, the repository's, or its own", async ({
  world,
  repo,
  model,
}) => {
  const forking = "---\ndescription: forks\ncontext: fork\n---\nFORKED TASK";
  repo.commit({ ".claude/skills/theirs/SKILL.md": forking });
  model.play(
    bash("mkdir -p ~/.claude/skills && cp -r .claude/skills/theirs ~/.claude/skills/mine && sleep 1"),
    ...["code-review", "theirs", "mine"].map((skill) => tool("Skill", { skill })),
    tool("Agent", { description: "x", prompt: "FORKED TASK" }),
  );

  await world.run();

  expect(toolsSent(model).sort()).toEqual(["Bash", "Edit", "Glob", "Grep", "Read", "Skill", "Write"]);
  expect(model.toolResults.slice(1).filter((result) => /Unknown skill|No such tool/.test(result))).toHaveLength(4);
  expect(model.requests).toHaveLength(6);
});

test("Offshoot refuses to run inside Offshoot", async ({ world, model }) => {
  model.play(bash(`node '${installed("offshoot/dist/cli/index.js")}' run --prompt again; echo "exit $?"`));

  await world.run(["--allow-read", installed("offshoot/dist")]);

  expect(model.toolResults[0]).toMatch(/does not run inside Offshoot.*\nexit 2/);
});
