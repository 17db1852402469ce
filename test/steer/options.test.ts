import { expect } from "vitest";
import { addTickets, MERGE } from "../support/backlog.js";
import { Runner } from "../support/runner.js";
import { write } from "../support/scripted-model.js";
import { test } from "../support/world.js";
import { held } from "./options.shared.js";

const check = (world, ...flags) => world.offshoot(["check", "T-1", "--json", ...flags]);

test("--protect adds to the variable, the settings file, the ticket and what was saved", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({ ".offshoot.yml": "protect: [in-file]\n" });
  addTickets(repo, { "T-1": "protect: [in-ticket, !in-file]" });
  const names = ["in-file", "in-flag", "in-later-flag", "in-ticket", "in-variable"];
  model.play(write("new.txt", "x"));
  const first = await world.backlog(["--protect", "in-flag"], { env: { OFFSHOOT_PROTECT: "in-variable" } });
  world.ticketWorktree.write(Object.fromEntries(names.map((name) => [name, "x"])));

  const { ticket } = await check(world, "--protect", "in-later-flag");

  expect(first.ticket.warnings).toEqual([expect.stringMatching(/T-1\.md:3: .*cannot unprotect files.*!in-file/)]);
  expect(ticket.reason.message.match(/in-[\w-]+/g)).toEqual(names);

  repo.commit({ ".offshoot.yml": "protect: [other]\n" });
  const later = await check(world, "--protect", "!in-flag", "--protect", "!in-ticket");

  expect(later.ticket.reason.message.match(/in-[\w-]+/g)).toEqual(["in-later-flag", "in-ticket", "in-variable"]);
});

test("--draft does not land a ticket that was saved with deliver: merge", async ({ world, repo, model }) => {
  model.play(write("new.txt", "x"));
  await world.run(["--deliver", "merge", "--verify", "test ! -e new.txt", "--attempts", "1"]);

  const { code, stderr } = await check(world, "--verify", "true", "--draft");

  expect([code, repo.has("new.txt")]).toEqual([2, false]);
  expect(stderr).toContain("`draft` cannot be used with `deliver: merge`");
});

test("the Action refuses inputs that contradict each other", async ({ world, model }) => {
  const { code, stdout } = await new Runner(world).main({ deliver: "merge", verify: "true", draft: "true" });

  expect([code, model.requests]).toEqual([2, []]);
  expect(stdout).toContain("`draft` cannot be used with `deliver: merge`");
});

test("continue is exit 2 if another round has come and gone while it started", async ({ world, model }) => {
  model.play(write("new.txt", "x"));
  await world.run();
  const goOn = await held(world, ["continue", "T-1", "LATE-FEEDBACK"]);
  await check(world, ...MERGE);

  const { code, stderr } = await goOn();

  expect([code, model.heard.includes("LATE-FEEDBACK")]).toEqual([2, false]);
  expect(stderr).toContain("Another command worked on T-1");
});

test("continue is exit 2 if another clone lands the ticket first", async ({ world, model }) => {
  const other = world.clone();
  const flags = ["--deliver", "merge", "--push", "--attempts", "1"];
  model.play(write("new.txt", "x"));
  await world.run([...flags, "--verify", "test ! -e new.txt"]);
  const goOn = await held(world, ["continue", "T-1", "More", "--verify", "true"]);
  await world.run([...flags, "--verify", "true"], { cwd: other.path });

  const { code, stderr } = await goOn();

  expect([code, stderr]).toEqual([2, expect.stringContaining("nothing that follows from your feedback")]);
});

test("check is exit 2 if another clone lands the ticket first", async ({ world, model }) => {
  const other = world.clone();
  const flags = ["--deliver", "merge", "--push", "--attempts", "1"];
  model.play(write("new.txt", "x"));
  await world.run([...flags, "--verify", "test ! -e new.txt"]);
  world.ticketWorktree.write({ "by-hand.txt": "x" });
  const goOn = await held(world, ["check", "T-1", "--verify", "true"]);
  await world.run([...flags, "--verify", "true"], { cwd: other.path });

  const { code, stderr } = await goOn();

  expect([code, stderr]).toEqual([2, expect.stringContaining("files in its worktree were not delivered")]);
  expect(world.ticketWorktree.has("by-hand.txt")).toBe(true);
});
