import { expect } from "vitest";
import { test } from "../support/github/fixture.js";
import { bash, say, write } from "../support/scripted-model.js";

const SECRET = "a-secret-value";
const BRANCH = "offshoot/t-1";
const GUARDED = ["--push", "--secrets", "TOKEN"];

/** What a colleague gets from the ticket's bundle, in a clone of their own. */
function restored(world, ticket) {
  const other = world.clone();
  other.sh(ticket.restore);
  const [branch] = other.branches().filter((name) => name.includes(BRANCH));
  return {
    files: other.lines("diff", "--name-only", `main...${branch}`),
    hasSecret: other.everything().includes(SECRET),
  };
}

test.beforeEach(({ world }) => {
  world.env.TOKEN = SECRET;
});

test.for(["commit", "merge"])(
  "under `deliver: %s`, a checkpoint from before `secrets` named its value is not built on, and `fresh` gets past it",
  async (deliver, { world, repo, model }) => {
    const { remote } = world;
    model.play(write("conf", SECRET));
    await world.run(["--verify", "false", "--attempts", "1"]);
    model.requests.length = 0;
    model.play(bash("rm -f conf; touch a"));
    const flags = [...GUARDED, "--deliver", deliver, "--verify", "true"];

    const { ticket } = await world.run(flags);

    expect(ticket).toMatchObject({ reason: { code: "secret-in-diff" }, pushed: false, bundle: null });
    expect(ticket.reason.message).toContain(`TOKEN in conf of ${repo.tip(BRANCH).slice(0, 8)}`);
    expect(model.requests).toEqual([]);
    expect((await world.run([...flags, "--fresh"])).ticket).toMatchObject({ status: "succeeded", pushed: true });
    expect(remote.everything()).not.toContain(SECRET);
  },
);

test("a person's commits with a secret in a message, or in a file that is deleted again, are pushed only once rewritten", async ({
  world,
  model,
}) => {
  const { remote } = world;
  model.play(write("a", "x"));
  await world.run(["--secrets", "TOKEN"]);
  const worktree = world.ticketWorktree;
  const inFile = worktree.commit({ conf: SECRET });
  const inMessage = worktree.commit({ conf: null, b: "x" }, `Tried with ${SECRET}`);
  const check = async () => (await world.offshoot(["check", "T-1", "--push", "--json"])).ticket;

  const { reason } = await check();

  expect(reason.code).toBe("secret-in-diff");
  expect(reason.message).toContain(`TOKEN in conf of ${inFile.slice(0, 8)}`);
  expect(reason.message).toContain(`TOKEN in the message of ${inMessage.slice(0, 8)}`);

  worktree.git("reset", "--soft", "HEAD~2");
  worktree.commit({});
  expect(await check()).toMatchObject({ status: "succeeded", files: ["a", "b"], commit: remote.tip(BRANCH) });
  expect(remote.everything()).not.toContain(SECRET);
});

test("commits that reach the branch while its agent works are searched too", async ({ world, model }) => {
  const { remote } = world;
  model.play(() => {
    world.ticketWorktree.commit({ conf: SECRET });
    world.ticketWorktree.commit({ conf: null });
    return write("a", "x");
  }, say("Done."));

  const { ticket } = await world.run([...GUARDED, "--verify", "test -f b", "--attempts", "2"]);

  expect(ticket.pushed).toBe(false);
  expect(ticket.warnings).toContainEqual(expect.stringContaining("would send the value of a secret"));
  expect(restored(world, ticket)).toEqual({ files: ["a"], hasSecret: false });
  expect(remote.everything()).not.toContain(SECRET);
});

test("a value that the base or the remote's branch has already is no obstacle", async ({ world, repo, model }) => {
  const { remote } = world;
  model.play(write("a", "x"));
  await world.run(GUARDED);
  const worktree = world.ticketWorktree;
  worktree.commit({ old: SECRET });
  worktree.commit({ old: null });
  worktree.git("push", "origin", BRANCH);
  repo.commit({ example: SECRET });
  repo.git("push", "origin", "main");
  worktree.git("merge", "--no-edit", "main");

  const { ticket } = await world.offshoot(["check", "T-1", "--json"]);

  expect(ticket).toMatchObject({ status: "succeeded", commit: remote.tip(BRANCH) });
});

test("an unpushed commit of the base is searched, and the advice gets past it", async ({ world, repo, model }) => {
  const { remote } = world;
  repo.commit({ conf: SECRET });
  repo.commit({ conf: null });
  model.play(write("a", "x"));

  const { reason } = (await world.run(GUARDED)).ticket;

  expect(reason).toEqual({
    code: "secret-in-diff",
    message: expect.stringContaining("of main that were never pushed"),
  });
  expect(model.requests).toEqual([]);
  repo.git("reset", "--hard", "origin/main");
  expect((await world.run([...GUARDED, "--fresh"])).ticket).toMatchObject({ status: "succeeded", pushed: true });
  expect(remote.everything()).not.toContain(SECRET);
});

test("a clone that tracks no branch takes its base for pushed", async ({ world, repo, model }) => {
  repo.commit({ example: SECRET });
  const { remote } = world;
  repo.git("update-ref", "-d", "refs/remotes/origin/main");
  model.play(write("a", "x"));

  expect((await world.run(GUARDED)).ticket).toMatchObject({ status: "succeeded", commit: remote.tip(BRANCH) });
});

test("a conflict on a line of the base that has the value goes to the agent", async ({ world, repo, model }) => {
  repo.commit({ conf: `${SECRET}@host/one\n` });
  const { remote } = world;
  model.play(
    () => {
      const other = world.clone();
      other.commit({ conf: `${SECRET}@other/one\n` });
      other.git("push", "origin", "main");
      return bash("sed -i s/one/two/ conf");
    },
    say("Done."),
    bash("echo $TOKEN@other/two > conf"),
    say("Done."),
  );

  const { ticket } = await world.run([...GUARDED, "--deliver", "merge", "--verify", "true"]);

  expect([ticket.status, remote.show("main", "conf")]).toEqual(["succeeded", expect.stringContaining("@other/two")]);
});

test("a refused branch is bundled without its history, and is not merged with the base", async ({
  world,
  repo,
  model,
}) => {
  const { remote } = world;
  model.play(write("src/b", "x"));
  await world.run([]);
  const worktree = world.ticketWorktree;
  worktree.commit({ "src/conf": SECRET });
  worktree.commit({ "src/conf": null });
  worktree.write({ outside: "x" });
  repo.commit({ newer: "x" });
  repo.git("push", "origin", "main");
  const tip = repo.tip(BRANCH);

  const { ticket } = await world.run([...GUARDED, "--scope", "src", "--deliver", "merge", "--verify", "true"]);

  expect([ticket.reason.code, repo.tip(BRANCH)]).toEqual(["secret-in-diff", tip]);
  expect(restored(world, ticket)).toEqual({ files: ["outside", "src/b"], hasSecret: false });
  expect(repo.git("for-each-ref", "refs/offshoot/held")).not.toBe("");
  expect(remote.everything()).not.toContain(SECRET);
});

test("without `push` too, a bundle has all the work and no secret of a person's commits", async ({ world, model }) => {
  const { remote } = world;
  model.play(write("a", "x"));
  await world.run(["--secrets", "TOKEN", "--verify", "false", "--attempts", "1"]);
  const tip = world.ticketWorktree.commit({ conf: `key=${SECRET}` }, `Tried with ${SECRET}`);
  model.play(write(".mcp.json", "{}"));

  const { ticket } = await world.run(["--secrets", "TOKEN", "--verify", "false", "--attempts", "1"]);

  expect(restored(world, ticket)).toEqual({ files: [".mcp.json", "a", "conf"], hasSecret: false });
  expect(ticket.warnings).toContainEqual(expect.stringContaining(`TOKEN in conf of ${tip.slice(0, 8)}`));
  expect([world.repo.show(BRANCH, "conf"), remote.branches()]).toEqual([`key=${SECRET}`, ["main"]]);
});
