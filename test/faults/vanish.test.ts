import { existsSync } from "node:fs";
import { expect } from "vitest";
import { say, write } from "../support/scripted-model.js";
import { test } from "../support/world.js";

const FLAGS = ["--push", "--verify", "test -e fixed"];

test("a remote that refuses such refs is a warning, and without push nothing is sent", async ({ world, model }) => {
  world.remote.write({
    "hooks/update": `#!/bin/sh\ntouch '${world.path("asked")}'\ncase $1 in refs/heads/*) ;; *) exit 1;; esac`,
  });
  model.play(write("first.txt", ""), say("Done."), write("fixed", ""));

  await world.run(["--verify", "test -e fixed"], { cwd: world.clone().path });
  expect(existsSync(world.path("asked"))).toBe(false);
  const { ticket } = await world.run(FLAGS);

  expect(ticket).toMatchObject({
    status: "succeeded",
    warnings: [expect.stringContaining("work so far could not be pushed")],
  });
});
