import fc from "fast-check";
import { expect, test } from "vitest";
import { MEMORY_FOLDER } from "../support/memory-folder.js";
import { ScriptedModel } from "../support/scripted-model.js";
import { cleanUp, makeWorktree } from "../support/worktrees.js";
import { World } from "../support/world.js";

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

test("over random histories and worktree states, cleanup never loses content", { timeout: 300_000 }, async () => {
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(scenario, async ({ before, merge, after, state }) => {
      const world = new World(await ScriptedModel.start(), MEMORY_FOLDER ?? undefined);
      try {
        const { repo } = world;
        repo.commit({ a: "a\n", b: "b\n", ".gitignore": "ignored\n" });
        const worktree = await makeWorktree(world);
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
      } finally {
        await world.close();
      }
    }),
    { seed: 20_261_225, numRuns: Number(process.env.PROPERTY_RUNS ?? 80) },
  );
  expect([...outcomes].sort()).toEqual(["dirty", "removed", "unmerged"]);
});
