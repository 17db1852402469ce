import { existsSync, statSync } from "node:fs";
import { expect } from "vitest";
import { Repo } from "../support/repo.js";
import { bash, say, write } from "../support/scripted-model.js";
import { test } from "../support/world.js";

test("the agent's commits and uncommitted edits become one commit, by the user", async ({ world, repo, model }) => {
  repo.commit({ ".gitignore": "*.log\n" });
  repo.git("config", "user.name", 'A "quoted" user');
  repo.git("config", "user.email", "user@example.com");
  model.play(
    bash("git switch -qc side && echo 1 > one && git add . && git commit -qm one && echo 2 > two && chmod +x two"),
    bash("echo kept > forced.log && git add -f forced.log && echo dropped > noise.log && ln -s one link"),
    bash(
      "echo hidden > src/a.txt && git update-index --assume-unchanged src/a.txt && echo two >> $(git rev-parse --git-dir)/info/exclude",
    ),
  );

  const { ticket } = await world.run();

  expect(ticket).toMatchObject({ files: ["forced.log", "link", "one", "src/a.txt", "two"], warnings: [] });
  expect(repo.lines("log", "--format=%an <%ae>", "main..offshoot/t-1")).toEqual(['A "quoted" user <user@example.com>']);
  expect(repo.git("ls-tree", "--format=%(objectmode)", "offshoot/t-1", "link", "two")).toBe("120000\n100755");
});

test("files and folders may swap places, and have any name", async ({ world, repo, model }) => {
  model.play(
    bash(
      "rm -r src README.md && ln -s /etc src && mkdir README.md && echo x > README.md/é\\ x && echo y > ./-$'\\xff\\n*'",
    ),
  );

  const { ticket } = await world.run();

  expect(ticket.status).toBe("succeeded");
  expect(repo.git("-c", "core.quotePath=true", "ls-tree", "-r", "--name-only", "offshoot/t-1").split("\n")).toEqual([
    '"-\\377\\n*"',
    '"README.md/\\303\\251 x"',
    "src",
  ]);
});

test("an agent that wrecks its git folder still delivers its files", async ({ world, model }) => {
  model.play(bash("echo x > new.txt; find $(git rev-parse --git-dir) -mindepth 1 -delete"));

  expect((await world.run()).ticket).toMatchObject({ status: "succeeded", files: ["new.txt"] });
});

test("no change is unchanged, and leaves nothing", async ({ world, repo, model }) => {
  model.play(say("It is already so."));

  const { code, ticket } = await world.run(["--verify", "false"]);

  expect(code).toBe(0);
  expect(ticket).toMatchObject({
    status: "unchanged",
    outcome: null,
    reason: { code: "no-change" },
    commit: null,
    cleanup: { removed: true },
  });
  expect(repo.branches()).toEqual(["main"]);
  expect(existsSync(world.path("repo-worktrees"))).toBe(false);
});

test("keep leaves even a clean and merged worktree", async ({ world, repo }) => {
  const { ticket } = await world.run(["--keep", "--branch-prefix", "bot/"]);

  expect(ticket).toMatchObject({ cleanup: null, branch: "bot/t-1" });
  expect(repo.worktrees()).toEqual([ticket.worktreePath]);
});

test("a prompt gets a new id on each run, and may come from standard input", async ({ world, model }) => {
  model.play(write("new.txt", "x"));

  const first = await world.offshoot(["run", "--json", "--prompt", "-h is broken"]);
  const second = await world.offshoot(["run", "--json", "--prompt-file", "-"], { input: "# From a pipe\n\nDo it." });

  expect([first.ticket.title, second.ticket.title]).toEqual(["-h is broken", "From a pipe"]);
  expect(first.ticket.branch).not.toBe(second.ticket.branch);
});

test("the brief is a complete task", async ({ world, model }) => {
  const file = world.file(
    "t.md",
    "---\nscope: src/a.txt\nverify: test -f src/a.txt\nmodel: haiku\n---\n# The object\nDetails.",
  );

  await world.offshoot([
    "run",
    file,
    "--scope",
    "src",
    "--protect",
    "LICENSE",
    "--setup",
    ": prepare",
    "--verify",
    ": check",
    "--allow-hosts",
    "*.example.test",
  ]);

  const wanted = [
    "Title: The object",
    "Details.",
    "match: src\n",
    "match: src/a.txt",
    ".github/workflows/**",
    "LICENSE",
    ": prepare",
    ": check",
    "test -f src/a.txt",
    "*.example.test",
    "last message",
  ];
  for (const part of wanted) expect(model.lastPrompt).toContain(part);
  expect(model.requests[0].body.model).toContain("haiku");
});

test("a ticket that cannot be read is bad-ticket, with its file and line", async ({ world, model }) => {
  const { code, ticket } = await world.offshoot([
    "run",
    "--json",
    world.file("bad.md", "---\nid: 1\nid: 2\n---\nDo it."),
  ]);

  expect(code).toBe(1);
  expect(ticket.reason).toEqual({ code: "bad-ticket", message: expect.stringContaining("bad.md:3:") });
  expect(model.requests).toEqual([]);
});

test("flags win over variables, and variables over the settings file", async ({ world, repo, model }) => {
  repo.write({ ".offshoot.yml": "subject: From the file, {title}\nbranch-prefix: from-file/\nmodel: from-file\n" });
  const env = { OFFSHOOT_BRANCH_PREFIX: "from-variable/", OFFSHOOT_MODEL: "from-variable" };
  model.play(write("new.txt", "x"));

  const { ticket } = await world.run(["--state-dir", world.path("state"), "--model", "from-flag"], { env });

  expect(repo.message(ticket.commit)).toMatch(/^From the file/);
  expect(ticket.branch).toBe("from-variable/t-1");
  expect(model.requests.at(-1).body.model).toBe("from-flag");
  expect(statSync(world.path("state/projects")).isDirectory()).toBe(true);
});

test("a repository with SHA-256 objects works", async ({ world, model }) => {
  const repo = Repo.init(world.path("sha256"), world.home, { a: "1" }, "--object-format=sha256");
  model.play(bash("echo 2 > a && git commit -qam two"));

  const { ticket } = await world.run(["--verify", "git status"], { cwd: repo.path });

  expect(ticket).toMatchObject({ status: "succeeded", commit: expect.stringMatching(/^[\da-f]{64}$/) });
});
