import { expect } from "vitest";
import { bash, say, write } from "../support/scripted-model.js";
import { test } from "../support/world.js";

const MONOREPO = {
  ".offshoot.yml": "verify: exit 1\n",
  "CLAUDE.md": "SAY_TOP",
  "svc/CLAUDE.md": "SAY_SERVICE",
  "svc/.offshoot.yml": "setup: touch made\nverify: test -e made -a -e new.txt\nscope: [svc, other]\n",
  "svc/.claude/agents/own.md": "---\nname: own\ndescription: Its own\n---\nSAY_ROLE",
  "svc/src/a.txt": "",
};

test("a monorepo's folder has its own settings, instructions and roles, which are protected, and runs its commands there", async ({
  world,
  repo,
  model,
}) => {
  repo.commit(MONOREPO);
  model.play(
    bash("mkdir other; touch svc/new.txt svc/.claude/x other/.offshoot.yml"),
    say("Done."),
    bash("rm -r svc/.claude/x other"),
  );

  const { ticket } = await world.run(["--repo", "svc/src", "--agent", "own", "--deliver", "merge"]);

  expect(ticket).toMatchObject({ landedOn: "main", files: ["svc/new.txt"], attempts: 2 });
  expect(model.lastPrompt).toContain("protected and must not change: other/.offshoot.yml, svc/.claude/x.");
  expect(
    JSON.stringify(model.requests[0].body)
      .match(/SAY_\w+/g)
      .sort(),
  ).toEqual(["SAY_ROLE", "SAY_SERVICE", "SAY_TOP"]);
});

test("without the sandbox, the agent may run the `verify` commands and no others", async ({ world, repo, model }) => {
  repo.commit({ "check.js": "" });
  const commands = ["node check.js 2>&1 | tail -5", "node c*.js", "node check.js other", "node cx.js"];
  model.play(...commands.map(bash), write("new.txt", "x"));

  await world.run(["--isolation", "none", "--verify", "node check.js\nnode c*.js > /dev/stderr; node c*.js"]);

  expect(model.toolResults.slice(0, 4).map((said) => /approval|permission/i.test(said))).toEqual([
    false,
    false,
    true,
    true,
  ]);
});

test("the remote's address is shown without its login", async ({ world, repo, model }) => {
  repo.git("remote", "add", "origin", "https://me:hunter2@example.test/acme/demo.git");
  model.play(bash("git remote get-url origin; git push 2>&1 | head -1 > /dev/null; grep -rl hunter2 /offshoot/git"));

  await world.run();

  expect(model.toolResults).toEqual([expect.stringMatching(/(^|\n)https:\/\/example.test\/acme\/demo.git$/)]);
});

test("a file that .worktreeinclude names is copied only if `allow-read` covers it, and is never delivered", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({ ".gitignore": ".env*\n", ".worktreeinclude": ".env*\nunignored\n" });
  repo.write({ ".env.test": "STAGE=test", ".env": "private", unignored: "" });
  const look = "cat .env.test && test ! -e .env && test ! -e unignored";
  model.play(bash(`${look} && git add -f .env.test && touch new.txt`));

  const { ticket } = await world.run([
    "--allow-read",
    ".env.test",
    "--allow-read",
    world.root,
    "--setup",
    `${look} && echo ' PORT=1' >> .env.test`,
    "--deliver",
    "merge",
    "--verify",
    `${look} && grep PORT .env.test`,
  ]);

  expect(ticket).toMatchObject({
    files: ["new.txt"],
    cleanup: { removed: true },
    warnings: [expect.stringContaining("names .env, which")],
  });
});
