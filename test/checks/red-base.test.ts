import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { addTickets, outcomes, playOneFileEach } from "../support/backlog.js";
import { bash, say, tool, write } from "../support/scripted-model.js";
import { eventsOf, test } from "../support/world.js";

const NEEDS_FIX = ["--verify", "cat fixed", "--deliver", "merge"];

test("a red base is tried once a run and named, and once it is fixed the work lands with no model", async ({
  world,
  repo,
  model,
}) => {
  addTickets(repo, { A: "scope: A.txt", B: "" });
  playOneFileEach(model);

  const { json } = await world.backlog(NEEDS_FIX);

  const base = /The base, main at \w+, fails this command too[\s\S]*cat: fixed: No such file/;
  expect(model.lastPrompt).toMatch(base);
  for (const { attempts, reason } of json.tickets)
    expect([attempts, reason]).toEqual([2, { code: "verify-failed", message: expect.stringMatching(base) }]);
  expect(eventsOf(json).filter(({ log }) => log?.endsWith("verify-base.log"))).toHaveLength(1);

  repo.commit({ fixed: "", ".github/workflows/ci.yml": "x" });
  model.requests.length = 0;
  const again = await world.backlog(NEEDS_FIX);

  expect([outcomes(again.json), model.requests.length]).toEqual([{ A: "succeeded", B: "succeeded" }, 0]);
  expect(again.json.tickets.map(({ files, warnings }) => [files, warnings])).toEqual([
    [["A.txt"], []],
    [["B.txt"], []],
  ]);
});

test("a green base is not blamed, and the agent's summary outlasts a rerun with no model", async ({
  world,
  repo,
  model,
}) => {
  model.play(write("new.txt", "x"), say("My summary."));
  const flags = ["--verify", "test ! -e new.txt -o -e fixed", "--attempts", "1"];

  expect((await world.run(flags)).ticket.reason.message).not.toContain("The base");

  repo.commit({ fixed: "" });
  expect((await world.run(flags)).ticket).toMatchObject({ status: "succeeded", attempts: 0, summary: "My summary." });
});

test("work whose ticket has changed goes to the agent, on the present base", async ({ world, repo, model }) => {
  model.play(write("new.txt", "x"));
  await world.run([...NEEDS_FIX, "--attempts", "1"]);
  repo.commit({ fixed: "is fixed" });
  model.play(bash("cat fixed"));

  const { ticket } = await world.run(NEEDS_FIX, { prompt: "Do more" });

  expect([model.toolResults, ticket.attempts, ticket.files]).toEqual([["is fixed"], 1, ["new.txt"]]);
});

test("a rerun that must give output goes to the agent", async ({ world, repo, model }) => {
  const flags = [...NEEDS_FIX, "--attempts", "1", "--output-schema", '{"type":"object"}'];
  model.play(write("new.txt", "x"), tool("StructuredOutput", { a: 1 }));
  await world.run(flags);
  repo.commit({ fixed: "" });

  expect((await world.run(flags)).ticket).toMatchObject({ status: "succeeded", output: { a: 1 } });
});

test("what a rerun brings from the base does not count against the scope", async ({ world, repo, model }) => {
  model.play(write("new.txt", "x"));
  await world.run();
  repo.commit({ ".github/workflows/ci.yml": "x" });
  model.play(bash("git -c user.name=a -c user.email=a@example.com merge --no-edit main && echo y > new.txt"));

  const { ticket } = await world.run(["--scope", "new.txt"], { prompt: "Do more" });

  expect(ticket).toMatchObject({ status: "succeeded", files: ["new.txt"] });
  expect(repo.show("offshoot/t-1", "new.txt")).toBe("y");
});

test.for([
  ["in one run", "3"],
  ["on a rerun", "1"],
])("a tree that fails and then passes %s gets a warning", async ([, attempts], { world, model }) => {
  const service = await world.serve((_, response) => response.writeHead(service.asked.length > 1 ? 200 : 500).end());
  const verify = `curl -f localhost:${service.port}`;
  const flags = ["--verify", verify, "--allow-hosts", `localhost:${service.port}`, "--attempts", attempts];
  model.play(write("new.txt", "x"));

  const first = await world.run(flags);
  const { ticket } = first.code === 0 ? first : await world.run(flags);

  expect(ticket).toMatchObject({ status: "succeeded", warnings: [expect.stringContaining("may be flaky")] });

  const onlyDelivered = await world.run(flags);

  expect(onlyDelivered.ticket).toMatchObject({ attempts: 0, commands: [], cautions: ticket.warnings });
});

test("the whole output of setup and verify is kept, masked and bounded", async ({ world, model }) => {
  model.play(write("new.txt", "x"));
  const verify = 'echo "first $TOKEN"; seq 50000; test -e new.txt && seq 1500000; echo last; false';
  const flags = ["--setup", "echo installed", "--verify", verify, "--secrets", "TOKEN", "--attempts", "1"];

  const { json } = await world.run(flags, { env: { TOKEN: "a-secret-value" } });

  const logs = eventsOf(json).flatMap(({ log }) => (log ? [readFileSync(join(json.reportDir, log), "utf8")] : []));
  const [setup, work, base] = logs;
  expect(setup).toContain("installed\n");
  expect(base).toMatch(/first \*\*\*\n1\n[\d\n]{280000,}50000\nlast/);
  expect(work).toMatch(/first \*\*\*\n1\n[\s\S]*left out[\s\S]*\n1500000\nlast/);
  expect(work.length).toBeLessThan(4 * 2 ** 20);
  expect(json.tickets[0].commands.at(-1)).toMatchObject({ name: "verify", command: verify, exitCode: 1 });
});
