import { expect } from "vitest";
import { addTickets, MERGE } from "../support/backlog.js";
import { Runner } from "../support/runner.js";
import { bash, hang, write } from "../support/scripted-model.js";
import { test, until } from "../support/world.js";

const OOPS = { "oops.env": "PASSWORD=hunter2\n", ".github/workflows/oops.yml": "on: push\n" };

test("a commit that the base drops does not land, after a kill before the ticket's first commit", async ({
  world,
  repo,
  model,
}) => {
  repo.commit(OOPS, "Oops");
  model.play(write("one.txt", "x"), hang);
  const { child, done } = world.startRun(MERGE);
  await until(() => model.requests.length === 2);
  child.kill("SIGKILL");
  await done;
  repo.git("reset", "--hard", "main~");
  model.play();

  await world.run(MERGE);

  expect(repo.files("main")).toEqual(["README.md", "one.txt", "src/a.txt"]);
});

test.for([
  ["its own scope", { A: "scope: src" }, "outside.txt"],
  ["another ticket's file", { A: "", B: "status: Done" }, "tickets/B.md"],
])("after a kill, the post step holds work that breaks %s", async ([, tickets, path], { world, repo, model }) => {
  addTickets(repo, tickets);
  const runner = new Runner(world);
  model.play(bash(`echo x >> ${path}`), hang);
  const { child, done } = runner.start({ prompt: "", id: "", tickets: "tickets" });
  await until(() => model.requests.length === 2);
  child.kill("SIGKILL");
  await done;

  await runner.post();

  expect(world.remote.branches()).toEqual(["main"]);
  expect(runner.result.tickets[0]).toMatchObject({ pushed: false, bundle: expect.stringContaining(".bundle") });
});
