import { readdirSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { addTickets } from "../support/backlog.js";
import { bash, say, ticketIn } from "../support/scripted-model.js";
import { systemOf } from "../support/skills.js";
import { test, until } from "../support/world.js";

const noting = (id) =>
  bash(
    `echo x > ${id}.txt; cd /offshoot/memory; echo "Fact of ${id}" > ${id}.md; echo "- [NOTE-${id}](${id}.md)" >> MEMORY.md`,
  );

test("later runs read the notes of all parallel agents that succeeded, and of no other", async ({
  world,
  repo,
  model,
}) => {
  addTickets(repo, { A: "", B: "", C: "verify: 'false'" });
  const together = () => until(() => model.requests.length >= 6).then(() => say("Done."));
  model.play((call) => noting(ticketIn(call)), together);
  await world.backlog(["--attempts", "1"]);

  model.play(bash("cat /offshoot/memory/B.md"));
  await world.run();

  expect(systemOf(model.requests.at(-1))).toContain("memory at `/offshoot/memory/`");
  expect([
    model
      .briefOf("T-1")
      .match(/NOTE-\w/g)
      .sort(),
    model.toolResults,
  ]).toEqual([["NOTE-A", "NOTE-B"], ["Fact of B"]]);
  expect([repo.everything().includes("Fact of"), repo.git("status", "--porcelain", "--ignored")]).toEqual([false, ""]);
});

test("--no-memory reads and writes nothing", async ({ world, model }) => {
  const store = world.folder("notes", { "format.json": '{"version":1}\n', "MEMORY.md": "- OLD-NOTE\n" });
  model.play(noting("A"));

  await world.run(["--memory-dir", store, "--no-memory"]);
  expect([model.heard.match(/OLD-NOTE|# Memory/), readdirSync(store)]).toEqual([null, ["MEMORY.md", "format.json"]]);

  await world.dispatch(["--memory-dir", store]);
  expect([model.heard.includes("OLD-NOTE"), readFileSync(`${store}/MEMORY.md`, "utf8")]).toEqual([
    true,
    "- OLD-NOTE\n- [NOTE-A](A.md)\n",
  ]);
});
