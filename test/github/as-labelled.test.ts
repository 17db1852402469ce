import { expect } from "vitest";
import { test } from "../support/github/fixture.js";
import { write } from "../support/scripted-model.js";

test("plan and run each warn once of an edit that the label leaves out", async ({ hub, model }) => {
  hub.addIssue({ labels: ["todo"], body: "AS-LABELLED" });
  hub.editBody(1, "reporter", "EDITED-LATER");
  model.play(write("a", "x"));
  const warning = expect.stringContaining("edited the description");

  const plan = await hub.offshoot(["plan", "--label", "todo"]);
  const { ticket, stderr } = await hub.offshoot(["run", "--label", "todo", "--deliver", "pr"]);

  expect([plan.json.warnings, ticket.warnings]).toEqual([[warning], [warning]]);
  expect(stderr.match(/edited the description/g)).toHaveLength(1);
  expect(model.heard).not.toContain("EDITED-LATER");
  expect(model.heard).toContain("AS-LABELLED");
});
