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

test("after a kill, the post step holds work that breaks its own scope or another ticket's file", async ({
  world,
  repo,
  model,
}) => {
  addTickets(repo, { A: "scope: src", B: "", C: "status: Done" });
  const runner = new Runner(world);
  model.playTicket("A", bash("echo x >> outside.txt"), hang).playTicket("B", bash("echo x >> tickets/C.md"), hang);
  const { child, done } = runner.start({ prompt: "", id: "", tickets: "tickets", concurrency: "2" });
  await until(() => model.requests.length === 4);
  child.kill("SIGKILL");
  await done;

  await runner.post();

  const held = { pushed: false, bundle: expect.stringContaining(".bundle") };
  expect(world.remote.branches()).toEqual(["main"]);
  expect(Object.fromEntries(runner.result.tickets.map((ticket) => [ticket.id, ticket]))).toMatchObject({
    A: held,
    B: held,
  });
});
