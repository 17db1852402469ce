import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { expect } from "vitest";
import { addTickets, MERGE, outcomes } from "../support/backlog.js";
import { Runner } from "../support/runner.js";
import { bash, hang, write } from "../support/scripted-model.js";
import { test, until } from "../support/world.js";
import { withPath } from "./host-programs.shared.js";

/** Programs that leave their name as a mark if they run outside the sandbox. */
const planted = (world, folder) =>
  Object.fromEntries(
    ["git", "bwrap", "git-upload-pack"].map((name) => [
      `${folder}/${name}`,
      `#!/bin/sh\necho "$0" >> '${world.path("ran")}'\nexec /usr/bin/${name} "$@"`,
    ]),
  );

const plantedThatRan = (world) => (existsSync(world.path("ran")) ? readFileSync(world.path("ran"), "utf8") : "");

test("a landed git runs in neither this run nor the next, with its folder, a link to that or a link to it on PATH", async ({
  world,
  repo,
  model,
}) => {
  const gits = ["bin/git", "linked-folder/git", "linked-file/git"];
  symlinkSync(world.path("repo/linked-folder"), world.path("link"));
  symlinkSync(world.path("repo/linked-file/git"), `${world.folder("tools")}/git`);
  const options = withPath(world, world.path("repo/bin"), world.path("link"), world.path("tools"));
  model.play(...gits.map((path) => write(path, planted(world, "bin")["bin/git"])), bash("chmod +x */git"));

  expect((await world.run(MERGE, options)).ticket.landedOn).toBe("main");
  await world.offshoot(["sweep"], { ...options, cwd: repo.at(world.path("repo/src")).path });

  expect([gits.filter((path) => repo.has(path)), plantedThatRan(world)]).toEqual([gits, ""]);
});

test("nor does one in a worktree, the state folder or the folder of dispatch", async ({ world }) => {
  const worktree = await world.worktree("b");
  worktree.write(planted(world, "bin"));
  world.folder(".", { ...planted(world, "home/.local/state/offshoot/bin"), ...planted(world, "plain/bin") });

  const inWorktree = await world.run(
    [],
    withPath(world, `${worktree.path}/bin`, world.path("home/.local/state/offshoot/bin")),
  );
  const inFolder = await world.dispatch([], { dir: world.path("plain"), ...withPath(world, world.path("plain/bin")) });

  expect([inWorktree.code, inFolder.code, plantedThatRan(world)]).toEqual([0, 0, ""]);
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

  expect([world.remote.show("offshoot/t-1", "new.txt"), plantedThatRan(world)]).toEqual(["x", ""]);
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

test("a link in the checkout opens nothing to the next agent, and chooses no claude", async ({
  world,
  repo,
  model,
}) => {
  const key = world.file("home/keys/id", "private");
  repo.sh(
    `mkdir bin; ln -s '${key}' bin/tool; ln -s '${world.path("home/keys")}' jdk; ln -s '${world.path("home/keys")}' sbin`,
  );
  // A tool on PATH, outside the checkout, leads to this one by way of the checkout.
  const script = world.file("home/scripts/mine", "#!/bin/sh\n# a private script");
  symlinkSync(script, `${repo.path}/tool`);
  symlinkSync(`${repo.path}/tool`, `${world.folder("tools")}/linked`);
  addTickets(repo, { A: "" });
  model.play(bash(`cat '${key}' '${script}' 2>/dev/null; echo end`));
  const { env } = withPath(world, `${repo.path}/bin`, `${repo.path}/sbin`, world.path("tools"));

  const { json } = await world.backlog([], { env: { ...env, JAVA_HOME: `${repo.path}/jdk` } });

  expect([outcomes(json).A, model.toolResults]).toEqual(["unchanged: no-change", ["end"]]);
  const refused = { code: 2, stderr: expect.stringContaining("Name the real path") };
  expect(await world.run(["--allow-read", "jdk"])).toMatchObject(refused);
  expect(await world.run(["--claude-path", "./tool"])).toMatchObject(refused);
});

test("dispatch in a subfolder takes no program from the checkout around it", async ({ world, repo }) => {
  repo.commit(planted(world, "bin"));

  const { code } = await world.dispatch([], { dir: `${repo.path}/src`, ...withPath(world, `${repo.path}/bin`) });

  expect([code, plantedThatRan(world)]).toEqual([0, ""]);
});

test("nor does git take one of its own helpers from there", async ({ world, repo }) => {
  repo.commit(planted(world, "libexec"));
  const runner = new Runner(world);
  runner.env.GIT_EXEC_PATH = `${runner.checkout.path}/libexec`;

  expect([(await runner.main()).code, plantedThatRan(world)]).toEqual([0, ""]);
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
