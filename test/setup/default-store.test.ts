import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { bash } from "../support/scripted-model.js";
import { eventsOf, test } from "../support/world.js";

const INSTALL = "mkdir deps; touch deps/{1..250}; echo $RANDOM$RANDOM > deps/id";
const FLAGS = ["--setup", INSTALL, "--verify", "test -f deps/250"];

const ranSetup = ({ json }) => eventsOf(json).some(({ type, name }) => type === "command" && name === "setup");

test("later commands share the first run's `setup`, which no agent sees or changes", async ({ world, repo, model }) => {
  const results = join(world.home, ".cache/offshoot/results");
  repo.commit({ ".gitignore": "deps\n" });
  model.play(bash(`cp deps/id id.txt; rm deps/250; find '${results}' -mindepth 1 > seen.txt`));
  const shell = (...flags) => world.offshoot(["shell", "T-1", ...flags, "--", "cmp deps/id id.txt && ls deps/250"]);

  const first = await world.run([...FLAGS, "--allow-read", world.home]);
  repo.commit({ "src/a.txt": "The base has moved on." });
  const check = await world.offshoot(["check", "T-1", "--json", "--verify", "cmp deps/id id.txt"]);
  expect([first.code, repo.show("offshoot/t-1", "seen.txt"), check.code]).toEqual([0, "", 0]);
  expect([ranSetup(first), ranSetup(check), (await shell()).code]).toEqual([true, false, 0]);
  expect((await shell("--cache-dir", "none")).code).toBe(1);

  chmodSync(results, 0o777);
  const refused = await world.offshoot(["run", "--json", "--id", "T-2", "--prompt", "Do it", ...FLAGS]);
  expect([refused.code, ranSetup(refused), refused.json.warnings]).toEqual([0, true, []]);
  expect(refused.stderr.match(/other users can write/g)).toHaveLength(1);
});

test("what was made on another branch does not reach the base", async ({ world, repo, model }) => {
  repo.commit({ ".gitignore": "deps\n" });
  repo.git("checkout", "--quiet", "-b", "strangers");
  repo.commit({ "src/a.txt": "theirs" });
  model.play(bash("touch new.txt"));
  const run = (id) => world.offshoot(["run", "--json", "--id", id, "--prompt", "Do it", "--setup", INSTALL]);

  await run("A");
  repo.git("checkout", "--quiet", "main");

  expect(ranSetup(await run("B"))).toBe(true);
});
