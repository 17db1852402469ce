import { expect } from "vitest";
import { addTickets, landed, outcomes } from "../support/backlog.js";
import { CACHE, makeProject } from "../support/builds.js";
import { bash, say, ticketIn, write } from "../support/scripted-model.js";
import { eventsOf, test } from "../support/world.js";

const ONCE = ["--attempts", "1"];
const FEW = { files: 3 };
const verifies = (json) => eventsOf(json).filter(({ type, name }) => type === "command" && name === "verify");

test("six tickets that each change one of 40 files compile at most 90", async ({ world, repo, model }) => {
  const ids = ["T1", "T2", "T3", "T4", "T5", "T6"];
  // Enough files for checkouts to be reused.
  const extra = Object.fromEntries(Array.from({ length: 150 }, (_, n) => [`docs/${n}.md`, "x"]));
  const { flags, compiled } = await makeProject(world, {
    tickets: Object.fromEntries(ids.map((id) => [id, ""])),
    extra,
  });
  model.play((call) => bash(`echo changed > src/${ticketIn(call)[1]}.c; make -s; git status --short`));

  await world.backlog(["--deliver", "merge", ...flags, ...CACHE]);

  const names = compiled();
  expect([landed(repo).length, repo.worktrees(), world.scratch()]).toEqual([6, [], []]);
  expect(names.length).toBeLessThanOrEqual(90);
  expect(names.filter((name) => name === "20")).toHaveLength(1);
});

test("what an agent builds reaches no check and no other ticket", async ({ world, model }) => {
  const { flags } = await makeProject(world, { ...FEW, tickets: { A: "", B: "" } });
  const forge = "echo BROKEN > src/1.c; touch -d 2001-01-01 src/1.c; echo forged | tee build/1.o build/2.o";
  model.playTicket("A", bash(forge)).playTicket("B", bash("cat build/1.o build/2.o; touch B.txt"));

  const { json } = await world.backlog([...flags, ...CACHE, ...ONCE, "--concurrency", "1"]);

  expect([outcomes(json), model.toolResults[0]]).toEqual([{ A: "failed: verify-failed", B: "succeeded" }, "1\n2"]);
  // The base was verified once, for the cache, and that is known when A fails.
  expect(verifies(json)).toHaveLength(3);
});

// cold.unit.test.ts has the other changes that rule out the cache.
test("work that deletes a file is verified cold", async ({ world, model }) => {
  const { flags } = await makeProject(world, FEW);
  model.play(bash("rm src/1.c"));

  const { ticket, stderr } = await world.run([...flags.with(1, "make -s; grep 1 build/1.o"), ...CACHE, ...ONCE]);

  expect(ticket.reason.code).toBe("verify-failed");
  expect(stderr).toContain("`cache` is not used, since src/1.c was deleted");
});

test("a real compiler builds only what a header reaches, and a header that hides another is seen", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({
    ".gitignore": "build\n",
    "include/value.h": "#define VALUE 0\n",
    "src/main.c": '#include "value.h"\nint other(void);\nint main(void) { return VALUE + other(); }\n',
    "src/other.c": "int other(void) { return 0; }\n",
    Makefile: `test: build/app\n\tbuild/app
build/app: build/main.o build/other.o\n\tcc $^ -o $@
build/%.o: src/%.c\n\tmkdir -p build && cc -MMD -Iinclude -c $< -o $@
-include build/*.d\n`,
  });
  addTickets(repo, { changed: "", hidden: "" });
  model.playTicket("changed", write("include/value.h", "#define VALUE 1\n"));
  model.playTicket("hidden", write("src/value.h", "#define VALUE 1\n"));

  const { json } = await world.backlog(["--verify", "make", ...CACHE, ...ONCE]);

  const compiled = json.tickets.map(({ reason }) => [reason.code, reason.message.match(/(?<=-c src\/)\w+/g)]);
  expect(compiled).toEqual([
    ["verify-failed", ["main"]],
    ["verify-failed", ["main", "other"]],
  ]);
});

test("a script that removes a large cached folder is told why it cannot", async ({ world, repo, model }) => {
  repo.commit({ ".gitignore": "build\n" });
  model.play(write("new.txt", "x"));

  const { ticket } = await world.run([
    "--verify",
    "rm -rf build; mkdir build; touch build/{0..5000}",
    ...CACHE,
    ...ONCE,
  ]);

  expect(ticket.reason.message).toContain("can empty the folder but not remove it: build.");
});

test("a red base is verified once, is said to be red, and leaves no cache", async ({ world, model }) => {
  const { flags } = await makeProject(world, { ...FEW, extra: { "src/2.c": "BROKEN" } });
  model.play(bash("ls build; touch new.txt"));

  const { json, ticket, stderr } = await world.run([...flags, ...CACHE, ...ONCE]);

  expect([verifies(json).length, model.toolResults[0]]).toEqual([2, expect.stringContaining("No such file")]);
  expect(ticket.reason.message).toContain("fails this command too");
  expect(stderr).toContain("`verify` fails on the base, so `cache` is not used");
});

test("a `verify` that hangs on the base leaves its time to the ticket that fixes it", async ({ world, model }) => {
  model.play(write("fixed", "x"));

  const { ticket, stderr } = await world.run(["--verify", "test -e fixed || sleep 600", ...CACHE, "--timeout", "8s"]);

  expect([ticket.status, world.scratch()]).toEqual(["succeeded", []]);
  expect(stderr).toContain("`verify` was stopped on the base");
});

test("a rerun starts from the base's build and not from the last agent's", async ({ world, model }) => {
  const { flags, compiled } = await makeProject(world, FEW);
  model.play(bash("echo BROKEN > src/1.c; echo forged > build/2.o"));
  await world.run([...flags, ...CACHE, ...ONCE]);
  model.play(bash("cat build/2.o; echo fine > src/1.c"));
  compiled();

  const { ticket } = await world.run([...flags, ...CACHE]);

  expect([ticket.status, ticket.files, model.toolResults[0]]).toEqual(["succeeded", ["src/1.c"], "2"]);
  expect(compiled()).not.toContain("0");
});

test("only the named folders come from `verify`, inside the result of `setup` and under ~ too", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({ ".gitignore": "deps\nother\n*.o\n", "crlf.txt": "a\r\n" });
  repo.write({ ".gitattributes": "crlf.txt text\n" });
  repo.sh("git add .gitattributes; git commit -m Attributes");
  const setup = "mkdir -p deps/.cache; touch deps/{1..250} deps/.cache/old; echo setup > deps/1";
  const verify =
    "mkdir -p other ~/built ~/other; rm -f deps/.cache/old; touch ~/built/{1..250} deps/.cache/new src/a.o; echo verify > deps/1";
  model.play(bash("cat deps/1; ls deps/.cache src; ls ~/built | wc -l; ls -d other ~/other 2>&-; touch new.txt"));
  const cache = ["deps/.cache/", "$HOME/built", "./src", "missing"].flatMap((name) => ["--cache", name]);

  const { ticket, stderr } = await world.run(["--setup", setup, "--verify", verify, ...cache]);

  expect([ticket.files, model.toolResults[0]]).toEqual([
    ["new.txt"],
    "setup\ndeps/.cache:\nnew\n\nsrc:\na.o\na.txt\n250",
  ]);
  expect(stderr).toContain("`cache` names missing, which `verify` did not make");
});

test("a script may remove a cached folder, and a repository in it does not keep the worktree", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({ ".gitignore": "build\n" });
  model.play(bash("ls -A build/dep; touch new.txt"));

  const { ticket } = await world.run([
    "--deliver",
    "merge",
    "--verify",
    "rm -rf build; git init -q build/dep",
    ...CACHE,
  ]);

  expect([ticket.landedOn, model.toolResults[0], repo.worktrees()]).toEqual(["main", ".git", []]);
});

test("work that changes what `setup` depends on is set up anew, and built cold", async ({ world, model }) => {
  const { flags, compiled } = await makeProject(world, { ...FEW, extra: { "package.json": "{}" } });
  model.play(write("package.json", '{"a": 1}'));
  const setup = ["--setup", "mkdir -p deps; cp package.json deps"];

  const { ticket } = await world.run([
    ...flags.with(1, "make -s; cmp package.json deps/package.json"),
    ...setup,
    ...CACHE,
  ]);

  expect([ticket.status, compiled().join("")]).toEqual(["succeeded", "012012"]);
});

test("`cache` says when it cannot be used", async ({ world, repo, model }) => {
  addTickets(repo, { A: "" });
  model.play(say("Nothing to do."));
  const said = async (...flags) => (await world.backlog(["--fresh", ...flags])).stderr;

  expect(await said(...CACHE)).toContain("there is no `verify`");
  expect(await said(...CACHE, "--verify", "true", ...world.unconfined)).toContain("not used with `isolation: none`");
  expect(await said(...CACHE, "--verify", "mkdir build; touch build/a")).toContain("in which git ignores nothing");
  for (const name of ["/tmp/x", "../x", "~", "~/", "~root/x", ".git/hooks", "**/build"])
    expect(await said("--cache", name)).toContain("must be a folder");
});
