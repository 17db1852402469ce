import { readdirSync, statSync, utimesSync } from "node:fs";
import { expect } from "vitest";
import { MERGE } from "../support/backlog.js";
import { agentRuns, HANG, hurrying, killAll, killAtGit, untilHanging } from "../support/faults.js";
import { bash, hang } from "../support/scripted-model.js";
import { processesWith, test, until } from "../support/world.js";

const SCRATCH = "home/.local/state/offshoot/tmp";

function leftIn(world) {
  const { repo } = world;
  const files = repo.sh(
    "find .git -name '*.lock' -o -path '.git/offshoot/*' -type f -o -path '.git/worktrees/*'; ls -d ../repo-worktrees",
  ).stdout;
  return [
    ...files.split("\n").filter(Boolean),
    ...repo.refs("refs/heads/offshoot"),
    ...repo.refs("refs/offshoot/tmp"),
    ...world.scratch(),
  ];
}

const ENTRY = ".git/worktrees/t-1";
const lock = `echo initializing > ${ENTRY}/locked`;
const KILLS = [
  ["as git begins to add the worktree", "worktree add*", `mkdir -p ${ENTRY}; ${lock}`],
  ["before the worktree has a HEAD", "worktree add*", `$REAL "$@"; ${lock}; printf %040d 0 > ${ENTRY}/HEAD`],
  ["before git unlocks the worktree", "worktree add*", `$REAL "$@"; ${lock}`],
  [
    "while the branch is deleted",
    "update-ref -m offshoot -z --stdin",
    `while IFS= read -rd "" field && [[ $field != delete* ]]; do printf '%s\\0' "$field"; done | $REAL "$@"
    touch .git/packed-refs.lock .git/refs/heads/offshoot/t-1.lock`,
  ],
];

test.for(KILLS)("the next run removes all that a kill %s left", async ([, call, script], { world, repo }) => {
  agentRuns(world, "printf x > new.txt");
  await killAtGit(world, MERGE, call, script);

  const { code } = await world.run(MERGE);

  expect([code, repo.read("new.txt"), leftIn(world)]).toEqual([0, "x", []]);
});

test.for([KILLS[1], KILLS[3]])("so does sweep, after a kill %s", async ([, call, script], { world }) => {
  agentRuns(world, "printf x > new.txt");
  await killAtGit(world, MERGE, call, script);

  await world.offshoot(["sweep"]);

  expect(leftIn(world)).toEqual([]);
});

test("a lock of git's from before a killed run, and a person's own locked worktree, stay", async ({ world, repo }) => {
  repo.sh("touch -d '1 hour ago' .git/refs/heads/theirs.lock; git worktree add -q --lock --reason initializing ../t-1");
  await killAtGit(world, [], "read-tree -u*", `touch "$ROOT/repo/.git/index.lock"`);

  await world.offshoot(["sweep"]);

  expect([".git/refs/heads/theirs.lock", ".git/index.lock", `${ENTRY}/locked`].map((path) => repo.has(path))).toEqual([
    true,
    true,
    true,
  ]);
});

test("a run keeps its own scratch fresh", async ({ world }) => {
  agentRuns(world, HANG);
  const run = world.startRun([], hurrying(world, 30_000, 50));
  await untilHanging(run);
  const folders = readdirSync(world.path(SCRATCH)).map((name) => world.path(SCRATCH, name));

  for (const folder of folders) utimesSync(folder, 0, 0);
  await until(() => folders.every((folder) => statSync(folder).mtimeMs > 0));

  expect(folders.length).toBeGreaterThan(0);
  await killAll(run);
});

test("sweep ends the processes that outlived a killed run", async ({ world, model }) => {
  const marker = `${600 + Math.random()}`;
  model.play(bash(`setsid sleep ${marker} >/dev/null 2>&1 &`), hang);
  const { child, done } = world.startRun(world.unconfined);
  await until(() => model.requests.length === 2);
  child.kill("SIGKILL");
  await done;
  expect(processesWith(`sleep\0${marker}`)).toHaveLength(1);

  await world.offshoot(["sweep"]);

  expect([processesWith(`sleep\0${marker}`), world.scratch()]).toEqual([[], []]);
});
