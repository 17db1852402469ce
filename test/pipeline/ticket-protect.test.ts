import { expect } from "vitest";
import { commented } from "../support/github/events.js";
import { runOn, test } from "../support/github/fixture.js";
import { write } from "../support/scripted-model.js";

test("a ticket's protect holds in a follow-up on its pull request", async ({ hub, world, model }) => {
  const clone = world.clone();
  clone.commit({ "tickets/a.md": "---\nid: T-1\nprotect: schema.sql\n---\n# Change src\n" });
  clone.git("push");
  model.play(write("b.txt", "x"));
  await hub.offshoot(["run", "tickets", "--deliver", "pr"]);
  model.play(write("schema.sql", "x"));

  const { ticket } = await runOn(hub, commented(hub, 1, "/offshoot more"), { attempts: "1" });

  expect(ticket.reason).toEqual({
    code: "out-of-scope",
    message: expect.stringContaining("protected and must not change: schema.sql"),
  });
});
