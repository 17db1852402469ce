import { randomBytes } from "node:crypto";
import { PassThrough } from "node:stream";
import { expect } from "vitest";
import { capture, launchOnHost } from "../../src/system/processes/process.js";
import { SharedShell } from "../../src/system/processes/shared-shell.js";
import { SYSTEM_PATH } from "../support/programs.js";
import { test } from "../support/world.js";

const onHost = (world) => launchOnHost(world.root, { PATH: SYSTEM_PATH });

function openShell(world, launch = onHost(world)) {
  const path = world.folder("inputs");
  return new SharedShell(launch, { path, seenAt: path });
}

async function run(shell, script, { args = [], env, ...options } = {}) {
  return capture(await shell.launch({ file: "bash", args: ["--norc", "-c", script, ...args], env }), options);
}

test("commands share one shell, and each has its own output, errors, exit code and variables", async ({ world }) => {
  await using shell = openShell(world);
  const script = 'echo "$PPID"; echo "it is $WHO" >&2; exit $0';

  const [one, two] = await Promise.all([
    run(shell, script, { args: ["3"], env: { WHO: "one" } }),
    run(shell, script, { args: ["0"] }),
  ]);

  expect([one.code, one.stderr, two.code, two.stderr]).toEqual([3, "it is one", 0, "it is"]);
  expect(String(one.stdout)).toMatch(/^\d+\n$/);
  expect(two.stdout).toEqual(one.stdout);
});

test("arguments and variables stay text, and input that a command does not read is never run", async ({ world }) => {
  await using shell = openShell(world);
  const text = '\'; touch ran; "$(touch ran)"\n`touch ran` \\ é';

  const echoed = await run(shell, 'printf %s "$0|$TEXT"', { args: [text], env: { TEXT: text }, input: "touch ran\n" });
  await run(shell, ":");

  expect([String(echoed.stdout), world.repo.has("../ran")]).toEqual([`${text}|${text}`, false]);
});

test("a megabyte of any bytes goes in and comes out unchanged", async ({ world }) => {
  await using shell = openShell(world);
  const input = randomBytes(2 ** 20);

  expect((await run(shell, "cat", { input })).stdout.equals(input)).toBe(true);
});

test("a command that passes its limit is stopped, and the next has all of its own time", async ({ world }) => {
  await using shell = openShell(world);

  const [hung, next] = await Promise.all([run(shell, "sleep 60", { limitMs: 200 }), run(shell, "echo next")]);

  expect([hung.code, hung.stderr]).toEqual([137, expect.stringContaining("did not end within")]);
  expect([next.code, String(next.stdout)]).toEqual([0, "next\n"]);
});

test("a shell that cannot start fails the command with its own words, whatever its exit code", async ({ world }) => {
  await using shell = openShell(world, () => onHost(world)({ file: "sh", args: ["-c", "echo no sandbox >&2"] }));

  expect(await run(shell, ":")).toMatchObject({ code: 126, stderr: "no sandbox" });
});

test("a shell whose program is missing rejects the command, and does not crash the process", async ({ world }) => {
  await using shell = openShell(world, () => onHost(world)({ file: world.path("missing"), args: [] }));

  await expect(run(shell, ":")).rejects.toThrow("ENOENT");
});

test("a command whose input never ends is stopped at its limit", async ({ world }) => {
  await using shell = openShell(world);

  expect(await run(shell, "cat", { input: new PassThrough(), limitMs: 100 })).toMatchObject({ code: 137 });
});

test("a shell that was killed while it was idle does not fail the next command", async ({ world }) => {
  const started = [];
  await using shell = openShell(world, async (command) => {
    started.push(await onHost(world)(command));
    return started.at(-1);
  });
  await run(shell, ":");

  started[0].stop();
  await started[0].exited;

  expect(await run(shell, ":")).toMatchObject({ code: 0 });
});

test("an input file that the shell cannot open is not taken for the command's own failure", async ({ world }) => {
  await using shell = new SharedShell(onHost(world), { path: world.folder("inputs"), seenAt: world.path("missing") });

  expect(await run(shell, "cat", { input: "text" })).toMatchObject({ code: 126 });
});
