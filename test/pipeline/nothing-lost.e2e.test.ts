import { existsSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect } from "vitest";
import { agentRuns, HANG, untilHanging } from "../support/faults.js";
import { bash, ScriptedModel } from "../support/scripted-model.js";
import { processesWith, test, until, World } from "../support/world.js";

test.for([
  ["SIGINT", 130],
  ["SIGTERM", 143],
])(
  "on %s the work is pushed as a checkpoint, and the result is written",
  async ([signal, exitCode], { world, model }) => {
    const { remote } = world;
    model.play(bash("echo precious > new.txt; trap '' INT TERM; sleep 600"));
    const { child, done } = world.startRun(["--push"]);
    await until(() => world.ticketWorktree.has("new.txt"));

    child.kill(signal);
    // Two signals that are pending together may arrive in either order.
    await sleep(100);
    child.kill("SIGTERM");
    const { code, json, ticket } = await done;

    expect(code).toBe(exitCode);
    expect(ticket).toMatchObject({
      status: "cancelled",
      reason: { code: "signal" },
      pushed: true,
      commit: remote.tip("offshoot/t-1"),
    });
    expect(remote.show("offshoot/t-1", "new.txt")).toBe("precious");
    expect(JSON.parse(readFileSync(`${json.reportDir}/result.json`, "utf8")).success).toBe(false);
  },
);

test("a remote that hangs after a signal is given up on, for a bundle", async ({ world }) => {
  world.remote.write({ "hooks/pre-receive": "#!/bin/sh\nsleep 600" });
  agentRuns(world, `echo precious > new.txt; ${HANG}`);
  const run = world.startRun(["--push"]);
  await untilHanging(run);

  run.child.kill("SIGINT");
  const { ticket } = await run.done;

  expect(ticket).toMatchObject({ pushed: false, warnings: [expect.stringContaining("no time left")] });
  expect(existsSync(ticket.bundle)).toBe(true);
});

test.for(["sandbox", "none"])(
  "with isolation %s, the next run after SIGKILL recovers the work, and is told so",
  async (isolation, { world, repo, model }) => {
    const flags = isolation === "none" ? world.unconfined : [];
    const marker = `${600 + Math.random()}`;
    model.play(bash(`echo stashed > src/a.txt; git stash -q; echo precious > new.txt; sleep ${marker}`));
    const { child, done } = world.startRun(flags);
    await until(() => processesWith(`sleep\0${marker}`).length > 0);
    child.kill("SIGKILL");
    await done;
    model.play(bash("cat new.txt"));

    const { ticket } = await world.run(flags);

    expect(model.lastPrompt).toContain("The run was killed");
    expect(ticket).toMatchObject({ status: "succeeded", files: ["new.txt"] });
    expect(repo.show(repo.refs("refs/offshoot/side")[0], "src/a.txt")).toBe("stashed");
    expect([world.scratch(), processesWith(`sleep\0${marker}`)]).toEqual([[], []]);
  },
);

test("after a full disk, the next run recovers the work", async ({ world, repo, model }) => {
  const disk = world.folder("disk");
  model.playFor(
    "Title: first",
    bash("echo precious > new.txt; head -c 1M /dev/urandom > large.bin; cat /dev/zero > ballast.tmp; true"),
  );
  repo.commit({ ".gitignore": "*.tmp\n" });
  const run = (prompt) =>
    `"$0" "$1" run --json --id T-1 --prompt ${prompt} --state-dir "$2/state" --report-dir "$3/${prompt}" >/dev/null`;
  const script = `git clone -q "$3/repo" "$2/repo"; cd "$2/repo"; ${run("first")}; echo "exit $?"
    rm ../repo-worktrees/offshoot/t-1/ballast.tmp; ${run("second")}; git show offshoot/t-1:new.txt`;
  const smallDisk = ["--unshare-user", "--dev-bind", "/", "/", "--size", `${8 * 2 ** 20}`, "--tmpfs", disk];

  const { stdout } = await world.spawn("bwrap", [
    ...smallDisk,
    "sh",
    "-c",
    script,
    process.execPath,
    `${world.product}/dist/cli/index.js`,
    disk,
    world.root,
  ]).done;

  const [first, second] = ["first", "second"].map(
    (name) => JSON.parse(readFileSync(world.path(name, "result.json"), "utf8")).tickets[0],
  );
  expect([first.reason.code, second.status, stdout]).toEqual(["disk-full", "succeeded", "exit 1\nprecious\n"]);
});

test("killed at a random moment, a rerun finishes with the earlier edits intact and exactly one delivery", {
  timeout: 300_000,
}, async () => {
  // A moment is a line of progress and a delay after it, so that every step is hit however fast the machine is.
  const moment = fc.tuple(
    fc.constantFrom("] worktree", "] setup", "] agent", "Bash", "] checks", "commit to", "push offshoot"),
    fc.nat(120),
  );
  const flags = ["--push", "--setup", "touch installed", "--verify", "test -f installed"];

  await fc.assert(
    fc.asyncProperty(moment, async ([line, delay]) => {
      const world = new World(await ScriptedModel.start());
      try {
        const { remote, model } = world;
        model.play(bash("echo 1 > one"), bash("echo 2 > two && git add . && git commit -qm two"));
        const { child, done, seen } = world.startRun(flags);
        await until(() => seen.stderr.includes(line));
        await sleep(delay);
        child.kill("SIGKILL");
        await done;
        const earlier = ["one", "two"].filter((name) => world.ticketWorktree.has(name));
        model.play(bash("echo 3 > three"));

        const { ticket } = await world.run(flags);

        expect(ticket).toMatchObject({ status: "succeeded", commit: remote.tip("offshoot/t-1") });
        expect(remote.files("offshoot/t-1")).toEqual(expect.arrayContaining([...earlier, "README.md", "src/a.txt"]));
        expect(ticket.files).not.toContain("installed");
        expect(remote.git("log", "offshoot/t-1").match(/Offshoot-Ticket/g)).toHaveLength(1);
      } finally {
        await world.close();
      }
    }),
    { seed: 20_261_225, numRuns: Number(process.env.PROPERTY_RUNS ?? 5), endOnFailure: true },
  );
});
