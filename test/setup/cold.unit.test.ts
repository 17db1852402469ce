import { expect } from "vitest";
import { openRepository } from "../../src/git/repository.js";
import { whyCacheIsUnsafe } from "../../src/setup/cache/cold.js";
import { test } from "../support/world.js";

const BASE = ["src/util.rs", "src/net/mod.rs", "lib/a.c", "include/a.h", "web/page/index.ts", "main.js"];

test.for<[string, string | null, string[]?]>([
  ["src/util/mod.rs", "src/util/mod.rs could be taken for src/util.rs"],
  ["src/net.rs", "src/net.rs could be taken for src/net/mod.rs"],
  ["web/page.tsx", "web/page.tsx could be taken for web/page/index.ts"],
  ["main.ts", "main.ts could be taken for main.js"],
  ["src/a.cpp", "src/a.cpp could be taken for lib/a.c"],
  ["lib/time.h", "lib/time.h is a new header"],
  ["Makefile.common", "Makefile.common has changed"],
  ["rules/flags.make", "rules/flags.make has changed"],
  ["web/package.json", "web/package.json has changed"],
  ["flags.txt", "flags.txt has changed", ["*.txt"]],
  ["include/a.h", null],
  ["lib/b.c", null],
  ["tests/util.rs", null],
  ["src/disk/mod.rs", null],
  ["main.test.js", null],
])("writing %s: %s", async ([path, cause, setupInputs = []], { world, repo }) => {
  repo.commit(Object.fromEntries(BASE.map((name) => [name, "old"])));
  repo.commit({ [path]: "new" });
  const { git } = await openRepository(repo.path, { env: world.env, cwd: repo.path, home: world.home });

  expect(await whyCacheIsUnsafe(git, "HEAD^", "HEAD", setupInputs)).toBe(cause);
});
