import { describe, expect } from "vitest";
import { landed, MERGE, outcomes } from "../support/backlog.js";
import { test } from "../support/github/fixture.js";
import { say } from "../support/scripted-model.js";
import { fixtureOf, goneSince, RELEASES } from "./compatibility.shared.js";
import { restore } from "./stored.js";
import { isJsonPart, jsonFields } from "./surface.js";

test("no JSON field of a release has gone or changed its type", async ({ world }) => {
  const today = await jsonFields(world);

  for (const release of RELEASES) expect(goneSince(release, today, isJsonPart), `since ${release}`).toEqual([]);
});

// Only claude reads the notes.
describe.for(RELEASES)("since %s", (release) => {
  test("its tickets go on from their trailers, worktrees and notes", async ({ world, repo, model, hub }) => {
    restore(hub, fixtureOf(release, "stored.json"));
    model.play(say("Done."));

    const { json } = await world.backlog(MERGE);

    expect(outcomes(json)).toEqual({
      LANDED: "skipped: done",
      CHECKED: "succeeded",
      STOPPED: "succeeded",
      KILLED: "succeeded",
    });
    expect(landed(repo).sort()).toEqual(["CHECKED", "KILLED", "LANDED", "STOPPED"]);
    expect(repo.files("main")).toEqual(expect.arrayContaining(["checked.txt", "killed.txt", "stopped.txt"]));
    expect(model.briefOf("CHECKED")).toBeUndefined();
    expect(model.briefOf("STOPPED")).toMatch(/agent-error/);
    expect(model.briefOf("STOPPED")).toContain("A stored note");
    expect([repo.branches(), repo.worktrees()]).toEqual([["main"], []]);
  });
});
