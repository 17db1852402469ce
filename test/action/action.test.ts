import { expect } from "vitest";
import { commandsIn, Runner } from "../support/runner.js";
import { bash, httpError, say, write } from "../support/scripted-model.js";
import { test } from "../support/world.js";

test("no text of a ticket or an agent acts as a workflow command", async ({ world, model }) => {
  const hostile =
    "::set-env name=A::b\n  ::add-path::/x\rsee ##[set-output name=a]b\n::endgroup::\n</pre>``` | @someone";
  const runner = new Runner(world);
  model.play(bash(`echo ${btoa(hostile)} | base64 -d | tee '##[group]x'; exit 1`), say(hostile));

  const { code, stdout } = await runner.main({
    prompt: `##[error]Title | <b>\n${hostile}`,
    verify: "cat ./*x; false",
    attempts: "1",
  });

  expect(code).toBe(1);
  expect(commandsIn(stdout)).toEqual(["add-mask", "group", "endgroup", "error"]);
  expect(
    commandsIn(stdout.replace(/^::stop-commands::.*/gm, "")).filter((name) => !/^[\da-f-]{36}$/.test(name)),
  ).toEqual(["add-mask", "group", "endgroup", "error"]);
  expect(runner.outputs).toMatchObject({ conclusion: "failure", summary: hostile });
  expect(runner.summary.split("\n")[0]).toBe("## ❌ T-1: &#35;&#35;&#91;error&#93;Title &#124; &#60;b&#62;");
  expect(runner.summary).toContain("> ::endgroup::\n> <\u200b/pre>``` | @\u200bsomeone");
});

test("no change is a warning, and an agent's failure is red", async ({ world, model }) => {
  const [quiet, failing] = [new Runner(world), new Runner(world)];

  const unchanged = await quiet.main();
  model.play(httpError(400));
  const failed = await failing.main();

  expect([unchanged.code, quiet.outputs.conclusion, commandsIn(unchanged.stdout).at(-1)]).toEqual([
    0,
    "unchanged",
    "warning",
  ]);
  expect([failed.code, failing.outputs.conclusion, commandsIn(failed.stdout).at(-1)]).toEqual([1, "failure", "error"]);
  expect(world.remote.branches()).toEqual(["main"]);
});

test.for([
  [{ deliver: "" }, "deliver: pr needs GitHub"],
  [{ "max-cost": "lots" }, "The input max-cost"],
  [{ command: "fly" }, "must be one of: run, plan, audit, sweep"],
  [{ "anthropic-api-key": "" }, "Action input anthropic-api-key"],
])("the inputs %j are exit 2 with one error", async ([inputs, message], { world }) => {
  const runner = new Runner(world);

  const { code, stdout } = await runner.main(inputs);

  expect([code, runner.outputs]).toEqual([2, { conclusion: "failure" }]);
  expect(stdout.match(/^::error::.*/gm)).toEqual([expect.stringContaining(message)]);
  expect((await runner.post()).code).toBe(0);
});

test("settings come from the base branch, never from a pull request's head", async ({ world, repo, model }) => {
  repo.commit({ ".offshoot.yml": "model: from-the-base" });
  const author = world.clone();
  author.commit({ ".offshoot.yml": "model: from-the-head" });
  author.git("push", "origin", "HEAD:refs/heads/theirs");
  const runner = new Runner(world, world.clone("--depth=1", "--branch=theirs"));
  runner.checkout.git("switch", "--detach");
  runner.env.GITHUB_EVENT_PATH = world.file("event.json", JSON.stringify({ pull_request: { base: { ref: "main" } } }));

  const { code } = await runner.main({ deliver: "report" });

  expect([code, model.requests[0].body.model]).toEqual([0, "from-the-base"]);
});

test("a base that the checkout lacks is fetched", async ({ world, model }) => {
  const author = world.clone();
  const release = author.commit({ "release.txt": "x" });
  author.git("push", "origin", "HEAD:refs/heads/release");
  model.play(write("new.txt", "x"));

  await new Runner(world).main({ base: "release" });

  expect(world.remote.tip("offshoot/t-1~1")).toBe(release);
});

test("the Action sweeps the remote", async ({ world, model }) => {
  model.play(write("new.txt", "x"));
  await new Runner(world).main();
  const maintainer = world.clone();
  maintainer.squashMerge("origin/offshoot/t-1");
  maintainer.git("push");
  const runner = new Runner(world);

  await runner.main({ command: "sweep" });

  expect([runner.outputs.conclusion, world.remote.branches()]).toEqual(["success", ["main"]]);
  expect(runner.summary).toContain("| offshoot/t-1 | remote | removed |");
});
