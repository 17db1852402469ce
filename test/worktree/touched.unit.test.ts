import { execFileSync } from "node:child_process";
import { expect } from "vitest";
import { timeAfterWrites, touchedSince } from "../../src/worktree/touched.js";
import { test } from "../support/world.js";

const FILES = { ".git": "", "a/one": "1", "a/two": "2", "b/.git/HEAD": "", "b/-x\n y": "" };

test.for([
  ["true", []],
  ["echo 3 > a/one && touch -r a/two a/one", ["a/one"]],
  ["chmod +x b/-x*", ["b/-x\n y"]],
  ["rm a/one", ["a/"]],
  ["mkdir c && ln -s ../a c/link", ["/", "c/", "c/link"]],
  ["echo x > .git && echo x > b/.git/HEAD", ["b/.git/HEAD"]],
  ["touch a/$'\\xff'", null],
])("both searches for changed files agree after `%s`", async ([script, wanted], { world }) => {
  const cwd = world.folder("checkout", FILES);
  const time = await timeAfterWrites(cwd);

  execFileSync("bash", ["--norc", "-c", script], { cwd, env: world.env });

  for (const isLarge of [false, true]) {
    const touched = await touchedSince(cwd, time, isLarge);
    const paths = touched?.map(({ path, isFolder }) => (isFolder ? `${path}/` : path));
    expect(paths?.sort() ?? null).toEqual(wanted);
  }
});
