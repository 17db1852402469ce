import { expect } from "vitest";
import { bash } from "../support/scripted-model.js";
import { test } from "../support/world.js";

const ONCE = ["--attempts", "1"];

test("dating the files hides no edit that keeps a file's size and time", async ({ world, repo, model }) => {
  repo.commit({ ".gitignore": ".installed\n", Makefile: ".installed: a\n\tfalse\n", a: "1", b: "2", c: "3" });
  model.play(bash("make -s .installed && cp -p a b"));

  const { ticket } = await world.run([
    "--setup",
    "touch .installed",
    "--verify",
    "make .installed; cp -p a c",
    ...ONCE,
  ]);

  expect(repo.show("offshoot/t-1", "b")).toBe("1");
  expect(ticket.reason.message).toContain("It changed 1 tracked file:\n```\nc\n");
});

test("make writes a tracked file again if `setup` changed it, since that is not shared", async ({
  world,
  repo,
  model,
}) => {
  const Makefile = ".stamp: source\n\tcp source generated; touch .stamp\n";
  repo.commit({ ".gitignore": ".stamp\n", Makefile, source: "new", generated: "old" });
  model.play(bash("echo more >> README.md"));

  const { ticket } = await world.run([
    "--setup",
    "make .stamp",
    "--verify",
    "make .stamp; grep old generated",
    ...ONCE,
  ]);

  expect(ticket.reason.code).toBe("verify-failed");
});
