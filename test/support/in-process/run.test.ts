import { expect, vi } from "vitest";
import { bubblewrapBackend } from "../../../src/sandbox/bubblewrap/bubblewrap.js";
import { wrap } from "../faults.js";
import { bash } from "../scripted-model.js";
import { test } from "../world.js";

test("no variable of the test's process reaches a command, or the git that it starts", async ({
  world,
  onTestFinished,
}) => {
  onTestFinished(() => vi.unstubAllEnvs());
  vi.stubEnv("OF_THE_TEST", "outside");
  wrap(world, "git", 'env >> "$ROOT/variables"');

  const asked = await world.run(["--env", "OF_THE_TEST"]);

  const variables = world.repo.read("../variables");
  expect(asked).toMatchObject({ code: 2, stderr: expect.stringContaining("OF_THE_TEST is not set") });
  expect(variables).toContain(`HOME=${world.home}`);
  expect(variables).not.toContain("OF_THE_TEST");
});

test("commands that run side by side each have their own variables, folder and output", async ({ world, model }) => {
  model.play(bash('echo "$WHO" > who.txt'));
  const before = [process.cwd(), { ...process.env }];
  const dispatchAs = (who) => world.dispatch(["--env", "WHO"], { dir: ".", cwd: world.folder(who), env: { WHO: who } });

  const [one, two] = await Promise.all([dispatchAs("one"), dispatchAs("two")]);

  expect([one.json.success, two.json.success]).toEqual([true, true]);
  expect([world.repo.read("../one/who.txt"), world.repo.read("../two/who.txt")]).toEqual(["one\n", "two\n"]);
  expect([process.cwd(), { ...process.env }]).toEqual(before);
});

test("a test can replace the sandbox", async ({ world, model }) => {
  model.play(bash('echo "$ADDED" > added.txt'));
  const open = async (request) => {
    const real = await bubblewrapBackend.open(request);
    return { ...real, launcher: (spec) => real.launcher({ ...spec, env: { ...spec.env, ADDED: "by the test" } }) };
  };

  await world.run([], { services: { sandbox: { isolates: true, open } } });

  expect(world.repo.show("offshoot/t-1", "added.txt")).toBe("by the test");
});
