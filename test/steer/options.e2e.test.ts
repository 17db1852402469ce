import { expect } from "vitest";
import { test, until } from "../support/world.js";
import { held } from "./options.shared.js";

test("`check` and `continue --background` are exit 2 if a shell gets their ticket first", async ({ world }) => {
  await world.run(world.fakeAgent("touch new.txt"));
  const check = await held(world, ["check", "T-1"]);
  const goOn = await held(world, ["continue", "T-1", "More", "--background"]);
  const shell = world.start(["shell", "T-1", "--", "touch open; while [ -e open ]; do sleep .05; done"]);
  await until(() => world.ticketWorktree.has("open"));

  const endings = { check: await check(), continue: await goOn() };

  world.ticketWorktree.write({ open: null });
  await shell.done;
  const refused = { code: 2, stdout: "", stderr: expect.stringContaining("T-1 has a shell open") };
  expect(endings).toMatchObject({ check: refused, continue: refused });
});
