import { expect } from "vitest";
import { ciEnded, commented } from "../support/github/events.js";
import { runOn, test } from "../support/github/fixture.js";
import { bash, say, write } from "../support/scripted-model.js";
import { shown, writesOf } from "./converge-support.js";
import { openOwnPull } from "./own-pull.js";

const BRANCH = "offshoot/issue-1";
const PR = ["run", "#1", "--deliver", "pr"];

test("unfinished work is a draft with its labels and what is missing, and gets its title, reviewers and auto-merge when it is finished", async ({
  hub,
  model,
}) => {
  hub.addIssue();
  hub.mergeMethods.squash = false;
  const verify = "test -f b || { echo b is missing; exit 1; }";
  const flags = [...PR, "--auto-merge", "--subject", "{proposed}", "--verify", verify, "--attempts", "1"];
  flags.push("--pr-labels", "by agent, small", "--pr-reviewers", "@maintainer nobody owner/core other/core");
  model.play(write("a", "x"));
  const first = await hub.offshoot(flags);
  const pull = hub.pulls.get(2);
  expect([first.code, pull.draft]).toEqual([1, true]);
  expect([hub.issues.get(2).labels, pull.reviewers, pull.autoMerge]).toEqual([["by agent", "small"], [], undefined]);
  expect(hub.pull(2).body).toMatch(/unfinished \(`verify-failed`\)[\s\S]*\nb is missing[\s\S]*failed with exit code 1/);
  expect(hub.saidOn(1)).toEqual([expect.stringMatching(/failed \(verify-failed\)[\s\S]*Draft pull request #2/)]);

  model.play(write("b", "x"), say("Subject: feat: add b"));
  const { code, ticket } = await hub.offshoot(flags);

  expect([code, pull.draft, hub.pull(2).body.includes("unfinished")]).toEqual([0, false, false]);
  expect([hub.pull(2).title, pull.reviewers]).toEqual(["feat: add b", ["maintainer", "team core"]]);
  expect(pull.autoMerge).toEqual({ head: hub.remote.tip(BRANCH), method: "MERGE" });
  expect(ticket.warnings).toEqual([
    expect.stringContaining("No review was requested from other/core"),
    expect.stringMatching(/^nobody could not/),
  ]);

  pull.autoMerge = null;
  await hub.offshoot(flags);
  expect([pull.autoMerge, pull.reviewers.length]).toEqual([null, 2]);
});

test("auto-merge is off by the time that a later push arrives, and is on again only for checked work", async ({
  hub,
  model,
}) => {
  hub.addIssue();
  const pull = await openOwnPull(hub, { a: "x" }, { autoMerge: "on" });
  const armedAtPush = [];
  hub.git.server.on("request", ({ url }) => url.endsWith("/git-receive-pack") && armedAtPush.push(pull.autoMerge));

  model.play(write("b", "x"));
  await runOn(hub, commented(hub, 2, "/offshoot more"), { "auto-merge": "true" });
  expect([armedAtPush, pull.autoMerge]).toEqual([[null], { head: hub.remote.tip(BRANCH), method: "SQUASH" }]);

  const head = hub.remote.tip(BRANCH);
  hub.fail("graphql", 403, { times: 9 });
  model.play(write("c", "x"));
  const stuck = await runOn(hub, commented(hub, 2, "/offshoot more"), { deliver: "commit" });
  hub.faults = [];
  expect([stuck.ticket.reason.message, hub.remote.tip(BRANCH)]).toEqual([
    expect.stringContaining("could not be turned off"),
    head,
  ]);

  const failed = await runOn(hub, commented(hub, 2, "/offshoot more"), {
    deliver: "commit",
    verify: "false",
    attempts: "1",
  });
  expect([failed.ticket.pushed, pull.autoMerge]).toEqual([true, null]);
});

test("a repair turns auto-merge on again, unless a person has turned it off", async ({ hub, model }) => {
  hub.addIssue();
  const pull = await openOwnPull(hub, { a: "x" }, { autoMerge: "on" });
  const repair = async (name, inputs) => {
    hub.addCheck(BRANCH, "unit", "failure");
    model.play(write(name, "x"));
    expect((await runOn(hub, ciEnded(hub), inputs)).ticket.pushed).toBe(true);
  };

  await repair("b");
  expect(pull.autoMerge.head).toBe(hub.remote.tip(BRANCH));

  pull.autoMerge = null;
  await repair("c", { "auto-merge": "true" });
  expect(pull.autoMerge).toBeNull();
});

test("auto-merge goes off on a person's pull request that gets a commit", async ({ hub, model }) => {
  model.play(write("a", "x"));
  const theirs = Object.assign(hub.openPull({ b: "x" }), { autoMerge: { method: "SQUASH" } });

  const { ticket } = await runOn(hub, commented(hub, theirs.number, "/offshoot more"), { "auto-merge": "true" });

  expect([ticket.pushed, theirs.autoMerge, ticket.warnings]).toEqual([
    true,
    null,
    [expect.stringContaining("was turned off")],
  ]);
});

test("where GitHub will not arm it there is a warning, and nothing is merged", async ({ hub, model }) => {
  hub.addIssue();
  hub.hasPendingRules = false;
  model.play(write("a", "x"));

  const { ticket } = await hub.offshoot([...PR, "--auto-merge"]);

  expect(ticket).toMatchObject({
    status: "succeeded",
    warnings: [expect.stringMatching(/a person has to merge #2.*clean status/)],
  });
  expect([hub.pull(2).state, hub.remote.files("main")]).toEqual(["open", ["README.md", "src/a.txt"]]);
});

test("finished work is not armed if its pull request goes into another of Offshoot's branches", async ({
  hub,
  repo,
  model,
}) => {
  repo.git("push", "origin", "main:refs/heads/offshoot/other");
  hub.addIssue();
  model.play(write("a", "x"));

  const { ticket } = await hub.offshoot([...PR, "--auto-merge", "--base", "offshoot/other"]);

  expect([ticket.status, hub.pulls.get(2).autoMerge, ticket.warnings]).toEqual([
    "succeeded",
    undefined,
    ["Auto-merge is not turned on, since the pull request goes into offshoot/other."],
  ]);
});

test("work that weakens tests is not armed, nor by a rerun, which writes nothing", async ({ hub, repo, model }) => {
  repo.commit({ "test/a.sh": "grep -q one src/a.txt\n" });
  repo.git("push", "origin", "main");
  hub.addIssue();
  model.play(bash("echo two > src/a.txt; echo true > test/a.sh"));
  const run = async (attempts) => {
    const { ticket } = await hub.offshoot([...PR, "--auto-merge", "--verify", "sh test/a.sh", "--attempts", "1"]);

    expect(ticket).toMatchObject({ status: "succeeded", attempts });
    expect([ticket.warnings.at(-1), hub.pulls.get(2).autoMerge]).toEqual([
      expect.stringContaining("weakens tests"),
      undefined,
    ]);
  };

  await run(1);

  expect(await writesOf(hub, () => run(0))).toEqual([]);
  expect(shown(hub)).toMatchObject([{ autoMerge: null, body: expect.stringContaining("tests-weakened") }]);
});

test.for([
  ["finished", "true", false],
  ["unfinished", "false", true],
])(
  "%s work is pushed though the base's workflows changed meanwhile",
  async ([, verify, draft], { hub, world, repo, model }) => {
    hub.addIssue();
    world.file(
      "remote.git/hooks/pre-receive",
      `#!/bin/bash\nwhile read old new ref; do [[ $ref = refs/heads/offshoot/* ]] && ! git diff --quiet main $new -- .github/workflows &&
      { echo 'refusing to allow a GitHub App to create or update workflow'; exit 1; }; done; exit 0\n`,
    );
    model.play(() => {
      repo.commit({ ".github/workflows/ci.yml": "on: push\n" });
      repo.git("push", "origin", "main");
      return write("a", "x");
    });

    const { ticket } = await hub.offshoot([...PR, "--verify", verify, "--attempts", "1"]);

    expect(ticket).toMatchObject({ attempts: 1, files: ["a"], pullRequest: { draft }, bundle: null });
  },
);
