import { expect } from "vitest";
import { test } from "../support/github/fixture.js";
import { say, write } from "../support/scripted-model.js";

test("a pull request fills in the base's template, and links the ticket's file", async ({ hub, world, model }) => {
  const clone = world.clone();
  const template = "## Summary\r\n\r\n## Testing\r\n\r\n- [ ] By hand\r\n";
  const base = clone.commit({
    ".github/pull_request_template.md": template,
    "tickets/T 1.md": "---\nid: T-1\n---\n# Add\n\nAdd it.",
  });
  clone.git("push");
  model.play(write(".github/pull_request_template.md", "The agent's own"), say("Added it."));

  await hub.offshoot(["run", "tickets", "--deliver", "pr", "--verify", "true"]);

  const { body } = hub.pull(1);
  expect(body).toMatch(
    /^## Summary\n\n<!-- offshoot [\s\S]*Added it[\s\S]*## Testing\n\n.*`true`.*\n\n- \[ \] By hand$/,
  );
  expect(body).toContain(
    `Ticket \`T-1\`, from [\`tickets/T 1.md\`](${hub.url}/owner/remote/blob/${base}/tickets/T%201.md).`,
  );
});
