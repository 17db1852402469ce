import { expect } from "vitest";
import { openRepository } from "../../src/git/repository.js";
import { whyCacheIsUnsafe } from "../../src/setup/cache/cold.js";
import { test } from "../support/world.js";

const BASE = ["src/util.rs", "src/net/mod.rs", "lib/a.c", "include/a.h", "web/page/index.ts", "main.js"];

test.for<[string, string | null, string[]?]>([
  ["src/util/mod.rs", "the new file src/util/mod.rs could replace src/util.rs in the build without causing a rebuild"],
  ["src/net.rs", "the new file src/net.rs could replace src/net/mod.rs in the build without causing a rebuild"],
  ["web/page.tsx", "the new file web/page.tsx could replace web/page/index.ts in the build without causing a rebuild"],
  ["main.ts", "the new file main.ts could replace main.js in the build without causing a rebuild"],
  ["src/a.cpp", "the new file src/a.cpp could replace lib/a.c in the build without causing a rebuild"],
  ["lib/time.h", "lib/time.h is a new header, which may hide one that the cached build used"],
  ["Makefile.common", "Makefile.common has changed, and build tools may not rebuild what that affects"],
  ["rules/flags.make", "rules/flags.make has changed, and build tools may not rebuild what that affects"],
  ["web/package.json", "web/package.json has changed, and build tools may not rebuild what that affects"],
  ["flags.txt", "flags.txt has changed, and build tools may not rebuild what that affects", ["*.txt"]],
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

test.for([
  ["deletes a file", "rm src/1.c", "src/1.c was deleted"],
  ["renames a file", "git mv src/1.c src/9.c", "src/1.c was deleted"],
  ["changes the recipe", "echo '# Other.' >> Makefile", "Makefile has changed"],
  ["makes a file a link", "ln -sf ../src/a.txt src/1.c", "src/1.c has changed"],
])("work that %s cannot use the cache", async ([, change, cause], { world, repo }) => {
  repo.commit({ "src/1.c": "1\n", Makefile: "all:\n" });
  repo.sh(`${change}; git add -A; git commit -qm change`);
  const { git } = await openRepository(repo.path, { env: world.env, cwd: repo.path, home: world.home });

  expect(await whyCacheIsUnsafe(git, "HEAD^", "HEAD", [])).toContain(cause);
});
