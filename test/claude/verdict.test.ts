import { expect } from "vitest";
import { FAKE_RESULT, test } from "../support/world.js";

const printing = (fields) => `echo '${JSON.stringify({ ...FAKE_RESULT, ...fields })}'`;

test.for([
  ["a stream that stops with no result", "echo not json", 1, "gave no result"],
  ["a crash", "echo out of memory >&2; exit 7", 7, "out of memory"],
  ["a result that no model call led to", printing({ num_turns: 0 }), 1, "without calling the model"],
  ["a result that did not complete", printing({ terminal_reason: "aborted" }), 1, "aborted"],
  ["a good result and then a bad exit", `${printing({})}; exit 3`, 3, "exited with 3"],
])("%s is a failure", async ([, script, exitCode, message], { world }) => {
  const { code, json } = await world.dispatch(world.fakeClaude(script));

  expect(code).toBe(exitCode);
  expect(json).toMatchObject({ success: false, exitCode, reason: { message: expect.stringContaining(message) } });
});
