import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect } from "vitest";
import { addTickets, outcomes } from "../support/backlog.js";
import { bash, hang, say, write } from "../support/scripted-model.js";
import { eventsOf, installed, test, until } from "../support/world.js";

test("a run in the background is followed from another folder, to its end", async ({ world, model }) => {
  let mayEnd = false;
  model.play(bash("echo made | tee new.txt"), () => until(() => mayEnd).then(() => say("Made it.")));
  const started = await world.offshoot(
    ["run", "--background", "--id", "T-1", "--prompt-file", "-", "--report-dir", world.path("report")],
    { input: "The task" },
  );
  const follow = (command, ...flags) => world.offshoot([command, started.json.runId, ...flags], { cwd: world.home });
  const [logs, waiting] = [follow("logs", "--follow"), follow("wait", "--json")];
  await until(() => model.requests.length === 2);

  expect((await follow("status", "--json")).json).toMatchObject({
    state: "running",
    tickets: [{ id: "T-1", status: "running", step: "agent", costUsd: 0.006 }],
  });
  mayEnd = true;

  expect(await waiting).toMatchObject({
    code: 0,
    json: { runId: started.json.runId },
    ticket: { status: "succeeded", title: "The task" },
  });
  expect((await logs).stdout).toMatch(/\[T-1\] {3}Bash echo made.*\n.{8} \[T-1\] {5}made\n[\s\S]*\[T-1\] succeeded/);
  expect((await world.offshoot(["status"])).stdout).toContain(`Run ${started.json.runId} ended with exit code 0.`);
});

test("cancel saves the work, and wait then exits as the run did", async ({ world, repo, model }) => {
  model.play(write("new.txt", "precious"), hang);
  await world.run(["--background"]);
  await until(() => model.requests.length === 2);

  const cancelled = await world.offshoot(["cancel"]);

  expect([cancelled.code, repo.show("offshoot/t-1", "new.txt")]).toEqual([0, "precious"]);
  expect(await world.offshoot(["wait", "--json"])).toMatchObject({ code: 143, ticket: { status: "cancelled" } });
  expect((await world.offshoot(["cancel"])).code).toBe(0);
});

test("a run that was killed is not waited for, and is red", async ({ world, repo, model }) => {
  addTickets(repo, { A: "", B: "depends_on: A", old: "status: done" });
  model.play(hang);
  const { json } = await world.backlog(["--background"]);
  await until(() => model.requests.length === 1);
  const record = JSON.parse(readFileSync(`${json.reportDir}/run.json`, "utf8"));

  process.kill(Number(record.process.split("-")[1]), "SIGKILL");
  const waited = await world.offshoot(["wait", "--json"]);

  expect([waited.code, outcomes(waited.json)]).toEqual([
    1,
    { A: "cancelled: signal", B: "cancelled: signal", old: "skipped: done" },
  ]);
  expect((await world.offshoot(["status", "--json"])).json.state).toBe("killed");
  expect(eventsOf(json).map(({ type }) => type)).not.toContain("run_finished");
});

test("a terminal gets a live line for each ticket, then a table", async ({ world, repo, model }) => {
  addTickets(repo, { A: "", B: "" });
  const isLive = (id) => new RegExp(`${id} +agent +\\ds +\\$0\\.006 +Write new\\.txt`).test(terminal.seen.stdout);
  model.play(write("new.txt", "x"), () => until(() => isLive("A") && isLive("B")).then(() => say("Done.")));
  const command = `stty cols 100 rows 24; node '${installed("offshoot/dist/cli/index.js")}' run tickets`;
  const terminal = world.spawn("script", ["-qec", command, "/dev/null"], {
    env: { TERM: "xterm", PATH: `${dirname(process.execPath)}:/usr/bin:/bin` },
  });

  const { code, stdout } = await terminal.done;

  expect(code).toBe(0);
  expect(stdout).toContain("0 of 2 ended, 2 running");
  expect(stdout).not.toContain("[A] worktree");
  expect(stdout).toMatch(
    /Ticket +Status +Attempts +Time +Cost +Work +Title\s+A +succeeded, not verified +1 .* offshoot\/a \w{8} +Ticket A/,
  );
});
