import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { findTool, isAvailable } from "../support/programs.js";
import { bash, say, tool, write } from "../support/scripted-model.js";
import { eventsOf, installed, test } from "../support/world.js";

test("a ticket goes in, and one commit comes out, with events that pair each tool call with its result", async ({
  world,
  repo,
  model,
}) => {
  const file = world.file("tickets/greet.md", "---\nid: T-1\n---\n# Greet the user\n\nAdd a greeting.\n");
  model.play(
    write("hello.txt", "hello\n"),
    bash("echo two > src/a.txt && git rm -q README.md && echo hi"),
    say("Added a greeting."),
  );

  const { code, json, ticket } = await world.offshoot(["run", file, "--json", "--report-dir", world.path("my report")]);

  expect(code).toBe(0);
  expect(json).toMatchObject({ version: 1, success: true, costUsd: 0.018, reportDir: world.path("my report") });
  expect(ticket).toMatchObject({
    id: "T-1",
    title: "Greet the user",
    status: "succeeded",
    reason: null,
    summary: "Added a greeting.",
    branch: "offshoot/t-1",
    commit: repo.tip("offshoot/t-1"),
    files: ["README.md", "hello.txt", "src/a.txt"],
    attempts: 1,
    worktreePath: world.ticketWorktree.path,
    cleanup: { removed: false, code: "unmerged" },
  });
  expect(repo.lines("log", "--format=%P", "main..offshoot/t-1")).toEqual([repo.tip("main")]);
  expect(repo.message("offshoot/t-1")).toMatch(
    /^Greet the user\n\nAdded a greeting\.\n\nOffshoot-Ticket: T-1\nOffshoot-Text: [\da-f]{16}\nOffshoot-Origin: [\da-f ]{26}\nOffshoot-Base: [\da-f]{40}\nOffshoot-Format: 1$/,
  );
  expect(repo.git("log", "-1", "--format=%an", "offshoot/t-1")).toBe("Offshoot");
  expect(world.ticketWorktree.git("status", "--porcelain")).toBe("");
  expect(JSON.parse(readFileSync(join(json.reportDir, "result.json"), "utf8"))).toEqual(json);
  expect(world.scratch()).toEqual([]);

  const events = eventsOf(json);
  expect(events.every(({ version, time }) => version === 1 && !Number.isNaN(Date.parse(time)))).toBe(true);
  const use = events.findLast(({ type }) => type === "tool_use");
  expect(use).toMatchObject({ ticket: "T-1", parent: null, name: "Bash" });
  expect(events.findLast(({ type }) => type === "tool_result")).toMatchObject({
    id: use.id,
    text: "hi",
    isError: false,
  });
  expect([events[0].type, events.at(-1).type]).toEqual(["run_started", "run_finished"]);
});

test.for(["sandbox", "none"])(
  "with isolation %s, the main checkout is never changed",
  async (isolation, { world, repo, model }) => {
    repo.write({
      "src/a.txt": "my own edit\n",
      "staged.txt": "x",
      ".git/hooks/post-checkout": '#!/bin/sh\ntouch "$HOME/hook-ran"\n',
    });
    repo.git("add", "staged.txt");
    const fingerprint = () =>
      repo.sh(
        "find . -path ./.git -prune -o -type f -print0 | xargs -0 sha1sum .git/index .git/config .git/HEAD .git/hooks/*",
      ).stdout;
    const before = fingerprint();
    const script = "git config core.hooksPath .husky; echo x > new.txt; git add -A; git commit -qm mine; git tag v9";
    model.play(bash(script));

    const { ticket } = await world.run(isolation === "none" ? world.unconfined : []);

    expect(ticket).toMatchObject({ status: "succeeded", files: ["new.txt"] });
    expect(fingerprint()).toBe(before);
    expect(repo.refs()).toEqual(["refs/heads/main", "refs/heads/offshoot/t-1"]);
    expect(existsSync(join(world.home, "hook-ran"))).toBe(false);
    expect(world.ticketWorktree.git("status", "--porcelain", "--branch")).toBe("## offshoot/t-1");
  },
);

test("no change with denied tools is a failure that lists them", async ({ world, model }) => {
  model.play(write("new.txt", "x"), bash("touch new.txt"), say("I did it."));

  const { code, ticket } = await world.run(["--permission-mode", "dontAsk"]);

  expect(code).toBe(1);
  expect(ticket).toMatchObject({ status: "failed", reason: { code: "tools-denied" }, deniedTools: ["Write", "Bash"] });
  expect(ticket.reason.message).toContain("Write, Bash");
});

test("a report is made in a read-only worktree, and leaves nothing", async ({ world, repo, model }) => {
  model.play(
    bash("cat src/a.txt; touch new.txt; echo x > $TMPDIR/notes && echo scratch works"),
    say("It has one line."),
  );

  const { code, ticket } = await world.run(["--deliver", "report"]);

  expect(code).toBe(0);
  expect(model.toolResults[0]).toMatch(/^one\n.*Read-only file system\nscratch works/);
  expect(model.requests[0].body.tools.map(({ name }) => name)).not.toContain("Write");
  expect(ticket).toMatchObject({
    status: "succeeded",
    summary: "It has one line.",
    commit: null,
    branch: null,
    cleanup: { removed: true },
  });
  expect(repo.branches()).toEqual(["main"]);
});

test("a report that could read nothing is a failure", async ({ world, model }) => {
  model.play(bash("node -e 1"), say("All is well."));

  const { ticket } = await world.run(["--deliver", "report", "--permission-mode", "dontAsk"]);

  expect(ticket.reason.code).toBe("tools-denied");
});

test.for([
  [
    "that is 300 KB long and starts with a dash",
    `--version is wrong\n${"Ünïcode line of a long log.\n".repeat(11_000)}END`,
  ],
  ["that starts with a slash", "/clear the cache"],
])("a ticket %s reaches the model whole", async ([, text], { world, model }) => {
  model.play(write("new.txt", "x"));

  const { ticket } = await world.offshoot(["run", "--json", "--", world.file("-my tïcket.md", text)]);

  expect(model.lastPrompt).toContain(text);
  expect(ticket).toMatchObject({ status: "succeeded", id: "-my tïcket" });
  expect(ticket.branch).toMatch(/^offshoot\/my-tïcket-[\da-f]{8}$/);
});

test("output-schema gives output, and no valid output is a failure", async ({ world, model }) => {
  const schema = {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    type: "object",
    properties: { count: { type: "integer" } },
    required: ["count"],
  };
  const flags = ["--deliver", "report", "--output-schema", world.file("schema.json", JSON.stringify(schema))];

  model.play(tool("StructuredOutput", { count: "many" }), tool("StructuredOutput", { count: 3 }));
  expect((await world.run(flags)).ticket).toMatchObject({ status: "succeeded", output: { count: 3 } });

  model.play(say("Three."));
  expect((await world.run(flags)).ticket).toMatchObject({
    status: "failed",
    reason: { code: "no-output" },
    output: null,
  });
});

const node24 = [findTool("node"), process.execPath].find(
  (node) => node && /^v24/.test(execFileSync(node, ["-v"]).toString()),
);

test.runIf(isAvailable("Node 24", node24))("the command line runs on Node 24 too", async ({ world, model }) => {
  world.product = installed("offshoot");
  model.play(write("new.txt", "x"));

  expect((await world.run(["--verify", "test -f new.txt"], { node: node24 })).ticket.status).toBe("succeeded");
});
