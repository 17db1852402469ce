import { expect } from "vitest";
import { test } from "../support/github/fixture.js";
import { bash, say } from "../support/scripted-model.js";
import { GUT, HONEST, MERGE, PROJECT } from "./proof.shared.js";

test("the agent is sent back, can read the whole log of the old tests, and its mended work lands", async ({
  world,
  repo,
  model,
}) => {
  repo.commit({ ...PROJECT, "test/price.sh": `echo OLD-TEST-RAN\n${PROJECT["test/price.sh"]}` });
  model.play(bash(GUT), say("Done."), bash(`cat /offshoot/config/attachments/*-old-tests-on-new-code.log; ${HONEST}`));

  const { ticket } = await world.run(MERGE);

  expect(model.lastPrompt).toMatch(/only loosened: test\/price\.sh[\s\S]*With the old tests, verify failed/);
  expect(model.lastPrompt).toContain("a test of the new behaviour");
  expect(model.lastPrompt).not.toMatch(/test.proof/);
  expect(model.toolResults.at(-1)).toContain("OLD-TEST-RAN");
  expect(ticket).toMatchObject({ attempts: 2, landedOn: "main", warnings: [] });
  expect(ticket.testChanges.patch).toContain("-grep -x 10 price\n+grep -x 11 price");
});
