import { expect } from "vitest";
import { DUMMY_KEY, test } from "../support/world.js";

const states = ({ checks }) => Object.fromEntries(checks.map(({ name, state }) => [name, state]));

test("doctor passes a ready machine, runs the checks confined, and calls no model", async ({ world, repo, model }) => {
  repo.write({ ".offshoot.yml": `setup: touch made\nverify: test -f made -a ! -e '${repo.path}'` });
  const api = await world.serve((request, response) =>
    response.writeHead(request.headers["x-api-key"] === DUMMY_KEY ? 200 : 401).end(),
  );

  const { code, json } = await world.offshoot(["doctor", "--checks", "--json"], {
    env: { ANTHROPIC_BASE_URL: api.url },
  });

  expect([code, Object.keys(states(json)), new Set(Object.values(states(json)))]).toEqual([
    0,
    ["git", "repository", "settings", "sandbox", "claude", "credentials", "github", "worktrees", "checks"],
    new Set(["ok"]),
  ]);
  expect([api.asked, model.requests, world.scratch(), repo.has("made")]).toEqual([["/v1/models"], [], [], false]);
});

test("doctor names every fault at once, each with its cure", async ({ world, repo }) => {
  repo.write({ ".offshoot.yml": "verfy: x" });
  const api = await world.serve((_, response) => response.writeHead(401).end());
  const bin = world.folder("bin", { bwrap: "#!/bin/sh\necho no namespaces >&2; exit 1" });
  const env = { PATH: `${bin}:${world.env.PATH}`, ANTHROPIC_BASE_URL: api.url, OFFSHOOT_CLAUDE_PATH: "./nothing" };

  const { code, stdout } = await world.offshoot(["doctor"], { env });

  expect(code).toBe(2);
  expect(stdout).toMatch(
    /fault +settings .*Did you mean verify.*\nfault +sandbox .*isolation: none.*\nfault +claude .*remove the option.*\nfault +credentials .*401/,
  );
  expect((await world.offshoot(["doctor"], { cwd: world.home, env: { ANTHROPIC_API_KEY: "" } })).stdout).toMatch(
    /fault +repository[\s\S]*claude setup-token/,
  );
});

test("a leftover worktree is a warning, and checks that fail on the base are exit 1", async ({ world }) => {
  await world.run(world.fakeAgent("touch new.txt"));

  const { code, stdout } = await world.offshoot(["doctor", "--checks", "--verify", "curl -sf http://packages.example"]);

  expect([code, stdout]).toEqual([
    1,
    expect.stringMatching(
      /warning +worktrees +offshoot\/t-1: It stays[\s\S]*fault +checks[\s\S]*refused packages\.example/,
    ),
  ]);
});
