import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { bash, say, write } from "../support/scripted-model.js";
import { test } from "../support/world.js";
import { kept, LAND } from "./left-out.shared.js";

test("build output and installed dependencies cost no turn, and are not kept", async ({ world, repo, model }) => {
  const build = [
    "mkdir -p lib dist node_modules/x src/__pycache__",
    "for each in lib/sum.js dist/all.js node_modules/x/index.js src/__pycache__/a.pyc test.log; do echo x > $each; done",
    "echo $RANDOM > api.js; cp /bin/true app",
  ];
  repo.commit({
    ".gitignore": "lib\ndist\nnode_modules\n__pycache__\n*.log\n/app\napi.js\n",
    "build.sh": build.join("\n"),
    "src/sum.ts": "",
  });
  model.play(bash("bash build.sh; touch work same.txt"), write("node_modules/x/debug.js", "x"), say("Done."));

  const { ticket } = await world.run([...LAND, "--setup", "echo 1 > api.js; echo 1 > same.txt"]);

  expect([ticket.files, ticket.warnings, model.requests.length]).toEqual([["work"], [], 3]);
  expect([repo.worktrees(), repo.has(".git/offshoot/kept-files")]).toEqual([[], false]);
});

test("the agent is told of its edits to what setup made, and may add such a file", async ({ world, repo, model }) => {
  model.play(bash("echo mine | tee -a config.yml >> deps.lock"), say("Done."), bash("git add -Af -- deps.lock other"));

  const { ticket } = await world.run([...LAND, "--setup", "touch config.yml deps.lock other"]);

  expect(model.lastPrompt).toContain("config.yml, deps.lock");
  expect([ticket.files, repo.read("deps.lock")]).toEqual([["deps.lock"], "mine\n"]);
  expect(kept(ticket.warnings, "config.yml")).toBe("mine\n");
});

test("source in a large folder of setup's is kept, and on a runner it is in the report, masked", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({ ".gitignore": "gen\n" });
  model.play(write("gen/own/extra.js", "key = s3cret-value"), write("work", "x"));
  const flags = ["--setup", "mkdir gen; cd gen; touch $(seq 300)", "--secrets", "TOKEN"];

  const { ticket, json } = await world.run([...LAND, ...flags], {
    env: { GITHUB_ACTIONS: "true", TOKEN: "s3cret-value" },
  });

  expect(kept(ticket.warnings, "gen/own/extra.js")).toBe("key = s3cret-value");
  expect(readFileSync(join(json.reportDir, "offshoot-t-1-left-out/gen/own/extra.js"), "utf8")).toBe("key = ***");
});

test("sweep keeps the agent's source and a person's files, and not what the agent built", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({ ".gitignore": "logs\n.env*\n*.log\n", ".worktreeinclude": ".env*\n" });
  repo.write({ ".env": "STAGE=dev\n", ".env.test": "STAGE=test\n" });
  model.play(write("src/logs/viewer.js", "viewer"), bash("echo x > work; echo x > agent.log"));
  const { ticket } = await world.run(["--allow-read", "."]);
  expect(ticket.warnings).toContainEqual(expect.stringContaining(`wrote is in ${world.ticketWorktree.path}`));
  world.ticketWorktree.write({ ".env": "STAGE=mine\n", "mine.log": "mine" });
  repo.git("merge", "offshoot/t-1");

  const { stdout } = await world.offshoot(["sweep"]);

  expect(stdout).toContain(": .env, mine.log, src/logs/viewer.js.");
  expect([kept(stdout, ".env"), repo.worktrees()]).toEqual(["STAGE=mine\n", []]);
});

test("a person's ignored files outlast a new setup, a fresh start and discard", async ({ world, repo, model }) => {
  repo.commit({ ".gitignore": "gen\n*.local\n" });
  model.play(write("work", "x"));
  const setup = ["--setup", "mkdir -p gen; echo made > gen/api.js"];
  await world.run(setup);

  world.ticketWorktree.write({ "gen/api.js": "edited" });
  const shell = await world.offshoot(["shell", "T-1", "--", "cat gen/api.js; echo first > notes.local"]);
  expect([shell.stdout, kept(shell.stderr, "gen/api.js")]).toEqual(["made\n", "edited"]);

  const { ticket } = await world.run([...setup, "--fresh"]);
  expect(kept(ticket.warnings, "notes.local")).toBe("first\n");

  world.ticketWorktree.write({ "notes.local": "second" });
  const { json } = await world.offshoot(["discard", "T-1", "--json"]);
  expect([json.warnings, repo.worktrees()]).toEqual([[expect.stringMatching(/: notes\.local\.$/)], []]);
  expect(kept(json.warnings, "notes.local")).toBe("second");
});

test("the agent is told when it moves a folder to an ignored name", async ({ world, repo, model }) => {
  repo.commit({ ".gitignore": "lib\n", "web/helpers/dates.js": "dates" });
  model.play(bash("mv web/helpers web/lib"), say("Renamed."), bash("git add -f web/lib"));

  await world.run(LAND);

  expect(model.lastPrompt).toMatch(/Git ignores these:\n```\nweb\/lib\/dates\.js\n/);
  expect(repo.read("web/lib/dates.js")).toBe("dates");
});
