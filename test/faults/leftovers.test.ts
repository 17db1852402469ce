import { utimesSync } from "node:fs";
import { expect } from "vitest";
import { test } from "../support/world.js";

const SCRATCH = "home/.local/state/offshoot/tmp";

test("the scratch of a run in another container goes when it has been silent for ten minutes", async ({ world }) => {
  const ages = {
    "0000beef-1-77.dead": 11,
    "0000beef-2-77.alive": 9,
    "0000beef-2-77.itsOther": 11,
    "not-offshoots": 11,
  };
  for (const [name, minutes] of Object.entries(ages)) {
    const time = new Date(Date.now() - minutes * 60_000);
    utimesSync(world.folder(`${SCRATCH}/${name}`, { file: "" }), time, time);
  }

  await world.offshoot(["sweep"]);

  expect(world.scratch()).toEqual(Object.keys(ages).slice(1));
});
