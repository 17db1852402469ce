import { existsSync, symlinkSync } from "node:fs";
import { expect } from "vitest";
import { addTickets, MERGE, outcomes } from "../support/backlog.js";
import { Runner } from "../support/runner.js";
import { bash, hang, write } from "../support/scripted-model.js";
import { test, until } from "../support/world.js";

/** Programs that leave a mark if they run outside the sandbox. */
const planted = (world, folder) =>
  Object.fromEntries(
    ["git", "bwrap", "git-upload-pack"].map((name) => [
      `${folder}/${name}`,
      `#!/bin/sh\n: > '${world.path("ran")}'\nexec /usr/bin/${name} "$@"`,
    ]),
  );

const withPath = (world, ...folders) => ({ env: { PATH: [...folders, world.env.PATH].join(":") } });

test.for([
  ["a folder of the checkout", (world) => world.path("repo/bin")],
  [
    "a link to one",
    (world) => {
      symlinkSync(world.path("repo/bin"), world.path("link"));
      return world.path("link");
    },
  ],
  [
    "a folder whose git is a link into the checkout",
    (world) => {
      symlinkSync(world.path("repo/bin/git"), `${world.folder("tools")}/git`);
      return world.path("tools");
    },
  ],
])(
  "with %s on PATH, a landed git runs in neither this run nor the next",
  async ([, folderOf], { world, repo, model }) => {
    const options = withPath(world, folderOf(world));
    model.play(write("bin/git", planted(world, "bin")["bin/git"]), bash("chmod +x bin/git"));

    expect((await world.run(MERGE, options)).ticket.landedOn).toBe("main");
    await world.offshoot(["sweep"], { ...options, cwd: repo.at(world.path("repo/src")).path });

    expect([repo.has("bin/git"), existsSync(world.path("ran"))]).toEqual([true, false]);
  },
);

test("nor does one in a worktree, the state folder or the folder of dispatch", async ({ world }) => {
  const worktree = await world.worktree("b");
  worktree.write(planted(world, "bin"));
  world.folder(".", { ...planted(world, "home/.local/state/offshoot/bin"), ...planted(world, "plain/bin") });

  const inWorktree = await world.run(
    [],
    withPath(world, `${worktree.path}/bin`, world.path("home/.local/state/offshoot/bin")),
  );
  const inFolder = await world.dispatch([], { dir: world.path("plain"), ...withPath(world, world.path("plain/bin")) });

  expect([inWorktree.code, inFolder.code, existsSync(world.path("ran"))]).toEqual([0, 0, false]);
});

test("nor one in the Action's checkout, in the main step or the post step", async ({ world, repo, model }) => {
  repo.commit(planted(world, "node_modules/.bin"));
  const runner = new Runner(world);
  Object.assign(runner.env, withPath(world, `${runner.checkout.path}/node_modules/.bin`).env);
  model.play(write("new.txt", "x"), hang);
  const { child, done } = runner.start();
  await until(() => model.requests.length === 2);
  child.kill("SIGKILL");
  await done;

  await runner.post();

  expect([world.remote.show("offshoot/t-1", "new.txt"), existsSync(world.path("ran"))]).toEqual(["x", false]);
});

test("no library is loaded from the checkout, though the agent is given the user's search paths", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({ "lib/libz.so.1": "not a library", "lib/libcap.so.2": "nor this" });
  model.play(bash("echo $PYTHONPATH $LD_LIBRARY_PATH"));
  const env = { LD_LIBRARY_PATH: `${repo.path}/lib`, PYTHONPATH: "src" };

  const { ticket } = await world.run(["--env", "PYTHONPATH"], { env });

  expect([ticket.status, model.toolResults]).toEqual(["unchanged", [`src ${repo.path}/lib`]]);
});

test("a landed link opens nothing to the next agent", async ({ world, repo, model }) => {
  const key = world.file("home/keys/id", "private");
  repo.sh(
    `mkdir bin; ln -s '${key}' bin/tool; ln -s '${world.path("home/keys")}' jdk; ln -s '${world.path("home/keys")}' sbin`,
  );
  addTickets(repo, { A: "" });
  model.play(bash(`cat '${key}' 2>/dev/null; echo end`));
  const { env } = withPath(world, `${repo.path}/bin`, `${repo.path}/sbin`);

  const { json } = await world.backlog([], { env: { ...env, JAVA_HOME: `${repo.path}/jdk` } });

  expect([outcomes(json).A, model.toolResults]).toEqual(["unchanged: no-change", ["end"]]);
  expect(await world.run(["--allow-read", "jdk"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Name the real path"),
  });
});

test("without a sandbox, the project's own commands still find its tools", async ({ world, repo, model }) => {
  repo.commit({ "bin/check": "#!/bin/sh" });
  model.play(write("new.txt", "x"));

  const { ticket } = await world.run(["--isolation", "none", "--verify", "check"], withPath(world, `${repo.path}/bin`));

  expect(ticket.status).toBe("succeeded");
});

test("without a sandbox, a program that is linked to the user's checkout does not hide broken work", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({ cli: "#!/bin/sh" });
  symlinkSync(`${repo.path}/cli`, `${world.folder("tools")}/linked`);
  model.play(bash("printf '\\nexit 3' >> cli"));
  const flags = [...world.unconfined, "--verify", "linked", "--attempts", "1"];

  const { ticket } = await world.run(flags, withPath(world, world.path("tools")));

  expect(ticket.reason).toEqual({ code: "verify-failed", message: expect.stringContaining("exit code 3") });
});

test("doctor lists what the sandbox sees, and the folders on PATH that Offshoot passes over", async ({
  world,
  repo,
}) => {
  const tools = world.folder("home/tools", { tool: "#!/bin/sh" });

  const { json } = await world.offshoot(["doctor", "--json"], withPath(world, tools, `${repo.path}/bin`));

  const { detail } = json.checks.find(({ name }) => name === "sandbox");
  expect(detail.split("Offshoot takes no program")).toEqual([
    expect.stringContaining(`\n  ${tools}\n`),
    expect.stringContaining(`${repo.path}/bin`),
  ]);
});

test("dispatch in a subfolder takes no program from the checkout around it", async ({ world, repo }) => {
  repo.commit(planted(world, "bin"));

  const { code } = await world.dispatch([], { dir: `${repo.path}/src`, ...withPath(world, `${repo.path}/bin`) });

  expect([code, existsSync(world.path("ran"))]).toEqual([0, false]);
});

test("nor does git take one of its own helpers from there", async ({ world, repo }) => {
  repo.commit(planted(world, "libexec"));
  const runner = new Runner(world);
  runner.env.GIT_EXEC_PATH = `${runner.checkout.path}/libexec`;

  expect([(await runner.main()).code, existsSync(world.path("ran"))]).toEqual([0, false]);
});

test("the files that the host's settings name are protected, whether or not they exist", async ({
  world,
  repo,
  model,
}) => {
  const files = [".gitconfig", "aws.config", "dot/ssh", "tools/ask.sh", "tools/ssh"];
  repo.git("config", "include.path", "../.gitconfig");
  repo.commit({ "tools/ask.sh": "x" });
  repo.git("config", "credential.helper", "!sh tools/ask.sh dummy.password");
  symlinkSync(`${repo.path}/dot/ssh`, `${world.folder("home/.ssh")}/config`);
  model.play(bash(`mkdir dot; echo y | tee other ${files.join(" ")}`));
  const env = { GIT_SSH: `${repo.path}/tools/ssh`, AWS_CONFIG_FILE: "aws.config" };

  const { ticket } = await world.run([...MERGE, "--attempts", "1"], { env });

  expect(ticket.reason).toEqual({
    code: "out-of-scope",
    message: expect.stringContaining(`change: ${files.join(", ")}.`),
  });
  expect(model.heard).not.toContain("dummy.password");
});

test("under dispatch such a file is read-only, and one with credentials is hidden", async ({ world, repo, model }) => {
  repo.write({ "google.json": "private", ssh: "mine" });
  model.play(bash("cat google.json 2>/dev/null; (echo theirs > ssh) 2>/dev/null; cat ssh"));

  await world.dispatch([], { env: { GOOGLE_APPLICATION_CREDENTIALS: "google.json", GIT_SSH: `${repo.path}/ssh` } });

  expect(model.toolResults).toEqual(["mine"]);
});

test("no link in the checkout chooses claude, or what a tool on PATH leads to", async ({ world, repo, model }) => {
  const key = world.file("home/keys/id", "#!/bin/sh\n# private");
  symlinkSync(key, `${repo.path}/tool`);
  symlinkSync(`${repo.path}/tool`, `${world.folder("tools")}/tool`);
  model.play(bash(`cat '${key}' 2>/dev/null; echo end`));

  await world.run([], withPath(world, world.path("tools")));

  expect(model.toolResults).toEqual(["end"]);
  expect(await world.run(["--claude-path", "./tool"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Name the real path"),
  });
});
