import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { bash, say, write } from "../support/scripted-model.js";
import { processesWith, test, until } from "../support/world.js";

test("unconfined in a subfolder, claude may write and try its script, and a signal during `show` loses nothing", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({ "app/page.txt": "old\n", "app/.offshoot.yml": "show: true\n" });
  const hold = world.path("hold");
  const job = `show-job-${process.pid}`;
  const script = `cp page.txt "$SHOW_DIR"; echo tried; if [ -e '${hold}' ]; then exec -a ${job} sleep 600; fi`;
  const inBrief = (pattern) => pattern.exec(model.briefOf("T-1"))[1];
  model.play(
    bash("echo new > app/page.txt"),
    () => write(inBrief(/Write a bash script, (.*show\.sh),/), script),
    () => bash(inBrief(/\$SHOW_DIR:\n```\n(.*)/)),
    () => {
      world.file("hold", "");
      return say("Done.");
    },
  );
  const options = { cwd: join(repo.path, "app") };

  const run = world.startRun(["--isolation", "none", "--verify", "true"], options);
  await until(() => processesWith(job).length > 0);
  run.child.kill("SIGTERM");
  const { ticket } = await run.done;

  expect(model.toolResults[2]).toMatch(/^tried/);
  expect(ticket.warnings).toContainEqual(expect.stringContaining("stopped before the `show` script had ended"));
  expect([processesWith(job), repo.show("offshoot/t-1", "app/page.txt")]).toEqual([[], "new"]);

  rmSync(hold);
  const calls = model.requests.length;
  const { json } = await world.offshoot(["check", "T-1", "--json"], options);

  const { before, after } = json.tickets[0].shown[0];
  expect([before, after].map((path) => readFileSync(join(json.reportDir, path), "utf8"))).toEqual(["old\n", "new\n"]);
  expect(model.requests).toHaveLength(calls);
});
