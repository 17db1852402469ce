import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { outcomes } from "../support/backlog.js";
import { test } from "../support/github/fixture.js";
import { bash, say, ticketIn } from "../support/scripted-model.js";
import { task, tasksJson } from "./folder-of.js";

const TASKS = ".taskmaster/tasks/tasks.json";

test("an agent may change its own task and no other, and a spec's agent gets its documents", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({
    [TASKS]: tasksJson(task(1, { details: "one" }), task(2, { details: "two" })),
    "specs/login/tasks.md": "# Login\n\n- [ ] T001 Log in\n",
    "specs/login/spec.md": "COMMITTED",
  });
  repo.write({ "specs/login/plan.md": "UNCOMMITTED PLAN" });
  symlinkSync(world.file("private.md", "PRIVATE"), join(repo.path, "specs/login/research.md"));
  model.play(
    (call) => bash(ticketIn(call) === "login" ? "touch login.txt" : `sed -i 's/"one"/"noted"/' ${TASKS}`),
    say("Done."),
  );

  const { json, stderr } = await world.offshoot(["run", "--json", ".taskmaster", "specs", "--attempts", "1"]);

  expect(outcomes(json)).toEqual({ login: "succeeded", task_001: "succeeded", task_002: "failed: out-of-scope" });
  expect(model.briefOf("login")).toMatch(/- specs\/login\/spec\.md.*UNCOMMITTED PLAN/s);
  expect(model.briefOf("login")).not.toContain("PRIVATE");
  expect(stderr).toContain("research.md is not a file of the ticket's folder");
});
