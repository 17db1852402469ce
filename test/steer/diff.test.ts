import { expect } from "vitest";
import { publish, STACK } from "../backlog/stacks.shared.js";
import { addTickets, MERGE, playOneFileEach } from "../support/backlog.js";
import { test } from "../support/github/fixture.js";
import { bash, say, write } from "../support/scripted-model.js";
import { until } from "../support/world.js";

/** The changed files, and what the command says beside them. */
async function namesIn(world, id, { cwd, paths = [] } = {}) {
  const { stdout, stderr } = await world.offshoot(["diff", id, "--name-only", "--", ...paths], { cwd });
  return [stdout.trim().split("\n").join(" "), stderr.trim()];
}

const filesOf = (repo) => repo.sh("find .git -type f -printf '%p %s\\n' | sort").stdout;

test("`diff` shows only the ticket's change, whatever happens to the base, and a pipe gets a patch that applies", async ({
  world,
  repo,
  model,
}) => {
  const root = repo.tip();
  repo.commit({ dropped: "x" });
  const attributes = "printf '* -diff\\n*.txt diff=run\\n' > .gitattributes";
  model.play(bash(`${attributes}; printf 'two\\r\\n\\033[2J' > src/a.txt; printf '\\0\\377' > binary; echo x > mine`));
  await world.run(["--verify", "false", "--attempts", "1"]);
  repo.git("config", "diff.run.textconv", `touch '${world.path("ran")}'; cat`);
  repo.git("config", "diff.external", `touch '${world.path("ran")}'`);
  const own = [".gitattributes binary mine src/a.txt", ""];

  repo.git("reset", "--hard", root);
  repo.commit({ rewritten: "x" });
  expect(await namesIn(world, "t-1")).toEqual(own);

  repo.git("merge", "--no-edit", "offshoot/t-1~");
  world.ticketWorktree.git("merge", "--no-edit", "main");
  repo.commit({ later: "x", ".gitattributes": "* -diff\n*.txt diff=run\n" });
  expect(await namesIn(world, "T-1")).toEqual(own);

  const { stdout: patch } = await world.offshoot(["diff", "T-1"]);
  const copy = repo.cloneTo(world.path("copy"));
  copy.git("checkout", "--quiet", "main~");
  copy.git("apply", "--index", world.file("patch", patch));
  expect(copy.git("write-tree")).toBe(repo.tip("offshoot/t-1^{tree}"));
  expect([patch.includes("\n+x\n"), patch.includes("\n+two\r\n"), repo.has("../ran")]).toEqual([true, true, false]);

  expect((await world.offshoot(["diff", "T-1", "--stat"])).stdout).toMatch(/ mine +\| +1 \+\n.*4 files changed/s);
  const src = { cwd: `${world.ticketWorktree.path}/src` };
  expect(await namesIn(world, "T-1", src)).toEqual(own);
  expect(await namesIn(world, "T-1", { ...src, paths: ["*.txt", "../mine"] })).toEqual(["mine src/a.txt", ""]);
  expect(await namesIn(world, "T-1", { paths: ["later"] })).toEqual(["", "T-1 changes nothing in later."]);

  const refusals = [
    [["T-2"], "No ticket T-2 has a worktree or branch here. Did you mean T-1?"],
    [["T-1", "--stat", "--name-only"], "Give only one"],
    [["T-1", "--", "../elsewhere"], "../elsewhere is outside the repository"],
  ];
  for (const [args, message] of refusals) {
    const refused = await world.offshoot(["diff", ...args]);
    expect([refused.code, refused.stdout, refused.stderr]).toEqual([2, "", expect.stringContaining(message)]);
  }
});

test("`diff` includes edits that are not committed, also beside a running agent, and writes nothing", async ({
  world,
  repo,
  model,
}) => {
  const worktree = world.ticketWorktree;
  repo.commit({ ".gitignore": "go\n" });
  model.play(bash("echo x > first; until [ -e go ]; do sleep 0.05; done"), say("Added it."));
  const { done } = world.startRun(["--setup", "touch installed"]);
  await until(() => worktree.has("first"));
  const included = "The diff includes edits in the worktree of T-1 that are not committed yet.";

  expect(await namesIn(world, "T-1")).toEqual(["first", included]);
  worktree.write({ go: "" });
  expect((await done).ticket.status).toBe("succeeded");
  expect(await namesIn(world, "T-1")).toEqual(["first", ""]);

  // This is what `git merge main` in `offshoot shell` leaves: the base's files, and no commit.
  repo.commit({ theirs: "x" });
  worktree.write({ theirs: "x", second: "new", "src/a.txt": null });
  worktree.git("init", "nested");
  worktree.write({ ".git": `gitdir: ${world.path("nowhere")}\n` });
  const before = filesOf(repo);

  expect(await namesIn(world, "T-1")).toEqual([
    "first second src/a.txt",
    `${included}\nwarning: The diff lacks these files of the worktree: nested/ (a repository of its own).`,
  ]);
  expect([filesOf(repo), world.scratch()]).toEqual([before, []]);
});

test("`diff` finds a ticket that has landed or was set aside, and knows one that changed nothing", async ({
  world,
  repo,
  model,
}) => {
  addTickets(repo, { A: "", B: "", C: "", NONE: "", HELD: "scope: src" });
  playOneFileEach(model);
  model.playTicket("NONE", say("All is well."));
  await world.backlog([...MERGE, "--attempts", "1"]);
  repo.git("revert", "--no-edit", repo.git("log", "--format=%H", "--", "C.txt"));

  expect(await namesIn(world, "a")).toEqual(["A.txt", expect.stringMatching(/^A landed on main as \w{12}\.$/)]);
  expect((await namesIn(world, "B"))[0]).toBe("B.txt");
  expect(await namesIn(world, "HELD")).toEqual(["HELD.txt", expect.stringContaining("was set aside")]);
  expect(await namesIn(world, "C")).toEqual(["C.txt", expect.stringContaining("was reverted by")]);
  expect(await world.offshoot(["diff", "none"])).toMatchObject({
    code: 0,
    stdout: "",
    stderr: "NONE changed nothing.\n",
  });

  model.play(write("one", "x"), say("Which?\nOutcome: needs-input"));
  await world.run();
  world.ticketWorktree.write({ two: "x" });
  await world.offshoot(["check", "T-1"]);
  repo.commit({ theirs: "x" });
  repo.git("merge", "--no-edit", "offshoot/t-1");

  const landed = ["one two", expect.stringContaining("T-1 landed on main")];
  expect(await namesIn(world, "T-1")).toEqual(landed);
  await world.offshoot(["sweep"]);
  expect(await namesIn(world, "T-1")).toEqual(landed);
});

test("`diff` leaves out the ticket below in a stack, in any clone, and after that one is merged", async ({
  hub,
  world,
  repo,
  model,
}) => {
  publish(repo, { A: "", B: "depends_on: A" });
  playOneFileEach(model);
  const stale = world.clone();
  const laptop = hub.clone();
  await hub.offshoot(STACK, { cwd: laptop.path });
  const fresh = hub.clone();
  const before = filesOf(stale);

  expect(await namesIn(world, "B", { cwd: laptop.path })).toEqual(["B.txt", ""]);
  expect(await namesIn(world, "B", { cwd: fresh.path })).toEqual(["B.txt", expect.stringContaining("last fetched")]);
  expect(await namesIn(world, "B", { cwd: stale.path })).toEqual(["B.txt", expect.stringContaining("as it is now")]);
  expect(filesOf(stale)).toBe(before);

  hub.squashMerge(1);
  const pusher = hub.remote.cloneTo(`${fresh.path}-pusher`);
  pusher.commit({ theirs: "x" });
  pusher.git("checkout", "--quiet", "offshoot/b");
  pusher.git("merge", "--no-edit", "main");
  pusher.commit({ more: "x" });
  pusher.git("push", "origin", "main", "offshoot/b");
  laptop.git("fetch", hub.remote.path, "+refs/heads/*:refs/remotes/origin/*");

  expect(await namesIn(world, "B", { cwd: laptop.path })).toEqual([
    "B.txt more",
    expect.stringContaining("has newer commits"),
  ]);
});
