import { expect } from "vitest";
import { labelled } from "../support/github/events.js";
import { startOn, test } from "../support/github/fixture.js";
import { keyOf, refuseUnsigned } from "../support/github/signing.js";
import { signingKey } from "../support/keys.js";
import { bash } from "../support/scripted-model.js";
import { until } from "../support/world.js";

const BRANCH = "offshoot/issue-1";

test("git's own key signs a checkpoint, finished work and what lands, and the agent cannot read it", async ({
  world,
  repo,
  model,
}) => {
  const key = signingKey(world);
  key.configure(repo);
  repo.git("config", "commit.gpgSign", "true");
  const flags = ["--verify", "test -f b", "--attempts", "1"];
  model.play(bash(`cat '${key.path}'; touch a`));
  await world.run(flags);
  expect([key.verdicts(repo, "main..offshoot/t-1"), model.heard.includes("PRIVATE KEY")]).toEqual(["G", false]);

  const finishing = world.fakeAgent("touch b");
  const { ticket } = await world.run([...flags, ...finishing]);
  expect([key.verdicts(repo, "main..offshoot/t-1"), ticket.commit]).toEqual(["GG", repo.tip("offshoot/t-1")]);

  const landed = await world.run([...flags, "--deliver", "merge"]);
  expect(key.verdicts(repo, "main^!")).toBe("G");
  expect(landed.ticket).toMatchObject({ attempts: 0, commit: repo.tip("main"), cleanup: { removed: true } });
});

test("the post step has a killed run's work signed", async ({ hub, world }) => {
  refuseUnsigned(hub);
  const [, agent] = world.fakeClaude("touch a; sleep 600");
  const { runner, child, done } = startOn(hub, labelled(hub, hub.addIssue()), { sign: "true", "claude-path": agent });
  await until(() => runner.checkout.worktrees().some((path) => runner.checkout.at(path).has("a")));
  child.kill("SIGKILL");
  await done;

  await runner.post();

  expect([keyOf(hub).verdicts(hub.remote, `main..${BRANCH}`), hub.pull(2).draft]).toEqual(["G", true]);
});
