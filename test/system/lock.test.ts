import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { ownIdentity } from "../../src/system/identity.js";
import { lock, tryLock } from "../../src/system/lock.js";
import { test } from "../support/world.js";

test("one holder at a time, even when all find the same dead one", async ({ world }) => {
  const path = world.path("lock");
  world.folder("lock.lock");
  // This process's id, as an earlier process had it.
  writeFileSync(`${path}.holder`, ownIdentity().replace(/\d+$/, "1"));
  const holders = [];
  let holding = 0;

  await Promise.all(
    Array.from({ length: 12 }, async () => {
      await using _held = await lock(path);
      holders.push(++holding);
      await sleep(2);
      holding -= 1;
    }),
  );

  expect(holders).toEqual(Array(12).fill(1));
});

test("a living holder is not robbed", async ({ world }) => {
  await using _held = await lock(world.path("lock"));

  expect(await tryLock(world.path("lock"))).toBeNull();
});

test("a wait for a lock ends with its signal, and those behind it still wait for the holder", async ({ world }) => {
  const path = world.path("lock");
  const first = await lock(path);
  const stop = new AbortController();
  const [second, third] = [lock(path, stop.signal), lock(path)];

  stop.abort({ message: "Stopped." });

  await expect(second).rejects.toThrow("Stopped.");
  expect(await Promise.race([third, sleep(50, "waiting")])).toBe("waiting");
  await first[Symbol.asyncDispose]();
  await (await third)[Symbol.asyncDispose]();
});
