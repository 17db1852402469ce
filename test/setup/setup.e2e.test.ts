import { expect } from "vitest";
import { write } from "../support/scripted-model.js";
import { test } from "../support/world.js";

test("setup is confined, and has the open network once, on the base's inputs", async ({ world, repo, model }) => {
  const registry = await world.serve();
  const secret = world.file("home/private", "x");
  model.play(write("new.txt", "x"));

  const { ticket } = await world.run([
    "--setup",
    `curl -sf ${registry.url} > got && ! cat '${secret}' && ! touch '${repo.path}/x'`,
    "--verify",
    `grep served got && ! curl ${registry.url}`,
  ]);

  expect([ticket.status, registry.asked]).toEqual(["succeeded", ["/"]]);
});
