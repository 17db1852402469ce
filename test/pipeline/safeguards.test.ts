import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "vitest";
import { Listeners } from "../../src/sandbox/network/loopback.js";
import { addTickets, MERGE, outcomes, playOneFileEach } from "../support/backlog.js";
import { bash, say, write } from "../support/scripted-model.js";
import { eventsOf, test, until } from "../support/world.js";

test("an earlier run's commit must pass today's rules and today's verify", async ({ world, model }) => {
  const { remote } = world;
  world.env.TOKEN = "a-secret-value";
  model.play(write("a.txt", world.env.TOKEN));
  await world.run(["--verify", "true"]);

  const leaking = await world.run([...MERGE, "--push", "--secrets", "TOKEN"]);
  expect([leaking.ticket.reason.code, leaking.ticket.attempts]).toEqual(["secret-in-diff", 0]);
  expect(remote.everything()).not.toContain(world.env.TOKEN);

  expect((await world.run(["--verify", "test -f a.txt"])).ticket).toMatchObject({ status: "succeeded", attempts: 0 });
  expect((await world.run(["--verify", "false", "--attempts", "1"])).ticket.reason.code).toBe("verify-failed");
});

test.for([
  ["left alone", "true", "failed: conflict"],
  ["settled", "rm OFFSHOOT-CONFLICTS.md", "succeeded"],
])(
  "a conflict with no marker that is %s does not pass unseen",
  async ([, decision, outcome], { world, repo, model }) => {
    const deleteOnBase = () => {
      repo.commit({ "src/a.txt": null });
      return say("Edited it.");
    };
    model.play(bash("echo two > src/a.txt"), deleteOnBase, bash(decision));

    const { json } = await world.run([...MERGE, "--scope", "src", "--attempts", "2"]);

    expect(outcomes(json)).toEqual({ "T-1": outcome });
    expect([repo.has("src/a.txt"), repo.has("OFFSHOOT-CONFLICTS.md")]).toEqual([outcome === "succeeded", false]);
  },
);

test("an agent cannot pass another ticket off as done, unless protect lifts that", async ({ world, repo, model }) => {
  addTickets(repo, { A: "", B: "status: todo" });
  model.play(bash("sed -i s/todo/done/ tickets/B.md; echo note >> tickets/A.md"));
  const flags = ["--only", "A", "--attempts", "1"];

  expect((await world.backlog(flags)).ticket.reason.message).toContain("must not change: tickets/B.md.");
  expect((await world.backlog([...flags, "--protect", "!tickets"])).ticket.status).toBe("succeeded");
});

test("mark does not conflict with a person's edit of the next line", async ({ world, repo, model }) => {
  addTickets(repo, { A: "status: todo\nassignee: one" });
  model.play(write("a.txt", "x"), () => {
    repo.commit({ "tickets/A.md": repo.read("tickets/A.md").replace("one", "two") });
    return say("Done.");
  });

  const { ticket } = await world.backlog([...MERGE, "--mark", "Done"]);

  expect([ticket.attempts, repo.read("tickets/A.md")]).toEqual([
    1,
    expect.stringContaining("status: Done\nassignee: two"),
  ]);
});

test("a ticket that has changed on the remote waits for a pull", async ({ world, repo, model }) => {
  addTickets(repo, { A: "status: todo", B: "" });
  const colleague = world.clone();
  addTickets(colleague, { A: "status: wontfix" });
  colleague.git("push");
  playOneFileEach(model);

  expect(outcomes((await world.backlog([...MERGE, "--push"])).json)).toEqual({ A: "skipped: blocked", B: "succeeded" });
});

test("a verify that hangs in combination costs the other tickets none of their time", async ({
  world,
  repo,
  model,
}) => {
  addTickets(repo, { A: "", B: "", C: "" });
  const after = (condition) => async () => {
    await until(condition);
    return say("Done.");
  };
  playOneFileEach(model);
  model.playTicket(
    "B",
    write("B.txt", "x"),
    after(() => /\[A\] succeeded/.test(world.last.stderr)),
  );
  model.playTicket(
    "C",
    write("C.txt", "x"),
    after(() => /\[B\] queue: checking/.test(world.last.stderr)),
  );
  const verify = "! test -f A.txt -a -f B.txt || sleep 600";

  const { json } = await world.backlog([
    "--deliver",
    "merge",
    "--verify",
    verify,
    "--timeout",
    "15s",
    "--attempts",
    "1",
  ]);

  expect(outcomes(json)).toEqual({ A: "succeeded", B: "failed: timeout", C: "succeeded" });
});

test("a socket that arrives from a sandbox which has ended is closed", async () => {
  const [listeners, server] = [new Listeners(), createServer()];
  await once(server.listen(0, "127.0.0.1"), "listening");
  listeners.close();

  listeners.add(server, () => {});

  expect(server.listening).toBe(false);
});

test("a token in the remote's URL reaches neither the log nor the report", async ({ world, repo, model }) => {
  const token = "dummy-token-in-the-url";
  const { port } = await world.serve((_, response) => response.writeHead(401, { "www-authenticate": "Basic" }).end());
  repo.git("remote", "add", "origin", `http://${token}@127.0.0.1:${port}/r.git`);
  model.play(write("new.txt", "x"));

  const { json, stdout, stderr } = await world.run(["--push"]);
  const merging = await world.run([...MERGE, "--push"]);

  expect([json.tickets[0].reason.code, merging.code]).toEqual(["push-refused", 2]);
  expect(stdout + stderr + JSON.stringify(eventsOf(json)) + merging.stderr).not.toContain(token);
});

test("an agent sees the URLs in its own test output, and the result does not", async ({ world, model }) => {
  model.play(write("new.txt", "db://me:word@host"));

  const { stdout } = await world.run(["--verify", "cat new.txt; false", "--attempts", "2"]);

  expect([model.lastPrompt.includes("db://me:word@host"), stdout.includes("me:word")]).toEqual([true, false]);
});
