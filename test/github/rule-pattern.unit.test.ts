import { expect, test } from "vitest";
import { compileRulePattern } from "../../src/github/rules/rule-pattern.js";

test.for([
  ["(?i)^FIX", "fix: a", true],
  [String.raw`(?m)\Afix`, "a\nfix", false],
  [String.raw`(?P<id>T-\d{1,3})\z`, "for T-12", true],
  [String.raw`^\pL`, "a", null],
  ["a(?i)b", "ab", null],
  [String.raw`^(\w+\s?)+$`, `${"a".repeat(60)}!`, null],
])("RE2's %s on %j gives %s", ([pattern, text, expected]) => {
  expect(compileRulePattern({ operator: "regex", pattern }).allows(text)).toBe(expected);
});

test.for([
  ["regex", "^fix: ", "Add", true],
  ["regex", "^fix: ", "fi", false],
  ["regex", String.raw`^fix: |JIRA-\d+`, "Add", false],
  ["regex", "(?m)^fix: ", "Add", false],
  ["regex", String.raw`^[^)]+\)`, "Add\n\n", false],
  ["regex", String.raw`\A.{1,5}\n`, "Too long\n\n", true],
  ["starts_with", "[T.", "[T-", true],
  ["ends_with", "x", "Add", false],
])("with %s %s, that all which starts with %j is refused is %s", ([operator, pattern, start, expected]) => {
  expect(compileRulePattern({ operator, pattern }).refusesPrefix(start)).toBe(expected);
});
