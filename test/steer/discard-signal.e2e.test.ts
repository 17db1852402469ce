import { existsSync } from "node:fs";
import { expect } from "vitest";
import { atGit } from "../support/faults.js";
import { test, until } from "../support/world.js";

test.for(["fetch", "ls-remote"])(
  "a signal during `git %s` leaves a ticket discarded, with no advice to run again",
  async (call, { world, repo }) => {
    const { remote } = world;
    await world.run(["--push", ...world.fakeAgent("touch a")]);
    atGit(world, `*${call} *`, 'touch "$ROOT/waiting"; exec sleep 60');

    const { child, done } = world.start(["discard", "T-1", "--json"]);
    await until(() => existsSync(world.path("waiting")));
    child.kill("SIGTERM");
    const { json } = await done;

    expect([repo.branches(), remote.branches()]).toEqual([["main"], ["main", "offshoot/t-1"]]);
    expect(json.warnings.join()).toContain("The command was stopped before the remote answered.");
    expect(json.warnings.join()).not.toContain("Run again");
  },
);
