import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { addTickets, landed } from "../support/backlog.js";
import { CACHE, makeProject } from "../support/builds.js";
import { test } from "../support/github/fixture.js";
import { bash, ticketIn } from "../support/scripted-model.js";
import { eventsOf, FAKE_RESULT } from "../support/world.js";

const INSTALL = "mkdir deps; cp package-lock.json deps; touch deps/{1..250}; echo home > ~/installed";
const PROJECT = { "package-lock.json": "1", ".gitignore": "deps\n", "scripts/install.sh": INSTALL };

const cacheDir = (world) => ["--cache-dir", world.path("cache")];
const entries = (world) =>
  world.repo
    .sh(`ls -d '${world.path("cache")}'/*/entries/*`)
    .stdout.split("\n")
    .filter(Boolean);

/** A report whose agent is a stand-in that only looks, since nothing here is about claude. */
async function report(world, flags = [], options = {}) {
  const answer = JSON.stringify({ ...FAKE_RESULT, result: "SEEN" }).replace(
    "SEEN",
    `'"$(cat deps/package-lock.json ~/installed | xargs)"'`,
  );
  const own = ["--deliver", "report", ...world.fakeClaude(`echo '${answer}'`), ...cacheDir(world)];
  const ended = await world.run(
    [...own, ...(flags.includes("--setup") ? [] : ["--setup", "bash scripts/install.sh"]), ...flags],
    options,
  );
  const hasRun = eventsOf(ended.json).some(({ type, name }) => type === "command" && name === "setup");
  return { ...ended, hasRun, seen: ended.ticket.summary };
}

test("`setup` does not run again while all that it depends on is the same", async ({ world, repo }) => {
  repo.commit(PROJECT);
  const first = await report(world);
  repo.commit({ "src/a.txt": "two", "new.txt": "x" });

  const second = await report(world);

  expect([first, second]).toMatchObject([
    { hasRun: true, seen: "1home" },
    { hasRun: false, seen: "1home" },
  ]);
  expect(world.scratch()).toEqual([]);
});

test.for([
  ["the lock file", ({ repo }) => repo.commit({ "package-lock.json": "2" })],
  ["a script that it runs", ({ repo }) => repo.commit({ "scripts/install.sh": `${INSTALL}; true` })],
  ["the folder of a file that it reads", ({ repo }) => repo.commit({ "scripts/more.sh": "" })],
  ["the hidden files at the top", ({ repo }) => repo.commit({ ".nvmrc": "22" })],
  ["the patches", ({ repo }) => repo.commit({ "patches/left-pad.patch": "" })],
  ["a variable", ({ env }) => Object.assign(env, { MODE: "other" })],
  ["a tool's version", (world) => world.file("tools/bin/pnpm", "#!/bin/sh\necho 4")],
  ["the repository", (world) => world.remote],
])("`setup` runs again after a change to %s", async ([, change], { world, repo }) => {
  repo.commit(PROJECT);
  world.file("tools/bin/pnpm", "#!/bin/sh\necho 3");
  Object.assign(world.env, { MODE: "usual", PATH: `${world.path("tools/bin")}:${world.env.PATH}` });
  await report(world, ["--env", "MODE"]);
  change(world);

  expect((await report(world, ["--env", "MODE"])).hasRun).toBe(true);
});

test.for([
  ["archive", (entry) => appendFileSync(join(entry, "files.tar"), "x")],
  ["description", (entry) => writeFileSync(join(entry, "entry.json"), "{")],
])("an entry with a damaged %s is a miss, and is replaced", async ([, damage], { world, repo }) => {
  repo.commit(PROJECT);
  await report(world);
  damage(entries(world)[0]);

  const [second, third] = [await report(world), await report(world)];

  expect([second.hasRun, second.seen, third.hasRun]).toEqual([true, "1home", false]);
  expect(second.stderr).toContain("cannot be used, and is made again");
});

test("a result with a secret in it is not kept, nor one that failed", async ({ world, repo }) => {
  repo.commit(PROJECT);
  world.env.NPM_TOKEN = "a-token-for-the-registry";

  const leaky = await report(world, [
    "--setup",
    `${INSTALL}; echo -n user:$NPM_TOKEN | base64 > ~/.npmrc`,
    "--secrets",
    "NPM_TOKEN",
  ]);
  await report(world, ["--setup", "mkdir deps; false"]);

  expect([leaky.code, world.repo.sh(`find '${world.path("cache")}' -type f`).stdout]).toEqual([0, ""]);
  expect(leaky.stderr).toContain("holds the value of NPM_TOKEN");
});

test("a second run compiles only what its ticket changes, and a new base is built anew", async ({
  world,
  repo,
  model,
}) => {
  const { flags, compiled } = await makeProject(world, { files: 3 });
  const run = async (id) => {
    await world.offshoot(["run", "--id", id, "--prompt", "Do it", ...flags, ...CACHE, ...cacheDir(world)]);
    return compiled().join("");
  };
  model.play(bash("echo changed > src/1.c"));

  const [first, second] = [await run("A"), await run("B")];
  repo.commit({ "src/2.c": "by a person" });

  expect([first, second, await run("C")]).toEqual(["0121", "1", "0121"]);
});

test("a base that an agent of this run has landed on is not stored", async ({ world, repo, model }) => {
  const { flags } = await makeProject(world, { files: 3 });
  addTickets(repo, { A: "", B: "depends_on: A" });
  model.play((call) => bash(`touch ${ticketIn(call)}.txt`)).playTicket("A", bash("rm src/1.c"));

  const { stderr } = await world.backlog(["--deliver", "merge", ...flags, ...CACHE, ...cacheDir(world)]);

  expect([landed(repo), stderr.match(/to fill `cache`/g).length, entries(world).length]).toEqual([["A", "B"], 2, 1]);
});
