import { execFileSync } from "node:child_process";
import { expect } from "vitest";
import { addTickets, landed } from "../support/backlog.js";
import { CACHE, makeProject } from "../support/builds.js";
import { bash, ticketIn } from "../support/scripted-model.js";
import { eventsOf, test } from "../support/world.js";

const ONCE = ["--attempts", "1"];
const MERGE = ["--deliver", "merge"];
const BUILD = "mkdir -p dist; cp src/* dist";

const setups = (json) => eventsOf(json).filter(({ type, name }) => type === "command" && name === "setup");

test("`npm ci` runs once for tickets that change, add and delete source files", async ({ world, repo, model }) => {
  const lock = { name: "shop", lockfileVersion: 3, packages: { "": { name: "shop" } } };
  repo.commit({
    "package.json": JSON.stringify({ name: "shop", main: "src/index.js", scripts: { test: "node src/index.js" } }),
    "package-lock.json": JSON.stringify(lock),
    "src/old.js": "",
  });
  addTickets(repo, { A: "", B: "depends_on: A" });
  model.playTicket("A", bash("echo two > src/a.txt; rm src/old.js"));
  model.playTicket("B", bash("mkdir lib; touch src/index.js lib/new.js top.js"));

  const { json } = await world.backlog([...MERGE, "--setup", "npm ci --offline --no-audit", "--verify", "true"]);

  expect([landed(repo), setups(json).length]).toEqual([["A", "B"], 1]);
});

test("the merge queue builds two tickets together that pass apart", async ({ world, repo, model }) => {
  repo.commit({ ".gitignore": "dist\n" });
  addTickets(repo, { A: "", B: "" });
  let arrive: () => void;
  const both = new Promise<void>((resolve) => {
    arrive = () => model.requests.length > 1 && resolve();
  });
  model.play(async (call) => {
    arrive();
    await both;
    return bash(`touch src/${ticketIn(call)}`);
  });

  const verify = "test ! -e dist/A -o ! -e dist/B";
  await world.backlog([...MERGE, "--setup", BUILD, "--verify", verify, "--concurrency", "2", ...ONCE]);

  expect(landed(repo)).toHaveLength(1);
});

test("the test proof builds the old code for the new tests, and the new code for the old ones", async ({
  world,
  repo,
}) => {
  repo.commit({ ".gitignore": "dist\n", "test/a.sh": "grep one dist/a.txt\n" });
  const flags = ["--setup", BUILD, "--verify", "sh test/a.sh", "--test-proof", "require"];

  const { ticket, stderr } = await world.run([...flags, ...world.fakeAgent("sed -i s/one/two/ src/a.txt test/a.sh")]);

  expect(ticket).toMatchObject({ status: "succeeded", testProof: { newTestsOnOldCode: "fail" } });
  expect(stderr).toContain(
    "`setup` runs again, since src/a.txt was changed, and `setup` read that file when it ran on the base.",
  );
});

test("a repeated `setup` has the first one's downloads, and not its build", async ({ world, repo }) => {
  const server = await world.serve();
  repo.commit({ ".gitignore": "dist\ntool\n", "src/old.txt": "old\n" });
  const download = (file) => `test -f ${file} || curl -sf ${server.url} -o ${file}`;
  const setup = [download("tool"), "sleep 0.05", BUILD, "mkdir -p ~/.cache", download("~/.cache/pip")].join("\n");
  const verify = "test -f tool -a -f ~/.cache/pip -a ! -e dist/old.txt";

  const { ticket } = await world.run(["--setup", setup, "--verify", verify, ...world.fakeAgent("rm src/old.txt")]);

  expect([ticket.status, server.asked.length]).toEqual(["succeeded", 2]);
});

test("a `setup` that trips over its own downloads is run without them", async ({ world }) => {
  const setup = `mkdir deps ~/tools; sleep 0.05; ${BUILD}`;
  const flags = ["--setup", setup, "--verify", "grep two dist/a.txt", ...ONCE];

  const { ticket } = await world.run([...flags, ...world.fakeAgent("echo two > src/a.txt")]);

  expect([ticket.status, ticket.files]).toEqual(["succeeded", ["src/a.txt"]]);
});

test("where reads leave no trace, `setup` runs again for any change, and says how to avoid that", async ({
  world,
  skip,
}) => {
  // New files inherit this attribute, which does for a folder what `noatime` does for a file system.
  try {
    execFileSync("chattr", ["+A", world.folder("state")], { stdio: "ignore" });
  } catch {
    skip();
  }
  const flags = ["--setup", BUILD, "--verify", "grep one dist/a.txt", "--state-dir", world.path("state"), ...ONCE];

  const { ticket, stderr } = await world.run([...flags, ...world.fakeAgent("echo two > src/a.txt")]);

  expect(ticket.reason.code).toBe("verify-failed");
  expect(stderr).toContain("put `state-dir` on a file system that is mounted without `noatime`");
});

test("where reads leave no trace, a plain `npm ci` still runs once", async ({ world, repo, skip }) => {
  try {
    execFileSync("chattr", ["+A", world.folder("state")], { stdio: "ignore" });
  } catch {
    skip();
  }
  repo.commit({ "package.json": "{}", "package-lock.json": '{"lockfileVersion": 3, "packages": {}}' });
  const flags = ["--setup", "npm ci --offline --no-audit", "--verify", "true", "--state-dir", world.path("state")];

  const { ticket, json } = await world.run([...flags, ...world.fakeAgent("echo two > src/a.txt; touch new.js")]);

  expect([ticket.status, setups(json).length]).toEqual(["succeeded", 1]);
});

test("`cache` still serves work for which `setup` runs again", async ({ world }) => {
  const { flags, compiled } = await makeProject(world, { files: 3 });
  const all = [...flags.with(1, "make -s; cmp src/1.c deps/1.c"), "--setup", "mkdir -p deps; cp src/1.c deps"];

  const { ticket } = await world.run([...all, ...CACHE, ...world.fakeAgent("echo changed > src/1.c")]);

  expect([ticket.status, compiled().join("")]).toEqual(["succeeded", "0121"]);
});

test("under `cache`, a changed file is in a later second than all that was built", async ({ world, repo }) => {
  repo.commit({ ".gitignore": "build\n" });
  // The output is dated ahead, as by a machine whose clock is fast.
  const verify = `mkdir -p build
    if [ ! -e build/a ] || [ $(stat -c %Y src/a.txt) -gt $(stat -c %Y build/a) ]; then cp src/a.txt build/a; fi
    touch -d '1 hour' build/a; grep one build/a`;

  const { ticket } = await world.run([
    "--verify",
    verify,
    ...CACHE,
    ...ONCE,
    ...world.fakeAgent("echo two > src/a.txt"),
  ]);

  expect(ticket.reason.code).toBe("verify-failed");
});

test.for([
  ["the file alone", "echo two > made.txt", "grep two made.txt", "verify-failed"],
  ["source that it is made from", "echo two > src/a.txt", 'test "$(cat made.txt)" = two', undefined],
])("`verify` sees a tracked file as `setup` makes it, when work changes %s", async (row, { world, repo }) => {
  const [, work, verify, code] = row;
  repo.commit({ "made.txt": "one\n" });
  const flags = ["--setup", "cp src/a.txt made.txt", "--verify", verify, ...ONCE];

  const { ticket } = await world.run([...flags, ...world.fakeAgent(work)]);

  expect([ticket.reason?.code, ticket.files.length]).toEqual([code, 1]);
});

test("what `setup` built in `~/.cache` is not taken for a download", async ({ world }) => {
  const setup = "test -d ~/.cache/app || { mkdir -p ~/.cache/app; cp src/a.txt ~/.cache/app; }";
  const flags = ["--setup", setup, "--verify", "grep two ~/.cache/app/a.txt", ...ONCE];

  const { ticket } = await world.run([...flags, ...world.fakeAgent("rm src/a.txt; echo two > src/a.txt")]);

  expect(ticket.status).toBe("succeeded");
});

test("without a sandbox, a `setup` that cannot connect is not blamed on a limit", async ({ world }) => {
  const { ticket } = await world.run([...world.unconfined, "--setup", "echo ECONNREFUSED; false"]);

  expect(ticket.reason).toMatchObject({ code: "setup-failed", message: expect.not.stringContaining("allow-hosts") });
});
