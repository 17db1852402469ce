import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { concernsSecurity, securityTermIn, sensitiveTermIn } from "../../src/commands/audit/security-text.js";

const shipped = (name) => readFileSync(new URL(`../../skills/audits/${name}/SKILL.md`, import.meta.url), "utf8");

test.for([
  "Find vulnerabilities",
  "owasp",
  "OWASP10",
  "securityReview",
  "check_xss",
  "Look for CWE-79",
  "Could an attacker reach this?",
  "SQL-injection in the search",
  "This pattern allows ReDoS",
  "Find hard-coded credentials",
  "The API key is logged",
  "The route lacks an authorization check",
  "A use-after-free in the parser",
  "Finde Sicherheitslücken",
  "查找漏洞",
])("%s is about security", (text) => {
  expect(securityTermIn(text)).not.toBeNull();
});

test.for([
  "Find errors that are swallowed",
  "Dependency injection is configured twice",
  "The tokenizer drops the last token",
  "The source of this resource is never closed",
  "A memory leak in the corridor view",
  "The link to SECURITY.md is broken",
  "The author is missing",
  "The `secrets` option has another default",
])("%s is not", (text) => {
  expect(securityTermIn(text)).toBeNull();
});

test.for([
  "Look for secrets",
  "auth-review",
  "Check that every route checks the user's permissions",
  "Find places where user input reaches a shell",
  "Audit our use of cryptography",
])("an audit that is to %j may be about security", (text) => {
  expect(sensitiveTermIn(text)).not.toBeNull();
});

test.for([
  ["Any user can read another user's invoice", undefined, true],
  ["The JWT's signature is not checked", undefined, true],
  ["The password field has no label", false, false],
  ["SQL injection", false, true],
  ["The loop is off by one", undefined, false],
  ["The loop is off by one", true, true],
])("%j, with `security` %s, is withheld: %s", ([title, security, isWithheld]) => {
  expect(concernsSecurity({ title, detail: "", security })).toBe(isWithheld);
});

test("of the shipped skills, only audit-security is about security", () => {
  const names = ["audit-dead-code", "audit-docs", "audit-security"];

  expect(names.filter((name) => securityTermIn(shipped(name)))).toEqual(["audit-security"]);
});
