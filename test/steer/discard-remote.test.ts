import { expect } from "vitest";
import { write } from "../support/scripted-model.js";
import { test } from "../support/world.js";

const LAND = ["--deliver", "merge", "--push", "--verify", "test -e wanted"];

test("discarded work on the remote's branch does not land from another clone", async ({ world, model }) => {
  const { remote } = world;
  model.play(write("junk", "x"));
  await world.run([...LAND, "--attempts", "1"]);
  await world.offshoot(["discard", "T-1"]);

  model.play(write("wanted", "x"));
  const { ticket } = await world.run(LAND, { cwd: world.clone().path });

  expect([ticket.landedOn, remote.files("main")]).toEqual(["main", ["README.md", "src/a.txt", "wanted"]]);
  expect(remote.refs("refs/offshoot/kept").map((ref) => remote.show(ref, "junk"))).toEqual(["x"]);
});
