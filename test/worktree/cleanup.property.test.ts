import fc from "fast-check";
import { expect } from "vitest";
import { cleanUp, makeWorktree } from "../support/worktrees.js";
import { test } from "../support/world.js";

// Every step writes a word of its own, so what was lost can be named.
const inWorktree = (script) => (file, word) => `cd ../work; ${script(file, word)}`;
const commit = (file, word) => `echo ${word} > ${file}; git add -A; git commit -qm ${word}`;
const orAbort = "|| git reset -q --hard";

const HISTORY = {
  commit: inWorktree(commit),
  revert: inWorktree(() => "git revert --no-edit HEAD"),
  baseCommit: commit,
  mergeBase: inWorktree(() => `git merge -q --no-edit main ${orAbort}`),
};
const MERGES = {
  none: () => ":",
  merge: () => `git merge -q --no-edit work ${orAbort}`,
  squash: () => `git merge -q --squash work && git commit -qm squash ${orAbort}`,
  rebase: () => "git cherry-pick $(git rev-list --reverse --no-merges main..work) || git cherry-pick --abort",
  pickLast: () => `git cherry-pick work ${orAbort}`,
};
const STATES = {
  edit: inWorktree((file, word) => `echo ${word} > ${file}`),
  stagedOnly: inWorktree((file, word) => `echo ${word} > ${file}; git add ${file}; git show HEAD:${file} > ${file}`),
  assumed: inWorktree((file, word) => `git update-index --assume-unchanged ${file}; echo ${word} > ${file}`),
  skipped: inWorktree((file, word) => `git update-index --skip-worktree ${file}; echo ${word} > ${file}`),
  detached: inWorktree((file, word) => `git switch -q --detach; ${commit(file, word)}`),
  autostash: inWorktree(
    (file, word) => `echo ${word} > ${file}; GIT_SEQUENCE_EDITOR='sed -i 1ibreak' git rebase -qi --autostash HEAD`,
  ),
  nested: inWorktree((file, word) => `git init -q ignored; cd ignored; ${commit(file, word)}`),
};

const stepOf = (table) => fc.tuple(fc.constantFrom(...Object.keys(table)), fc.constantFrom("a", "b", "c"));
const scenario = fc.record({
  before: fc.array(stepOf(HISTORY), { maxLength: 4 }),
  merge: stepOf(MERGES),
  after: fc.array(stepOf(HISTORY), { maxLength: 2 }),
  state: fc.array(stepOf(STATES), { maxLength: 1 }),
});

const wordsIn = (text) => new Set(text.match(/word-\d+-/g));

/** Makes the worktree once. The function that it gives puts the repository and the worktree back as they were then. */
async function startWithWorktree(world) {
  // Otherwise each commit starts a second process.
  world.file("home/.gitconfig", "[maintenance]\nauto = false\n");
  world.repo.commit({ a: "a\n", b: "b\n", ".gitignore": "ignored\n" });
  await makeWorktree(world);
  const root = world.repo.at(world.root);
  root.sh("mkdir start; cp -a repo work start");
  // Each index has the times of the files that were copied.
  const refresh = "git -C repo update-index --refresh; git -C work update-index --refresh";
  return () => expect(root.sh(`set -e; rm -rf repo work; cp -a start/* .; ${refresh}`).status).toBe(0);
}

test("over random histories and worktree states, cleanup never loses content", { timeout: 300_000 }, async ({
  world,
  repo,
}) => {
  const startAgain = await startWithWorktree(world);
  const worktree = repo.at(world.path("work"));
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(scenario, async ({ before, merge, after, state }) => {
      startAgain();
      const steps = [["commit", "a"], ...before, merge, ...after, ...state];
      const all = { ...HISTORY, ...MERGES, ...STATES };
      repo.sh(steps.map(([name, file], index) => `(${all[name](file, `word-${index}-`)})`).join("\n"));
      const inFolder =
        "grep -rh word- .; git diff --cached; git log -p HEAD; git show $(cat $(git rev-parse --git-dir)/rebase-merge/autostash)";
      const everyWord = () => wordsIn(repo.everything() + (worktree.has(".git") ? worktree.sh(inFolder).stdout : ""));
      const [written, atTip] = [everyWord(), wordsIn(repo.sh("git grep -h word- work").stdout)];

      const { removed, code } = await cleanUp(world);

      outcomes.add(code);
      expect(everyWord()).toEqual(written);
      // A backup expires, so what the branch ended with must be in the base's own history.
      if (removed)
        expect([...wordsIn(repo.git("log", "-p", "--format=", "main"))]).toEqual(expect.arrayContaining([...atTip]));
    }),
    { seed: 20_261_225, numRuns: Number(process.env.PROPERTY_RUNS ?? 80) },
  );
  expect([...outcomes].sort()).toEqual(["dirty", "removed", "unmerged"]);
});
