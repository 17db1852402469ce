import { readdirSync } from "node:fs";
import { expect } from "vitest";
import { commented } from "../support/github/events.js";
import { runOn, test } from "../support/github/fixture.js";
import { bash, say } from "../support/scripted-model.js";
import { replaceSlowTools } from "./slow-tools.shared.js";

const INSTALL = "mkdir deps; cp package-lock.json deps; touch deps/{1..250}; echo home > ~/installed";
const PROJECT = { "package-lock.json": "1", ".gitignore": "deps\n", "scripts/install.sh": INSTALL };

test("the sandbox cannot see `cache-dir`, which must be outside the checkout and need not be writable", async ({
  world,
  repo,
  model,
}) => {
  repo.commit(PROJECT);
  replaceSlowTools(world);
  const flags = ["--deliver", "report", "--setup", INSTALL];
  const shared = ["--cache-dir", world.path("shared"), "--allow-read", world.path("shared")];
  const idle = world.fakeAgent("");
  model.play(bash(`find '${world.path("shared")}' -type f`), say("Looked."));
  world.file("shared/own.txt", "x");

  await world.run([...flags, ...shared, ...idle]);
  await world.run([...flags, ...shared]);
  const seen = model.toolResults[0];
  const inside = await world.run([...flags, "--cache-dir", "cache"]);
  const unusable = await world.run([...flags, "--cache-dir", world.path("shared/own.txt"), ...idle]);

  expect([seen, inside.code, unusable.code]).toEqual([world.path("shared/own.txt"), 2, 0]);
  expect(unusable.stderr).toContain("is not kept in `cache-dir`");
});

test("a fork's pull request neither uses the caches nor adds to them", async ({ world, model, hub }) => {
  hub.openPull({ "theirs.txt": "x" }, { user: "stranger", fork: "stranger" });
  model.play(bash("ls"), say("Reviewed."));
  const verify = "mkdir build; echo '*' > build/.gitignore";
  const inputs = { setup: "mkdir deps", verify, cache: "build", "cache-dir": world.folder("cache") };

  const { code } = await runOn(hub, commented(hub, 1, "/offshoot look"), inputs);

  expect([code, model.toolResults[0], readdirSync(world.path("cache"))]).toEqual([0, "README.md\nsrc\ntheirs.txt", []]);
});

test("without `cache-dir`, `shell` has the run's result of `setup`, and `doctor` makes its own", async ({
  world,
  repo,
}) => {
  repo.commit(PROJECT);
  const setup = `${INSTALL}; echo $RANDOM$RANDOM > deps/id`;

  await world.run(["--setup", setup, ...world.fakeAgent("cp deps/id id.txt")]);
  const shell = await world.offshoot(["shell", "T-1", "--", "cmp deps/id id.txt && cat ~/installed"]);
  const isNew = `test $(cat deps/id) != ${repo.show("offshoot/t-1", "id.txt")}`;
  const doctor = await world.offshoot(["doctor", "--checks", "--setup", setup, "--verify", isNew]);

  expect([shell.code, shell.stdout]).toEqual([0, "home\n"]);
  expect(doctor.stdout).toContain("setup and verify passed");
});
