import { expect } from "vitest";
import { bash } from "../support/scripted-model.js";
import { test } from "../support/world.js";

const INSTALL =
  "mkdir -p node_modules/dep ~/.cache && echo pristine > node_modules/dep/index && echo cached > ~/.cache/dep";

test.for(["sandbox", "none"])(
  "with isolation %s, the agent and verify get setup's result, and none of it is delivered",
  async (isolation, { world, repo, model }) => {
    const setup = `${INSTALL} && pwd > made-at && echo rewritten > README.md && mkdir -p docs && touch docs/generated`;
    const look = 'cat node_modules/dep/index ~/.cache/dep README.md && test "$(cat made-at)" = "$PWD"';
    model.play(bash(`${look} && git status --short && echo mine > docs/guide && git add -f . && git commit -qm all`));

    const { ticket } = await world.run([
      "--setup",
      setup,
      "--verify",
      `${look} && touch coverage`,
      ...(isolation === "none" ? world.unconfined : []),
    ]);

    expect(model.toolResults).toEqual(["pristine\ncached\nA project."]);
    expect(ticket).toMatchObject({ status: "succeeded", files: ["docs/guide"] });
    repo.git("merge", "offshoot/t-1");
    expect((await world.cleanup("offshoot/t-1")).code).toBe("removed");
    expect(world.scratch()).toEqual([]);
  },
);

test("if setup fails, no money is spent and nothing is left", async ({ world, repo, model }) => {
  const { code, ticket } = await world.run([
    "--setup",
    "touch junk; echo no such package >&2; false | cat; echo unreached",
  ]);

  expect(code).toBe(1);
  expect(ticket).toMatchObject({
    reason: { code: "setup-failed" },
    costUsd: 0,
    attempts: 0,
    cleanup: { removed: true },
  });
  expect(ticket.reason.message).toMatch(/exit code 1[\s\S]*\nno such package\n```$/);
  expect([model.requests, repo.branches()]).toEqual([[], ["main"]]);
});

test("inputs that the agent broke go back to it, in this run and the next", async ({ world, repo, model }) => {
  repo.commit({ "package.json": "{}" });
  const flags = ["--setup", "node -e 'require(\"./package.json\")'", "--verify", "true"];
  model.play(bash("echo '{' > package.json"));
  const first = await world.run([...flags, "--attempts", "2"]);
  expect([first.ticket.reason.code, model.lastPrompt]).toEqual([
    "setup-failed",
    expect.stringContaining("setup failed"),
  ]);

  model.play(bash("echo '{ }' > package.json"));
  const second = await world.run(flags);

  expect(second.ticket.status).toBe("succeeded");
});

test.for(["sandbox", "none"])(
  "with isolation %s, an edit to setup's result cannot make verify pass",
  async (isolation, { world, repo, model }) => {
    repo.commit({ ".gitignore": "node_modules\n" });
    model.play(bash("echo patched | tee node_modules/dep/index node_modules/dep/extra ~/.cache/dep new.txt"));

    const flags = ["--setup", INSTALL, "--verify", "grep -r patched node_modules ~/.cache", "--attempts", "1"];
    const { ticket } = await world.run([...flags, ...(isolation === "none" ? world.unconfined : [])]);

    expect(ticket).toMatchObject({ reason: { code: "verify-failed" }, files: ["new.txt"] });
  },
);

test("an agent's edit to a file that setup made is named in a warning", async ({ world, model }) => {
  model.play(bash("echo mine >> config.yml && touch work"));

  const { ticket } = await world.run(["--setup", "touch config.yml untouched"]);

  expect([ticket.files, ticket.warnings]).toEqual([
    ["work"],
    [expect.stringContaining("changed config.yml, which `setup` made")],
  ]);
});
