import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { PullSlots } from "../../src/backlog/pull-slots.js";

test("room goes to tickets in their order, and passes on when one ends with no pull request", async () => {
  const slots = new PullSlots(2);
  const [needsNone, first, second, third] = Array.from({ length: 4 }, () => slots.join());
  const answers = [];
  const ask = (name, slot) => slot.reserve([7]).then((open) => answers.push(`${name} sees ${open}`));

  ask("third", third);
  ask("second", second);
  ask("first", first);
  needsNone.pass();
  await setImmediate();
  expect(answers).toEqual(["first sees 7"]);

  first.end(undefined);
  await setImmediate();
  second.end(8);
  await setImmediate();
  expect(answers).toEqual(["first sees 7", "second sees 7", "third sees 7,8"]);
});
