import { describe, expect } from "vitest";
import { MERGE } from "../support/backlog.js";
import { agentRuns, killAtGit } from "../support/faults.js";
import { test } from "../support/world.js";
import { testClosedFiles } from "./files.shared.js";

const keptFile = (repo, name) => repo.show(repo.refs("refs/offshoot/kept")[0], name);

test("edits in a worktree that a kill left half made are no reason for sweep to remove it, and are kept by the rerun", async ({
  world,
  repo,
}) => {
  await killAtGit(world, MERGE, "read-tree -u*");
  world.ticketWorktree.write({ "mine.txt": "new", "src/a.txt": "edited" });
  agentRuns(world, "echo x > new.txt");

  const swept = await world.offshoot(["sweep", "--json"]);
  const { ticket } = await world.run(MERGE);

  expect(swept.json.branches).toMatchObject([{ code: "dirty" }]);
  expect(ticket).toMatchObject({ files: ["new.txt"], warnings: [expect.stringContaining("mine.txt, src/a.txt")] });
  expect([keptFile(repo, "mine.txt"), keptFile(repo, "src/a.txt")]).toEqual(["new", "edited"]);
});

test("a half-made worktree with nobody's edits is simply made again", async ({ world, repo }) => {
  await killAtGit(world, MERGE, "read-tree -u*", `$REAL "$@"; rm README.md .git`);
  agentRuns(world, "git status --short > status.txt");

  const { ticket } = await world.run(MERGE);

  expect([ticket.warnings, repo.refs("refs/offshoot/kept"), repo.read("status.txt")]).toEqual([
    [],
    [],
    "?? status.txt\n",
  ]);
});

describe("as an ordinary user", () => testClosedFiles(process.getuid() === 0 ? 12_345 : undefined));
