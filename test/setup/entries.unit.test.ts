import { readFileSync, utimesSync } from "node:fs";
import { expect, onTestFinished, vi } from "vitest";
import * as z from "zod";
import { Secrets } from "../../src/contract/secrets.js";
import { pack } from "../../src/setup/store/archive.js";
import { Entries } from "../../src/setup/store/entries.js";
import { test } from "../support/world.js";

const [KB, DAY] = [1024, 86_400_000];
const { signal } = new AbortController();

function store(world) {
  const entries = new Entries(world.path("store"), { bytes: 600 * KB, ageMs: DAY });
  const put = (key, content) =>
    entries.put(key, {
      folder: world.folder(key, { file: content }),
      paths: ["file"],
      facts: key,
      secrets: new Secrets({}),
      signal,
    });
  return { put, find: (key) => entries.find(key, z.string()) };
}

test("the entry that was used longest ago makes room, and one over the limit is refused", async ({ world }) => {
  const { put, find } = store(world);
  const content = "x".repeat(200 * KB);
  await put("a", content);
  await put("b", content);
  for (const key of ["a", "b"]) utimesSync(world.path("store/entries", key), 1000, key === "a" ? 1000 : 2000);
  await (await find("a")).unpackInto(world.folder("out"), signal);

  await put("c", content);

  await expect(put("d", content.repeat(4))).rejects.toThrow("over the limit");
  const found = await Promise.all(["a", "b", "c", "d"].map(find));
  expect(found.map((each) => each?.facts)).toEqual(["a", undefined, "c", undefined]);
});

test.for([2 * DAY, -DAY])("an entry is a miss when the clock has moved by %d ms", async (ms, { world }) => {
  const { put, find } = store(world);
  await put("a", "x");
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + ms);
  onTestFinished(() => clock.mockRestore());

  expect(await find("a")).toBeNull();
});

test("a secret is found where two pieces of the archive meet, and no part of it is written", async ({ world }) => {
  // The file's content follows three blocks of headers.
  const before = "x".repeat(4096 * KB - 3 * 512 - 5);

  const folder = world.folder("in", { file: `${before}a-secret-value` });
  const packing = { mostBytes: 8000 * KB, secrets: new Secrets({ TOKEN: "a-secret-value" }), signal };

  await expect(pack(folder, ["file"], world.path("out.tar"), packing)).rejects.toThrow("the value of TOKEN");
  expect(readFileSync(world.path("out.tar")).includes("a-sec")).toBe(false);
});
