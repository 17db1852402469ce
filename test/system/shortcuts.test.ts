import { once } from "node:events";
import { expect } from "vitest";
import { RefFiles } from "../../src/git/refs/ref-files.js";
import { withListeners } from "../../src/sandbox/bubblewrap/port-export.js";
import { spawnDetached } from "../../src/system/processes/process.js";
import { SYSTEM_PATH } from "../support/programs.js";
import { test } from "../support/world.js";

test("a ref that git packs while the refs are being listed is not missed", ({ repo }) => {
  const files = RefFiles.of({ gitDir: `${repo.path}/.git`, commonDir: `${repo.path}/.git` });
  const looseNames = files.listLooseRefs.bind(files);
  files.listLooseRefs = (prefix) => {
    repo.git("pack-refs", "--all");
    return looseNames(prefix);
  };

  expect([...files.list(["refs/heads"]).value]).toEqual([["refs/heads/main", repo.tip()]]);
});

test("refs read from their files are those that git lists, loose, packed, moved or symbolic", ({ repo }) => {
  const files = RefFiles.of({ gitDir: `${repo.path}/.git`, commonDir: `${repo.path}/.git` });
  const steps = [
    "git tag -a v1 -m x; git branch a/b; git branch a/c/d; git branch é",
    "git pack-refs --all",
    "git commit --allow-empty -m x; git branch -f a/b; git branch -D a/c/d; git branch a/c",
    "git update-ref refs/remotes/o/main HEAD~; git symbolic-ref refs/remotes/o/HEAD refs/remotes/o/main; git switch --detach",
  ];
  for (const step of steps) {
    repo.sh(step);
    for (const pattern of [
      "refs/heads",
      "refs/heads/a",
      "refs/heads/a/*",
      "refs/heads/main",
      "refs/tags",
      "refs/remotes",
      "refs/none",
    ]) {
      expect([...files.list([pattern]).value].map((pair) => pair.join(" "))).toEqual(
        repo.lines("for-each-ref", "--format=%(refname) %(objectname)", pattern),
      );
    }
    expect([files.resolve("HEAD").value, files.head().value]).toEqual([
      repo.tip(),
      repo.sh("git symbolic-ref -q HEAD").stdout.trim() || null,
    ]);
  }
  expect(
    ["refs/heads/a", "refs/heads/main~1", "refs/heads/../../config"].map((ref) => files.resolve(ref).value),
  ).toEqual([null, undefined, undefined]);
});

test.for([true, false])(
  "every port is handed out of a sandbox, even to a busy process (with perl: %s)",
  async (hasPerl) => {
    const { file, args } = withListeners([18_417, 18_418, 18_419], { file: "true", args: [] }, hasPerl);
    const bwrap = ["--unshare-user", "--unshare-net", "--dev-bind", "/", "/", file, ...args];
    const child = spawnDetached({ file: "bwrap", args: bwrap, env: { PATH: SYSTEM_PATH } }, "/", ["pipe", "ipc"]);
    const ports = [];
    child.on("message", (port, server) => ports.push([port, server.address().port]) && server.close());
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300);

    await once(child, "disconnect");

    expect(ports).toEqual([18_417, 18_418, 18_419].map((port) => [port, port]));
  },
);
