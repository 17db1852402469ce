import { describe, expect } from "vitest";
import { answer, finding } from "../support/audit.js";
import { MERGE } from "../support/backlog.js";
import { commented } from "../support/github/events.js";
import { runOn, test } from "../support/github/fixture.js";
import { ROOT } from "../support/programs.js";
import { say, write } from "../support/scripted-model.js";
import { fixtureOf, goneSince, RELEASES } from "./compatibility.shared.js";
import { restore } from "./stored.js";
import { isJsonPart, namesOf } from "./surface.js";

test("no command, flag, input, output or setting of a release has gone or changed its type", async ({ world }) => {
  const today = await namesOf(world, ROOT);
  const isName = (part) => !isJsonPart(part);

  for (const release of RELEASES) expect(goneSince(release, today, isName), `since ${release}`).toEqual([]);
});

describe.for(RELEASES)("since %s", (release) => {
  test("its checked commit costs one more verify at most, and no model call", async ({ world, repo, model, hub }) => {
    restore(hub, fixtureOf(release, "stored.json"));
    const tip = repo.tip("offshoot/checked");

    const { json } = await world.backlog(["--only", "CHECKED", "--verify", "true"]);

    const ticket = json.tickets.find(({ id }) => id === "CHECKED");
    expect(ticket).toMatchObject({ status: "succeeded", commit: tip, summary: "It was checked." });
    expect(model.requests).toEqual([]);
  });

  test("its tickets can be listed, checked and discarded", async ({ world, repo, model, hub }) => {
    restore(hub, fixtureOf(release, "stored.json"));
    const json = (...args) => world.offshoot([...args, "--json"]);

    const { tickets } = (await json("list")).json;
    const { ticket } = await json("check", "checked", ...MERGE);
    const { ref } = (await json("discard", "killed")).json;

    expect(tickets.map(({ id, state }) => `${id} ${state}`)).toEqual([
      "CHECKED checked",
      "KILLED killed",
      "STOPPED agent-error",
    ]);
    expect([ticket.landedOn, ticket.summary, model.requests]).toEqual(["main", "It was checked.", []]);
    expect((await json("plan", "tickets", "--only", "CHECKED")).ticket.reason.code).toBe("done");
    expect([repo.files(ref), repo.branches()]).toEqual([
      expect.arrayContaining(["killed.txt"]),
      ["main", "offshoot/stopped"],
    ]);
  });

  // Later releases save a ticket's options.
  test.runIf(release === "786556d")(
    "its ticket that failed a `verify` which was not saved is not checked without one",
    async ({ world, repo, hub }) => {
      restore(hub, fixtureOf(release, "stored.json"));
      const stopped = repo.at(world.path("repo-worktrees/offshoot/stopped"));
      stopped.git(
        "commit",
        "--amend",
        "-m",
        stopped.git("log", "-1", "--format=%B").replace("agent-error", "verify-failed"),
      );
      const before = stopped.tip("HEAD");

      const { code, stderr } = await world.offshoot(["check", "stopped"]);

      expect([code, stopped.tip("HEAD")]).toEqual([2, before]);
      expect(stderr).toContain("Give --verify");
    },
  );

  test("its runs can be read", async ({ world, hub }) => {
    const { files } = restore(hub, fixtureOf(release, "stored.json"));
    const results = Object.keys(files).flatMap((path) =>
      path.endsWith("/result.json") ? JSON.parse(files[path]) : [],
    );

    expect(results).toHaveLength(3);
    for (const result of results) {
      const { code, json } = await world.offshoot(["wait", result.runId, "--json"]);
      expect([code, json]).toEqual([result.success ? 0 : 1, result]);
      expect((await world.offshoot(["wait", result.runId])).stdout).toContain(`Report: ${result.reportDir}`);
    }
    expect((await world.offshoot(["logs", results.at(-1).runId])).stdout).toContain("It was checked.");
    expect((await world.offshoot(["status"])).stdout).toContain("KILLED");
  });

  test("its pull request, comment and answered thread are found again", async ({ model, hub }) => {
    restore(hub, fixtureOf(release, "stored.json"));
    model.play(write("more.txt", "x"), say("The third round."));

    const { code } = await runOn(hub, commented(hub, 2, "/offshoot add more"));

    expect([code, hub.pulls.size, hub.saidOn(2).length]).toEqual([0, 1, 2]);
    expect(hub.pull(2).body).toMatch(/The first round[\s\S]*The second round[\s\S]*The third round/);
    expect(model.briefOf("issue-1")).not.toContain("An answered thread");
  });

  test("its findings are known, here and on GitHub", async ({ world, model, hub }) => {
    restore(hub, fixtureOf(release, "stored.json"));
    model.play(answer([finding()]));

    const here = await world.offshoot(["audit", "--json", "--prompt", "Find faults"]);
    const there = await hub.offshoot(["audit", "--prompt", "Find faults", "--file-issues"]);

    expect([here, there].map(({ json }) => json.findings.map(({ state }) => state))).toEqual([["known"], ["known"]]);
    expect(hub.issues.size).toBe(3);
  });
});
