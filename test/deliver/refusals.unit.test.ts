import { expect, test } from "vitest";
import { adviceForPush } from "../../src/deliver/refusals.js";
import { GitHubError } from "../../src/github/errors.js";

const ruleset = (line) =>
  `remote: error: GH013: Repository rule violations found for refs/heads/fix-403.\nremote: - ${line}\n ! [remote rejected] (push declined due to repository rule violations)`;

test.for([
  [ruleset("Commits must have verified signatures."), /`sign`/],
  [ruleset("Push cannot contain secrets"), /secret/],
  [ruleset("Commit message must match a given regex pattern: ^fix"), /`subject`/],
  [ruleset("Cannot create ref due to creations being restricted."), /`branch-prefix`/],
  [ruleset("Changes must be made through a pull request."), /ruleset/],
  ["remote: error: GH006: Protected branch update failed\n(protected branch hook declined)", /protection/],
  ["remote: error: GH001: Large files detected.\n(pre-receive hook declined)", /Git LFS/],
  ["remote: Authentication failed for the tracker\n(pre-receive hook declined)", /hook/],
  ["remote: This repository was archived so it is read-only.\nThe requested URL returned error: 403", /archived/],
  ["git@github.com: Permission denied (publickey).", /SSH key/],
  ["fatal: unable to access 'https://github.com/o/r/': Could not resolve host: github.com", /Run again/],
])("%j is not blamed on the token", ([cause, advice]) => {
  expect(adviceForPush(cause)).toMatch(advice);
  expect(adviceForPush(cause)).not.toMatch(/token|contents: write/);
});

test.for([
  "remote: Permission to o/r.git denied to github-actions[bot].\nThe requested URL returned error: 403",
  "fatal: could not read Username for 'https://github.com': terminal prompts disabled",
])("%j is the token's fault", (cause) => {
  expect(adviceForPush(cause)).toContain("contents: write");
});

test.for([
  ["Repository rule violations found", false],
  ["Unable to create comment because issue is locked.", false],
  ["Resource not accessible by integration", true],
])("that the API's 403 %j asks for a permission is %s", ([said, expected]) => {
  expect(new GitHubError(403, said, "issues: write").message.includes("issues: write")).toBe(expected);
});
