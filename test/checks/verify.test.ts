import { expect } from "vitest";
import { bash, say, write } from "../support/scripted-model.js";
import { test } from "../support/world.js";

test("after an attempt that changed nothing the ticket has failed, whatever the agent says, and its work is a checkpoint", async ({
  world,
  repo,
  model,
}) => {
  model.play(write("answer", "41"), say("All tests pass."));

  const { code, ticket } = await world.run(["--verify", "grep 42 answer"]);

  expect(code).toBe(1);
  expect(ticket).toMatchObject({
    status: "failed",
    reason: { code: "verify-failed" },
    attempts: 2,
    commit: repo.tip("offshoot/t-1"),
  });
  expect(repo.message("offshoot/t-1")).toMatch(/^Checkpoint: [\s\S]*\nOffshoot-Checkpoint: T-1\n/);
  expect(repo.message("offshoot/t-1")).not.toContain("Offshoot-Ticket");
});

test("a rerun's agent is told the line that failed, the files that it changed, and where the log is, but people are not", async ({
  world,
  repo,
  model,
}) => {
  model.play(write("answer", "41"), say("Done."));
  const verify = "true\ntest ! -e answer || echo x > README.md\ngit diff --exit-code\ntrue";
  const flags = ["--verify", verify, "--attempts", "1"];

  await world.run(flags);
  const { stdout } = await world.run(flags);

  expect(model.lastPrompt).toMatch(
    /1 tracked file:\n```\nREADME.md\n```\nIt failed on line 3:\n```\ngit diff --exit-code\n/,
  );
  expect(model.lastPrompt.match(/diff --git|attachments\/1-verify.log/g)).toEqual([
    "diff --git",
    "attachments/1-verify.log",
  ]);
  expect(stdout + repo.message("offshoot/t-1")).not.toContain("attachments");
});

test("an agent that keeps changing its work gets three attempts", async ({ world, model }) => {
  model.play(...[1, 2, 3, 42].flatMap((answer) => [bash(`echo ${answer} > answer`), say("Done.")]));

  const { ticket } = await world.run(["--verify", "grep 42 answer"]);

  expect(ticket).toMatchObject({ status: "failed", reason: { code: "verify-failed" }, attempts: 3 });
  expect(model.lastPrompt).toContain("This is your last attempt.");
});

test("verify sees exactly the tree that would be delivered", async ({ world, repo, model }) => {
  repo.commit({ ".gitignore": "ignored\n" });
  model.play(bash("touch ignored new.txt ~/in-home"));

  const { ticket } = await world.run(["--verify", "test -e ignored -o -e ~/in-home", "--attempts", "1"]);

  expect(ticket.reason.code).toBe("verify-failed");
});

test("a verify that changes a tracked file has failed, and the agent is shown the diff", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({ "api.gen": "1\n", lock: "one\n" });
  const generate = "cp src/a.txt lock; seq 5000 > api.gen";
  model.play(bash("echo two > src/a.txt"), say("Done."), bash(`${generate}; tail -n 1 /offshoot/config/*/*.log`));

  const { ticket } = await world.run(["--verify", generate]);

  expect(model.lastPrompt).toMatch(/`verify` changed tracked files.*\n.*\n```\napi.gen\nlock\n[\s\S]*\n-one\n\+two\n/);
  expect(model.toolResults.at(-1)).toContain("+two");
  expect(ticket).toMatchObject({ status: "succeeded", attempts: 2, files: ["api.gen", "lock", "src/a.txt"] });
});

test("a ticket's verify adds to the run's, and drops nothing", async ({ world, model }) => {
  model.play(write("new.txt", "x"));
  const file = world.file("t.md", "---\nverify: test -f new.txt\n---\nDo it.");
  const runWith = (verify) => world.offshoot(["run", file, "--json", "--fresh", "--attempts", "1", "--verify", verify]);

  const [failing, passing] = [await runWith("false"), await runWith(":")];

  expect([failing.code, passing.code]).toEqual([1, 0]);
  expect(passing.ticket.commands.map(({ command }) => command)).toEqual([":", "test -f new.txt"]);
});

test("an agent that answers a failed check by undoing its work has failed", async ({ world, model }) => {
  model.play(write("new.txt", "x"), say("Done."), bash("rm new.txt"));

  const { ticket } = await world.run(["--verify", "false"]);

  expect(ticket).toMatchObject({ status: "failed", reason: { code: "verify-failed" }, commit: null });
});

test("a tree that passed one ticket's verify has not passed another's", async ({ world, model }) => {
  const tickets = world.folder("tickets", { "a.md": "Add it.", "b.md": "---\nverify: 'false'\n---\nAdd it." });
  model.play(write("same.txt", "x"));

  const { json } = await world.offshoot([
    "run",
    tickets,
    "--json",
    "--verify",
    "true",
    "--concurrency",
    "1",
    "--attempts",
    "1",
  ]);

  expect(json.tickets.map(({ id, status }) => `${id} ${status}`)).toEqual(["a succeeded", "b failed"]);
});

test("long output is not cut in the middle of a character", async ({ world, model }) => {
  model.play(write("answer", "41"), say("It works."));

  const print = `node -p '"xw" + "😀".repeat(9000) + "yz"'`;
  const { ticket } = await world.run(["--attempts", "1", "--verify", `test ! -e answer || { ${print}; false; }`]);

  expect(ticket.reason.message).toMatch(/\nxw(😀)+…\n\[output left out\]\n(😀)+yz\n/u);
});
