import { describe, expect } from "vitest";
import { MERGE } from "../support/backlog.js";
import { atGit, verifyCalling } from "../support/faults.js";
import { bash, say, write } from "../support/scripted-model.js";
import { test } from "../support/world.js";
import { testClosedFiles } from "./files.shared.js";

const keptFile = (repo, name) => repo.show(repo.refs("refs/offshoot/kept")[0], name);

test("what a person edits in the worktree during the checks is kept when the base is merged in", async ({
  world,
  repo,
  model,
}) => {
  let calls = 0;
  const verify = await verifyCalling(world, () => {
    if (calls++ > 0) return;
    repo.commit({ "new.txt": "theirs", "added.txt": "theirs" });
    world.ticketWorktree.write({ "src/a.txt": "edited", "added.txt": "mine" });
  });
  model.play(write("new.txt", "ours"), say("Done."), write("new.txt", "both"));

  const { ticket } = await world.run(["--deliver", "merge", ...verify]);

  expect([ticket.status, keptFile(repo, "src/a.txt"), keptFile(repo, "added.txt")]).toEqual([
    "succeeded",
    "edited",
    "mine",
  ]);
});

test.for([
  [
    "a .gitmodules with a dangerous URL",
    `mkdir d; printf '[submodule "a"]\\n path = a\\n url = -u\\n' > d/.gitmodules`,
    "gitmodulesUrl",
  ],
  [
    "text that is not in its declared encoding",
    "echo '*.txt working-tree-encoding=UTF-16' > .gitattributes; echo ab > b.txt",
    "BOM is required",
  ],
])(
  "%s goes back to the agent in git's words, and the rest of the work is saved",
  async ([, script, words], { world, model }) => {
    model.play(bash(`${script}; touch a.md work.md`));

    const { ticket } = await world.run(["--attempts", "2"]);

    expect([ticket.reason.code, ticket.cleanup.code, model.lastPrompt]).toEqual([
      "unreadable-file",
      "dirty",
      expect.stringContaining(words),
    ]);
    expect(ticket.files).toEqual(expect.arrayContaining(["a.md", "work.md"]));
  },
);

test("work in flight survives git gc --prune=now in each verify, and no ref of that is left", async ({
  world,
  repo,
  model,
}) => {
  let calls = 0;
  const verify = await verifyCalling(world, () => {
    if (calls++ === 0) repo.commit({ "theirs.txt": "" });
    repo.git("gc", "--quiet", "--prune=now");
  });
  model.play(write("new.txt", "x"));

  const { ticket } = await world.run(["--deliver", "merge", ...verify]);

  expect([ticket.landedOn, ticket.attempts, calls, repo.refs("refs/offshoot/tmp")]).toEqual(["main", 1, 2, []]);
});

test.for([
  ["before the files are checked", "diff-tree*", "$REAL prune"],
  ["before they are committed", "commit-tree*", "$REAL prune"],
  ["before the commit is pinned", "commit-tree*", '$REAL "$@"; $REAL prune; exit'],
])("a prune %s is made up for", async ([, call, script], { world, repo, model }) => {
  atGit(world, call, script);
  model.play(write("new.txt", "x"));

  const { ticket } = await world.run(MERGE);

  expect([ticket.landedOn, ticket.attempts, repo.sh("git fsck").status]).toEqual(["main", 1, 0]);
});

test.for([
  ["hides an edit", "git update-index --assume-unchanged src/a.txt; echo mine > src/a.txt"],
  ["only stages an edit", "echo mine > src/a.txt; git add src/a.txt; echo one > src/a.txt"],
])("a worktree stays if a person %s while its work is in the merge queue", async ([, script], { world, model }) => {
  model.play(write("new.txt", "x"), say("Added it."));
  atGit(
    world,
    "merge --ff-only*",
    `(cd '${world.ticketWorktree.path}' && env -i PATH=/usr/bin:/bin sh -c '${script}')`,
  );

  const { ticket } = await world.run(["--deliver", "merge", "--verify", "true"]);

  expect([ticket.landedOn, ticket.cleanup.code]).toEqual(["main", "dirty"]);
});

describe("as this user", () => testClosedFiles());
