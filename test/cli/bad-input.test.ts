import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { probeSandbox } from "../../src/sandbox/bubblewrap/probe.js";
import { ROOT } from "../support/programs.js";
import { Repo } from "../support/repo.js";
import { test } from "../support/world.js";
import { expectBadUsage } from "./bad-input.shared.js";

const run = (...flags) => ["run", "--prompt", "x", ...flags];
const settings = (text) => (world) => {
  world.repo.write({ ".offshoot.yml": text });
  return run();
};
const withEnv =
  (env, args = run()) =>
  (world) => {
    Object.assign(world.env, env);
    return args;
  };
const withBwrap = (script) => (world) => {
  world.env.PATH = world.folder("bin", script ? { bwrap: `#!/bin/sh\n${script}` } : {});
  symlinkSync("/usr/bin/git", world.path("bin/git"));
  return run();
};

const CASES = {
  "no task": [["run"], /There is no task\. Give a ticket file or folder, an issue/],
  "merge with no verify": [run("--deliver", "merge"), /Set `verify`/],
  "merge into a bare commit": [run("--deliver", "merge", "--verify", "true", "--base", "main~0"), /moves a branch/],
  "merge and push, with commits that the remote lacks": [
    (world) => world.remote && world.repo.commit({}) && run("--deliver", "merge", "--verify", "true", "--push"),
    /main has 1 commit that the remote lacks\. Push first/,
  ],
  "an unknown run": [["wait", "nope"], /There is no run nope/],
  "no run to follow": [["status"], /has had no run yet/],
  "no prompt for dispatch": [["dispatch", "--dir", "."], /Give `--prompt` or `--prompt-file`/],
  "an empty prompt": [["run", "--prompt", " "], /--prompt: " " must not be empty/],
  "a prompt and a prompt file": [run("--prompt-file", "README.md"), /`prompt` cannot be used with `prompt-file`/],
  "two prompts": [run("--prompt", "y"), /given twice/],
  "a prompt and a ticket": [run("README.md"), /`prompt` cannot be used with `tickets`/],
  "a draft that is to land": [run("--draft", "--deliver", "merge"), /`draft` cannot be used with `deliver: merge`/],
  "a switch that is on and off": [run("--push", "--no-push"), /--push cannot be used with --no-push/],
  "a worktree to keep and to remove": [
    ["run-in-worktree", "--branch", "b", "--prompt", "x", "--keep", "--force"],
    /`keep` cannot be used with `force`/,
  ],
  "two time limits": [
    ["dispatch", "--dir", ".", "--prompt", "x", "--timeout", "1m", "--timeout-ms", "5"],
    /`timeout` cannot be used with `timeout-ms`/,
  ],
  "a missing ticket": [["run", "nope.md"], /nope\.md does not exist\. Check the path/],
  "a missing prompt file": [
    ["run-in-worktree", "--branch", "b", "--prompt-file", "nope.md"],
    /nope\.md does not exist/,
  ],
  "a prompt file over the limit": [
    (world) => ["run", "--prompt-file", world.file("big.md", "x".repeat(2 ** 20 + 1))],
    /limit of 1 MiB/,
  ],
  "a missing folder": [["dispatch", "--dir", "nope", "--prompt", "x"], /nope does not exist\. Check the path/],
  "a folder that holds Offshoot's state": [
    (world) => ["dispatch", "--dir", world.home, "--prompt", "x"],
    /Choose a narrower folder/,
  ],
  "a missing flag": [["worktree", "create"], /--branch/],
  "a bad branch name": [["worktree", "create", "--branch", "a..b"], /"a\.\.b" is not a valid branch name\. Use/],
  "a branch name that is a flag": [["run-in-worktree", "--prompt", "x", "--branch=-f"], /not a valid branch name/],
  "a branch below a branch": [["worktree", "create", "--branch", "main/x"], /beside the branch main/],
  "a bad branch prefix": [run("--branch-prefix", "a b/"), /not a valid branch name/],
  "an unknown base": [run("--base", "nope"), /The base "nope" is not a branch.*fetch it first/],
  "an unknown option": [run("--max-cots", "1"), /unknown option '--max-cots'.*Did you mean --max-cost/],
  "an unknown command": [["rnu"], /unknown command 'rnu'/],
  "an unknown tool": [run("--tools", "Read,Bsh"), /"Bsh" is not a tool\. Did you mean Bash\?/],
  "a tool that starts agents": [run("--tools", "Agent"), /starts other agents/],
  "a time with no unit": [run("--timeout", "30"), /--timeout: "30" must be a time with a unit/],
  "a bad variable": [withEnv({ OFFSHOOT_MAX_COST: "lots" }), /OFFSHOOT_MAX_COST: "lots" must be an amount/],
  "a URL for a host": [run("--allow-hosts", "https://example.test"), /must be like example\.com/],
  "a variable that is not set": [run("--secrets", "NOPE"), /NOPE is not set/],
  "the model's key in env": [run("--env", "ANTHROPIC_API_KEY"), /stays outside the sandbox/],
  "a secret too short to mask": [withEnv({ PIN: "123" }, run("--secrets", "PIN")), /too few to mask/],
  "a schema that is not one": [run("--output-schema", '{"required": 1}'), /`output-schema` is not a JSON Schema/],
  "a missing claude": [run("--claude-path", "/nope/claude"), /is not a program/],
  "a missing folder to read": [run("--allow-read", "nope"), /`allow-read`: .*nope does not exist/],
  "push with no remote": [run("--push"), /has no remote/],
  "an unknown setting": [settings("\nverfy: x"), /\.offshoot\.yml:2: `verfy` is not a setting\. Did you mean verify\?/],
  "a setting that is the user's alone": [settings("isolation: none"), /may not set `isolation`/],
  "a settings file that opens the machine": [settings("allow-hosts: [localhost:5432]"), /may not put \*, localhost/],
  "a settings file that names a file outside": [
    (world) => settings(`output-schema: ../outside.json`)(world, world.file("outside.json", "{}")),
    /leads out of the repository/,
  ],
  "no repository": [(world) => run("--repo", world.folder("plain")), /plain is not in a git repository/],
  "a repository with no commit": [
    (world) => run("--repo", Repo.init(world.path("new"), world.home).path),
    /no commit yet\. Make a first/,
  ],
  "no key": [withEnv({ ANTHROPIC_API_KEY: "" }), /no key.*ANTHROPIC_API_KEY.*claude setup-token/],
  "no bubblewrap": [withBwrap(null), /bubblewrap is not installed.*isolation: none/],
  "a locked-down container": [
    withBwrap("echo 'No permissions to create new namespace' >&2; exit 1"),
    /No permissions.*isolation: none/,
  ],
  "AppArmor's block": [
    withBwrap("echo 'setting up uid map: Permission denied' >&2; exit 1"),
    /AppArmor.*isolation: none/,
  ],
};

test.for(Object.entries(CASES))(
  "%s is exit 2, one message, and nothing created",
  async ([, [given, message]], { world }) => {
    const args = typeof given === "function" ? given(world) : given;

    await expectBadUsage(world, args, message);
  },
);

test.for(["darwin", "win32"])("no sandbox is tried on %s", async (platform) => {
  expect(await probeSandbox({}, platform)).toEqual({ kind: "not-linux", cause: expect.stringContaining(platform) });
});

test("--version is the package's", async ({ world }) => {
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

  expect(await world.offshoot(["--version"])).toMatchObject({ code: 0, stdout: `${version}\n` });
});
