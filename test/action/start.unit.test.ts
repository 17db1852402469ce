// Which commit the Action starts from, and which one its settings come from.
import { expect } from "vitest";
import { updateCheckout } from "../../src/action/checkout.js";
import { trustedSettingsCommit } from "../../src/action/settings-branch.js";
import { openRepository } from "../../src/git/repository.js";
import { markerText } from "../../src/state/github/markers.js";
import { SYSTEM_PATH } from "../support/programs.js";
import { test } from "../support/world.js";

const open = ({ path, home }, env = {}) =>
  openRepository(".", { cwd: path, home, env: { PATH: SYSTEM_PATH, HOME: home, ...env }, agentFolders: [] });

/** A checkout of depth 1, after which main has moved. `step` is an earlier step of the job. */
async function startAfter(world, { step = "", given = {}, env = {}, rewinds = false }) {
  const checkout = world.clone("--depth=1");
  const event = { GITHUB_SHA: checkout.tip(), GITHUB_REF: "refs/heads/main", GITHUB_EVENT_NAME: "issues", ...env };
  if (rewinds) world.repo.git("commit", "--amend", "-m", "Rewritten");
  const tip = world.repo.commit({ "README.md": "Corrected." });
  world.repo.git("push", "--force", "origin", "main");
  checkout.sh(step);
  const before = checkout.tip();
  const warnings = [];
  await updateCheckout(await open(checkout, event), given, (each) => warnings.push(each));
  return { checkout, warnings, at: { [tip]: "tip", [before]: "before" }[checkout.tip()] };
}

test.for([
  ["the event's commit", {}, "tip"],
  ["the same branch as `base`", { given: { base: "main" } }, "tip"],
  ["a push, run again", { env: { GITHUB_EVENT_NAME: "push", GITHUB_RUN_ATTEMPT: "2" } }, "tip"],
  ["a push", { env: { GITHUB_EVENT_NAME: "push" } }, "before"],
  ["a tag or a commit", { step: "git switch --detach" }, "before"],
  ["a branch that the event is not about", { env: { GITHUB_REF: "refs/tags/v1" } }, "before"],
  ["an earlier step's commit", { step: "git commit --allow-empty -m Mine" }, "before"],
  ["a tag as `base`", { step: "git tag v1", given: { base: "v1" } }, "before"],
  ["`push: false`", { given: { push: false } }, "before"],
])("where a checkout ends up: %s", async ([, scenario, expected], { world }) => {
  expect(await startAfter(world, scenario)).toMatchObject({ at: expected, warnings: [] });
});

test("the checkout follows its branch round an earlier step's edits", async ({ world }) => {
  const { checkout, at } = await startAfter(world, { step: "echo mine > src/a.txt" });

  expect([at, checkout.read("src/a.txt"), checkout.read("README.md")]).toEqual(["tip", "mine\n", "Corrected."]);
});

test.for([
  [{ step: "echo mine > README.md" }, /README\.md/],
  [{ rewinds: true }, /no longer has that commit/],
  [{ step: "git remote set-url origin /nowhere" }, /could not be fetched/],
])("a checkout that cannot follow stays, with a warning: %j", async ([scenario, cause], { world }) => {
  expect(await startAfter(world, scenario)).toMatchObject({ at: "before", warnings: [expect.stringMatching(cause)] });
});

test("settings never come from an agent's branch", async ({ world, repo }) => {
  const { remote } = world;
  const messages = {
    release: "Landed\n\nOffshoot-Ticket: T-0",
    "offshoot/t-1": "A person's addition",
    "bot/t-2": "Work\n\nOffshoot-Ticket: T-2",
    "bot/t-3": "A person's addition",
  };
  for (const [branch, message] of Object.entries(messages)) {
    repo.commit({}, message);
    repo.git("push", "origin", `HEAD:refs/heads/${branch}`);
  }
  const opened = await open(world.clone("--depth=1"));
  const from = async (eventName, payload, base) => {
    const event = { eventName, payload: { repository: { default_branch: "main" }, ...payload } };
    const tip = await trustedSettingsCommit(opened, { base }, event);
    return tip && remote.branches().find((branch) => remote.tip(branch) === tip);
  };
  const into = (ref, root, owner = "owner") => ({
    pull_request: {
      body: root && markerText({ kind: "pull", ticket: "T-4", text: "", costUsd: 0, stack: { below: 1, root } }),
      head: { ref: "upper", repo: { full_name: `${owner}/remote` } },
      base: { ref, repo: { full_name: "owner/remote" } },
    },
  });
  const ciOn = (ref) => ({ workflow_run: { pull_requests: [{ head: { ref } }] } });

  for (const [expected, ...event] of [
    ["release", "pull_request", into("release")],
    ["release", "pull_request", into("release", "release")],
    ["release", "pull_request", into("release", "main", "stranger")],
    ["main", "pull_request", into("offshoot/t-1")],
    ["main", "pull_request", into("bot/t-2")],
    ["main", "pull_request", into("bot/t-3", "main")],
    ["main", "pull_request", into("bot/t-3", "main"), "bot/t-3"],
    ["release", "pull_request", into("bot/t-3", "release"), "release"],
    ["main", "check_suite", {}],
    ["main", "status", {}, remote.tip("release")],
    ["main", "status", {}, "offshoot/t-1"],
    ["release", "workflow_run", ciOn("bot/t-3"), "release"],
    ["main", "workflow_run", ciOn("bot/t-3"), "bot/t-3"],
    [null, "schedule", {}],
  ])
    expect(await from(...event), JSON.stringify(event)).toBe(expected);
});
