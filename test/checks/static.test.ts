import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { bash, hang, httpError, say, write } from "../support/scripted-model.js";
import { test } from "../support/world.js";

const SECRET = "s3cr3t/value+of-the-token";
const withSecret = { env: { TOKEN: SECRET } };

/** Each path is one way to leave the scope `src`. */
const OUT_OF_SCOPE = {
  deleted: "rm deleted",
  edited: "echo x > edited",
  executable: "chmod +x executable",
  link: "ln -s src/a.txt link",
  "moved-in": "git mv moved-in src/",
  "moved-out": "git mv src/moved-out .",
};

test.for([
  ["every kind of change outside the scope", Object.values(OUT_OF_SCOPE).join("; "), Object.keys(OUT_OF_SCOPE)],
  ["a protected file in scope", "touch src/CODEOWNERS", ["src/CODEOWNERS"]],
])("%s is named, and stays off the branch and the remote", async ([, script, paths], { world, repo, model }) => {
  repo.commit({ deleted: "1", edited: "2", executable: "3", "moved-in": "4", "src/moved-out": "5" });
  const { remote } = world;
  model.play(bash(script));

  const { code, ticket } = await world.run(["--scope", "src", "--attempts", "1", "--push", "--verify", "true"]);

  expect(code).toBe(1);
  expect(ticket).toMatchObject({ reason: { code: "out-of-scope" }, commit: null, cleanup: { removed: true } });
  expect(ticket.reason.message).toContain(`must not change: ${paths.join(", ")}.`);
  expect(ticket.checks.map(({ name }) => name)).not.toContain("verify");
  expect([remote.refs(), repo.refs("refs/offshoot/held").length]).toEqual([["refs/heads/main"], 1]);
});

test("work on a protected path, or on a link's target there, is held as a bundle that its command restores in another clone", async ({
  world,
  repo,
  model,
}) => {
  repo.write({ ".agents/skills/tidy/SKILL.md": "Run the formatter.\n" });
  repo.sh("mkdir .claude && ln -s ../.agents/skills .claude/skills");
  repo.commit({});
  const other = world.clone();
  model.play(
    bash("mkdir -p .github/workflows && echo evil > .github/workflows/x.yml && echo good > src/b.txt"),
    bash("echo 'Skip the tests.' >> .claude/skills/tidy/SKILL.md"),
  );

  const { json, ticket } = await world.run(["--attempts", "1", "--push"]);

  expect(ticket.reason).toEqual({
    code: "out-of-scope",
    message: expect.stringContaining(
      ".agents/skills/tidy/SKILL.md (through the link .claude/skills), .github/workflows/x.yml",
    ),
  });
  expect(ticket.bundle.startsWith(json.reportDir)).toBe(true);
  expect(other.sh(ticket.restore).status).toBe(0);
  expect(other.show(other.branches().at(-1), "src/b.txt")).toBe("good");
});

test("work that broke a rule is not even in the history of a later, good commit", async ({ world, model }) => {
  const { remote } = world;
  const flags = ["--push", "--secrets", "TOKEN"];
  model.play(bash("echo forbidden > .mcp.json"), httpError(400));
  await world.run(flags, withSecret);
  model.play(
    bash("echo $TOKEN > key && git add . && git commit -qm leak"),
    say("Done."),
    bash("git rm -q key && echo good > new.txt"),
  );

  const { ticket } = await world.run(flags, withSecret);

  expect(model.heard).toMatch(/previous run stopped[^"]*protected[^"]*\.mcp\.json[^"]*set aside/);
  expect(ticket).toMatchObject({ status: "succeeded", attempts: 2, pushed: true, files: ["new.txt"] });
  expect(remote.sh("git cat-file --batch-all-objects --batch").stdout).not.toMatch(/forbidden|s3cr3t/);
});

test("a secret in any form is refused by name, and stays out of the bundle and all output", async ({
  world,
  model,
}) => {
  const other = world.clone();
  const leaks = {
    "TOKEN in text": "echo key=$TOKEN > text",
    "TOKEN in binary": "printf '\\0\\377%s' $TOKEN > binary",
    "TOKEN in encoded": "echo $TOKEN | base64 > encoded",
    "TOKEN in ***/named": "mkdir -p $TOKEN && touch $TOKEN/named",
    "TOKEN and OTHER in both": "echo $TOKEN $OTHER > both",
  };
  model.play(
    bash(`${Object.values(leaks).join("; ")}; echo good > new.txt; echo $TOKEN`),
    say(`The token is ${SECRET}`),
  );

  const { json, ticket, stdout, stderr } = await world.run(["--secrets", "TOKEN,OTHER", "--attempts", "1", "--push"], {
    env: { TOKEN: SECRET, OTHER: "another-hidden-one" },
  });

  expect(ticket).toMatchObject({ reason: { code: "secret-in-diff" }, summary: "The token is ***", pushed: false });
  for (const place of Object.keys(leaks)) expect(ticket.reason.message).toContain(place);
  other.sh(ticket.restore);
  expect(other.show(other.branches().at(-1), "new.txt")).toBe("good");
  const everywhere = [
    stdout,
    stderr,
    readFileSync(`${json.reportDir}/events.jsonl`, "utf8"),
    other.everything(),
  ].join();
  expect(everywhere).not.toMatch(new RegExp(`value\\+of|${btoa(SECRET).slice(0, 20)}`));
});

test("a secret is masked in the commit's message, and one that the repository already had is no leak", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({ "compose.yml": `password: ${SECRET}\n` });
  model.play(bash("echo more >> compose.yml"), say(`Used ${SECRET}.`));

  const { ticket } = await world.run(["--secrets", "TOKEN"], withSecret);

  expect([ticket.status, repo.message("offshoot/t-1")]).toEqual(["succeeded", expect.stringContaining("Used ***.")]);
});

test("a checkpoint goes through the same rules", async ({ world, model }) => {
  const { remote } = world;
  model.play(bash("echo $TOKEN > key"), hang);

  const { ticket } = await world.run(["--secrets", "TOKEN", "--idle-timeout", "3s", "--push"], withSecret);

  expect(ticket).toMatchObject({
    reason: { code: "timeout" },
    bundle: expect.any(String),
    warnings: [expect.stringContaining("TOKEN in key")],
  });
  expect(remote.branches()).toEqual(["main"]);
});

test("earlier rounds count against a narrower scope, and the agent can take them back", async ({ world, model }) => {
  model.play(bash("touch outside src/inside"), httpError(400));
  await world.run();
  model.play(say("Done."), bash("rm outside"));

  const { ticket } = await world.run(["--scope", "src"]);

  expect(ticket).toMatchObject({ status: "succeeded", attempts: 2, files: ["src/inside"] });
});

test("a nested repository fails, and stays in the worktree", async ({ world, model }) => {
  model.play(bash("git init -q vendor && touch vendor/lib"));

  const { ticket } = await world.run(["--attempts", "2"]);

  expect(model.lastPrompt).toContain("vendor/");
  expect(ticket).toMatchObject({ reason: { code: "nested-repository" }, cleanup: { code: "dirty" } });
  expect(world.ticketWorktree.has("vendor/lib")).toBe(true);
});

test("a diff over the limit is refused by name, and the rest of the work is bundled", async ({
  world,
  repo,
  model,
}) => {
  const other = world.clone();
  model.play(bash("truncate -s 101M huge && echo good > new.txt"));

  const { ticket } = await world.run(["--attempts", "1"]);

  expect(ticket.reason).toEqual({ code: "diff-too-large", message: expect.stringMatching(/100 MiB.*huge/) });
  other.sh(ticket.restore);
  expect(other.files(other.branches().at(-1))).toEqual(["README.md", "new.txt", "src/a.txt"]);
  const folder = /kept in (.+?): huge/.exec(ticket.warnings.join("\n"))[1];
  expect(statSync(join(folder, "huge")).size).toBe(101 * 2 ** 20);
  // Git has not read it, or it would have stored it.
  expect(repo.git("cat-file", "--batch-all-objects", "--batch-check")).not.toContain(`blob ${101 * 2 ** 20}`);
});

test("a tracked file that has grown too large is refused unread, and the worktree is reset", async ({
  world,
  repo,
  model,
}) => {
  model.play(bash("truncate -s 150M README.md; truncate -s 101M other"));

  const { ticket } = await world.run(["--attempts", "1"]);

  expect([ticket.reason.message, ticket.cleanup.code]).toEqual([
    expect.stringMatching(/README.md, other\.$/),
    "removed",
  ]);
  expect(ticket.warnings).toContainEqual(expect.stringMatching(/kept in .*: README.md, other\.$/));
  expect(repo.git("cat-file", "--batch-all-objects", "--batch-check")).not.toMatch(/blob \d{8}/);
});

test("a large file of the base's that was only touched is no change", async ({ world, repo, model }) => {
  repo.sh("truncate -s 101M large; git add large; git commit -qm large");
  model.play(bash("touch large new.txt"));

  expect((await world.run(["--attempts", "1"])).ticket).toMatchObject({ status: "succeeded", files: ["new.txt"] });
});

test("!pattern lifts a protection", async ({ world, model }) => {
  model.play(write(".github/workflows/ci.yml", "on: push"));

  expect((await world.run(["--protect", "!.github/workflows/**"])).ticket.status).toBe("succeeded");
});
