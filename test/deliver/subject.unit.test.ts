import { expect, test } from "vitest";
import { titleForTemplate } from "../../src/contract/subject.js";

test.for([
  ["docs: {title}", "Add a limit", "Add a limit"],
  ["docs: {title}", "feat(api)!: add a limit", "add a limit"],
  ["chore({id}): {proposed}", "fix: a limit", "a limit"],
  ["{title} [skip ci]", "fix: a limit [skip ci]", "fix: a limit"],
  ["[{id}] {title}", "[pr-1] fix: a limit", "fix: a limit"],
])("%s takes a pull request's title %j as %j", ([template, title, expected]) => {
  expect(titleForTemplate(template, { id: "pr-1", title })).toBe(expected);
});
