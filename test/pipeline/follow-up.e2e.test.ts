import { expect } from "vitest";
import { commented, pullEvent, reviewed } from "../support/github/events.js";
import { runOn, test } from "../support/github/fixture.js";
import { bash, say, tool, write } from "../support/scripted-model.js";
import { BRANCH, openOwnPull } from "./follow-up.shared.js";

test("a review gets a commit on the same branch, from its threads and the failing checks, and a reply", async ({
  hub,
  model,
}) => {
  const head = await openOwnPull(hub, model);
  hub.resolved.add(hub.addThreadComment(2, "maintainer", { body: "UNSEEN-resolved" }).id);
  hub.addThreadComment(2, "stranger", { body: "UNSEEN-stranger" });
  const failed = { head_sha: head, conclusion: "failure", status: "completed" };
  hub.checkRuns.push(
    { ...failed, id: 7, name: "unit", app: { slug: "github-actions" } },
    { ...failed, id: 8, name: "lint", output: { summary: "SEEN-lint" } },
    { ...failed, id: 9, name: "UNSEEN-passing", conclusion: "success" },
  );
  hub.logs[7] = `UNSEEN-start\n${"noise\n".repeat(9000)}2026-01-01T00:00:00.0Z SEEN-assertion\n2026-01-01T00:00:00.0Z ##[error]exit 1\nUNSEEN-post`;
  hub.statuses[head] = [{ context: "deploy", state: "error", description: "SEEN-status" }];
  const threads = [{ body: "SEEN-thread", path: "new.txt", line: 1, diff_hunk: "+mine" }];
  model.play(bash("echo better > new.txt"), say("Made it better."));
  hub.requests.length = 0;

  const { code, outputs } = await runOn(hub, reviewed(hub, 2, { body: "SEEN-review", threads }));

  const brief = model.briefOf("issue-1");
  expect(brief.match(/(UN)?SEEN-\w+/g)).toEqual([
    "SEEN-review",
    "SEEN-thread",
    "SEEN-assertion",
    "SEEN-lint",
    "SEEN-status",
  ]);
  expect(brief).toMatch(/Please add new\.txt\.[\s\S]*#### new\.txt:1\n/);
  expect([code, outputs["pull-request-number"], hub.remote.tip(`${BRANCH}~1`), hub.pulls.size]).toEqual([
    0,
    "2",
    head,
    1,
  ]);
  expect(hub.pulls.get(2).threads.at(-1).body).toMatch(new RegExp(`pushed ${outputs.commit}[\\s\\S]*Made it better`));
  expect(hub.saidOn(2)).toEqual([expect.stringContaining("succeeded")]);
  expect(hub.requests.length).toBeLessThanOrEqual(25);

  expect((await hub.offshoot(["run", "#1", "--deliver", "pr"])).ticket.attempts).toBe(0);
  await runOn(hub, commented(hub, 2, "/offshoot anything else?"));
  expect(model.briefOf("issue-1")).not.toContain("SEEN-thread");
});

test("a person's pull request gets checked work alone, and no branch is left", async ({ hub, model }) => {
  hub.openPull({ "theirs.txt": "x" });
  const head = hub.remote.tip("feature");
  const inputs = { verify: "test -f b.txt", attempts: "1" };
  model.play(write("a.txt", "x"));
  await runOn(hub, commented(hub, 1, "/offshoot finish it"), inputs);
  expect([hub.remote.tip("feature"), hub.remote.branches()]).toEqual([head, ["feature", "main", "offshoot/pr-1"]]);

  model.play(write("b.txt", "x"));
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
