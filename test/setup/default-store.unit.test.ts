import { chmodSync, existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import * as z from "zod";
import { Secrets } from "../../src/contract/secrets.js";
import { copyInto } from "../../src/setup/copy.js";
import { stampOfPrograms, stampOfReadable, stampOfToolchains } from "../../src/setup/store/host-inputs.js";
import { findCacheDir, makePrivateFolder } from "../../src/setup/store/location.js";
import { UnpackedEntries } from "../../src/setup/store/unpacked.js";
import { test } from "../support/world.js";

const KB = 1024;
const { signal } = new AbortController();

function store(world) {
  const entries = new UnpackedEntries(world.path("store"), { bytes: 600 * KB, ageMs: 60_000 });
  const put = (key, content = "x".repeat(200 * KB)) => {
    const folder = world.folder(key, { "home/file": content });
    const secrets = new Secrets({ TOKEN: "a-secret-value" });
    return entries.put(key, { folder, paths: ["home"], facts: key, secrets, signal });
  };
  return { put, find: async (key) => (await entries.find(key, z.string()))[0] };
}

test("an entry makes room only once no command uses it, and one with a secret is refused", async ({ world }) => {
  const { put, find } = store(world);
  await put("a");
  const borrowed = await (await find("a")).borrow(signal);

  for (const key of ["b", "c"]) await put(key);
  expect(readFileSync(join(borrowed.path, "home/file")).length).toBe(200 * KB);

  await borrowed[Symbol.asyncDispose]();
  await put("d");
  await expect(put("e", "a-secret-value")).rejects.toThrow("the value of TOKEN");
  const found = await Promise.all(["a", "b", "c", "d", "e"].map(find));
  expect([found.map((each) => each?.facts ?? "-").join(""), existsSync(borrowed.path)]).toEqual(["--cd-", false]);
});

test("a damaged entry is deleted even if the next one cannot be stored", async ({ world }) => {
  const { put } = store(world);
  const file = world.file("store/entries/old.0/files/home/file", "x");

  await expect(put("a", "a-secret-value")).rejects.toThrow("the value of TOKEN");

  expect(existsSync(file)).toBe(false);
});

test("a copy that fails for many files gives one error", async ({ world }) => {
  const copying = copyInto(world.folder("from"), world.folder("to"), ["a", "b"], signal);

  await expect(copying).rejects.toThrow(/could not be copied: cp: .*from\/a.*$/);
});

test.for([
  ["deleted", (file) => rmSync(file)],
  ["cut short", (file) => writeFileSync(file, "")],
  ["made executable", (file) => chmodSync(file, 0o755)],
])("an entry in which a file was %s is not used", async ([, damage], { world }) => {
  const { put, find } = store(world);
  await put("a");
  await using borrowed = await (await find("a")).borrow(signal);

  damage(join(borrowed.path, "home/file"));

  await expect((await find("a")).borrow(signal)).rejects.toThrow("changed or deleted");
  expect(await find("a")).toBeUndefined();
});

test("the folder is made private, unless others could have written to it", async ({ world }) => {
  const path = world.path("cache/offshoot/results");
  await makePrivateFolder(path);
  expect(statSync(path).mode & 0o777).toBe(0o700);

  for (const folder of [path, world.path("cache")]) {
    chmodSync(folder, 0o777);
    await expect(makePrivateFolder(path)).rejects.toThrow(`other users can write to ${folder}.`);
  }
});

test("only the command line has a default, and a default in a checkout is no error", async ({ world }) => {
  const path = world.path("repo/.cache/results");
  const host = { defaultCacheDir: path, agentFolders: [] };

  expect(await findCacheDir({}, { agentFolders: [] }, [])).toBeNull();
  expect(await findCacheDir({ cacheDir: "none" }, host, [])).toBeNull();
  expect(await findCacheDir({}, host, [world.path("repo")])).toEqual({ kind: "default", path, isInCheckout: true });
});

test.for([
  ["lib/src/a.js", true],
  ["lib/state/run.json", false],
  ["bin/protoc", true],
  ["bin/unrelated", false],
  ["home/.asdf/installs/nodejs/22.2.0/bin/node", true],
  ["home/.pyenv/versions/3.13.1/bin/python", true],
])("writing %s outdates a result: %s", async ([path, isOutdated], { world }) => {
  for (const file of ["lib/src/a.js", "bin/protoc", "home/.asdf/installs/nodejs/22.1.0/bin/node"]) world.file(file, "");
  const stamps = async () => [
    await stampOfReadable([world.path("lib")], [world.path("lib/state")]),
    await stampOfPrograms(["protoc"], { PATH: world.path("bin") }),
    await stampOfToolchains({ home: world.home, env: {}, userEnv: {} }),
  ];
  const before = await stamps();

  world.file(path, "new");

  expect((await stamps()).join() !== before.join()).toBe(isOutdated);
});
