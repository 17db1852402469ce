import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { write } from "../support/scripted-model.js";
import { test } from "../support/world.js";

const recordsOf = (repo) => join(repo.path, ".git/offshoot/worktrees");

function overwriteRecord(repo, text) {
  const path = join(recordsOf(repo), readdirSync(recordsOf(repo))[0]);
  writeFileSync(path, text);
  return path;
}

test.for(["", '{"version": 1}'])(
  "a record that reads %j is set aside, and its worktree stays",
  async (text, { world, repo }) => {
    const worktree = await world.worktree("work");
    overwriteRecord(repo, text);

    const listed = await world.offshoot(["list"]);
    expect([listed.code, listed.stderr]).toEqual([0, expect.stringContaining("is damaged")]);

    const swept = await world.offshoot(["sweep"]);
    const aside = /set aside as (.+\.damaged)/.exec(swept.stderr)[1];
    expect([swept.code, readFileSync(aside, "utf8"), worktree.has("README.md")]).toEqual([0, text, true]);
  },
);

test("a newer release's record stays where it is, and stops only the work on its own branch", async ({
  world,
  repo,
}) => {
  await world.worktree("work");
  const path = overwriteRecord(repo, '{"version": 2}');

  await world.worktree("other");

  await expect(world.worktree("work")).rejects.toThrow(/newer Offshoot/);
  expect(readFileSync(path, "utf8")).toBe('{"version": 2}');
});

test("a ticket whose record was damaged goes on from its worktree", async ({ world, repo, model }) => {
  model.play(write("first", "x"));
  await world.run();
  world.ticketWorktree.write({ "by-hand": "x" });
  overwriteRecord(repo, "{");

  const { ticket, stderr } = await world.run();

  expect([ticket.status, ticket.files]).toEqual(["succeeded", ["by-hand", "first"]]);
  expect(stderr).toContain("damaged record was set aside");
});
