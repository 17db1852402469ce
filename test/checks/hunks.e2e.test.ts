import { rmSync } from "node:fs";
import { expect } from "vitest";
import { bash } from "../support/scripted-model.js";
import { processesWith, test, until } from "../support/world.js";

test("a signal ends `hunk-proof` and keeps the work as checked, so a rerun needs no agent", async ({
  world,
  repo,
  model,
}) => {
  const hold = world.file("hold", "");
  const job = `hunk-job-${process.pid}`;
  model.play(bash("echo new > new.sh"));
  const verify = `if [ ! -e new.sh ] && [ -e '${hold}' ]; then exec -a "hunk-job-"${process.pid} sleep 600; fi`;
  const flags = ["--hunk-proof", "1h", "--isolation", "none", "--verify", verify];

  const run = world.startRun(flags);
  await until(() => processesWith(job).length > 0);
  run.child.kill("SIGTERM");
  const stopped = await run.done;

  expect(stopped.ticket.warnings).toContain("The run was stopped before `hunk-proof` had ended.");
  expect(repo.message("offshoot/t-1")).toContain("Offshoot-Verify: ");
  expect(processesWith(job)).toEqual([]);

  rmSync(hold);
  const calls = model.requests.length;
  const { ticket } = await world.run(flags);

  expect(ticket.hunkProof.untested).toEqual([{ path: "new.sh", startLine: 1, endLine: 1 }]);
  expect(model.requests).toHaveLength(calls);
});
