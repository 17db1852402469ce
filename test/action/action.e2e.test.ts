import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { expect } from "vitest";
import { PINNED_CLAUDE_VERSION } from "../../src/contract/options/options.js";
import { DUMMY_TOKEN, gitServer } from "../support/git-server.js";
import { Hub } from "../support/github/hub.js";
import { findTool } from "../support/programs.js";
import { fakeRegistry } from "../support/registry.js";
import { Runner } from "../support/runner.js";
import { hang, say, tool, write } from "../support/scripted-model.js";
import { test, until } from "../support/world.js";

test("the Action commits and pushes from a depth-1 checkout, with a token that reaches no file", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({ "b.txt": "b" });
  const server = await gitServer(world);
  const runner = new Runner(world);
  runner.checkout.git("remote", "set-url", "origin", server.repositoryUrl);
  runner.checkout.git("config", `http.${server.url}/.extraheader`, "AUTHORIZATION: basic left-by-checkout");
  Object.assign(runner.env, { GITHUB_SERVER_URL: server.url, GITHUB_REPOSITORY: "owner/remote" });
  const config = runner.checkout.read(".git/config");
  model.play(write("new.txt", "x"), say("Added it."));

  const { code, stdout } = await runner.main({ "github-token": DUMMY_TOKEN });

  const commit = world.remote.tip("offshoot/t-1");
  expect(code).toBe(0);
  expect(runner.outputs).toEqual({
    conclusion: "success",
    summary: "Added it.",
    output: "",
    branch: "offshoot/t-1",
    commit,
    "pull-request-url": "",
    "pull-request-number": "",
    "cost-usd": "0.012",
    "report-dir": expect.stringContaining(runner.env.RUNNER_TEMP),
    "result-file": `${runner.outputs["report-dir"]}/result.json`,
  });
  expect(runner.summary).toContain("## ✅ T-1: Do the task");
  expect(runner.summary).toContain(`(${server.url}/owner/remote/commit/${commit})`);
  expect(runner.checkout.read(".git/config")).toBe(config);
  expect(stdout.replace(/^::add-mask::.*/gm, "") + repo.sh(`grep -r ${DUMMY_TOKEN} ..`).stdout).not.toContain(
    DUMMY_TOKEN,
  );
  expect(await runner.post()).toMatchObject({ code: 0 });
});

test("a report with an output schema sets output, from an OAuth token", async ({ world, model }) => {
  const runner = new Runner(world);
  runner.env.ANTHROPIC_API_KEY = "a-key-in-the-job-environment";
  model.play(tool("StructuredOutput", { ok: true }));

  await runner.main({
    deliver: "report",
    "output-schema": "{}",
    "anthropic-api-key": "",
    "claude-code-oauth-token": "dummy-oauth-token",
  });

  expect(runner.outputs).toMatchObject({ conclusion: "success", output: '{"ok":true}', branch: "", commit: "" });
  expect(model.requests[0].headers.authorization).toBe("Bearer dummy-oauth-token");
});

test.for([
  ["a profile for bwrap alone", "apparmor_parser", []],
  ["the restriction itself, until the post step", "sysctl", ["=0", "=1"]],
])("the Action installs bubblewrap, and lifts AppArmor's block with %s", async ([, whatWorks, sysctls], { world }) => {
  const [log, lifted, bin] = [world.path("log"), world.path("lifted"), world.path("bin")];
  const noting = (name) => `#!/bin/sh\necho "${name} $*" >> '${log}'\n${name === whatWorks ? `: > '${lifted}'` : ""}\n`;
  const blocked = `#!/bin/sh\ntest -e '${lifted}' && exec ${findTool("bwrap")} "$@"\necho 'setting up uid map: Permission denied' >&2; exit 1`;
  world.folder("bin", {
    sudo: '#!/bin/sh\nshift; exec "$@"',
    "apt-get": `${noting("apt-get")}/bin/cp '${world.file("bwrap", blocked)}' '${bin}'`,
    apparmor_parser: `${noting("apparmor_parser")}/bin/cat "$2" > '${world.path("profile")}'`,
    sysctl: noting("sysctl"),
  });
  for (const name of ["git", "env", "bash", "cat"]) symlinkSync(findTool(name), `${bin}/${name}`);
  const runner = new Runner(world);
  runner.env.PATH = bin;
  const [, claude] = world.fakeAgent("");

  expect((await runner.main({ deliver: "report", "claude-path": claude })).code).toBe(0);
  await runner.post();

  expect(readFileSync(log, "utf8")).toMatch(/^apt-get .*install .*bubblewrap\napparmor_parser --replace /);
  expect(readFileSync(world.path("profile"), "utf8")).toContain(`"${bin}/bwrap" flags=(unconfined) {\n  userns,`);
  expect(readFileSync(log, "utf8").match(/=\d$/gm) ?? []).toEqual(sysctls);
});

test("on a new runner, bubblewrap and claude are installed while the clone is deepened", async ({ world, repo }) => {
  const registry = await fakeRegistry(world, PINNED_CLAUDE_VERSION);
  repo.commit({ "second.txt": "x" });
  const cached = world.path("tool-cache/claude-code", PINNED_CLAUDE_VERSION, process.arch);
  // Each of the two goes on only once the other has begun, and claude has been installed.
  const meeting = (own, other) =>
    `: > '${world.path(own)}'; until [ -e '${world.path(other)}' -a -e '${cached}' ]; do /bin/sleep 0.05; done`;
  const bin = world.folder("bin", {
    sudo: '#!/bin/sh\nshift; exec "$@"',
    "apt-get": `#!/bin/sh\n${meeting("installing", "deepening")}\n/bin/ln -s ${findTool("bwrap")} '${world.path("bin")}'`,
    git: `#!/bin/sh\ncase "$*" in *--unshallow*) ${meeting("deepening", "installing")};; esac\nexec ${findTool("git")} "$@"`,
  });
  for (const name of ["env", "bash", "tar", "gzip"]) symlinkSync(findTool(name), `${bin}/${name}`);
  const runner = new Runner(world);
  Object.assign(runner.env, registry.env, { PATH: bin });

  const { code } = await runner.main({ deliver: "report", setup: "true" });

  expect([code, runner.outputs.summary]).toEqual([0, "from the registry"]);
  expect(existsSync(`${cached}/claude`), "claude goes into the runner's tool cache").toBe(true);
});

test("after SIGKILL, the post step recovers the work, pushes it and writes the result", async ({ world, model }) => {
  const hub = await Hub.start(world);
  const runner = new Runner(world, hub.clone("--depth=1"));
  Object.assign(runner.env, hub.env);
  model.play(write("new.txt", "precious"), hang);
  const { child, done } = runner.start(hub.app.inputs);
  await until(() => model.requests.length === 2);
  child.kill("SIGKILL");
  await done;
  // The main step's token has expired, so the post step has to make its own.
  hub.app.tokens.clear();

  const { code } = await runner.post();

  expect(code).toBe(1);
  expect(world.remote.show("offshoot/t-1", "new.txt")).toBe("precious");
  expect([...hub.app.tokens.values()]).toMatchObject([{ isRevoked: true }]);
  expect(runner.result).toMatchObject({
    success: false,
    costUsd: null,
    tickets: [{ status: "cancelled", pushed: true, asked: { feedback: "" } }],
  });
});
