import { existsSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { agentRuns, HANG, killAll, preloading, untilHanging } from "../support/faults.js";
import { DUMMY_TOKEN } from "../support/git-server.js";
import { test } from "../support/github/fixture.js";
import { Runner } from "../support/runner.js";
import { until } from "../support/world.js";

const wip = (issue) => `refs/offshoot/wip/offshoot/issue-${issue}`;

// However slow the machine is, neither the wait for slow tickets (3.5 s) nor the time to push (5.5 s) runs out.
const PATIENT = `const real = setTimeout;
  setTimeout = (call, ms, ...rest) => real(call, [3500, 5500].includes(ms) ? 60000 : ms, ...rest);`;

test("after a signal, one push saves all work without a secret before any comment, and a fresh clone goes on from it", async ({
  hub,
  world,
}) => {
  const issues = [1, 2, 3].map(() => `#${hub.addIssue({ user: "maintainer" }).number}`);
  const flags = ["--deliver", "pr", "--verify", "true", "--concurrency", "3", "--secrets", "TOKEN"];
  const env = { ...hub.env, GH_TOKEN: DUMMY_TOKEN, TOKEN: "hunter2-hunter2" };
  agentRuns(
    world,
    `if git branch --show-current | grep -q issue-3; then echo $TOKEN > leak.txt; else echo precious > new.txt; fi; ${HANG}`,
  );
  const run = world.start(["run", ...issues, ...flags, "--comment"], {
    cwd: hub.clone().path,
    env: { ...env, ...preloading(world, PATIENT).env },
  });
  const comments = () => [1, 2, 3].flatMap((issue) => hub.saidOn(issue));
  const isAtWork = (comment) => comment.includes("the agent is at work");
  await untilHanging(run, 3);
  await until(() => comments().filter(isAtWork).length === 3);

  const pushes = world.file("pushes", "");
  hub.remote.write({ "hooks/post-receive": `#!/bin/sh\ncut -d' ' -f3 | sort | xargs >> '${pushes}'\n` });
  const killAfterPush = (request, response) => {
    if (request.url.endsWith("/git-receive-pack")) response.on("finish", () => run.child.kill("SIGKILL"));
  };
  hub.git.server.on("request", killAfterPush);
  hub.requests.length = 0;

  run.child.kill("SIGINT");
  await run.done;

  expect([readFileSync(pushes, "utf8"), hub.requests]).toEqual([`${wip(1)} ${wip(2)}\n`, []]);
  expect(hub.remote.everything()).not.toContain("hunter2");

  hub.git.server.off("request", killAfterPush);
  agentRuns(world, ":");
  const { json } = await hub.offshoot(["run", "#1", "#2", ...flags], { env });

  expect(json.tickets).toMatchObject([1, 2].map(() => ({ status: "succeeded", files: ["new.txt"] })));
  expect(hub.remote.refs("refs/offshoot/wip")).toEqual([]);
});

test("after a kill just as that push ends, the post step leaves the branch and no checkpoint", async ({ world }) => {
  const runner = new Runner(world);
  Object.assign(runner.env, preloading(world, PATIENT).env);
  agentRuns(world, `echo precious > new.txt; ${HANG}`);
  const main = runner.start();
  await untilHanging(main);
  world.remote.write({ "hooks/post-receive": `#!/bin/sh\nmkdir '${world.path("pushed")}' && sleep 60\n` });

  main.child.kill("SIGINT");
  await until(() => existsSync(world.path("pushed")));
  await killAll(main);
  await runner.post();

  expect(world.remote.files("offshoot/t-1")).toContain("new.txt");
  expect(world.remote.refs("refs/offshoot/wip")).toEqual([]);
});
