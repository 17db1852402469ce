import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { landed } from "../support/backlog.js";
import { CACHE, makeProject } from "../support/builds.js";
import { test } from "../support/github/fixture.js";
import { bash, ticketIn } from "../support/scripted-model.js";
import { eventsOf, FAKE_RESULT } from "../support/world.js";
import { replaceSlowTools } from "./slow-tools.shared.js";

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

test.beforeEach(({ world }) => replaceSlowTools(world));

// footprint.unit.test.ts has the other changes to files.
const CHANGES = {
  "the lock file": ({ repo }) => repo.commit({ "package-lock.json": "2" }),
  "a script that it runs": ({ repo }) => repo.commit({ "scripts/install.sh": `${INSTALL}; true` }),
  "a variable": ({ env }) => Object.assign(env, { MODE: "other" }),
  "a tool's version": (world) => world.file("tools/bin/pnpm", "#!/bin/sh\necho 4"),
  "the repository": (world) => world.remote,
};

test("`setup` runs again only after a change to something that it depends on", async ({ world, repo }) => {
  repo.commit(PROJECT);
  world.env.MODE = "usual";
  const run = () => report(world, ["--env", "MODE"]);
  expect(await run()).toMatchObject({ hasRun: true, seen: "1home" });

  for (const [name, change] of Object.entries(CHANGES)) {
    change(world);
    expect((await run()).hasRun, `after a change to ${name}`).toBe(true);
  }

  repo.commit({ "src/a.txt": "two", "new.txt": "x" });
  expect(await run()).toMatchObject({ hasRun: false, seen: "2home" });
  expect(world.scratch()).toEqual([]);
});

const DAMAGES = {
  archive: (entry) => appendFileSync(join(entry, "files.tar"), "x"),
  description: (entry) => writeFileSync(join(entry, "entry.json"), "{"),
};

test("an entry with a damaged archive or description is a miss, and is replaced", async ({ world, repo }) => {
  repo.commit(PROJECT);
  await report(world);

  for (const [part, damage] of Object.entries(DAMAGES)) {
    damage(entries(world)[0]);

    const [next, later] = [await report(world), await report(world)];

    expect([next.hasRun, next.seen, later.hasRun], part).toEqual([true, "1home", false]);
    expect(next.stderr, part).toContain("cannot be used, and is made again");
  }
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

test("after a deletion has landed, the next tickets build on the new base once, and that base is not stored", async ({
  world,
  repo,
  model,
}) => {
  const { flags, compiled } = await makeProject(world, {
    files: 3,
    tickets: { A: "", B: "depends_on: A", C: "depends_on: B" },
  });
  model.play((call) => bash(`ls build; touch ${ticketIn(call)}.txt`)).playTicket("A", bash("rm src/1.c"));

  const { stderr } = await world.backlog(["--deliver", "merge", ...flags, ...CACHE, ...cacheDir(world)]);

  // On the first base, for A, and on the new base.
  expect([landed(repo), compiled().join("")]).toEqual([["A", "B", "C"], "0120202"]);
  expect(model.toolResults[0]).toBe("0.o\n2.o");
  expect([stderr.match(/to fill `cache`/g).length, entries(world).length]).toEqual([2, 1]);
});
