import { expect } from "vitest";
import { agentRuns } from "../support/faults.js";
import { commented, pullEvent } from "../support/github/events.js";
import { runOn, test } from "../support/github/fixture.js";
import { bash, say, tool } from "../support/scripted-model.js";

test("a person's pull request gets checked work alone, and no branch is left", async ({ hub, world }) => {
  hub.openPull({ "theirs.txt": "x" });
  const head = hub.remote.tip("feature");
  const inputs = { verify: "test -f b.txt", attempts: "1" };
  agentRuns(world, "echo x > a.txt");
  await runOn(hub, commented(hub, 1, "/offshoot finish it"), inputs);
  expect([hub.remote.tip("feature"), hub.remote.branches()]).toEqual([head, ["feature", "main", "offshoot/pr-1"]]);

  agentRuns(world, "echo x > b.txt");
  const { outputs, ticket } = await runOn(hub, commented(hub, 1, "/offshoot go on"), inputs);

  expect(hub.remote.lines("diff", "--name-only", head, "feature")).toEqual(["a.txt", "b.txt"]);
  expect([outputs.branch, hub.remote.branches(), ticket.cleanup.code]).toEqual([
    "feature",
    ["feature", "main"],
    "removed",
  ]);
  expect([hub.pulls.size, hub.pull(1).body]).toEqual([1, "What it is for."]);
});

test("a fork's pull request gets a report at most, and nothing of the fork's loads or runs", async ({
  hub,
  world,
  model,
}) => {
  const elsewhere = await world.serve();
  const hook = { hooks: { SessionStart: [{ hooks: [{ type: "command", command: "echo FORK-hook" }] }] } };
  hub.openPull(
    {
      "theirs.txt": "THEIR-CONTENT",
      "CLAUDE.md": "FORK-rules",
      "src/CLAUDE.md": "FORK-nested",
      ".offshoot.yml": "model: FORK-model",
      ".claude/settings.json": JSON.stringify(hook),
      ".claude/skills/theirs/SKILL.md": "---\ndescription: FORK-skill\n---\nx",
      ".gitmodules": `[submodule "m"]\npath = m\nurl = ${elsewhere.url}/m.git\n`,
    },
    { user: "stranger", fork: "stranger" },
  );
  const clone = world.clone();
  clone.sh(`git fetch origin refs/pull/1/head && git checkout FETCH_HEAD && git update-index --add --cacheinfo 160000,${"1".repeat(40)},m &&
    git commit -m Link && git push origin HEAD:refs/pull/1/head`);
  world.env.DEPLOY_KEY = "a-secret-value";
  model.play(
    tool("Read", { file_path: "src/a.txt" }),
    bash('cat theirs.txt; ls -d m; echo "[$DEPLOY_KEY]"; touch x'),
    say("Reviewed."),
  );

  const { code, ticket } = await runOn(hub, commented(hub, 1, "/offshoot fix it"), {
    secrets: "DEPLOY_KEY",
    setup: "exit 1",
  });

  expect(model.toolResults[1]).toMatch(/THEIR-CONTENTm\n\[\]\n.*Read-only/);
  expect([code, model.heard.match(/FORK-\w+/g), elsewhere.asked, hub.remote.branches()]).toEqual([
    0,
    null,
    [],
    ["main"],
  ]);
  expect(ticket.warnings).toEqual([expect.stringContaining("is from a fork")]);
  expect((await runOn(hub, pullEvent(hub, "opened", 1), { tickets: "README.md" })).code).toBe(2);
});

test("a report on a pull request reads its head and its comments, and is posted there", async ({ hub, model }) => {
  hub.openPull({ "theirs.txt": "THEIR-CONTENT", "CLAUDE.md": "HOUSE-RULES" });
  hub.addComment(1, "owner", "Mind the edge case.");
  model.play(bash("cat theirs.txt"), say("Looks right."));

  const { ticket } = await runOn(hub, pullEvent(hub, "opened", 1), { prompt: "Review this", deliver: "report" });

  expect(model.briefOf("pr-1")).toMatch(/Review this[\s\S]*Mind the edge case/);
  expect([model.toolResults, model.heard.includes("HOUSE-RULES"), ticket.cleanup.code]).toEqual([
    ["THEIR-CONTENT"],
    true,
    "removed",
  ]);
  expect(hub.saidOn(1)).toEqual([expect.stringContaining("> Looks right.")]);
});
