// Has a released commit write its fixtures. Usage: RELEASE=COMMIT npm run record-release
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect } from "vitest";
import { answer, FAULTY, finding } from "../support/audit.js";
import { addTickets, MERGE } from "../support/backlog.js";
import { labelled, reviewed } from "../support/github/events.js";
import { runOn, test } from "../support/github/fixture.js";
import { ROOT } from "../support/programs.js";
import { writeFiles } from "../support/repo.js";
import { bash, hang, httpError, say, ticketIn, write } from "../support/scripted-model.js";
import { until } from "../support/world.js";
import { capture } from "./stored.js";
import { surfaceOf } from "./surface.js";

const { RELEASE } = process.env;

function useRelease(world) {
  if (!RELEASE) throw new Error("Set RELEASE to the commit whose fixtures to write.");
  world.product = world.folder("release");
  execFileSync("git", ["archive", "--output", world.path("release.tar"), RELEASE], { cwd: ROOT });
  execFileSync("tar", ["-xf", world.path("release.tar")], { cwd: world.product });
}

function save(name, value) {
  writeFiles(join(import.meta.dirname, "releases", RELEASE), { [name]: `${JSON.stringify(value, null, 1)}\n` });
}

test("its surface", async ({ world }) => {
  useRelease(world);
  save("surface.json", await surfaceOf(world));
});

test("what it stores", async ({ world, repo, model, hub }) => {
  useRelease(world);
  repo.write({ "src/db.js": FAULTY });
  addTickets(repo, { LANDED: "", CHECKED: "", STOPPED: "", KILLED: "" });
  repo.git("push", "origin", "main");

  model.play(write("pull.txt", "x"), say("The first round."));
  await runOn(hub, labelled(hub, hub.addIssue()));
  model.play(bash("echo better > pull.txt"), say("The second round."));
  await runOn(hub, reviewed(hub, 2, { threads: [{ body: "An answered thread", path: "pull.txt", line: 1 }] }));
  model.play(answer([finding()]));
  hub.repository.private = true;
  await hub.offshoot(["audit", "--prompt", "Find faults", "--file-issues"], {
    cwd: hub.clone().path,
    env: { XDG_STATE_HOME: world.folder("elsewhere") },
  });
  await world.offshoot(["audit", "--prompt", "Find faults"]);

  const note = "cd /offshoot/memory; echo 'A fact.' > fact.md; echo '- [A stored note](fact.md)' > MEMORY.md";
  model.playTicket("LANDED", bash(`echo x > landed.txt; ${note}`), say("It landed."));
  model.playTicket("CHECKED", write("checked.txt", "x"), say("It was checked."));
  model.playTicket("STOPPED", write("stopped.txt", "x"), httpError(400));
  model.playTicket("KILLED", write("killed.txt", "x"), hang);
  await world.backlog(["--only", "LANDED", ...MERGE]);
  await world.backlog(["--only", "CHECKED,STOPPED", "--verify", "true"]);
  const { child, done } = world.startBacklog(["--only", "KILLED"]);
  await until(() => model.requests.filter((call) => ticketIn(call) === "KILLED").length === 2);
  child.kill("SIGKILL");
  await done;

  const stored = capture(hub);
  expect([stored.branches.length, hub.issues.size]).toEqual([3, 3]);
  save("stored.json", stored);
});
