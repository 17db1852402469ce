import { rmSync } from "node:fs";
import { expect } from "vitest";
import { addTickets, playOneFileEach } from "../support/backlog.js";
import { labelled } from "../support/github/events.js";
import { runOn, startOn, test } from "../support/github/fixture.js";
import { keyOf, refuseUnsigned } from "../support/github/signing.js";
import { signingKey } from "../support/keys.js";
import { bash, say, write } from "../support/scripted-model.js";
import { DUMMY_KEY } from "../support/world.js";

const BRANCH = "offshoot/issue-1";
const BY_HAND = { name: "workflow_dispatch", payload: {} };

test("a key that does not work is a warning under commit.gpgsign, and stops `sign` before anything is spent", async ({
  world,
  repo,
  model,
}) => {
  const key = signingKey(world);
  key.configure(repo);
  repo.git("config", "user.signingKey", world.path("missing"));
  repo.git("config", "commit.gpgSign", "true");

  const refused = await world.run(["--sign"]);
  expect([refused.code, model.requests.length]).toEqual([2, 0]);
  expect(refused.stderr).toMatch(/`sign` is on, but no commit can be signed[\s\S]*user\.signingkey/);

  model.play(write("a", "x"));
  const { ticket } = await world.run();
  expect([ticket.status, ticket.warnings]).toEqual(["succeeded", [expect.stringContaining("could not be signed")]]);

  key.configure(repo);
  const again = await world.run(["--sign"]);
  expect([again.ticket.attempts, key.verdicts(repo, "main..offshoot/t-1")]).toEqual([0, "G"]);
});

test.for(["commit", "merge"])(
  "under `sign` and `deliver: %s`, nothing is pushed once the key is gone",
  async (deliver, { world, repo, model }) => {
    const { remote } = world;
    const key = signingKey(world);
    key.configure(repo);
    model.play(() => {
      rmSync(key.path);
      return write("a", "x");
    });

    const { ticket } = await world.run(["--sign", "--push", "--deliver", deliver, "--verify", "true"]);

    expect(ticket).toMatchObject({ reason: { code: "sign-failed" }, pushed: false, bundle: expect.any(String) });
    expect(remote.lines("log", "--branches", "--format=%s")).toEqual(["Start"]);
  },
);

test("with no key GitHub signs a checkpoint and then a merge, with modes and links intact", async ({
  hub,
  world,
  model,
}) => {
  hub.self = "some-app[bot]";
  refuseUnsigned(hub);
  const issue = hub.addIssue();
  const inputs = { sign: "true", "sign-off": "true", verify: "test -f b", attempts: "1" };
  model.play(bash("mkdir -p bin && echo x > bin/é && chmod +x bin/é && ln -s bin/é link && rm README.md"));
  const first = await runOn(hub, labelled(hub, issue), inputs);
  expect([first.ticket.pushed, keyOf(hub).verdicts(hub.remote, `main..${BRANCH}`)]).toEqual([true, "G"]);

  world.repo.commit({ other: "x" });
  world.repo.git("push", "origin", "main");
  model.play(write("b", "x"));
  const { ticket } = await runOn(hub, labelled(hub, issue), inputs);

  expect(ticket).toMatchObject({ status: "succeeded", commit: hub.remote.tip(BRANCH), warnings: [] });
  expect(keyOf(hub).verdicts(hub.remote, `main..${BRANCH}`)).toBe("GG");
  expect(hub.remote.tip(`${BRANCH}^2`)).toBe(hub.remote.tip("main"));
  expect(
    hub.remote
      .lines("ls-tree", "-r", "--format=%(objectmode) %(path)", BRANCH)
      .map((line) => line.replace(/".*"/, "bin/é")),
  ).toEqual([...["100644 b", "100755 bin/é", "120000 link", "100644 other", "100644 src/a.txt"]]);
  const [author, signOff] = hub.remote.lines(
    "log",
    "-1",
    "--format=%an <%ae>%n%(trailers:key=Signed-off-by,valueonly)",
    BRANCH,
  );
  expect([author, signOff]).toEqual(Array(2).fill("some-app[bot] <7+some-app[bot]@users.noreply.github.com>"));
  expect(hub.remote.refs("refs/offshoot")).toEqual([]);
});

test("GitHub signs what the merge queue lands", async ({ hub, repo, model }) => {
  addTickets(repo, { A: "", B: "", C: "" });
  repo.git("push", "origin", "main");
  refuseUnsigned(hub);
  playOneFileEach(model);

  const { runner } = await runOn(hub, BY_HAND, {
    tickets: "tickets",
    deliver: "merge",
    verify: "sleep 1",
    sign: "true",
  });

  const range = `${repo.tip()}..main`;
  expect(keyOf(hub).verdicts(hub.remote, range)).toBe("GGG");
  expect(runner.result.tickets.map(({ commit }) => commit).sort()).toEqual(hub.remote.lines("rev-list", range).sort());
  expect([hub.remote.refs(), runner.checkout.worktrees()]).toEqual([["refs/heads/main"], []]);
});

test("a personal token cannot sign, which is said before anything is spent", async ({ hub, model }) => {
  hub.self = "maintainer";

  const { code, stdout } = await runOn(hub, labelled(hub, hub.addIssue()), { sign: "true" });

  expect([code, model.requests.length]).toEqual([2, 0]);
  expect(stdout).toContain("not for a personal access token");
});

test("a signed commit with other files than were checked is not pushed", async ({ hub, model }) => {
  // The first commit that GitHub signs is the trial.
  hub.wrongTrees = [undefined, hub.remote.tip("main^{tree}")];
  model.play(write("a", "x"), say("Added it."));

  const { ticket } = await runOn(hub, labelled(hub, hub.addIssue()), { sign: "true" });

  expect([ticket.reason.code, hub.remote.refs()]).toEqual(["sign-failed", ["refs/heads/main"]]);
});

test("nor is one whose files are right, if GitHub changed those of a commit below it", async ({ hub, model }) => {
  hub.wrongTrees = [undefined, hub.remote.tip("main:src")];
  model.play(() => {
    const { checkout } = runner;
    checkout.git("update-ref", `refs/heads/${BRANCH}`, checkout.git("commit-tree", "-p", BRANCH, "-mx", "HEAD^{tree}"));
    return write("a", "x");
  });

  const { runner, done } = startOn(hub, labelled(hub, hub.addIssue()), { sign: "true" });
  await done;

  expect([runner.result.tickets[0].reason, hub.remote.refs()]).toEqual([
    { code: "sign-failed", message: expect.stringContaining("its files or its parents differ") },
    ["refs/heads/main"],
  ]);
});

test("GitHub is not shown work that holds a secret", async ({ hub, model }) => {
  model.play(write("a", DUMMY_KEY));

  const { ticket } = await runOn(hub, labelled(hub, hub.addIssue()), { sign: "true", attempts: "1" });

  expect(ticket.reason.code).toBe("secret-in-diff");
  expect(hub.remote.git("cat-file", "--batch-all-objects", "--batch")).not.toContain(DUMMY_KEY);
});

test("sweep removes an upload that a killed run left, and not one that is in use", async ({ hub }) => {
  const [old, inUse] = [1, Math.floor(Date.now() / 1000)].map((time) => `refs/offshoot/sign/${time}-abc`);
  for (const ref of [old, inUse]) hub.remote.git("update-ref", ref, "main");

  const { json } = await hub.offshoot(["sweep", "--push"]);

  expect([json.expiredRefs, hub.remote.refs("refs/offshoot")]).toEqual([[old], [inUse]]);
});
