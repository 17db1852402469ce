import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { MERGE } from "../support/backlog.js";
import { agentRuns, atGit, killAtGit } from "../support/faults.js";
import { test } from "../support/world.js";

const FAST_FORWARD = "merge --ff-only*";
const WORK =
  "echo two >> src/a.txt; rm README.md; mkdir -p new/deep README.md; seq 60000 | tee new/deep/b.txt > README.md/c";
const status = (repo) => repo.lines("status", "--porcelain", "--untracked-files=all");

test("a disk that fills up while the base moves leaves the checkout as it was, and a rerun needs no model", async ({
  world,
}) => {
  const disk = world.folder("disk");
  atGit(
    world,
    FAST_FORWARD,
    `cat /dev/zero > "$ROOT/disk/filler" 2>/dev/null; truncate -s -100000 "$ROOT/disk/filler"`,
  );
  agentRuns(world, WORK);
  const run = (name) => `"$0" "$1" run --id T-1 --prompt x ${MERGE.join(" ")} --report-dir "$2/${name}" >/dev/null`;
  const script = `git clone -q "$2/repo" "$2/disk/repo"; cd "$2/disk/repo"; echo mine > mine.txt
    ${run("first")}; git status --porcelain; ls; rm ../filler; ${run("second")}; git status --porcelain`;
  const smallDisk = ["--unshare-user", "--dev-bind", "/", "/", "--size", `${4 * 2 ** 20}`, "--tmpfs", disk];

  const { stdout } = await world.spawn("bwrap", [
    ...smallDisk,
    "sh",
    "-c",
    script,
    process.execPath,
    `${world.product}/dist/cli/index.js`,
    world.root,
  ]).done;

  const [first, second] = ["first", "second"].map(
    (name) => JSON.parse(readFileSync(world.path(name, "result.json"), "utf8")).tickets[0],
  );
  expect(stdout).toBe("?? mine.txt\nREADME.md\nmine.txt\nsrc\n?? mine.txt\n");
  expect([first.reason.code, second.landedOn, second.attempts]).toEqual(["disk-full", "main", 0]);
});

test.for([
  ["while the files are written", FAST_FORWARD, `(ulimit -f 100; $REAL "$@")`],
  ["when they have been", FAST_FORWARD, `$REAL "$@"; mv "$GIT_DIR/index" "$ROOT/repo/.git/index"`],
])(
  "after a kill %s, sweep puts the checkout right, and the ticket then lands",
  async ([, call, script], { world, repo }) => {
    repo.commit({ "staged.txt": "old" });
    repo.sh("echo new > staged.txt; git add staged.txt; echo mine > mine.txt");
    agentRuns(world, WORK);
    await killAtGit(world, MERGE, call, script);
    expect(repo.has("README.md/c")).toBe(true);

    const { stderr } = await world.offshoot(["sweep"]);

    expect([status(repo), repo.has("new"), stderr]).toEqual([
      ["M  staged.txt", "?? mine.txt"],
      false,
      expect.stringContaining("half updated"),
    ]);
    expect((await world.run(MERGE)).ticket).toMatchObject({ landedOn: "main", attempts: 0 });
    expect([status(repo), repo.read("src/a.txt")]).toEqual([["M  staged.txt", "?? mine.txt"], "one\ntwo\n"]);
  },
);

test("what a person edits in a half-updated checkout stays, and what they had deleted stays deleted", async ({
  world,
  repo,
}) => {
  repo.commit({ "other.txt": "other\n" });
  repo.write({ "other.txt": null });
  agentRuns(world, `${WORK}; echo more >> other.txt`);
  await killAtGit(world, MERGE, FAST_FORWARD, `$REAL "$@"`);
  repo.write({ "src/a.txt": "precious", "README.md/c": "1\n" });

  const { stderr } = await world.offshoot(["sweep"]);

  expect([repo.has("other.txt"), repo.read("src/a.txt"), repo.read("README.md/c")]).toEqual([false, "precious", "1\n"]);
  expect(stderr).toContain("are left as they are: README.md/c, src/a.txt");
});
