import { symlinkSync } from "node:fs";
import { expect } from "vitest";
import { bash, write } from "../support/scripted-model.js";
import { test } from "../support/world.js";
import { withPath } from "./host-programs.shared.js";

test("without a sandbox, the project's own commands still find its tools", async ({ world, repo, model }) => {
  repo.commit({ "bin/check": "#!/bin/sh" });
  model.play(write("new.txt", "x"));

  const { ticket } = await world.run(["--isolation", "none", "--verify", "check"], withPath(world, `${repo.path}/bin`));

  expect(ticket.status).toBe("succeeded");
});

test("without a sandbox, a program that is linked to the user's checkout does not hide broken work", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({ cli: "#!/bin/sh" });
  symlinkSync(`${repo.path}/cli`, `${world.folder("tools")}/linked`);
  model.play(bash("printf '\\nexit 3' >> cli"));
  const flags = [...world.unconfined, "--verify", "linked", "--attempts", "1"];

  const { ticket } = await world.run(flags, withPath(world, world.path("tools")));

  expect(ticket.reason).toEqual({ code: "verify-failed", message: expect.stringContaining("exit code 3") });
});

test("doctor lists what the sandbox sees, and the folders on PATH that Offshoot passes over", async ({
  world,
  repo,
}) => {
  const tools = world.folder("home/tools", { tool: "#!/bin/sh" });

  const { json } = await world.offshoot(["doctor", "--json"], withPath(world, tools, `${repo.path}/bin`));

  const { detail } = json.checks.find(({ name }) => name === "sandbox");
  expect(detail.split("Offshoot takes no program")).toEqual([
    expect.stringContaining(`\n  ${tools}\n`),
    expect.stringContaining(`${repo.path}/bin`),
  ]);
});
