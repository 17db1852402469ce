import { expect } from "vitest";
import { ROOT } from "../support/programs.js";
import { test } from "../support/world.js";

const soak = (world, ...args) => world.spawn("npm", ["run", "--silent", "soak", "--", ...args], { cwd: ROOT }).done;

test.for([
  [7, "vanish+reject"],
  [14, "person+kill"],
  [35, "model+prune"],
])("seed %i of the soak, with the faults %s, breaks no invariant", async ([seed, faults], { world }) => {
  const { code, stdout, stderr } = await soak(world, "--seeds", String(seed));

  expect(code, stdout + stderr).toBe(0);
  expect(stdout).toContain(faults);
  expect(stdout).toMatch(/[1-9]\d* edits, [1-9]\d* tips checked/);
});

test("the soak refuses a fault that it does not know", async ({ world }) => {
  expect(await soak(world, "--faults", "kill,flood")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('`faults` has "flood"'),
  });
});
